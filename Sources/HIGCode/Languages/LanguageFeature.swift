import HIGModel

/// How one language differs from the others. The lexer, the parser and the interpreter ask for these, and never which
/// language they are in.
package enum LanguageFeature {
    /// Any `#` at the start of a line is a directive; `'c'` and `.5` are literals.
    case cTokens
    /// `@"…"`, adjacent strings that join, `1.`, and `\` at the end of a line.
    case preprocessedText
    /// Nested comments, `` `names` ``, `/regular expressions/`, `#"raw"#` and `\(interpolation)`.
    case swiftTokens
    /// `@"verbatim"`, `$"{interpolation}"`, and three quotes that switch escapes off.
    case verbatimStrings
    /// Heads in parentheses, types before names, bare blocks, lists in braces, cases that fall through.
    case cStatements
    case lineEndsStatement
    case trailingClosures
    /// `as`, `is`, `try`, `await`, and `?` or `!` after a value.
    case wordOperators
    /// `is` and `switch` take patterns, whose names outlive their statement; `ref`, `out` and `T[]`.
    case patternOperators
    /// `T *`, `a->b` and `(T)[message]`.
    case pointers
    /// A bare name may be a member of `self`.
    case implicitSelf
    /// A message without arguments reads a property, and `_name` is the variable behind one.
    case messages
    /// Lists, strings and structs are values that assignment copies.
    case valueSemantics
    /// Arguments go by position, and a label is optional.
    case optionalLabels
    /// Methods start with a capital, so a bare capitalised call makes no instance.
    case capitalisedMembers
    /// `Insert(index, element)`.
    case indexComesFirst
    /// Overriding the system's method, or adopting its protocol's, leaves no mark.
    case unmarkedOverrides
}

extension SourceLanguage {
    init?(suffix: String) {
        switch suffix.lowercased() {
        case "swift": self = .swift
        case "m", "mm", "h": self = .objectiveC
        case "cs": self = .cSharp
        default: return nil
        }
    }

    var selfWord: String { self == .cSharp ? "this" : "self" }
    var superWord: String { self == .cSharp ? "base" : "super" }

    package func has(_ feature: LanguageFeature) -> Bool {
        switch feature {
        case .swiftTokens, .lineEndsStatement, .trailingClosures, .valueSemantics: self == .swift
        case .preprocessedText, .pointers, .messages, .unmarkedOverrides: self == .objectiveC
        case .verbatimStrings, .patternOperators, .optionalLabels, .capitalisedMembers, .indexComesFirst:
            self == .cSharp
        case .cTokens, .cStatements: self != .swift
        case .wordOperators, .implicitSelf: self != .objectiveC
        }
    }
}
