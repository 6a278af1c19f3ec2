import HIGBase

/// Redraws the plain vector shapes of a one-page PDF as SVG, since a browser cannot use a PDF as a picture.
package struct PDFOutline {
    private struct State {
        var transform: String = ""
        var lineWidth: Double = 1
        var cap: String = "butt"
        var join: String = "miter"
    }

    private static let largestStream: Int = 1 << 20
    /// Images, other objects, shadings, text and inline images.
    private static let unsupported: Set<String> = ["Do", "sh", "Tj", "TJ", "BI"]

    private var state: State = State()
    private var saved: [State] = []
    private var operands: [Double] = []
    private var path: String = ""
    private var shapes: String = ""

    /// In black, as iOS uses only the shape. Nil unless exactly one stream draws, and with nothing but paths.
    package static func svg(of bytes: [UInt8], width: Double, height: Double) -> String? {
        let drawings: [String] = streams(in: bytes).compactMap(shapes)
        guard let drawing = drawings.first, drawings.count == 1 else { return nil }
        return """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 \(width) \(height)" width="\(width)" height="\(height)">\
            <g transform="matrix(1 0 0 -1 0 \(height))">\(drawing)</g></svg>
            """
    }

    private static func streams(in bytes: [UInt8]) -> [[UInt8]] {
        var streams: [[UInt8]] = []
        var offset: Int = 0
        while streams.count < 64, let start = bytes.find("stream", from: offset),
            let end = bytes.find("endstream", from: start + 6)
        {
            let body: ArraySlice<UInt8> = bytes[start + 6..<end].drop(while: \.isLineEnd)
            let inflated: [UInt8]? = Inflater(body).rest(limit: largestStream)
            streams.append(inflated?.isEmpty == true ? Array(body.prefix(largestStream)) : inflated ?? [])
            offset = end + 9
        }
        return streams
    }

    private static func shapes(in stream: [UInt8]) -> String? {
        guard stream.allSatisfy({ $0.isSpace || (0x20..<0x7F).contains($0) }) else { return nil }
        var outline = PDFOutline()
        for token in stream.split(whereSeparator: \.isSpace) {
            let word = String(decoding: token, as: UTF8.self)
            if unsupported.contains(word) { return nil }
            if let number = Double(word), number.isFinite {
                outline.operands.append(number)
            } else {
                outline.perform(word)
                outline.operands = []
            }
        }
        return outline.shapes.nonEmpty
    }

    private mutating func perform(_ operation: String) {
        let numbers: String = operands.map { String($0) }.joined(separator: " ")
        switch (operation, operands.count) {
        case ("q", _): saved.append(state)
        case ("Q", _): state = saved.popLast() ?? state
        case ("cm", 6) where state.transform.utf8.count < 1024: state.transform += "matrix(\(numbers))"
        case ("w", 1): state.lineWidth = operands[0]
        case ("J", 1): state.cap = operands[0] == 1 ? "round" : operands[0] == 2 ? "square" : "butt"
        case ("j", 1): state.join = operands[0] == 1 ? "round" : operands[0] == 2 ? "bevel" : "miter"
        case ("m", 2), ("l", 2), ("c", 6): path += operation.uppercased() + numbers
        // SVG's smooth curve starts without a handle only after a segment that is no curve.
        case ("v", 4): path += "l0 0S" + numbers
        case ("y", 4): path += "C\(numbers) \(operands[2]) \(operands[3])"
        case ("re", 4): path += "M\(operands[0]) \(operands[1])h\(operands[2])v\(operands[3])h\(-operands[2])Z"
        case ("h", _): path += "Z"
        case ("n", _): path = ""
        case ("f", _), ("F", _), ("f*", _), ("S", _), ("s", _), ("B", _), ("B*", _), ("b", _), ("b*", _):
            paint(operation)
        default: break
        }
    }

    private mutating func paint(_ operation: String) {
        defer { path = "" }
        guard !path.isEmpty, shapes.utf8.count < Self.largestStream else { return }
        let kind: String = operation.prefix(1).lowercased()
        let fill: String =
            kind == "s" ? #"fill="none""# : #"fill-rule="\#(operation.hasSuffix("*") ? "evenodd" : "nonzero")""#
        let stroke: String =
            #" stroke="black" stroke-width="\#(state.lineWidth)" stroke-linecap="\#(state.cap)" stroke-linejoin="\#(state.join)""#
        let closing: String = operation.hasPrefix("s") || operation.hasPrefix("b") ? "Z" : ""
        shapes +=
            #"<path transform="\#(state.transform)" d="\#(path)\#(closing)" \#(fill)\#(kind == "f" ? "" : stroke)/>"#
    }
}
