/// Writes the image files that tests need.
enum TestImages {
    typealias Color = (red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8)

    static let black: Color = (0, 0, 0, 255)
    static let red: Color = (230, 20, 20, 255)
    static let clear: Color = (0, 0, 0, 0)

    /// A black square on a clear ground.
    static func glyph(side: Int) -> [UInt8] {
        png(width: side, height: side) { x, y in x == 0 || y == 0 ? clear : black }
    }

    static func png(width: Int, height: Int, color: (_ x: Int, _ y: Int) -> Color) -> [UInt8] {
        let rows = (0..<height).flatMap { y -> [UInt8] in
            [0]
                + (0..<width).flatMap { x -> [UInt8] in
                    let pixel = color(x, y)
                    return [pixel.red, pixel.green, pixel.blue, pixel.alpha]
                }
        }
        return png(width: width, height: height, depth: 8, colorType: 6, data: zlib(rows))
    }

    static func png(
        width: Int, height: Int, depth: UInt8, colorType: UInt8, isInterlaced: Bool = false,
        chunks: [(String, [UInt8])] = [], data: [UInt8]
    ) -> [UInt8] {
        let header = bigEndian(width) + bigEndian(height) + [depth, colorType, 0, 0, isInterlaced ? 1 : 0]
        var bytes: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
        for (name, body) in [("IHDR", header)] + chunks + [("IDAT", data), ("IEND", [])] {
            let named = Array(name.utf8) + body
            bytes += bigEndian(body.count) + named + bigEndian(crc(named))
        }
        return bytes
    }

    static func pdf(side: Int) -> [UInt8] {
        Array("%PDF-1.4\n1 0 obj\n<< /Type /Page /MediaBox [0 0 \(side) \(side)] >>\nendobj\n%%EOF\n".utf8)
    }

    static func zlib(_ bytes: [UInt8]) -> [UInt8] {
        var (low, high) = (1, 0)
        for byte in bytes {
            low = (low + Int(byte)) % 65521
            high = (high + low) % 65521
        }
        return [0x78, 0x01] + deflate(bytes) + bigEndian(high << 16 | low)
    }

    /// Stored blocks, which need no compressor.
    static func deflate(_ bytes: [UInt8]) -> [UInt8] {
        stride(from: 0, to: max(bytes.count, 1), by: 65535).flatMap { start -> [UInt8] in
            let block = bytes[start..<min(start + 65535, bytes.count)]
            let length = [UInt8(block.count & 255), UInt8(block.count >> 8)]
            return [block.endIndex == bytes.count ? 1 : 0] + length + length.map { ~$0 } + block
        }
    }

    private static func bigEndian(_ value: Int) -> [UInt8] { [24, 16, 8, 0].map { UInt8(value >> $0 & 255) } }

    private static func crc(_ bytes: [UInt8]) -> Int {
        var remainder: UInt32 = .max
        for byte in bytes {
            remainder ^= UInt32(byte)
            for _ in 0..<8 { remainder = remainder >> 1 ^ (remainder & 1 == 1 ? 0xEDB8_8320 : 0) }
        }
        return Int(~remainder)
    }
}
