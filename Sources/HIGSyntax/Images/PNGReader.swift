import HIGBase

/// Reads a PNG of any colour type and depth, interlaced or not, and Apple's CgBI variant. Only two rows are held at a time.
struct PNGReader {
    static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    private enum ColorType: UInt8 {
        case grey = 0
        case rgb = 2
        case palette = 3
        case greyAndAlpha = 4
        case rgbAndAlpha = 6

        var channels: Int { [1, 0, 3, 1, 2, 0, 4][Int(rawValue)] }
        var depths: [Int] { self == .grey ? [1, 2, 4, 8, 16] : self == .palette ? [1, 2, 4, 8] : [8, 16] }
    }

    /// Where each pass of Adam7 starts, and how far apart its pixels are.
    private static let interlacedPasses: [(x: Int, y: Int, dx: Int, dy: Int)] = [
        (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2),
    ]
    private static let damaged: ImageError = ImageError(message: "The PNG image is cut short or damaged")

    private let width: Int
    private let height: Int
    private let depth: Int
    private let colorType: ColorType
    private let isInterlaced: Bool
    /// CgBI has no zlib header, and its colours are multiplied by their alpha.
    private let isCgBI: Bool
    private let palette: [UInt8]
    private let transparency: [UInt8]
    private let compressed: [UInt8]

    static func read(_ bytes: [UInt8]) throws(ImageError) -> ImageFacts {
        let png: PNGReader = try PNGReader(chunks: chunks(in: bytes))
        var facts = ImageFacts(.png, size: (Double(png.width), Double(png.height)))
        guard max(png.width, png.height) <= Limits.examinedPixels else { return facts }
        let census: ColorCensus = try png.census()
        (facts.hasTransparency, facts.colorCount) = (census.hasTransparency, census.colorCount)
        return facts
    }

    /// The data of each kind of chunk that matters, joined.
    private static func chunks(in bytes: [UInt8]) -> [String: [UInt8]] {
        var chunks: [String: [UInt8]] = [:]
        var offset: Int = signature.count
        while offset + 8 <= bytes.count, !bytes.has("IEND", at: offset + 4) {
            let end: Int = min(offset + 8 + bytes.bigEndian(at: offset, size: 4), bytes.count)
            let name: String = bytes.string(offset + 4..<offset + 8)
            if ["IHDR", "PLTE", "tRNS", "IDAT", "CgBI"].contains(name) {
                chunks[name, default: []] += bytes[offset + 8..<end]
            }
            offset = end + 4
        }
        return chunks
    }

    private init(chunks: [String: [UInt8]]) throws(ImageError) {
        guard let header = chunks["IHDR"], header.count == 13, let colorType = ColorType(rawValue: header[9]),
            colorType.depths.contains(Int(header[8]))
        else { throw Self.damaged }
        width = header.bigEndian(at: 0, size: 4)
        height = header.bigEndian(at: 4, size: 4)
        depth = Int(header[8])
        self.colorType = colorType
        isInterlaced = header[12] == 1
        palette = chunks["PLTE"] ?? []
        transparency = chunks["tRNS"] ?? []
        compressed = chunks["IDAT"] ?? []
        isCgBI = chunks["CgBI"] != nil
        guard width > 0, height > 0 else { throw Self.damaged }
    }

    private func census() throws(ImageError) -> ColorCensus {
        let stream = Inflater(compressed[...], hasHeader: !isCgBI)
        let bitsPerPixel: Int = depth * colorType.channels
        var census = ColorCensus()
        for pass in isInterlaced ? Self.interlacedPasses : [(0, 0, 1, 1)] where pass.x < width {
            let pixels: Int = (width - pass.x + pass.dx - 1) / pass.dx
            var row: [UInt8] = [UInt8](repeating: 0, count: 1 + (pixels * bitsPerPixel + 7) / 8)
            var above: [UInt8] = row
            for _ in stride(from: pass.y, to: height, by: pass.dy) {
                guard stream.fill(&row) == row.count, row[0] <= 4 else { throw Self.damaged }
                Self.unfilter(&row, above: above, step: max(1, bitsPerPixel / 8))
                for pixel in 0..<pixels { census.add(color(ofPixel: pixel, in: row)) }
                swap(&row, &above)
            }
        }
        // Some encoders leave a little padding, which decoders pass over.
        guard stream.rest(limit: 1 << 20) != nil else {
            throw ImageError(message: "The PNG image inflates to far more than its \(width)×\(height) pixels")
        }
        return census
    }

    /// A row starts with the number of its filter.
    private static func unfilter(_ row: inout [UInt8], above: [UInt8], step: Int) {
        let filter: UInt8 = row[0]
        guard filter != 0 else { return }
        for index in 1..<row.count {
            let (left, corner): (Int, Int) = index > step ? (Int(row[index - step]), Int(above[index - step])) : (0, 0)
            let up = Int(above[index])
            let prediction: Int =
                switch filter {
                case 1: left
                case 2: up
                case 3: (left + up) / 2
                default: paeth(left, up, corner)
                }
            row[index] &+= UInt8(prediction)
        }
    }

    private static func paeth(_ left: Int, _ up: Int, _ corner: Int) -> Int {
        let (toLeft, toUp, toCorner): (Int, Int, Int) = (
            abs(up - corner), abs(left - corner), abs(left + up - 2 * corner)
        )
        return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner
    }

    private func color(ofPixel pixel: Int, in row: [UInt8]) -> ColorCensus.Color {
        func sample(_ channel: Int) -> Int {
            let bit: Int = (pixel * colorType.channels + channel) * depth
            let byte = Int(row[1 + bit >> 3])
            return depth == 16 ? byte << 8 | Int(row[2 + bit >> 3]) : byte >> (8 - depth - bit & 7) & (1 << depth - 1)
        }
        func level(_ channel: Int) -> Int {
            depth >= 8 ? sample(channel) >> (depth - 8) : sample(channel) * 255 / (1 << depth - 1)
        }
        /// Without an alpha channel, `tRNS` names the one colour that is transparent.
        func keyedAlpha() -> Int {
            guard transparency.count >= 2 * colorType.channels else { return 255 }
            return (0..<colorType.channels).allSatisfy { sample($0) == transparency.bigEndian(at: 2 * $0, size: 2) }
                ? 0 : 255
        }
        switch colorType {
        case .grey: return (level(0), level(0), level(0), keyedAlpha())
        case .rgb: return (level(0), level(1), level(2), keyedAlpha())
        case .greyAndAlpha: return (level(0), level(0), level(0), level(1))
        case .rgbAndAlpha:
            let alpha: Int = level(3)
            guard isCgBI, alpha > 0 else { return (level(0), level(1), level(2), alpha) }
            return (level(2) * 255 / alpha, level(1) * 255 / alpha, level(0) * 255 / alpha, alpha)
        case .palette:
            let entry: Int = sample(0)
            let alpha: Int = entry < transparency.count ? Int(transparency[entry]) : 255
            guard entry * 3 + 3 <= palette.count else { return (0, 0, 0, alpha) }
            return (Int(palette[entry * 3]), Int(palette[entry * 3 + 1]), Int(palette[entry * 3 + 2]), alpha)
        }
    }
}
