#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

extension Disk {
    /// True also for a link that leads nowhere, which `exists` does not see.
    func isLink(_ path: String) -> Bool { destination(ofLink: path) != nil }

    /// As it is written in the link.
    func destination(ofLink path: String) -> String? {
        var text: [CChar] = Array(repeating: 0, count: Int(PATH_MAX) + 1)
        let length: Int = SystemName.withCString(path) { readlink($0, &text, Int(PATH_MAX)) }
        return length < 0 ? nil : SystemName.decode(text.prefix(length).map(UInt8.init(bitPattern:))[...])
    }
}
