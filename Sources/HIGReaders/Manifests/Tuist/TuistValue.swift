import HIGModel
import HIGSyntax

/// The values of Tuist's `ProjectDescription`, as the interpreter leaves them. A call or an enum case is a dictionary
/// whose text is its name and whose keys are its labels, or numbers. An unknown value lists what it may be, if that
/// is known.
extension Literal {
    /// Initialisers and cases that only give their argument another type.
    private static let wrappers: Set<String> = [
        "string", "array", "dictionary", "boolean", "integer", "real", "Set", "Array", "resources", "sourceFilesList",
        "paths", "path", "relativeToManifest", "Path", "SourceFilesList", "ResourceFileElements", "SettingValue",
        "Value", "InfoPlist", "SourceFileGlob", "ResourceFileElement", "SettingsDictionary", "Destinations", "variable",
    ]
    private static let literalLabels: Set<String> = ["stringLiteral", "arrayLiteral", "booleanLiteral"]

    var callee: String? { kind == .dictionary ? text.nonEmpty : nil }

    var unwrapped: Literal {
        guard let callee, let first = entries.first else { return self }
        return Self.wrappers.contains(callee) || Self.literalLabels.contains(first.key.text)
            ? first.value.unwrapped : self
    }

    /// An argument, unless it is `nil`.
    func argument(_ labels: String...) -> Literal? {
        labels.lazy.compactMap { self[$0]?.unwrapped }.first { $0.kind != .null }
    }

    /// All that a list, or a single value, may hold on any run of the manifest.
    var possibleElements: [Literal] {
        let value = unwrapped
        if value.kind == .null { return [] }
        return value.kind == .array || !value.elements.isEmpty ? value.elements.flatMap(\.possibleElements) : [value]
    }

    /// As plain data, in which any other call is unknown.
    var data: Literal {
        var value = unwrapped
        guard value.callee == nil, value.kind != .unknown else { return Literal(.unknown, at: value.location) }
        value.elements = value.elements.map(\.data)
        value.entries = value.entries.map { Entry(key: $0.key.data, value: $0.value.data) }
        return value
    }
}
