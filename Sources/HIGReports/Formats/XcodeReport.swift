import HIGEngine

extension Report {
    /// A line for each finding and for each related place, which Xcode shows in the editor when a build phase prints them.
    var xcode: String {
        findings.flatMap { finding -> [String] in
            let own: String = Self.line(
                finding.severity, "\(finding.messageAndHelp) [\(finding.rule)]", at: finding.location)
            return [own] + finding.related.map { Self.line(.note, $0.value, at: $0.location) }
        }.joined()
    }

    private static func line(_ level: Severity, _ message: String, at place: Location) -> String {
        "\(place.label(path: withoutLevels(place.path))): \(level.rawValue): \(withoutLevels(message))\n"
    }

    /// Xcode would take `error:` in a title for the line's level, so such a colon is set off by a space.
    private static func withoutLevels(_ text: String) -> String {
        let levels: [String] = ["error", "warning", "note", "remark"]
        let pieces: [String] = text.printable.utf8
            .split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false).map { String(Substring($0)) }
        let guarded: [String] = pieces.dropLast().map { piece in
            let lowered: String = piece.lowercased()
            return levels.contains(where: lowered.hasSuffix) ? piece + " " : piece
        }
        return (guarded + pieces.suffix(1)).joined(separator: ":")
    }
}
