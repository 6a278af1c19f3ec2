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
    /// The places that call or name `member`; nil if that could not be found out.
    func uses(of member: Member) -> [Use]? {
        let isPrivate: Bool = member.traits.contains(.private)
        guard let files = isPrivate ? outline(of: member).map({ [$0] }) : outlines(spelling: member.name) else {
            return nil
        }
        let members: [Member] = files.flatMap(\.members)
        let hasNamesakes: Bool = members.contains { $0.name == member.name && $0.owner != member.owner }
        return members.filter { $0 !== member && $0.mentions(name: member.name) }.flatMap { user in
            user.uses { $0.lastName == member.name && (!hasNamesakes || means(member, $0, in: user)) }
        }
    }

    /// Whether the function is known never to run: nothing names it, and the system does not call it.
    func isUnused(_ member: Member) -> Bool {
        guard member.kind == .function, !member.isLifeCycleMethod, !member.mayBeDelegateMethod, context.isApp,
            context.hasAllSource, let own = outline(of: member),
            !own.members.contains(where: { $0 !== member && $0.mentions(name: member.name) }),
            !member.tokens.source.text.mentions("\"\(member.name)")
        else { return false }
        // Swift spells `installWithList:` as `install(with:)`, so any mention of the stem in another file counts.
        let bytes: [UInt8] = Array(member.name.utf8)
        let others: [Outline]? = outlines(spelling: bytes.string(0..<(bytes.find("With", from: 1) ?? bytes.count)))
        return others?.allSatisfy { $0 === own || $0.tokens.source.path.hasSuffix(".h") } ?? false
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
