extension Diagnostic {
    /// By path as `shown` gives it, then line, column and rule. What is still equal keeps its order.
    static func sorted(_ diagnostics: [Diagnostic], shown: (String) -> String) -> [Diagnostic] {
        guard diagnostics.count > 1 else { return diagnostics }
        let pathRanks: [String: Int] = ranks(of: diagnostics.map(\.location.path), by: shown)
        let ruleRanks: [String: Int] = ranks(of: diagnostics.map(\.rule)) { $0 }
        let keys: [(Int, Int, Int, Int, Int)] = diagnostics.enumerated().map { index, diagnostic in
            let location: Location = diagnostic.location
            let offset: Int = location.range.lowerBound
            // All of a binary file is at line 1, column 1.
            let place: Int = location.file.isBinary ? 0 : offset
            return (pathRanks[location.path] ?? 0, place, ruleRanks[diagnostic.rule] ?? 0, offset, index)
        }
        return keys.sorted(by: <).map { diagnostics[$0.4] }
    }

    private static func ranks(of words: [String], by key: (String) -> String) -> [String: Int] {
        let keyed: [(key: String, word: String)] = words.uniqued().map { (key($0), $0) }
        return Dictionary(uniqueKeysWithValues: keyed.sorted(by: <).enumerated().map { ($1.word, $0) })
    }
}
