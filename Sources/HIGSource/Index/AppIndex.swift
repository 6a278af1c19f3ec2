import HIGModel

/// The declarations of one app, merged across files and languages. A file is outlined when a name leads to it.
final class AppIndex {
    let context: AppContext
    private let files: [CodeFile]
    private let workers: Workers
    private var finder: FileFinder
    private var typesByName: [String: TypeInfo?] = [:]
    private var partsByFile: [Int: [String: [TypePart]]] = [:]
    private var globalsByName: [String: [Member]] = [:]
    private var lineages: [String: [String]] = [:]
    private var selections: [UInt8: (outlines: [Outline], isWhole: Bool)] = [:]
    private lazy var topics: Topics = Topics(files.map(\.topics))
    private(set) var unresolved: [Unresolved] = []

    convenience init(_ files: [CodeFile], context: AppContext, workers: Workers) {
        self.init(files, context: context, workers: workers, finder: FileFinder(files))
    }

    private init(_ files: [CodeFile], context: AppContext, workers: Workers, finder: FileFinder) {
        (self.files, self.context, self.workers, self.finder) = (files, context, workers, finder)
    }

    /// Does independent pieces of work side by side. An index serves one thread at a time, so further threads get their own.
    func map<Input: Sendable, Output: Sendable>(
        _ inputs: [Input], _ work: @escaping @Sendable (Input, AppIndex) -> Output
    ) -> [Output] {
        let idle: Guarded<[AppIndex]> = Guarded([self])
        let outputs: [Output] = workers.map(inputs) { [files, context, workers, finder] input in
            let index: AppIndex =
                idle.withLock { $0.popLast() } ?? AppIndex(files, context: context, workers: workers, finder: finder)
            defer { idle.withLock { $0.append(index) } }
            return work(input, index)
        }
        for other in idle.withLock({ $0 }) where other !== self { unresolved += other.unresolved }
        return outputs
    }

    func noteUnresolved(_ reason: String, at location: Location) { unresolved.append(Unresolved(reason, at: location)) }

    func hasFile(about wanted: Topics) -> Bool { !topics.isDisjoint(with: wanted) }

    func outlines(about topics: Topics) -> [Outline] { selection(about: topics).outlines }

    /// Whether what is missing from the files about these topics is missing from the app.
    func seesEverything(about topics: Topics) -> Bool { context.hasAllSource && selection(about: topics).isWhole }

    /// By its full name; nil if the app neither declares nor extends it.
    func type(_ name: String) -> TypeInfo? {
        if let known = typesByName[name] { return known }
        let parts: [TypePart] = finder.declaring(name).flatMap { self.parts(inFile: $0)[name] ?? [] }
        let type: TypeInfo? = parts.isEmpty ? nil : TypeInfo(name: name, parts: parts)
        typesByName[name] = .some(type)
        return type
    }

    /// The type that `name` means in the code of the type `scope`.
    func type(_ name: String, seenFrom scope: String?) -> TypeInfo? {
        if name == "Self" || name == "instancetype" { return scope.flatMap(type) }
        let scopes: [String] = scope.map { Array(sequence(first: $0, next: \.enclosingName)) } ?? []
        let paths: [String] = scopes.map { "\($0).\(name)" } + [name]
        guard let found = paths.lazy.compactMap(type).first else { return nil }
        guard let alias = found.parts.first(where: { $0.kind == .alias }) else { return found }
        return alias.inherited.first.flatMap(type)
    }

    /// The globals and macros of that name that code in `file` can see.
    func globals(named name: String, seenFrom file: SourceFile) -> [Member] {
        let own: [Member] = finder.file(of: file).flatMap(outline)?.globals(named: name) ?? []
        guard own.isEmpty else { return own }
        if let known = globalsByName[name] { return known }
        let all: [Member] = finder.declaring(name).flatMap { outline(files[$0])?.globals(named: name) ?? [] }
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

    func outline(of member: Member) -> Outline? { finder.file(of: member.tokens.source).flatMap(outline) }

    /// The files that hold the word; nil where they are too many to say anything about one declaration.
    func outlines(spelling word: String) -> [Outline]? {
        let numbers: [Int] = finder.spelling(word)
        return numbers.count > 64 ? nil : numbers.compactMap { outline(files[$0]) }
    }

    func hasSubclass(of name: String) -> Bool {
        finder.subclassing(name).contains { number in
            parts(inFile: number).values.joined().contains { $0.inherited.contains(name) }
        }
    }

    private func selection(about topics: Topics) -> (outlines: [Outline], isWhole: Bool) {
        if let known = selections[topics.rawValue] { return known }
        let chosen: [CodeFile] = files.filter { !$0.topics.isDisjoint(with: topics) }
        let outlines: [Outline] = chosen.compactMap(outline)
        selections[topics.rawValue] = (outlines, outlines.count == chosen.count)
        return (outlines, outlines.count == chosen.count)
    }

    private func outline(_ file: CodeFile) -> Outline? {
        switch file.outline {
        case .success(let outline): return outline
        case .failure(let error):
            noteUnresolved("The file cannot be read as source code: \(error.message)", at: error.location)
            return nil
        }
    }

    private func parts(inFile number: Int) -> [String: [TypePart]] {
        if let known = partsByFile[number] { return known }
        let parts: [String: [TypePart]] = Dictionary(grouping: outline(files[number])?.types ?? [], by: \.name)
        partsByFile[number] = parts
        return parts
    }
}
