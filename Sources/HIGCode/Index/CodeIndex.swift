import HIGModel

/// The declarations of one program, merged across files and languages. A file is outlined when a name leads to it.
package final class CodeIndex {
    package let system: SystemTypes
    package private(set) lazy var graph: CallGraph = CallGraph(self)
    let finder: FileFinder
    package private(set) var unresolved: [Unresolved] = []
    /// Why each file that was asked for could not be lexed, by its path.
    package private(set) var lexingErrors: [String: SyntaxError] = [:]
    private var typesByName: [String: TypeInfo?] = [:]
    private var nestedTypes: [String: [String: TypeInfo?]] = [:]
    private var partsByFile: [ObjectIdentifier: [String: [TypePart]]] = [:]
    private var globalsByName: [String: [Member]] = [:]
    private var lineages: [String: [String]] = [:]
    private var membersByName: [String: [String: [[Member]]]] = [:]
    private var overridesByName: [String: [String: [Member]]] = [:]

    package init(_ groups: [CodeGroup], system: SystemTypes = SystemTypes()) {
        self.system = system
        finder = FileFinder(groups)
    }

    package var files: [CodeFile] { finder.groups.flatMap(\.files) }

    package func note(_ more: [Unresolved]) { unresolved += more }

    package func noteUnresolved(_ reason: String, at location: Location) {
        unresolved.append(Unresolved(reason, at: location))
    }

    package func outline(_ file: CodeFile) -> Outline? {
        switch file.outline {
        case .success(let outline): return outline
        case .failure(let error):
            lexingErrors[file.source.path] = error
            return nil
        }
    }

    package func outline(of file: SourceFile) -> Outline? { finder.file(of: file).flatMap(outline) }
    package func member(around place: Location) -> Member? { outline(of: place.file)?.member(around: place) }

    /// The files that hold the word; nil where one of them cannot be lexed.
    package func outlines(spelling word: String) -> [Outline]? {
        let files: [CodeFile] = finder.spelling(word)
        let outlines: [Outline] = files.compactMap(outline)
        return outlines.count == files.count ? outlines : nil
    }

    /// By its full name; nil if the program neither declares nor extends it.
    package func type(_ name: String) -> TypeInfo? {
        if let known = typesByName[name] { return known }
        let parts: [TypePart] = finder.declaring(name).flatMap { self.parts(inFile: $0)[name] ?? [] }
        let type: TypeInfo? = parts.isEmpty ? nil : TypeInfo(name: name, parts: parts)
        typesByName[name] = .some(type)
        return type
    }

    /// The type that `name` means in the code of the type `scope`.
    package func type(_ name: String, seenFrom scope: String?) -> TypeInfo? {
        if name == "Self" || name == "instancetype" { return scope.flatMap(type) }
        guard let found = nestedType(name, seenFrom: scope) ?? type(name) else { return nil }
        guard let alias = found.parts.first(where: { $0.kind == .alias }) else { return found }
        return alias.inherited.first.flatMap { nestedType($0, seenFrom: scope) ?? type($0) }
    }

    /// The type of this name inside `scope`, or inside a type around that.
    func nestedType(_ name: String, seenFrom scope: String?) -> TypeInfo? {
        guard let scope else { return nil }
        if let known = nestedTypes[scope]?[name] { return known }
        let found: TypeInfo? = type("\(scope).\(name)") ?? nestedType(name, seenFrom: scope.enclosingName)
        nestedTypes[scope, default: [:]][name] = .some(found)
        return found
    }

    /// The type of this name that `scope` has from a superclass or a protocol.
    func inheritedType(_ name: String, in scope: String) -> TypeInfo? {
        let owner: String? = lineage(of: scope).dropFirst().first { type("\($0).\(name)") != nil }
        return owner.flatMap { type(name, seenFrom: $0) }
    }

    /// Nil for a type that the program only extends, or does not mention.
    package func declaredType(_ name: String, seenFrom scope: String? = nil) -> TypeInfo? {
        let found: TypeInfo? = system.contains(name) ? nestedType(name, seenFrom: scope) : type(name, seenFrom: scope)
        return found?.isDeclared == true ? found : nil
    }

    /// The globals and macros of that name that code in `file` can see.
    package func globals(named name: String, seenFrom file: SourceFile) -> [Member] {
        let own: [Member] = outline(of: file)?.globals(named: name) ?? []
        guard own.isEmpty else { return own }
        if let known = globalsByName[name] { return known }
        let all: [Member] = finder.declaring(name).flatMap { outline($0)?.globals(named: name) ?? [] }
        let visible: [Member] = all.filter { !$0.traits.contains(.private) || $0.file.path.hasSuffix(".h") }
        globalsByName[name] = visible
        return visible
    }

    /// The name, then those of all that it inherits from or conforms to, nearest first.
    package func lineage(of name: String) -> [String] {
        if let known = lineages[name] { return known }
        var names: [String] = [name]
        var next = 0
        while next < names.count, names.count < Limits.depth {
            for parent in parents(of: names[next]) where !names.contains(parent) { names.append(parent) }
            next += 1
        }
        lineages[name] = names
        return names
    }

    /// What a class names first, unless that is a protocol.
    func superclass(of type: TypeInfo) -> String? {
        let written: [String] = type.parts.filter { $0.kind == .class }.compactMap(\.inherited.first)
        return written.map { declaredType($0, seenFrom: type.name.enclosingName)?.name ?? $0 }.first {
            !system.protocols.contains($0) && declaredType($0)?.kind != .protocol
        }
    }

    /// The first superclass that is neither the program's nor the system's, and so may do anything.
    package func unseenSuperclass(of name: String) -> String? {
        var current = name
        for _ in 0..<Limits.depth {
            guard let type = declaredType(current) else {
                return system.contains(current.lastComponent) ? nil : current
            }
            guard let parent = superclass(of: type) else { return nil }
            current = parent
        }
        return current
    }

    /// The members of that name, own and inherited, in one group for each type, nearest first.
    package func members(named name: String, of typeName: String) -> [[Member]] {
        if let known = membersByName[typeName]?[name] { return known }
        let groups: [[Member]] = lineage(of: typeName).map { ownMembers(named: name, of: $0) }.filter { !$0.isEmpty }
        membersByName[typeName, default: [:]][name] = groups
        return groups
    }

    /// The members of that name in the types that inherit from this one or conform to it.
    package func overrides(named name: String, below typeName: String) -> [Member] {
        if let known = overridesByName[typeName]?[name] { return known }
        let found: [Member] = members(named: name, inFiles: finder.inheriting(from: typeName)).filter { member in
            guard let owner = member.owner, owner != typeName else { return false }
            return lineage(of: owner).contains(typeName)
        }
        overridesByName[typeName, default: [:]][name] = found
        return found
    }

    package func hasSubclass(of name: String) -> Bool {
        finder.inheriting(from: name).contains { file in
            parts(inFile: file).values.joined().contains { $0.inherited.contains(name) }
        }
    }

    /// A system type has extensions all over a program, so only the files that spell the name are lexed.
    private func ownMembers(named name: String, of typeName: String) -> [Member] {
        guard system.contains(typeName) else { return type(typeName)?.members(named: name) ?? [] }
        return members(named: name, inFiles: finder.declaring(typeName)).filter { $0.owner == typeName }
    }

    private func members(named name: String, inFiles files: [CodeFile]) -> [Member] {
        files.filter { $0.source.text.mentions(name) }.flatMap { outline($0)?.members(named: name) ?? [] }
    }

    private func parents(of name: String) -> [String] {
        guard !system.contains(name) else { return system.parents[name].map { [$0] } ?? [] }
        return (type(name)?.inherited ?? []).map {
            nestedType($0, seenFrom: name.enclosingName)?.name ?? withoutModule($0, heir: name)
        }
    }

    /// `Actions.Command` is the program's `Command`, where `Actions` is no type of its.
    private func withoutModule(_ written: String, heir: String) -> String {
        guard let module = written.enclosingName, written.lastComponent != heir, type(module) == nil,
            declaredType(written.lastComponent)?.kind == .protocol
        else { return written }
        return written.lastComponent
    }

    private func parts(inFile file: CodeFile) -> [String: [TypePart]] {
        if let known = partsByFile[ObjectIdentifier(file)] { return known }
        let parts: [String: [TypePart]] = Dictionary(grouping: outline(file)?.types ?? [], by: \.name)
        partsByFile[ObjectIdentifier(file)] = parts
        return parts
    }
}
