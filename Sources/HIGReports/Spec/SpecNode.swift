/// An element of a spec, before it is given a spelling.
struct SpecNode {
    enum Value {
        case text(String)
        case number(Double)
        case flag(Bool)

        var text: String {
            switch self {
            case .text(let text): text
            case .number(let number): Int(exactly: number).map(String.init) ?? String(number)
            case .flag(let flag): String(flag)
            }
        }
    }

    let name: String
    var attributes: [(name: String, value: Value)]
    var children: [SpecNode]

    /// Attributes without a value are left out.
    init(_ name: String, _ attributes: KeyValuePairs<String, Value?>, _ remarks: Remarks, _ children: [SpecNode] = []) {
        let common: KeyValuePairs<String, Value?> = [
            "partial": .flag(remarks.isPartial, default: false),
            "ignore": .text(ifAny: remarks.ignoredRules.joined(separator: " ").nonEmpty),
            "note": .text(ifAny: remarks.note),
        ]
        self.name = name
        self.attributes = (Array(attributes) + common).compactMap { name, value in value.map { (name, $0) } }
        self.children = children
    }
}

extension SpecNode.Value? {
    static func text(ifAny text: String?) -> Self { text.map { .some(.text($0)) } ?? nil }

    /// Nothing where leaving the attribute out means the same.
    static func flag(_ flag: Bool?, default standard: Bool?) -> Self {
        guard let flag, flag != standard else { return nil }
        return SpecNode.Value.flag(flag)
    }
}
