#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// The real file system, through the C library: Foundation would double the start-up time.
package struct Disk: FileSystem {
    package init() {}

    package func kind(of path: String) throws(FileError) -> FileKind {
        var status: stat = stat()
        guard SystemName.withCString(path, { stat($0, &status) }) == 0 else { throw FileError(lastErrorAt: path) }
        return Self.kind(of: status)
    }

    package func list(_ folder: String) throws(FileError) -> [FolderEntry] {
        guard let stream = SystemName.withCString(folder, { opendir($0) }) else { throw FileError(lastErrorAt: folder) }
        defer { closedir(stream) }
        let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        var entries: [FolderEntry] = []
        while let entry = readdir(stream) {
            let bytes: UnsafePointer<CChar> = (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)
            let name: String = SystemName.decode(bytes)
            if name == "." || name == ".." { continue }
            let kind: FileKind
            switch Int(entry.pointee.d_type) {
            case Int(DT_REG): kind = .file
            case Int(DT_DIR): kind = .folder
            case Int(DT_LNK): kind = .link
            default:
                var status: stat = stat()
                kind =
                    fstatat(dirfd(stream), bytes, &status, AT_SYMLINK_NOFOLLOW) == 0 ? Self.kind(of: status) : .special
            }
            entries.append(FolderEntry(name: name, kind: kind))
        }
        return entries
    }

    package func read(_ path: String) throws(FileError) -> [UInt8] { try read(path, limit: nil) }

    package func read(_ path: String, first count: Int) throws(FileError) -> [UInt8] { try read(path, limit: count) }

    package func realPath(_ path: String) -> String? {
        guard let resolved = SystemName.withCString(path, { realpath($0, nil) }) else { return nil }
        defer { free(resolved) }
        return SystemName.decode(resolved)
    }

    private func read(_ path: String, limit: Int?) throws(FileError) -> [UInt8] {
        // Without O_NONBLOCK, opening a named pipe would wait for a writer.
        let descriptor: Int32 = SystemName.withCString(path) { open($0, O_RDONLY | O_NONBLOCK | O_CLOEXEC) }
        guard descriptor >= 0 else { throw FileError(lastErrorAt: path) }
        defer { close(descriptor) }
        var status: stat = stat()
        guard fstat(descriptor, &status) == 0 else { throw FileError(lastErrorAt: path) }
        guard Self.kind(of: status) == .file else { throw FileError(path, .other("it is not a regular file")) }
        let size: Int = min(Int(status.st_size), limit ?? .max)
        guard size <= Limits.fileBytes else { throw FileError(path, .tooLarge) }
        var failure: FileError?
        let contents: [UInt8] = [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
            while count < size, let base = buffer.baseAddress {
                let got: Int = pread(descriptor, base + count, size - count, off_t(count))
                if got < 0, errno == EINTR { continue }
                if got < 0 { failure = FileError(lastErrorAt: path) }
                if got <= 0 { break }
                count += got
            }
        }
        if let failure { throw failure }
        return contents
    }

    private static func kind(of status: stat) -> FileKind {
        switch status.st_mode & S_IFMT {
        case S_IFREG: .file
        case S_IFDIR: .folder
        case S_IFLNK: .link
        default: .special
        }
    }
}

extension FileError {
    /// The failure that the C library has just left in `errno`.
    package init(lastErrorAt path: String) {
        switch errno {
        case ENOENT, ENOTDIR: self.init(path, .missing)
        case EACCES, EPERM: self.init(path, .denied)
        case let code: self.init(path, .other(String(cString: strerror(code)).lowercased()))
        }
    }
}
