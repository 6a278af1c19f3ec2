import HIGBase

/// A property list or JSON document, as one flat array in reading order. Text becomes a `String` only when asked for.
package final class ValueTree: Sendable {
    struct Node: Sendable {
        var kind: Value.Kind
        /// Whether `text` lies in `decoded`, because the file does not hold it byte for byte.
        var isDecoded: Bool = false
        /// 0 for the tree's own file, else a place in `otherFiles`, counted from 1.
        var file: UInt16 = 0
        var text: Span = Span(0..<0)
        /// What a finding points at: a scalar's text, or a container's opening token.
        var head: Span
        /// Where the whole value ends in the file.
        var end: UInt32
        /// The index just past this node's descendants.
        var next: UInt32
    }

    /// What a parser hands over. There is at least one node, and each key is a scalar followed by its value.
    struct Parts {
        var file: SourceFile
        var otherFiles: [SourceFile] = []
        var nodes: [Node] = []
        var decoded: [UInt8] = []
        var directiveComments: [Location] = []
    }

    package let file: SourceFile
    /// The comments that hold `higlint:disable`.
    package let directiveComments: [Location]
    let nodes: [Node]
    let decoded: [UInt8]
    /// A tree made from a `Literal` has values from each file that was included or imported.
    private let otherFiles: [SourceFile]

    init(_ parts: Parts) {
        file = parts.file
        nodes = parts.nodes
        decoded = parts.decoded
        otherFiles = parts.otherFiles
        directiveComments = parts.directiveComments
    }

    package var root: Value { Value(tree: self, index: 0) }

    func location(_ range: Range<Int>, ofNode index: Int) -> Location {
        (nodes[index].file == 0 ? file : otherFiles[Int(nodes[index].file) - 1]).location(range)
    }

    @inline(__always)
    func hasText(_ text: UnsafeBufferPointer<UInt8>, at index: Int) -> Bool {
        let span: Span = nodes[index].text
        guard Int(span.end - span.start) == text.count else { return false }
        return (nodes[index].isDecoded ? decoded : file.text).withUnsafeBufferPointer {
            $0.has(text, at: Int(span.start))
        }
    }
}

/// A byte range in half the space. Files are far below 4 GB.
struct Span: Sendable {
    var start: UInt32
    var end: UInt32

    init(_ range: Range<Int>) {
        start = UInt32(truncatingIfNeeded: range.lowerBound)
        end = UInt32(truncatingIfNeeded: range.upperBound)
    }

    var range: Range<Int> { Int(start)..<Int(end) }
}

/// One value of a `ValueTree`.
package struct Value: Sendable {
    package enum Kind: UInt8, Sendable {
        case dictionary, array, string, number, boolean, date, data, null
        /// What a manifest or script computes in a way that was not followed. In an array, any number of elements.
        case unknown

        /// With its article, for messages.
        package var name: String {
            switch self {
            case .dictionary: "a dictionary"
            case .array: "an array"
            case .string: "a string"
            case .number: "a number"
            case .boolean: "a Boolean"
            case .date: "a date"
            case .data: "data"
            case .null: "null"
            case .unknown: "a computed value"
            }
        }
    }

    package let tree: ValueTree
    let index: Int

    package var kind: Kind { tree.nodes[index].kind }
    /// A scalar's text without its quotes or tags (with them where it is empty), or a container's opening token.
    package var location: Location { tree.location(tree.nodes[index].head.range, ofNode: index) }
    /// From `location` to the end of the value.
    package var extent: Location {
        tree.location(Int(tree.nodes[index].head.start)..<Int(tree.nodes[index].end), ofNode: index)
    }

    /// Any scalar as text, a Boolean as `true` or `false`; empty for a container.
    package var text: String { withText { String(decoding: $0, as: UTF8.self) } }
    package var string: String? { kind == .string ? text : nil }
    package var number: Double? { kind == .number ? Double(text) : nil }
    package var boolean: Bool? { kind == .boolean ? text == "true" : nil }

    /// An array's elements; none for anything else.
    package var elements: [Value] {
        var elements: [Value] = []
        if kind == .array { forEachChild { elements.append(Value(tree: tree, index: $0)) } }
        return elements
    }

    /// A dictionary's entries in the file's order, with repeats; none for anything else.
    package var entries: [(key: Value, value: Value)] {
        var entries: [(key: Value, value: Value)] = []
        forEachKey { entries.append((Value(tree: tree, index: $0), Value(tree: tree, index: $0 + 1))) }
        return entries
    }

    package func entries(withKeyPrefix prefix: String) -> [(key: Value, value: Value)] {
        var prefix: String = prefix
        var entries: [(key: Value, value: Value)] = []
        prefix.withUTF8 { wanted in
            forEachKey { index in
                let key = Value(tree: tree, index: index)
                if key.withText({ $0.has(wanted, at: 0) }) {
                    entries.append((key, Value(tree: tree, index: index + 1)))
                }
            }
        }
        return entries
    }

    /// A dictionary's keys, found one at a time.
    package var keys: some Sequence<Value> {
        sequence(state: index + 1) { key in
            guard kind == .dictionary, key < Int(tree.nodes[index].next) else { return nil }
            defer { key = Int(tree.nodes[key + 1].next) }
            return Value(tree: tree, index: key)
        }
    }

    /// Text that is the same for equal values, whatever their spelling and the order of their keys. Empty for `{}`.
    package var canonicalText: String {
        switch kind {
        case .dictionary:
            let last: [String: Value] = Dictionary(entries.map { ($0.key.text, $0.value) }) { $1 }
            return last.sorted { $0.key < $1.key }.map { "\($0.key)=\($0.value.nestedText)" }.joined(separator: "; ")
        case .array: return elements.map(\.nestedText).joined(separator: ", ")
        case .data: return withText { $0.map { String($0, radix: 16) }.joined(separator: " ") }
        default: return text
        }
    }

    private var nestedText: String { kind == .dictionary || kind == .array ? "(\(canonicalText))" : canonicalText }

    /// The last value for a key, which is the one that Apple's parsers keep.
    package subscript(key: String) -> Value? {
        var key: String = key
        let found: Int? = key.withUTF8 { wanted in
            var found: Int?
            forEachKey { if tree.hasText(wanted, at: $0) { found = $0 + 1 } }
            return found
        }
        return found.map { Value(tree: tree, index: $0) }
    }

    func hasText(_ text: UnsafeBufferPointer<UInt8>) -> Bool { tree.hasText(text, at: index) }

    /// Calls `body` with the UTF-8 of `text`, without making a string.
    package func withText<Output>(_ body: (UnsafeBufferPointer<UInt8>) -> Output) -> Output {
        let node: ValueTree.Node = tree.nodes[index]
        return (node.isDecoded ? tree.decoded : tree.file.text).withUnsafeBufferPointer { bytes in
            body(UnsafeBufferPointer(rebasing: bytes[node.text.range]))
        }
    }

    private func forEachChild(_ body: (Int) -> Void) {
        var child: Int = index + 1
        while child < Int(tree.nodes[index].next) {
            body(child)
            child = Int(tree.nodes[child].next)
        }
    }

    @inline(__always)
    private func forEachKey(_ body: (Int) -> Void) {
        guard kind == .dictionary else { return }
        var key: Int = index + 1
        while key < Int(tree.nodes[index].next) {
            body(key)
            key = Int(tree.nodes[key + 1].next)
        }
    }
}
