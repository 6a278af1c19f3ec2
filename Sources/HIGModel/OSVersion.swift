/// A version of iOS, such as `13` or `9.3.1`.
package struct OSVersion: Equatable, Sendable {
    package let major: Int
    package let minor: Int
    private let patch: Int
    package let text: String

    package init?(_ text: String) {
        let parts: [Int?] = text.trimmed.split(separator: ".", omittingEmptySubsequences: false).map { part in
            part.utf8.allSatisfy(\.isDigit) ? Int(part) : nil
        }
        guard parts.count <= 3, !parts.contains(nil) else { return nil }
        let numbers: [Int] = parts.compactMap { $0 } + [0, 0]
        (major, minor, patch) = (numbers[0], numbers[1], numbers[2])
        self.text = text.trimmed
    }

    package func isOlder(than other: OSVersion) -> Bool {
        (major, minor, patch) < (other.major, other.minor, other.patch)
    }
}

extension [OSVersion?] {
    package var newest: OSVersion? { compactMap { $0 }.max { $0.isOlder(than: $1) } }
}

extension App {
    /// The oldest iOS that may be asked for an SF Symbol where code has secured this version. None before 13 has any.
    package func oldestOS(forSymbolUnder secured: OSVersion?) -> OSVersion? {
        guard let minimumOS else { return nil }
        return [minimumOS, secured, OSVersion("13.0")].newest
    }
}
