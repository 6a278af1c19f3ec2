import HIGCode
import HIGModel

/// String literals. One with interpolations becomes a group of its pieces, each interpolation in parentheses.
extension ScriptLexer {
    struct StringForm {
        /// Dart's `r`, or C#'s `@` and `$`.
        var prefix: Int = 0
        var quotes: Int = 1
        var hasEscapes: Bool = true
        var interpolates: Bool = false
        var spansLines: Bool = false
    }

    /// How the string at the cursor is written, if one starts there.
    var stringForm: StringForm? {
        var form = StringForm()
        if language == .dart, self[0].is("r") { form.prefix = 1 }
        while language == .cSharp, form.prefix < 4, "@$".utf8.contains(self[form.prefix]) { form.prefix += 1 }
        let quote = self[form.prefix]
        guard quote.is("\"") || quote.is("'") || (quote.is("`") && language == .javaScript) else { return nil }
        let run = count(from: form.prefix) { $0 == quote }
        let prefix = text[offset..<offset + form.prefix]
        switch language {
        case .javaScript:
            form.interpolates = quote.is("`")
            form.spansLines = quote.is("`")
        case .dart:
            form.quotes = run >= 3 ? 3 : 1
            form.hasEscapes = prefix.isEmpty
            form.interpolates = prefix.isEmpty
            form.spansLines = run >= 3
        case .cSharp:
            let isVerbatim = prefix.contains { $0.is("@") }
            form.quotes = run >= 3 && !isVerbatim ? run : 1
            form.hasEscapes = !isVerbatim && form.quotes == 1
            form.interpolates = prefix.contains { $0.is("$") } && form.quotes == 1
            form.spansLines = !form.hasEscapes
        }
        return form
    }

    mutating func string(_ form: StringForm) throws(SyntaxError) {
        let start = offset
        let quote = self[form.prefix]
        let inside = start + form.prefix + form.quotes
        var group: Int?
        var piece: [UInt8] = []
        offset = inside
        while true {
            guard offset < end, form.spansLines || !self[0].isLineEnd else {
                throw error("This string is never closed", at: start)
            }
            if isDoubled(in: form) {
                piece.append(self[0])
                offset += 2
            } else if self[0] == quote, (0..<form.quotes).allSatisfy({ self[$0] == quote }) {
                break
            } else if self[0].is("\\"), form.hasEscapes {
                offset = min(end, text.withUnsafeBufferPointer { Escape.decode(at: offset + 1, of: $0, into: &piece) })
            } else if form.interpolates, isAtInterpolation {
                let here = offset
                offset = start
                if group == nil { group = try open(ScriptToken.template, length: inside - start) }
                offset = here
                add(.text, String(decoding: piece, as: UTF8.self), at: here..<here)
                piece = []
                try interpolation()
            } else {
                if !self[0].is("\r") { piece.append(self[0]) }
                offset += 1
            }
        }
        let place = offset == inside ? start..<offset + form.quotes : inside..<offset
        // The margin of C#'s raw strings is not worked out, so their text stays unknown.
        add(
            language == .cSharp && form.quotes > 1 ? .pattern : .text, String(decoding: piece, as: UTF8.self), at: place
        )
        if let group { close(group, length: form.quotes) } else { offset += form.quotes }
    }

    /// C# doubles a quote in a verbatim string, and a brace in an interpolated one.
    private func isDoubled(in form: StringForm) -> Bool {
        guard language == .cSharp, form.quotes == 1, self[0] == self[1] else { return false }
        return self[0].is("\"") ? !form.hasEscapes : form.interpolates && (self[0].is("{") || self[0].is("}"))
    }

    private var isAtInterpolation: Bool {
        if language == .cSharp { return self[0].is("{") }
        return self[0].is("$") && (self[1].is("{") || (language == .dart && (self[1].isLetter || self[1].is("_"))))
    }

    private mutating func interpolation() throws(SyntaxError) {
        if self[0].is("$") { offset += 1 }
        guard !self[0].is("{") else { return try group(closedBy: "}", as: "(") }
        let opening = try open("(", length: 0)
        add(.name, length: count { $0.isLetter || $0.isDigit || $0.is("_") })
        close(opening, length: 0)
    }

}
