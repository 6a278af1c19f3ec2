import HIGModel

/// Reads an `.xcconfig` file and those it includes. One that is not there leaves its settings unknown.
enum ConfigurationFile {
    static func read(_ path: String, from fileSystem: any FileSystem) -> [BuildSettings.Assignment] {
        var filesLeft: Int = 100
        return read(path, from: fileSystem, including: [], filesLeft: &filesLeft)
    }

    private static func read(
        _ path: String, from fileSystem: any FileSystem, including open: [String], filesLeft: inout Int
    ) -> [BuildSettings.Assignment] {
        guard filesLeft > 0, !open.contains(path), let file = try? fileSystem.source(path) else { return [] }
        filesLeft -= 1
        var assignments: [BuildSettings.Assignment] = []
        for line in file.text.split(whereSeparator: \.isLineEnd) {
            let code: ArraySlice<UInt8> = line.prefix(Array(line).find("//") ?? line.count).drop(while: \.isSpace)
            if code.starts(with: "#include".utf8) {
                guard let name = code.split(separator: UInt8(ascii: "\"")).dropFirst().first else { continue }
                let included: String = Path.resolve(String(decoding: name, as: UTF8.self), from: Path.parent(path))
                assignments += read(included, from: fileSystem, including: open + [path], filesLeft: &filesLeft)
            } else if let equals = equalsSign(in: code) {
                let value: String = file.text.string(equals + 1..<code.endIndex).trimmed
                assignments.append(
                    BuildSettings.Assignment(
                        key: file.text.string(code.startIndex..<equals).trimmed,
                        value: value.removingSuffix(";") ?? value,
                        location: file.location(code.indices)))
            }
        }
        return assignments
    }

    /// The first `=` that is not in a condition's brackets.
    private static func equalsSign(in line: ArraySlice<UInt8>) -> Int? {
        var isInCondition: Bool = false
        return line.firstIndex { byte in
            if byte.is("[") || byte.is("]") { isInCondition = byte.is("[") }
            return byte.is("=") && !isInCondition
        }
    }
}
