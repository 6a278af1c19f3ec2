/// Where files come from: the disk, git's index, or memory. Paths are absolute.
package protocol FileSystem: Sendable {
    /// What is at a path, through symbolic links.
    func kind(of path: String) throws(FileError) -> FileKind
    /// A folder's entries in any order. Links are not followed.
    func list(_ folder: String) throws(FileError) -> [FolderEntry]
    /// A whole file; one past `Limits.fileBytes` is `tooLarge`.
    func read(_ path: String) throws(FileError) -> [UInt8]
    /// The start of a file of any size.
    func read(_ path: String, first count: Int) throws(FileError) -> [UInt8]
    /// The path with every symbolic link resolved, or nil where it leads nowhere.
    func realPath(_ path: String) -> String?
}

extension FileSystem {
    package func read(_ path: String, first count: Int) throws(FileError) -> [UInt8] {
        Array(try read(path).prefix(count))
    }

    package func realPath(_ path: String) -> String? { exists(path) ? path : nil }

    package func exists(_ path: String) -> Bool { (try? kind(of: path)) != nil }

    package func source(_ path: String) throws(FileError) -> SourceFile {
        SourceFile(path: path, contents: try read(path))
    }
}

package enum FileKind: Sendable {
    case file
    case folder
    case link
    /// A pipe, socket or device, which reading could wait on for ever.
    case special
}

package struct FolderEntry: Sendable {
    package let name: String
    package let kind: FileKind

    package init(name: String, kind: FileKind) {
        self.name = name
        self.kind = kind
    }
}

package struct FileError: Error, Sendable {
    package enum Cause: Equatable, Sendable {
        case missing
        case denied
        /// It lies outside the repository, or leads there.
        case outside
        case tooLarge
        case other(String)
    }

    package let path: String
    package let cause: Cause

    package init(_ path: String, _ cause: Cause) {
        self.path = path
        self.cause = cause
    }

    /// The cause in words, to follow a path and a colon.
    package var reason: String {
        switch cause {
        case .missing: "no such file or folder"
        case .denied: "permission denied"
        case .outside: "it is outside the repository"
        case .tooLarge: "the file is larger than the limit of \(Limits.fileBytes >> 20) MB"
        case .other(let reason): reason
        }
    }
}
