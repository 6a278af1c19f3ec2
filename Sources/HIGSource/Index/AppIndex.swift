import HIGModel

/// The declarations of one app, merged across files and languages. A file is outlined when a name leads to it.
final class AppIndex {
    let context: AppContext
    private let files: [CodeFile]
    private lazy var filesByName: [NameHash: [Int]] = indexFiles()
    private var typesByName: [String: TypeInfo?] = [:]
    private var partsByFile: [Int: [String: [TypePart]]] = [:]
    private var globalsByName: [String: [Member]] = [:]
    private var lineages: [String: [String]] = [:]
    private var outlinesByTopics: [UInt8: [Outline]] = [:]
    private lazy var filesByPath: [String: CodeFile] = Dictionary(files.map { ($0.source.path, $0) }) { one, _ in one
    }
    /// Searching every file is the one cost that could grow with the square of the app's size.
    private var wholeSearchesLeft: Int = 32
    private(set) var unresolved: [Unresolved] = []

    init(_ files: [CodeFile], context: AppContext) {
        (self.files, self.context) = (files, context)
    }

    func noteUnresolved(_ reason: String, at location: Location) { unresolved.append(Unresolved(reason, at: location)) }

    func hasFile(about topics: Topics) -> Bool { files.contains { !$0.topics.isDisjoint(with: topics) } }

    func outlines(about topics: Topics) -> [Outline] {
        if let known = outlinesByTopics[topics.rawValue] { return known }
        let outlines: [Outline] = files.filter { !$0.topics.isDisjoint(with: topics) }.compactMap(outline)
        outlinesByTopics[topics.rawValue] = outlines
        return outlines
    }

    /// Whether what is missing from the files about these topics is missing from the app.
    func seesEverything(about topics: Topics) -> Bool {
        context.hasAllSource && outlines(about: topics).count == files.count { !$0.topics.isDisjoint(with: topics) }
    }

    /// By its full name; nil if the app neither declares nor extends it.
    func type(_ name: String) -> TypeInfo? {
        if let known = typesByName[name] { return known }
        let parts: [TypePart] = candidates(for: name.lastComponent).flatMap { self.parts(inFile: $0)[name] ?? [] }
        let type: TypeInfo? = parts.isEmpty ? nil : TypeInfo(name: name, parts: parts)
        typesByName[name] = .some(type)
        return type
    }

    /// Whether the app has this nested type. It reads only the files of the type around it.
    func isNested(_ name: String) -> Bool {
        guard let outer = name.enclosingName else { return false }
        return candidates(for: outer.lastComponent).contains { parts(inFile: $0)[name] != nil }
    }

    /// The type that `name` means in the code of the type `scope`.
    func type(_ name: String, seenFrom scope: String?) -> TypeInfo? {
        if name == "Self" || name == "instancetype" { return scope.flatMap(type) }
        let scopes: [String] = scope.map { Array(sequence(first: $0, next: \.enclosingName)) } ?? []
        let paths: [String] = scopes.map { "\($0).\(name)" }.filter(isNested) + [name]
        guard let found = paths.lazy.compactMap(type).first else { return nil }
        guard let alias = found.parts.first(where: { $0.kind == .alias }) else { return found }
        return alias.inherited.first.flatMap(type)
    }

    /// The globals and macros of that name that code in `file` can see.
    func globals(named name: String, seenFrom file: SourceFile) -> [Member] {
        let own: [Member] = filesByPath[file.path].flatMap(outline)?.globals(named: name) ?? []
        guard own.isEmpty else { return own }
        if let known = globalsByName[name] { return known }
        let all: [Member] = candidates(for: name).flatMap { outline(files[$0])?.globals(named: name) ?? [] }
        let visible: [Member] = all.filter { !$0.traits.contains(.private) || $0.tokens.source.path.hasSuffix(".h") }
        globalsByName[name] = visible
        return visible
    }

    /// The name, then those of all that it inherits from or conforms to, nearest first.
    func lineage(of name: String) -> [String] {
        if let known = lineages[name] { return known }
        var (names, next): ([String], Int) = ([name], 0)
        while next < names.count, names.count < 64 {
            let current: String = names[next]
            let written: [String] =
                (type(current)?.inherited ?? []) + [SystemTypes.superclass(of: current)].compactMap { $0 }
            for parent in written.prefix(64) {
                let resolved: String = current.enclosingName.flatMap { type(parent, seenFrom: $0)?.name } ?? parent
                if !names.contains(resolved) { names.append(resolved) }
            }
            next += 1
        }
        lineages[name] = names
        return names
    }

    /// The members of that name, own and inherited, in one group for each type, nearest first.
    func members(named name: String, of typeName: String) -> [[Member]] {
        lineage(of: typeName).compactMap { type($0)?.members(named: name) }.filter { !$0.isEmpty }
    }

    /// The first superclass that is neither the app's nor the system's, and so may do anything.
    func unseenSuperclass(of name: String) -> String? {
        var current: String = name
        for _ in 0..<64 {
            guard let type = type(current), type.isDeclared else {
                return SystemTypes.isSystem(current.lastComponent) ? nil : current
            }
            guard let parent = type.superclass else { return nil }
            current = self.type(parent, seenFrom: current.enclosingName)?.name ?? parent
        }
        return current
    }

    func outline(of member: Member) -> Outline? { filesByPath[member.tokens.source.path].flatMap(outline) }

    /// The files that hold `word` anywhere; nil once too many such searches have been made.
    func outlines(spelling word: String) -> [Outline]? {
        guard wholeSearchesLeft > 0 else { return nil }
        wholeSearchesLeft -= 1
        return files.filter { $0.source.text.mentions(word) }.compactMap(outline)
    }

    private func outline(_ file: CodeFile) -> Outline? {
        switch file.outline {
        case .success(let outline): return outline
        case .failure(let error):
            noteUnresolved("The file cannot be read as source code: \(error.message)", at: error.location)
            return nil
        }
    }

    private func candidates(for name: String) -> [Int] { filesByName[NameHash(name.utf8)] ?? [] }

    private func parts(inFile number: Int) -> [String: [TypePart]] {
        if let known = partsByFile[number] { return known }
        let parts: [String: [TypePart]] = Dictionary(grouping: outline(files[number])?.types ?? [], by: \.name)
        partsByFile[number] = parts
        return parts
    }

    private func indexFiles() -> [NameHash: [Int]] {
        var index: [NameHash: [Int]] = Dictionary(minimumCapacity: files.count * 4)
        for (number, file) in files.enumerated() {
            for name in file.declaredNames where index[name]?.last != number { index[name, default: []].append(number) }
        }
        return index
    }
}
