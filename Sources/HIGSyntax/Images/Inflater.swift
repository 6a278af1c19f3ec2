#if canImport(CZlib)
    import CZlib
#else
    import zlib
#endif

/// Inflates a stream a piece at a time, so that the caller decides how much memory it may take.
final class Inflater {
    // zlib remembers the stream's address, so it must not move.
    private let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)
    private let input: UnsafeMutableBufferPointer<UInt8>
    private var status: Int32

    init(_ compressed: ArraySlice<UInt8>, hasHeader: Bool = true) {
        input = .allocate(capacity: compressed.count)
        _ = input.initialize(from: compressed)
        stream.initialize(to: z_stream())
        stream.pointee.next_in = input.baseAddress
        stream.pointee.avail_in = UInt32(input.count)
        status = inflateInit2_(stream, hasHeader ? 15 : -15, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
    }

    deinit {
        inflateEnd(stream)
        stream.deallocate()
        input.deallocate()
    }

    /// Fills `output` and returns the number of bytes, which is smaller only where the stream ends or is damaged.
    func fill(_ output: inout [UInt8]) -> Int {
        output.withUnsafeMutableBufferPointer { buffer in
            stream.pointee.next_out = buffer.baseAddress
            stream.pointee.avail_out = UInt32(buffer.count)
            while status == Z_OK, stream.pointee.avail_out > 0 { status = inflate(stream, Z_NO_FLUSH) }
            return buffer.count - Int(stream.pointee.avail_out)
        }
    }

    /// The rest of the stream, or nil if that is more than `limit` bytes.
    func rest(limit: Int) -> [UInt8]? {
        var output: [UInt8] = []
        var piece: [UInt8] = [UInt8](repeating: 0, count: 1 << 12)
        while case let count = fill(&piece), count > 0 {
            guard output.count + count <= limit else { return nil }
            output += piece[..<count]
        }
        return output
    }
}
