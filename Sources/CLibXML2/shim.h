// Debian's libxml2 headers include ICU's, which clash with the copy in Foundation wherever a test imports both.
// The flag only adds fields to the encoding handler, which higlint never touches.
#include <libxml/xmlversion.h>
#undef LIBXML_ICU_ENABLED

#include <libxml/parser.h>
#include <libxml/parserInternals.h>
