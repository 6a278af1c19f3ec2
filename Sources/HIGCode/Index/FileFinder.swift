import HIGModel

/// Finds, from their bytes alone, the files of a program that may hold a name, in the order of its groups.
final class FileFinder {
    let groups: [CodeGroup]
    private lazy var tables: [CodeGroup.Tables] = groups.map(\.tables)

    init(_ groups: [CodeGroup]) { self.groups = groups }

    func file(of source: SourceFile) -> CodeFile? {
        tables.lazy.compactMap { $0.bySource[ObjectIdentifier(source)] }.first
    }

    /// Those that may declare or extend the type or global of this full name.
    func declaring(_ name: String) -> [CodeFile] {
        zip(groups, tables).flatMap { group, tables in Self.declaring(name, in: tables).map { group.files[$0] } }
    }

    /// Those that may declare or extend a type which inherits from this one or conforms to it, however remotely.
    func inheriting(from name: String) -> [CodeFile] {
        func children(of parent: NameHash) -> [NameHash] { tables.flatMap { $0.children[parent] ?? [] } }
        let heirs: [NameHash] = reachable(
            from: children(of: WordFilter.hash(name.lastComponent.utf8)), through: children)
        return zip(groups, tables).flatMap { group, tables in
            heirs.flatMap { tables.byDeclaredName[$0] ?? [] }.uniqued().sorted().map { group.files[$0] }
        }
    }

    /// Those that hold the whole word or the phrase, be it in a comment or a string.
    func spelling(_ word: String) -> [CodeFile] {
        guard word.utf8.allSatisfy(\.isWordPart) else {
            let longest: String? = word.utf8.split { !$0.isWordPart }.max { $0.count < $1.count }.flatMap { String($0) }
            return (longest.map(spelling) ?? groups.flatMap(\.files)).filter { $0.source.text.mentions(word) }
        }
        return groups.flatMap { $0.spelling(word) }
    }

    private static func declaring(_ name: String, in tables: CodeGroup.Tables) -> [Int] {
        let direct: [Int] = tables.byDeclaredName[WordFilter.hash(name.utf8)] ?? []
        guard let outer = name.enclosingName, name.utf8.count < Limits.textLength,
            let inner = tables.byDeclaredName[WordFilter.hash(name.lastComponent.utf8)]
        else { return direct }
        // Many types nest a `Constants`, so only those files count that also have the type around it.
        return (common(inner, declaring(outer, in: tables)) + direct).uniqued().sorted()
    }

    /// The numbers in both ascending lists, in a time that follows the shorter one.
    private static func common(_ first: [Int], _ second: [Int]) -> [Int] {
        guard first.count <= second.count else { return common(second, first) }
        return first.filter { number in
            let place: Int = second.sortedPrefixCount { $0 < number }
            return place < second.count && second[place] == number
        }
    }
}
