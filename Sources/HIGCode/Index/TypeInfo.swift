import HIGModel

/// A type with all its extensions, categories and partial parts.
package final class TypeInfo {
    package let name: String
    package let parts: [TypePart]
    package private(set) lazy var members: [Member] = parts.flatMap(\.members)
    package private(set) lazy var inherited: [String] = parts.flatMap(\.inherited).uniqued()
    package let kind: TypePart.Kind
    /// For a type alias, the name that it stands for.
    let aliased: [String]?
    /// Those that each instance has a value of its own for.
    private(set) lazy var storedProperties: [Member] = members.filter {
        $0.traits.isDisjoint(with: [.static, .lazy])
            && ($0.kind == .variable || ($0.kind == .constant && $0.code == nil))
    }
    /// Whether an instance keeps the values that it was made with.
    private(set) lazy var isImmutable: Bool = !members.contains { $0.kind == .variable && !$0.traits.contains(.static) }
    private lazy var membersByName: [String: [Member]] = Dictionary(grouping: members, by: \.name)

    init(name: String, parts: [TypePart]) {
        self.name = name
        self.parts = parts
        kind = parts.first { $0.kind != .extension }?.kind ?? .extension
        aliased = parts.first { $0.kind == .alias }?.inherited
    }

    /// False for a type that the app only extends.
    package var isDeclared: Bool { kind != .extension }
    package var declaration: TypePart? { parts.first { $0.kind != .extension } }

    package func members(named name: String) -> [Member] { membersByName[name] ?? [] }

    package func mentions(_ words: [String]) -> Bool { parts.contains { $0.mentions(words) } }
}
