import HIGModel
import HIGSyntax

/// Reads the XML spelling of a spec into elements.
struct XMLSpecReader {
    private var validator: SpecValidator = SpecValidator(isXML: true)
    /// What each name of the document means, so that no name is compared twice.
    private let tagOfName: [SpecTag?]
    private let keyOfName: [SpecKey?]

    static func read(_ tree: XMLTree) -> (root: SpecElement?, validator: SpecValidator) {
        var reader: XMLSpecReader = XMLSpecReader(
            tagOfName: tree.names.map(SpecTag.init),
            keyOfName: tree.names.map(SpecKey.init))
        let isTooNew: Bool = reader.validator.isTooNew(version: tree.root["version"], at: tree.root.location)
        return (isTooNew ? nil : reader.element(.interactions, from: tree.root), reader.validator)
    }

    private mutating func element(_ tag: SpecTag, from xml: XMLTag) -> SpecElement {
        let element: SpecElement = SpecElement(tag, at: xml.location)
        var excused: [String] = []
        for attribute in xml.attributes {
            if let key = keyOfName[attribute.nameIndex], tag.takes(key) {
                validator.set(key, to: attribute.value, on: element, at: element.location)
                if key == .ignore { validator.addIgnore(of: element, at: attribute.location, scope: xml.extent) }
                if key == .iconType { element.iconTypeSpelling = attribute.location }
            } else if !attribute.name.hasPrefix("xsi:"), let meant = reportUnknown(attribute, of: xml, as: tag) {
                excused.append(meant)
            }
        }
        if xml.hasText {
            validator.report(
                "<\(tag.name)> holds stray text", help: "Remove the text, or move it into note=\"…\".",
                subject: "\(tag.name)/text", at: element.location)
        }
        for child in xml.children { add(child, to: element) }
        validator.finish(element, excused: excused)
        return element
    }

    private mutating func add(_ xml: XMLTag, to parent: SpecElement) {
        guard let tag = tagOfName[xml.nameIndex], parent.tag.holds(tag) else {
            let valid: [String] = parent.tag.children.map(\.name)
            // A real element in the wrong place is no typing slip, however near another name is.
            let isTypo: Bool = tagOfName[xml.nameIndex] == nil
            validator.unknown(xml.name, kind: "element", in: parent.tag, valid: valid, at: xml.location) { meant in
                let siblings: [String] = xml.parent?.children.prefix(30).map(\.name) ?? []
                let mayRepeat: Bool = parent.tag.children.contains { $0.name == meant && $0.mayRepeat }
                guard isTypo, mayRepeat || SpecValidator.isSoleClaim(on: meant, by: siblings, valid: valid) else {
                    return nil
                }
                return Fix(edits: xml.nameLocations.map { Located(meant, at: $0) })
            }
            return
        }
        if !tag.mayRepeat, let first = parent.child(tag) {
            validator.repeated("a <\(tag.name)>", in: parent.tag, at: xml.location, first: first.location)
        }
        parent.children.append(element(tag, from: xml))
    }

    private mutating func reportUnknown(_ attribute: XMLAttribute, of xml: XMLTag, as tag: SpecTag) -> String? {
        let isTypo: Bool = keyOfName[attribute.nameIndex] == nil
        let valid: [String] = tag.keys.map(\.rawValue)
        return validator.unknown(attribute.name, kind: "attribute", in: tag, valid: valid, at: xml.location) { meant in
            guard isTypo, SpecValidator.isSoleClaim(on: meant, by: xml.attributes.lazy.map(\.name), valid: valid) else {
                return nil
            }
            let place: Location = attribute.location
            let name: Location = place.file.location(place.range.prefix(attribute.name.utf8.count))
            return Fix(replacing: attribute.name, with: meant, at: name)
        }
    }
}
