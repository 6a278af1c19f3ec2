import HIGModel

/// A node in its place.
struct Use {
    let node: Node
    /// From the root of the member's body down.
    let ancestors: [Node]
    let member: Member

    var location: Location { member.location(of: node) }
}

extension Member {
    private static let lifeCyclePrefixes: [String] = [
        "application", "scene", "windowScene", "view", "tableView", "collectionView", "touches", "traitCollection",
        "awakeFrom", "init", "load", "layout", "observeValue", "prepareFor",
    ]
    private static let plainParameterTypes: [String] = ["String", "string", "Bool", "BOOL", "UIApplication"]

    /// Whether the system calls it, so that its callers in the app say nothing. Objective-C does not mark overrides.
    var isLifeCycleMethod: Bool {
        traits.contains(.calledBySystem) || Self.lifeCyclePrefixes.contains(where: name.hasPrefix)
    }

    /// Delegate methods are not marked in any language, but all take their sender first.
    fileprivate var mayBeDelegateMethod: Bool {
        guard let first = parameters.first else { return name.hasPrefix("did") || name.hasPrefix("will") }
        return first.type.map { !$0.isCollection && !$0.name.mentions(anyOf: Self.plainParameterTypes) } ?? true
    }

    func uses(where test: (Node) -> Bool) -> [Use] {
        var uses: [Use] = []
        body?.walk { node, ancestors in
            if test(node) { uses.append(Use(node: node, ancestors: ancestors, member: self)) }
        }
        return uses
    }
}

extension AppIndex {
    /// The places that call or name `member`. For a name that is everywhere, only those in its own file.
    func uses(of member: Member) -> [Use] {
        let own: [Outline] = outline(of: member).map { [$0] } ?? []
        let files: [Outline] = member.traits.contains(.private) ? own : outlines(spelling: member.name) ?? own
        let hasNamesakes: Bool = files.contains { $0.members(named: member.name).contains { $0.owner != member.owner } }
        // In a file of many namesakes, only the member's own type is worth searching.
        let users: [Member] = files.flatMap { outline in
            outline.members(named: member.name).count > 8
                ? outline.members(of: member.owner) : outline.members(naming: member.name)
        }
        return users.filter { $0 !== member }.flatMap { user in
            user.uses { $0.lastName == member.name && (!hasNamesakes || means(member, $0, in: user)) }
        }
    }

    /// Whether the function is known never to run: nothing names it, and the system does not call it.
    func isUnused(_ member: Member) -> Bool {
        guard member.kind == .function, !member.isLifeCycleMethod, !member.mayBeDelegateMethod, context.isApp,
            context.hasAllSource, let own = outline(of: member),
            !own.members(naming: member.name).contains(where: { $0 !== member })
        else { return false }
        // Objective-C spells `install(list:)` as `installWithList:`, and Swift spells that `install(withList:)`.
        let stem: String = member.name.wordsBefore("With") ?? member.name
        let label: String? = member.parameters.first?.label.map {
            member.name + "With" + $0.prefix(1).uppercased() + $0.dropFirst()
        }
        return [member.name, stem, label].compactMap { $0 }.uniqued().allSatisfy { spelling in
            outlines(spelling: spelling)?.allSatisfy { $0 === own || $0.tokens.source.path.hasSuffix(".h") } ?? false
        }
    }

    /// Whether a name that several types declare may mean this type's member.
    private func means(_ member: Member, _ node: Node, in user: Member) -> Bool {
        guard let owner = member.owner else { return node.base == nil }
        guard node.base != nil, !["self", "this"].contains(node.base?.lastName) else {
            return lineage(of: user.home).contains(owner) || lineage(of: owner).contains(user.home)
        }
        return user.tokens.source.text.mentions(owner.lastComponent)
    }
}
