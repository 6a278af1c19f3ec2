import HIGBase

enum SVGReader {
    /// Nil for what is not SVG. Only the root tag is parsed, since drawing programs declare entities for the rest.
    static func read(_ contents: [UInt8]) -> ImageFacts? {
        let bytes: [UInt8] = TextEncoding(detectedIn: contents).decode(contents)
        guard let root = XMLMarkup.root(in: bytes), root.name == "svg" else { return nil }
        guard let end = XMLMarkup.tag(at: root.offset, in: bytes).end else { return ImageFacts(.svg) }
        let tag: [UInt8] = bytes[root.offset..<end - 1].filter { !$0.is("&") }
        let alone = SourceFile(path: "", contents: tag + (tag.last?.is("/") == true ? ">" : "/>").utf8)
        return ImageFacts(.svg, size: (try? XMLTree(alone)).flatMap { size(of: $0.root) })
    }

    private static func size(of svg: XMLTag) -> (width: Double, height: Double)? {
        let stated: [String?] = [svg["width"], svg["height"]].map { $0?.hasSuffix("%") == true ? nil : $0?.trimmed }
        let lengths: [Double?] = stated.map {
            $0.flatMap { Double($0.removingSuffix("px") ?? $0.removingSuffix("pt") ?? $0) }
        }
        // How Xcode turns millimetres or ems into points is not documented.
        guard zip(stated, lengths).allSatisfy({ ($0 == nil) == ($1 == nil) }) else { return nil }
        if let width = lengths[0], let height = lengths[1] { return (width, height) }
        let box: [Double] = (svg["viewBox"] ?? "").split { $0 == "," || $0.isWhitespace }.compactMap(Double.init)
        guard box.count == 4 else { return nil }
        let scale: Double = lengths[0].map { $0 / box[2] } ?? lengths[1].map { $0 / box[3] } ?? 1
        return (box[2] * scale, box[3] * scale)
    }
}
