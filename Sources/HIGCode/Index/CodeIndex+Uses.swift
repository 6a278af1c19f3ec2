import HIGModel

extension CodeIndex {
    /// A word in more files than this says nothing about one declaration.
    private static let mostFiles: Int = 64

    /// The files that hold the word; nil where they are too many.
    package func outlines(spelling word: String) -> [Outline]? {
        let files: [CodeFile] = finder.spelling(word)
        return files.count > Self.mostFiles ? nil : files.compactMap(outline)
    }

    /// The places that call or name `member`. For a name that is everywhere, only those in its own file.
    package func uses(of member: Member) -> [Use] {
        let own: [Outline] = outline(of: member.file).map { [$0] } ?? []
        let files: [Outline] = member.traits.contains(.private) ? own : outlines(spelling: member.name) ?? own
        let hasNamesakes: Bool = files.contains { $0.members(named: member.name).contains { $0.owner != member.owner } }
        // In a file of many namesakes, only the member's own type is worth searching.
        let users: [Member] = files.flatMap { outline in
            outline.members(named: member.name).count > 8
                ? outline.members(of: member.owner) : outline.members(naming: member.name)
        }
        return users.filter { $0 !== member }.flatMap { user in
            user.uses { $0.refers(to: member.name) && (!hasNamesakes || means(member, $0, in: user)) }
        }
    }

    /// The calls whose arguments fit `member`.
    package func calls(of member: Member) -> [Use] {
        let takesClosure: Bool = member.parameters.contains { mayBeClosure($0.type, in: member) }
        return uses(of: member).compactMap { use in
            // Swift's `.name(…)` is never a method of an instance.
            if case .member(nil, _) = use.node.kind, !member.traits.contains(.static), member.name != "init" {
                return nil
            }
            guard let call = use.call, member.accepts(call.node.arguments) else { return nil }
            return takesClosure || !call.node.arguments.contains(where: \.isTrailing) ? call : nil
        }
    }

    private func mayBeClosure(_ type: TypeName?, in member: Member) -> Bool {
        guard let type else { return true }
        return !type.isCollection && !StandardNames.builtInTypes.contains(type.name)
            && declaredType(type.name, seenFrom: member.owner) == nil
    }

    /// The places outside a type that name it in an expression; nil where they are too many.
    package func uses(ofType name: String) -> [Use]? {
        let word: String = name.lastComponent
        let users: [Member]? = outlines(spelling: word)?.flatMap { $0.members(naming: word) }
        return users?.filter { $0.owner != name }.flatMap { user in user.uses { $0.lastName == word } }
    }

    /// The first answer that `search` gives for a file that holds the word, starting with `file`. Files are lexed only
    /// until then. Unknown where there are too many, or one cannot be lexed.
    package func first<Answer>(spelling word: String, from file: SourceFile, _ search: (Outline) -> Answer?) -> (
        answer: Answer?, isCertain: Bool
    ) {
        if let answer = outline(of: file).flatMap(search) { return (answer, true) }
        let others: [CodeFile] = finder.spelling(word).filter { $0.source !== file }
        var isCertain: Bool = others.count <= Self.mostFiles
        for other in others.prefix(Self.mostFiles) {
            guard let outline = outline(other) else {
                isCertain = false
                continue
            }
            if let answer = search(outline) { return (answer, true) }
        }
        return (nil, isCertain)
    }

    /// Whether a name that several types declare may mean this type's member.
    func means(_ member: Member, _ node: Node, in user: Member) -> Bool {
        guard let owner = member.owner else { return node.base == nil }
        let isRelated: Bool = lineage(of: user.home).contains(owner) || lineage(of: owner).contains(user.home)
        guard let base = node.base, base.lastName != user.dialect.selfWord else { return isRelated }
        return isRelated || system.contains(owner) || user.file.text.mentions(owner.lastComponent)
    }
}
