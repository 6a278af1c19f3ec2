import HIGModel

/// A type with all its extensions, categories and partial parts.
final class TypeInfo {
    let name: String
    let parts: [TypePart]
    private(set) lazy var members: [Member] = parts.flatMap(\.members)
    private(set) lazy var inherited: [String] = parts.flatMap(\.inherited).uniqued()
    private(set) lazy var declaration: TypePart? = parts.first { $0.kind != .extension }
    private lazy var membersByName: [String: [Member]] = Dictionary(grouping: members, by: \.name)

    init(name: String, parts: [TypePart]) {
        (self.name, self.parts) = (name, parts)
    }

    /// False for a type that the app only extends.
    var isDeclared: Bool { declaration != nil }
    var kind: TypePart.Kind { declaration?.kind ?? .extension }

    /// What a class names first, unless that is plainly a protocol.
    var superclass: String? {
        parts.lazy.filter { $0.kind == .class }.compactMap(\.inherited.first).first { !SystemTypes.isProtocol($0) }
    }

    func members(named name: String) -> [Member] { membersByName[name] ?? [] }

    func mentions(_ words: [StaticString]) -> Bool { parts.contains { $0.tokens.mentions(words, in: $0.body) } }
}
