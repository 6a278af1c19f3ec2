import HIGModel

// A manifest or a script can give one literal to many keys, through a constant, an argument or an anchor. A fix there
// would change them all.

extension Location {
    private var isInData: Bool { ["plist", "xml"].contains(Path.suffix(path)) }

    /// Whether it is a key that is written where it is used.
    var isOwnKey: Bool {
        isInData
            || !text.mentions(".")
                && file.text[range.upperBound...].first { !$0.isSpace && !$0.is("\"") && !$0.is("'") }?.is(":") == true
    }

    /// Whether it is a literal that is written right after its key.
    func isOwnValue(of key: Location?) -> Bool {
        if isInData { return true }
        guard let key, key.path == path, !text.mentions("."), !text.mentions("("),
            key.range.upperBound <= range.lowerBound
        else { return false }
        let gap: String = file.text.string(key.range.upperBound..<range.lowerBound)
        return [":", ":.string("].contains(gap.filter { !$0.isWhitespace && !"\"'`".contains($0) })
    }
}
