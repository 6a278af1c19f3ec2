import HIGCode
import HIGModel

/// Finds the uses of 3D Touch that no test of the device guards.
struct ForceReads {
    let code: AppCode
    private var tests: CapabilityTests { code.capabilityTests }

    /// Each read of a touch's force.
    var all: [Use] { code.members(about: .force, mentioning: ForceNames.force).flatMap(forceReads) }

    func unguardedRegistrations() -> [CodeSite] {
        let bare: [Use] = Peeks.registrations(in: code).filter { !tests.guards($0) }
        return bare.uniqued(by: \.member).map { $0.member.site(at: $0.location) }
    }

    func handlesStylus(_ type: String) -> Bool {
        code.declaredLineage(of: type).contains { $0.mentions(ForceNames.stylus) }
    }

    /// One site for each type, since one test would mend all its reads.
    func unguardedReads() -> [CodeSite] {
        let reads: [Use] = all
        let byType: [String: [Use]] = Dictionary(grouping: reads, by: \.member.ownerOrFile)
        return reads.map(\.member).uniqued(by: \.ownerOrFile).compactMap { first in
            let bare: [Use] = isExempt(first) ? [] : byType[first.ownerOrFile, default: []].filter { !tests.guards($0) }
            guard let read = bare.first else { return nil }
            var site = read.member.site(at: read.location, subject: first.ownerOrFile)
            site.related = bare.dropFirst().prefix(5).map { Located("It is read here too", at: $0.location) }
            return site
        }
    }

    /// Whether the type handles a stylus, tests the device anywhere, or is only made under a test.
    private func isExempt(_ reader: Member) -> Bool {
        let members: [Member] = [reader] + code.declaredLineage(of: reader.ownerOrFile).flatMap(\.members)
        if members.contains(where: { $0.mentions(ForceNames.stylus) || testsMaximum($0) }) { return true }
        guard code.hasFile(about: .capability) else { return false }
        if members.contains(where: tests.isMentioned) { return true }
        return code.index.members(naming: reader.ownerOrFile.lastComponent)?.contains(where: tests.isMentioned) ?? true
    }

    private func testsMaximum(_ member: Member) -> Bool {
        guard member.mentions(ForceNames.maximum) else { return false }
        var names: Set<String> = Set(ForceNames.maximum)
        func isMaximum(_ node: Node) -> Bool {
            switch node.kind {
            case .call(let callee, _), .binary("??", let callee, _): isMaximum(callee)
            default: node.lastName.map(names.contains) ?? false
            }
        }
        // A number, or a constant such as `.zero` or `FLT_EPSILON`, rather than another force.
        func isFixed(_ node: Node) -> Bool { !node.contains { $0.names(oneOf: ForceNames.force + ForceNames.maximum) } }
        var isTested = false
        member.body?.walk { node, _ in
            switch node.kind {
            case .declaration(let name, _, let value?), .unwrap(let name, let value):
                if isMaximum(value) { names.insert(name) }
            case .binary(let name, let left, let right) where ["==", "!=", "<", ">", "<=", ">="].contains(name):
                if (isMaximum(left) && isFixed(right)) || (isMaximum(right) && isFixed(left)) { isTested = true }
            case .branch(let tested, _, _), .ternary(let tested, _, _), .unary("!", let tested),
                .member(let tested?, "isZero"):
                if isMaximum(tested) { isTested = true }
            default: break
            }
        }
        return isTested
    }

    private func forceReads(in member: Member) -> [Use] {
        member.uses { $0.names(oneOf: ForceNames.force) }.filter { use in
            guard let base = use.node.base else { return member.owner == "UITouch" }
            return code.value(of: base, at: use)?.mayBe { isTouch($0, in: member) } == true
        }
    }

    /// In Objective-C and C#, the set that a callback is given need not say what it holds.
    private func isTouch(_ value: CodeValue, in member: Member) -> Bool {
        guard value.typeName == nil, member.callback?.kind == .touches else { return value.typeName == "UITouch" }
        return value.identity?.pieces(between: ".").first == member.parameters.first?.name
    }
}
