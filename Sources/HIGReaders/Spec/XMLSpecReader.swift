import HIGModel
import HIGSyntax

/// Reads the XML spelling of a spec into elements.
struct XMLSpecReader {
    private var validator: SpecValidator
    /// What each name of the document means, so that no name is compared twice.
    private let tagOfName: [SpecTag?]
    private let keyOfName: [SpecKey?]

    static func read(_ tree: XMLTree) -> (root: SpecElement?, validator: SpecValidator) {
        var reader = XMLSpecReader(
            validator: SpecValidator(isXML: true, ids: tree.root.children.compactMap { $0["id"] }),
            tagOfName: tree.names.map(SpecTag.init),
            keyOfName: tree.names.map(SpecKey.init))
        let isTooNew: Bool = reader.validator.isTooNew(version: tree.root["version"], at: tree.root.location)
        return (isTooNew ? nil : reader.element(.interactions, from: tree.root), reader.validator)
    }

    private mutating func element(_ tag: SpecTag, from xml: XMLTag) -> SpecElement {
        let element = SpecElement(tag, at: xml.location)
        var excused: [String] = []
        for attribute in xml.attributes {
            if let key = keyOfName[attribute.nameIndex], tag.takes(key) {
                validator.set(key, to: attribute.value, on: element, at: element.location)
                if key == .ignore { validator.addIgnore(of: element, at: attribute.location, scope: xml.extent) }
                if key.namesIcon { element.spellings[key] = attribute.location }
            } else if !attribute.name.hasPrefix("xsi:"), let meant = reportUnknown(attribute, of: xml, as: tag) {
                excused.append(meant)
            }
        }
        if tag == .action, element[.destructive] == nil, let end = xml.attributes.map(\.location.range.upperBound).max()
        {
            element.endOfAttributes = xml.location.file.location(end..<end)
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
            let fix: Fix? = self.fix(for: xml, in: parent.tag)
            validator.unknown(xml.name, kind: "element", in: parent.tag, valid: valid, at: xml.location, fix: fix)
            return
        }
        if !tag.mayRepeat, let first = parent.child(tag) {
            validator.repeated("a <\(tag.name)>", in: parent.tag, at: xml.location, first: first.location)
        }
        parent.children.append(element(tag, from: xml))
    }

    private mutating func reportUnknown(_ attribute: XMLAttribute, of xml: XMLTag, as tag: SpecTag) -> String? {
        let valid: [String] = tag.keys.map(\.rawValue)
        let fix: Fix? = self.fix(for: attribute, of: xml, valid: valid)
        return validator.unknown(attribute.name, kind: "attribute", in: tag, valid: valid, at: xml.location, fix: fix)
    }

    /// Renames an element only if what it holds is right for its new name.
    private func fix(for xml: XMLTag, in parent: SpecTag) -> Fix? {
        let valid: [String] = parent.children.map(\.name)
        guard let meant = SpecValidator.slip(xml.name, among: valid), let tag = SpecTag(rawValue: meant) else {
            return nil
        }
        let siblings: [String] = tag.mayRepeat ? [meant] : xml.parent?.children.prefix(30).map(\.name) ?? []
        var dryRun = XMLSpecReader(
            validator: validator.blank, tagOfName: tagOfName, keyOfName: keyOfName)
        _ = dryRun.element(tag, from: xml)
        guard dryRun.validator.isFixable, SpecValidator.isSoleClaim(on: meant, by: siblings, valid: valid) else {
            return nil
        }
        return Fix(edits: xml.nameLocations.map { Located(meant, at: $0) })
    }

    private func fix(for attribute: XMLAttribute, of xml: XMLTag, valid: [String]) -> Fix? {
        guard let meant = SpecValidator.slip(attribute.name, among: valid), let key = SpecKey(rawValue: meant),
            validator.suits(attribute.value, key), key != .menu || !xml.children.contains(where: { $0.name != "pop" }),
            SpecValidator.isSoleClaim(on: meant, by: xml.attributes.lazy.map(\.name), valid: valid)
        else { return nil }
        let place: Location = attribute.location
        let name: Location = place.file.location(place.range.prefix(attribute.name.utf8.count))
        return Fix(replacing: attribute.name, with: meant, at: name)
    }
}
