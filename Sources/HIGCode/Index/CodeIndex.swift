import HIGModel

/// The declarations of one program, merged across files and languages. A file is outlined when a name leads to it.
package final class CodeIndex {
    package let system: SystemTypes
    package private(set) lazy var graph: CallGraph = CallGraph(self)
    let finder: FileFinder
    package private(set) var unresolved: [Unresolved] = []
    /// Why the files that were asked for could not be lexed.
    package private(set) var lexingErrors: [SyntaxError] = []
    private let types: Cache<String, TypeInfo?> = Cache()
    private let nestedTypes: Cache<Pair<String, String>, TypeInfo?> = Cache()

    private let declaredTypes: Cache<Pair<String, String?>, TypeInfo?> = Cache()
    private let fileParts: Cache<ObjectIdentifier, [String: [TypePart]]> = Cache()
    private let globals: Cache<String, [Member]> = Cache()
    private let lineages: Cache<String, [String]> = Cache()
    private let members: Cache<Pair<String, String>, [[Member]]> = Cache()
    private let overrides: Cache<Pair<String, String>, [Member]> = Cache()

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
        if case .failure(let error) = file.outline { lexingErrors.append(error) }
        return try? file.outline.get()
    }

    package func outline(of file: SourceFile) -> Outline? { finder.file(of: file).flatMap(outline) }
    package func member(around place: Location) -> Member? { outline(of: place.file)?.member(around: place) }

    /// The members whose code holds the name, as a word or a string; nil where a file with it cannot be lexed.
    package func members(naming name: String) -> [Member]? {
        outlines(spelling: name)?.flatMap { $0.members(naming: name) }
    }

    /// The files that hold the word; nil where one of them cannot be lexed.
    package func outlines(spelling word: String) -> [Outline]? {
        let files: [CodeFile] = finder.spelling(word)
        let outlines: [Outline] = files.compactMap(outline)
        return outlines.count == files.count ? outlines : nil
    }

    /// By its full name; nil if the program neither declares nor extends it.
    package func type(_ name: String) -> TypeInfo? {
        types.value(for: name) {
            let parts: [TypePart] = finder.declaring(name).flatMap { self.parts(inFile: $0)[name] ?? [] }
            return parts.isEmpty ? nil : TypeInfo(name: name, parts: parts)
        }
    }

    /// The type that `name` means in the code of the type `scope`.
    package func type(_ name: String, seenFrom scope: String?) -> TypeInfo? {
        if name == "Self" || name == "instancetype" { return scope.flatMap(type) }
        guard let found = nestedType(name, seenFrom: scope) ?? type(name) else { return nil }
        guard let aliased = found.aliased else { return found }
        return aliased.first.flatMap { nestedType($0, seenFrom: scope) ?? type($0) }
    }

    /// The type of this name inside `scope`, or inside a type around that.
    func nestedType(_ name: String, seenFrom scope: String?) -> TypeInfo? {
        guard let scope else { return nil }
        return nestedTypes.value(for: Pair(name, scope)) {
            type("\(scope).\(name)") ?? nestedType(name, seenFrom: scope.enclosingName)
        }
    }

    /// Nil for a type that the program only extends, or does not mention.
    package func declaredType(_ name: String, seenFrom scope: String? = nil) -> TypeInfo? {
        declaredTypes.value(for: Pair(name, scope)) {
            let found: TypeInfo? =
                system.contains(name) ? nestedType(name, seenFrom: scope) : type(name, seenFrom: scope)
            return found?.isDeclared == true ? found : nil
        }
    }

    /// The globals and macros of that name that code in `file` can see.
    package func globals(named name: String, seenFrom file: SourceFile) -> [Member] {
        let own: [Member] = outline(of: file)?.globals(named: name) ?? []
        guard own.isEmpty else { return own }
        return globals.value(for: name) {
            let all: [Member] = finder.declaring(name).flatMap { outline($0)?.globals(named: name) ?? [] }
            return all.filter { !$0.traits.contains(.private) || $0.file.path.hasSuffix(".h") }
        }
    }

    /// The name, then those of all that it inherits from or conforms to, nearest first.
    package func lineage(of name: String) -> [String] {
        var left = Limits.depth
        return lineages.value(for: name) {
            reachable(from: [name]) { heir in
                left -= 1
                return left > 0 ? parents(of: heir) : []
            }
        }
    }

    /// Whether one inherits from the other.
    package func areRelated(_ one: String, _ other: String) -> Bool {
        lineage(of: one).contains(other) || lineage(of: other).contains(one)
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
        members.value(for: Pair(name, typeName)) {
            lineage(of: typeName).map { ownMembers(named: name, of: $0) }.filter { !$0.isEmpty }
        }
    }

    /// The members of that name in the types that inherit from this one or conform to it.
    package func overrides(named name: String, below typeName: String) -> [Member] {
        overrides.value(for: Pair(name, typeName)) {
            members(named: name, inFiles: finder.inheriting(from: typeName)).filter {
                $0.owner.map { $0 != typeName && lineage(of: $0).contains(typeName) } ?? false
            }
        }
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
        fileParts.value(for: ObjectIdentifier(file)) { Dictionary(grouping: outline(file)?.types ?? [], by: \.name) }
    }
}
