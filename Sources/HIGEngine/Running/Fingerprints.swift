/// Gives each finding a name that outlasts moved lines and reworded messages, and is unique in its run.
struct Fingerprints {
    private var uses: [UInt64: Int] = [:]

    /// Findings that agree in all three are told apart by their order.
    mutating func next(rule: String, path: String, subject: String) -> String {
        let base: UInt64 = Self.hash([rule, path, subject])
        let earlier: Int = uses[base, default: 0]
        uses[base] = earlier + 1
        return base.hex(digits: 16).lowercased() + (earlier == 0 ? "" : "-\(earlier + 1)")
    }

    /// FNV-1a, since Swift's own hashes differ from run to run. No UTF-8 holds 0xFF, so it parts the fields.
    static func hash(_ fields: [String]) -> UInt64 {
        let prime: UInt64 = 0x100_0000_01B3
        var hash: UInt64 = 0xCBF2_9CE4_8422_2325
        for field in fields {
            for byte in field.utf8 { hash = (hash ^ UInt64(byte)) &* prime }
            hash = (hash ^ 0xFF) &* prime
        }
        return hash
    }
}
