import HIGModel

/// The paths that git tracks, read from its index file (versions 2 to 4), since starting git would cost more than the walk.
struct TrackedPaths: Sendable {
    /// Every path, one after another, in git's order, which is by byte.
    private var bytes: [UInt8] = []
    private var paths: [Range<Int>] = []

    /// An index that is not there, or cannot be understood, tracks nothing.
    init(gitFolder: String, fileSystem: any FileSystem) {
        guard let index = try? fileSystem.read(Path.join(gitFolder, "index")), index.has("DIRC"), index.count > 12
        else { return }
        let usesSHA256: Bool = (try? fileSystem.read(Path.join(gitFolder, "config")))?.mentions("= sha256") ?? false
        let flagsOffset: Int = 40 + (usesSHA256 ? 32 : 20)
        let (version, count): (UInt8, Int) = (index[7], index[8..<12].reduce(0) { $0 << 8 | Int($1) })
        var entry: Int = 12
        while paths.count < count, entry + flagsOffset + 4 < index.count, bytes.count < Limits.fileBytes {
            var start: Int = entry + flagsOffset + (index[entry + flagsOffset] & 0x40 == 0 ? 2 : 4)
            let previous: Range<Int> = paths.last ?? 0..<0
            // Version 4 first says how many bytes to drop from the previous path.
            let shared: [UInt8] =
                version == 4 ? Array(bytes[previous].dropLast(Self.varint(in: index, at: &start))) : []
            guard let end = index.withUnsafeBufferPointer({ $0.find(0, from: start) }) else { return }
            bytes += shared
            bytes += index[start..<end]
            paths.append(previous.upperBound..<bytes.count)
            entry = version == 4 ? end + 1 : entry + (end - entry + 8) / 8 * 8
        }
    }

    /// Whether a path from the repository's root is a tracked file, or a folder with one inside.
    func has(_ path: String) -> Bool {
        let file: [UInt8] = SystemName.encode(path)
        let folder: [UInt8] = file + [UInt8(ascii: "/")]
        return first(from: file)?.elementsEqual(file) == true || first(from: folder)?.starts(with: folder) == true
    }

    private func first(from path: [UInt8]) -> ArraySlice<UInt8>? {
        var (low, high): (Int, Int) = (0, paths.count)
        while low < high {
            let middle: Int = (low + high) / 2
            if bytes[paths[middle]].lexicographicallyPrecedes(path) { low = middle + 1 } else { high = middle }
        }
        return low < paths.count ? bytes[paths[low]] : nil
    }

    private static func varint(in index: [UInt8], at offset: inout Int) -> Int {
        var value: Int = -1
        for byte in index[offset...].prefix(4) {
            value = (value + 1) << 7 | Int(byte & 0x7F)
            offset += 1
            if byte < 0x80 { break }
        }
        return max(0, value)
    }
}
