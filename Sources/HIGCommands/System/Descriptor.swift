#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// An open file, pipe or terminal, whose reads and writes may be short, interrupted or not ready.
struct Descriptor {
    let number: Int32
    /// For errors.
    private let name: String

    init(_ number: Int32, name: String) {
        self.number = number
        self.name = name
    }

    func read(upTo limit: Int) throws(FileError) -> [UInt8] {
        var bytes: [UInt8] = []
        var piece: [UInt8] = Array(repeating: 0, count: 1 << 16)
        while bytes.count < limit {
            let count: Int = readBytes(number, into: &piece)
            if count == 0 { break }
            if count < 0 { try recover(waitingFor: POLLIN) } else { bytes += piece[..<count] }
        }
        return bytes
    }

    /// A reader that has gone away has had all that it wants, which is no error.
    func write(_ bytes: [UInt8]) throws(FileError) {
        var done: Int = 0
        while done < bytes.count {
            let count: Int = writeBytes(number, bytes[done...])
            if count < 0, errno == EPIPE { return }
            if count < 0 { try recover(waitingFor: POLLOUT) } else { done += count }
        }
    }

    private func recover(waitingFor event: Int32) throws(FileError) {
        if errno == EINTR { return }
        guard errno == EAGAIN else { throw FileError(lastErrorAt: name) }
        var request: pollfd = pollfd(fd: number, events: Int16(event), revents: 0)
        poll(&request, 1, -1)
    }
}

private func readBytes(_ number: Int32, into bytes: inout [UInt8]) -> Int { read(number, &bytes, bytes.count) }

private func writeBytes(_ number: Int32, _ bytes: ArraySlice<UInt8>) -> Int {
    bytes.withUnsafeBytes { write(number, $0.baseAddress, $0.count) }
}
