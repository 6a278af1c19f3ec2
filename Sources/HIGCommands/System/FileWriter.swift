#if canImport(Darwin)
    import Darwin
#else
    import CExtendedAttributes
    import Glibc
#endif

/// Writes files so that a full disk or a killed process leaves the old contents whole. Paths are absolute.
enum FileWriter {
    /// Makes or replaces a file. A link stays a link, and the file keeps its permissions, owner and extended attributes.
    static func replace(_ path: String, with bytes: [UInt8]) throws(FileError) {
        var status: stat = stat()
        let exists: Bool = SystemName.withCString(path) { stat($0, &status) } == 0
        // A device or pipe has no contents to keep, and must itself not be replaced.
        if exists, status.st_mode & S_IFMT != S_IFREG || isStream(path) {
            return try write(bytes, to: path, flags: O_APPEND, reportedAs: path)
        }
        // A rename would get past a file's own write protection, and so would root.
        guard !exists || status.st_mode & 0o222 != 0 else { throw FileError(path, .other("it is write-protected")) }
        guard !exists || SystemName.withCString(path, { access($0, W_OK) }) == 0 else {
            throw FileError(lastErrorAt: path)
        }
        let target: String = Self.target(of: path)
        guard !Disk().isLink(target) else { throw FileError(path, .other("too many levels of symbolic links")) }
        let draft: String = Path.join(Path.parent(target), ".higlint-\(UInt64.random(in: 0...UInt64.max)).tmp")
        try write(bytes, to: draft, flags: O_CREAT | O_EXCL, like: exists ? status : nil, reportedAs: path)
        if exists {
            SystemName.withCString(target) { old in SystemName.withCString(draft) { copyAttributes(from: old, to: $0) }
            }
        }
        guard SystemName.withCString(draft, { from in SystemName.withCString(target) { rename(from, $0) } }) == 0 else {
            let error = FileError(lastErrorAt: path)
            remove(draft)
            throw error
        }
    }

    /// The file that a path leads to through links, whether or not it is there yet.
    static func target(of path: String) -> String {
        var path: String = path
        for _ in 0..<40 {
            if let real = Disk().realPath(path) { return real }
            let folder: String = Disk().realPath(Path.parent(path)) ?? Path.parent(path)
            guard let next = Disk().destination(ofLink: path) else { return Path.join(folder, Path.name(path)) }
            path = next.hasPrefix("/") ? next : Path.join(folder, next)
        }
        return path
    }

    /// Makes a file, and fails if anything has its name.
    static func create(_ path: String, with bytes: [UInt8]) throws(FileError) {
        try write(bytes, to: path, flags: O_CREAT | O_EXCL, reportedAs: path)
    }

    /// Whether the path is a name for something that a process has open, which a shell may have tied to a file.
    static func isStream(_ path: String) -> Bool {
        ["/dev/stdout", "/dev/stderr", "/dev/null"].contains(path) || path.hasPrefix("/dev/fd/")
            || path.hasPrefix("/proc/")
    }

    private static func write(
        _ bytes: [UInt8], to path: String, flags: Int32, like model: stat? = nil, reportedAs name: String
    ) throws(FileError) {
        let mode: mode_t = model == nil ? 0o666 : 0o600
        let number: Int32 = SystemName.withCString(path) { open($0, O_WRONLY | O_CLOEXEC | flags, mode) }
        guard number >= 0 else { throw FileError(lastErrorAt: name) }
        defer { close(number) }
        do throws(FileError) {
            try Descriptor(number, name: name).write(bytes)
            guard let model else { return }
            // Only root may give a file away, but a member may keep its group.
            if fchown(number, model.st_uid, model.st_gid) != 0 { _ = fchown(number, uid_t.max, model.st_gid) }
            _ = fchmod(number, model.st_mode & 0o7777)
            guard fsync(number) == 0 else { throw FileError(lastErrorAt: name) }
        } catch {
            if flags & O_CREAT != 0 { remove(path) }
            throw error
        }
    }

    /// Finder's tags, Xcode's note of the text's encoding, access lists. What this user may not set is passed over.
    private static func copyAttributes(from old: UnsafePointer<CChar>, to new: UnsafePointer<CChar>) {
        #if canImport(Darwin)
            _ = copyfile(old, new, nil, copyfile_flags_t(COPYFILE_XATTR | COPYFILE_ACL))
        #else
            // Linux allows 64 KB for the list of names, and for each value.
            var names: [CChar] = Array(repeating: 0, count: 1 << 16)
            var value: [UInt8] = Array(repeating: 0, count: 1 << 16)
            let length: Int = listxattr(old, &names, 1 << 16)
            for name in names.prefix(max(0, length)).split(separator: 0).map({ Array($0) + [0] }) {
                let size: Int = getxattr(old, name, &value, 1 << 16)
                if size >= 0 { _ = setxattr(new, name, value, size, 0) }
            }
        #endif
    }

    private static func remove(_ path: String) { _ = SystemName.withCString(path) { unlink($0) } }
}
