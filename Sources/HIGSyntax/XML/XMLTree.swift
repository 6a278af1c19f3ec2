import HIGBase

/// An XML document as one flat array of elements in reading order, each with its place in the file.
package final class XMLTree: Sendable {
    struct Node: Sendable {
        var name: UInt32
        var parent: UInt32
        /// The index just past this element's descendants.
        var next: UInt32 = 0
        var startTag: Span
        /// Where the whole element ends in the file.
        var end: UInt32 = 0
        var attributes: Span
        /// In `decoded`: the text before its first child.
        var text: Span
        /// Whether it holds anything but elements and white space.
        var hasText: Bool = false
    }

    struct AttributeNode: Sendable {
        var name: UInt32
        var value: Span
    }

    struct Storage: Sendable {
        var nodes: [Node] = []
        var attributes: [AttributeNode] = []
        /// Elements go by their local name, attributes by their prefixed one.
        var names: [String] = []
        var decoded: [UInt8] = []
    }

    package let file: SourceFile
    /// The comments that hold `higlint:disable`.
    package let directiveComments: [Location]
    let storage: Storage

    package convenience init(_ file: SourceFile) throws(SyntaxError) {
        try self.init(file, isPropertyList: false)
    }

    init(_ file: SourceFile, isPropertyList: Bool) throws(SyntaxError) {
        self.file = file
        do throws(SyntaxError) {
            let prepared: PreparedXML = try PreparedXML(file, isPropertyList: isPropertyList)
            directiveComments = prepared.directiveComments
            storage = try SAXReader.read(prepared.bytes, of: file, ignoringTrailer: isPropertyList)
        } catch {
            throw error.blamingMergeConflict
        }
    }

    /// Every element and attribute name. `nameIndex` points here, so that a reader can look each name up once.
    package var names: [String] { storage.names }

    package var root: XMLTag { XMLTag(tree: self, index: 0) }
}

/// One element of an `XMLTree`.
package struct XMLTag: Sendable {
    package let tree: XMLTree
    let index: Int

    var node: XMLTree.Node { tree.storage.nodes[index] }

    package var name: String { tree.storage.names[Int(node.name)] }
    package var nameIndex: Int { Int(node.name) }
    package var hasText: Bool { node.hasText }
    /// What stands before its first child.
    package var text: String { tree.storage.decoded.string(node.text.range) }
    package var parent: XMLTag? { index == 0 ? nil : XMLTag(tree: tree, index: Int(node.parent)) }
    package var ancestors: some Sequence<XMLTag> { sequence(first: self, next: \.parent).dropFirst() }

    /// `<` and the name.
    package var location: Location {
        let tag: Range<Int> = node.startTag.range
        let end: Int = tree.file.text.withUnsafeBufferPointer { bytes in
            tag.first { bytes[$0].isSpace || bytes[$0].is("/") || bytes[$0].is(">") } ?? tag.upperBound
        }
        return tree.file.location(tag.lowerBound..<end)
    }

    /// The name without a prefix, in the start tag and in the end tag if there is one.
    package var nameLocations: [Location] {
        let written: Range<Int> = location.range
        let endTag: Int = tree.file.text[extent.range].lastIndex { $0.is("<") } ?? written.lowerBound
        let ends: [Int] = [written.upperBound] + (endTag > written.lowerBound ? [endTag + 1 + written.count] : [])
        return ends.map { tree.file.location($0 - name.utf8.count..<$0) }
    }

    /// From the start tag through the end tag.
    package var extent: Location { tree.file.location(Int(node.startTag.start)..<Int(node.end)) }

    package var children: Children { Children(tree: tree, indices: index + 1..<Int(node.next)) }

    package var descendants: some Sequence<XMLTag> {
        (index + 1..<Int(node.next)).lazy.map { [tree] in XMLTag(tree: tree, index: $0) }
    }

    package var attributes: some Sequence<XMLAttribute> {
        node.attributes.range.lazy.map { XMLAttribute(tag: self, index: $0) }
    }

    package subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

    package struct Children: Sequence, IteratorProtocol {
        let tree: XMLTree
        var indices: Range<Int>

        package mutating func next() -> XMLTag? {
            guard let index = indices.first else { return nil }
            indices = Int(tree.storage.nodes[index].next)..<indices.upperBound
            return XMLTag(tree: tree, index: index)
        }
    }
}

package struct XMLAttribute: Sendable {
    let tag: XMLTag
    let index: Int

    package var name: String { tag.tree.storage.names[nameIndex] }
    package var nameIndex: Int { Int(tag.tree.storage.attributes[index].name) }
    package var value: String { tag.tree.storage.decoded.string(tag.tree.storage.attributes[index].value.range) }

    /// From the name through the closing quote. libxml2 gives no places for attributes, so the tag is read again.
    package var location: Location {
        let text: [UInt8] = tag.tree.file.text
        let end = Int(tag.node.startTag.end)
        var start: Int = tag.location.range.upperBound
        while let opening = text[start..<end].firstIndex(where: { $0.is("\"") || $0.is("'") }),
            let closing = text[opening + 1..<end].firstIndex(of: text[opening])
        {
            while text[start].isSpace { start += 1 }
            if text[start..<opening].prefix(while: { !$0.isSpace && !$0.is("=") }).elementsEqual(name.utf8) {
                return tag.tree.file.location(start..<closing + 1)
            }
            start = closing + 1
        }
        return tag.location
    }
}
