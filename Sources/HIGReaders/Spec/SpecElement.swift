import HIGModel

/// One element of a spec, the same from either spelling.
final class SpecElement {
    struct Attribute {
        let key: SpecKey
        /// Trimmed, unless it is free text.
        let text: String
        /// Where a finding on it points: the element in XML, the value in a property list.
        let location: Location
    }

    let tag: SpecTag
    let location: Location
    private(set) var attributes: [Attribute] = []
    /// A bit for each key in `attributes`. Most look-ups are for keys that are not there.
    private var keys: Int = 0
    var children: [SpecElement] = []
    /// A quick action's type or title that is no string, which is a rule's business and not the schema's.
    var mistyped: [Mistyped] = []
    /// Where the names of its icons are spelt out, for a fix.
    var spellings: [SpecKey: Location] = [:]
    /// In XML, the end of its last attribute.
    var endOfAttributes: Location?

    init(_ tag: SpecTag, at location: Location) {
        self.tag = tag
        self.location = location
    }

    func add(_ attribute: Attribute) {
        if attributes.isEmpty { attributes.reserveCapacity(2) }
        attributes.append(attribute)
        keys |= attribute.key.bit
    }

    subscript(key: SpecKey) -> String? {
        guard keys & key.bit != 0 else { return nil }
        for index in attributes.indices where attributes[index].key == key { return attributes[index].text }
        return nil
    }

    func located(_ key: SpecKey) -> Located<String>? {
        keys & key.bit == 0 ? nil : attributes.first { $0.key == key }.map { Located($0.text, at: $0.location) }
    }

    func isSet(_ key: SpecKey) -> Bool { self[key].flatMap(SpecMeaning.boolean) ?? false }

    func child(_ tag: SpecTag) -> SpecElement? { children.first { $0.tag == tag } }

    func children(_ tag: SpecTag) -> [SpecElement] { children.filter { $0.tag == tag } }

    var ignoredRules: [String] { self[.ignore]?.split { $0 == "," || $0.isWhitespace }.map(String.init) ?? [] }

    var remarks: Remarks { Remarks(note: self[.note], ignoredRules: ignoredRules, isPartial: isSet(.partial)) }

    /// An attribute that a partial element may have left out.
    func fact(_ key: SpecKey) -> Fact<String> { self[key].map(Fact.known) ?? (isSet(.partial) ? .unknown : .absent) }
}
