/// The spellings in which a spec can be written.
package enum SpecFormat: String, CaseIterable, Sendable {
    case xml
    case plist

    /// A spec as it was read, or the spec that describes an app.
    package func text(of app: App) -> String {
        let root = SpecNode(app.kind == .spec ? app : app.asSpec)
        var text = IndentedText(unit: self == .xml ? "  " : "\t")
        text.add(#"<?xml version="1.0" encoding="UTF-8"?>"#)
        switch self {
        case .xml: text.add(xml: root)
        case .plist:
            text.add(
                #"<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">"#
            )
            text.add(#"<plist version="1.0">"#)
            text.enclose(in: "dict") {
                $0.add("<key>interactions</key>")
                $0.add(dictionary: root)
            }
            text.add("</plist>")
        }
        return text.result
    }
}

private struct IndentedText {
    let unit: String
    var depth: Int = 0
    var result: String = ""

    mutating func add(_ line: String) { result += String(repeating: unit, count: depth) + line + "\n" }

    mutating func enclose(in tag: String, attributes: String = "", _ body: (inout IndentedText) -> Void) {
        add("<\(tag)\(attributes)>")
        depth += 1
        body(&self)
        depth -= 1
        add("</\(tag)>")
    }

    mutating func add(xml element: SpecNode) {
        let attributes: String = element.attributes.map { " \($0.name)=\"\($0.value.text.escapedForSpec)\"" }.joined()
        guard !element.children.isEmpty else { return add("<\(element.name)\(attributes)/>") }
        enclose(in: element.name, attributes: attributes) { text in
            var previous: SpecNode?
            for child in element.children {
                // At the top, a blank line sets apart each kind of element and each element of several lines.
                if text.depth == 1, let previous,
                    previous.name != child.name || !previous.children.isEmpty || !child.children.isEmpty
                {
                    text.result += "\n"
                }
                text.add(xml: child)
                previous = child
            }
        }
    }

    mutating func add(dictionary element: SpecNode) {
        let lists: [String: [SpecNode]] = Dictionary(grouping: element.children, by: \.key)
        // Only its `actions` or `menu` tells a group from an action.
        let isEmptyGroup: Bool =
            element.name == "group" && lists.isEmpty && !element.attributes.contains { $0.name == "menu" }
        guard isEmptyGroup || !lists.isEmpty || !element.attributes.isEmpty else { return add("<dict/>") }
        enclose(in: "dict") { text in
            for (name, value) in element.attributes {
                text.add("<key>\(name)</key>")
                text.add(value.plistElement)
            }
            for key in isEmptyGroup ? ["actions"] : element.children.map(\.key).uniqued() {
                text.add("<key>\(key)</key>")
                text.add(value: lists[key] ?? [])
            }
        }
    }

    private mutating func add(value elements: [SpecNode]) {
        guard let first = elements.first else { return add("<array/>") }
        if elements.count == 1, first.key == first.name { return add(dictionary: first) }
        enclose(in: "array") { for element in elements { $0.add(dictionary: element) } }
    }
}

extension SpecNode {
    /// The key that holds it in a property list.
    fileprivate var key: String {
        switch name {
        case "action", "group": "actions"
        case "quickAction", "menu", "screen", "item", "button": name + "s"
        default: name
        }
    }
}

extension SpecNode.Value {
    fileprivate var plistElement: String {
        switch self {
        case .text(let text): "<string>\(text.escapedForSpec)</string>"
        case .number(let number): Int(exactly: number) == nil ? "<real>\(text)</real>" : "<integer>\(text)</integer>"
        case .flag: "<\(text)/>"
        }
    }
}

extension String {
    /// People edit a spec, and attributes are in double quotes, so an apostrophe stays as it is.
    fileprivate var escapedForSpec: String {
        unicodeScalars.split(separator: "'", omittingEmptySubsequences: false).map { String($0).xmlEscaped }.joined(
            separator: "'")
    }
}
