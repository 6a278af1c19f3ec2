import HIGModel

/// Finds the uses of 3D Touch that no test of the device guards.
struct ForceReader {
    private static let stylusWords: [StaticString] = [
        "pencil", "stylus", "Stylus", "Pencil", "UITouchTypeStylus", "UITouchTypePencil", "altitudeAngle",
        "AltitudeAngle",
        "azimuthAngle", "azimuthAngleInView", "azimuthUnitVector", "azimuthUnitVectorInView", "GetAzimuthAngle",
        "estimatedProperties", "EstimatedProperties", "estimationUpdateIndex",
    ]
    /// Members of a set of touches, or of an event, that give touches.
    private static let accessors: Set<String> = [
        "first", "last", "anyObject", "allObjects", "firstObject", "lastObject", "objectAtIndex", "toArray", "filter",
        "firstOrDefault", "sorted", "cast",
    ]

    let index: AppIndex
    let tests: CapabilityTests

    func unguardedRegistrations() -> [CodeSite] {
        index.outlines(about: .peeks).flatMap(\.members).compactMap { member in
            member.registrations.first { !tests.guards($0.node, $0.ancestors, in: member) }.map {
                member.site(at: $0.location)
            }
        }
    }

    /// One site for each type, since one test would mend all its reads.
    func unguardedReads() -> [CodeSite] {
        let members: [Member] = index.outlines(about: .force).flatMap { $0.members(mentioning: ["force", "Force"]) }
        let byType: [String: [Member]] = Dictionary(grouping: members, by: \.home)
        return members.uniqued(by: \.home).compactMap { first in
            let reads: [Use] = (byType[first.home] ?? []).flatMap(forceReads)
            guard !reads.isEmpty, !isExempt(first) else { return nil }
            let bare: [Use] = reads.filter { !tests.guards($0.node, $0.ancestors, in: $0.member) }
            guard let read = bare.first else { return nil }
            var site: CodeSite = CodeSite(
                at: read.location, language: first.language, owner: first.home,
                subject: first.home)
            site.related = bare.dropFirst().prefix(5).map {
                Located("It is read here too", at: $0.location)
            }
            return site
        }
    }

    /// Whether the type handles a stylus, tests the device anywhere, or is only made under a test.
    private func isExempt(_ reader: Member) -> Bool {
        let types: [TypeInfo] =
            reader.owner.map { index.lineage(of: $0).compactMap(index.type).filter(\.isDeclared) } ?? []
        let members: [Member] = [reader] + types.flatMap(\.members)
        if members.contains(where: { $0.mentions(Self.stylusWords) || testsMaximum($0) }) { return true }
        guard index.hasFile(about: .capability) else { return false }
        if members.contains(where: tests.isMentioned) { return true }
        let name: String = reader.home.lastComponent
        return index.outlines(spelling: name)?.contains { $0.members(naming: name).contains(where: tests.isMentioned) }
            ?? true
    }

    private func testsMaximum(_ member: Member) -> Bool {
        guard member.mentions(["maximumPossibleForce", "MaximumPossibleForce"]) else { return false }
        var names: Set<String> = ["maximumPossibleForce", "MaximumPossibleForce"]
        func isMaximum(_ node: Node) -> Bool {
            switch node.kind {
            case .call(let callee, _), .binary("??", let callee, _): isMaximum(callee)
            default: node.lastName.map(names.contains) ?? false
            }
        }
        var isTested: Bool = false
        member.body?.walk { node, _ in
            switch node.kind {
            case .declaration(let name, _, let value?), .unwrap(let name, let value):
                if isMaximum(value) { names.insert(name) }
            case .binary(let name, let left, let right) where ["==", "!=", "<", ">", "<=", ">="].contains(name):
                if (isMaximum(left) && right.isThreshold) || (isMaximum(right) && left.isThreshold) { isTested = true }
            case .branch(let tested, _, _), .ternary(let tested, _, _), .unary("!", let tested),
                .member(let tested?, "isZero"):
                if isMaximum(tested) { isTested = true }
            default: break
            }
        }
        return isTested
    }

    private func forceReads(in member: Member) -> [Use] {
        var touches: Set<String> = Set(
            member.parameters.filter { $0.type?.name == "UITouch" || $0.name == "touches" }.map(\.name))
        if member.owner == "UITouch" { touches.insert("self") }
        func isTouch(_ node: Node) -> Bool {
            switch node.kind {
            case .name(let name): touches.contains(name) || isTouchProperty(name, of: member)
            case .cast(let inner, let type): type.name == "UITouch" || isTouch(inner)
            case .index(let base, _), .call(let base, _): isTouch(base)
            case .member(let base?, let name):
                name.hasSuffix("ouches") || name.mentions("ouchesFor")
                    || (base.lastName == "self" && isTouchProperty(name, of: member))
                    || (Self.accessors.contains(name.lowercasingFirst) && isTouch(base))
            default: false
            }
        }
        return member.uses { node in
            switch node.kind {
            case .declaration(let name, let type, let value):
                if type?.name == "UITouch" || value.map(isTouch) == true { touches.insert(name) }
            case .unwrap(let name, let value): if isTouch(value) { touches.insert(name) }
            case .loop(let pattern?, let sequence?, _) where isTouch(sequence):
                pattern.walk { inner, _ in if case .binding(let name) = inner.kind { touches.insert(name) } }
            case .call(let callee, let arguments) where callee.base.map(isTouch) == true:
                if case .closure(let parameters, _, _) = arguments.last?.value.kind {
                    touches.insert(parameters.last?.name ?? "$0")
                }
            case .member(let base?, "force"), .member(let base?, "Force"): return isTouch(base)
            case .name("force"): return member.owner == "UITouch"
            default: break
            }
            return false
        }
    }

    private func isTouchProperty(_ name: String, of member: Member) -> Bool {
        guard let owner = member.owner, name.mentions("ouch") else { return false }
        return index.members(named: name.removingPrefix("_") ?? name, of: owner).joined().contains {
            $0.type?.name == "UITouch"
        }
    }
}

extension Node {
    /// A number, or a constant such as `.zero` or `FLT_EPSILON`, rather than another force.
    fileprivate var isThreshold: Bool {
        !contains { $0.lastName?.mentions("orce") == true }
    }
}
