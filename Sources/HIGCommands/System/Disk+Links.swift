#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

extension Disk {
    /// True also for a link that leads nowhere, which `exists` does not see.
    func isLink(_ path: String) -> Bool {
        var status: stat = stat()
        return SystemName.withCString(path) { lstat($0, &status) } == 0 && status.st_mode & S_IFMT == S_IFLNK
    }
}
