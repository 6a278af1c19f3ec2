import HIGModel

/// Some places, and whether those are all.
package typealias Uses = Listing<Use>

/// Who uses a declaration. Every file that holds its name is read, so no answer hangs on how many there are, or on
/// their order.
package final class CallGraph {
    /// Where the ways that lead to a place begin.
    package struct Ways {
        /// Those that a test stopped at.
        package var stops: [Use] = []
        /// Those that begin in a member which nothing of the program's is known to call.
        package var starts: [Use] = []
        package var isComplete: Bool = true

        /// Whether every way is stopped. Nil where one that was not seen may not be.
        package var areAllStopped: Bool? { !starts.isEmpty ? false : isComplete ? !stops.isEmpty : nil }
    }

    private unowned let index: CodeIndex
    private let byName: Cache<String, Uses> = Cache()
    private let byMember: Cache<Member, Uses> = Cache()

    init(_ index: CodeIndex) { self.index = index }

    /// The places that spell a name, whatever it means there.
    package func uses(named name: String) -> Uses {
        byName.value(for: name) {
            let files: [CodeFile] = index.finder.spelling(name)
            let outlines: [Outline] = files.compactMap(index.outline)
            return Uses(outlines.flatMap { $0.uses(named: name) }, isComplete: outlines.count == files.count)
        }
    }

    /// The places that call or name `member`.
    package func uses(of member: Member) -> Uses {
        byMember.value(for: member) {
            let isPrivate = member.traits.contains(.private)
            var found: Uses =
                isPrivate
                ? Uses(index.outline(of: member.file)?.uses(named: member.name) ?? []) : uses(named: member.name)
            found.elements.removeAll { $0.member === member }
            guard !found.elements.isEmpty, hasNamesakes(member) else { return found }
            let meanings: [Bool?] = found.elements.map { means(member, $0) }
            let meant: [Use] = zip(found.elements, meanings).filter { $1 == true }.map(\.0)
            return Uses(meant, isComplete: found.isComplete && !meanings.contains(nil))
        }
    }

    /// The calls whose arguments fit `member`.
    package func calls(of member: Member) -> Uses {
        let takesClosure: Bool = member.parameters.contains { mayBeClosure($0.type, in: member) }
        var found = uses(of: member)
        found.elements = found.elements.compactMap { use in
            // Swift's `.name(…)` is never a method of an instance.
            if use.node.isShorthand, !member.traits.contains(.static), member.name != "init" { return nil }
            guard let call = use.call, member.accepts(call.node.arguments) else { return nil }
            return takesClosure || !call.node.arguments.contains(where: \.isTrailing) ? call : nil
        }
        return found
    }

    /// The places outside a type that name it in an expression.
    package func uses(ofType name: String) -> Uses {
        var found = uses(named: name.lastComponent)
        found.elements.removeAll { $0.member.owner == name || $0.node.lastName != name.lastComponent }
        return found
    }

    /// Walks up from a place until `isStop` holds. `users` gives the places that lead to a member, or nil where the
    /// way starts there. It ends at the first start that `isEnough` holds for.
    package func ways(
        to use: Use, users: (Member) -> Uses?, isEnough: (Use) -> Bool = { _ in true }, until isStop: (Use) -> Bool
    ) -> Ways {
        var ways = Ways()
        var waiting: ArraySlice<Use> = [use]
        var entered: Set<Member> = []
        while ways.starts.last.map(isEnough) != true, let next = waiting.popFirst() {
            if isStop(next) {
                ways.stops.append(next)
            } else if entered.insert(next.member).inserted {
                let above: Uses = users(next.member) ?? Uses()
                if above.elements.isEmpty, above.isComplete { ways.starts.append(next) }
                ways.isComplete = ways.isComplete && above.isComplete
                waiting += above.elements
            }
        }
        return ways
    }

    /// The first answer that `search` gives for a file that holds the word, starting with `file`. Files are lexed only
    /// until then. Unknown where one cannot be.
    package func first<Answer>(spelling word: String, from file: SourceFile? = nil, _ search: (Outline) -> Answer?)
        -> Fact<Answer>
    {
        if let answer = file.flatMap(index.outline(of:)).flatMap(search) { return .known(answer) }
        var isPartial = false
        for other in index.finder.spelling(word) where other.source !== file {
            let outline: Outline? = index.outline(other)
            if let answer = outline.flatMap(search) { return .known(answer) }
            isPartial = isPartial || outline == nil
        }
        return Fact(nil, isPartial: isPartial)
    }

    private func hasNamesakes(_ member: Member) -> Bool {
        func namesake(in outline: Outline) -> Member? {
            outline.members(named: member.name).first { $0.owner != member.owner }
        }
        guard !member.traits.contains(.private) else { return index.outline(of: member.file).flatMap(namesake) != nil }
        return first(spelling: member.name, from: member.file, namesake).value != nil
    }

    /// Whether a name that several types declare may mean this type's member. Nil where nothing says whose it is.
    private func means(_ member: Member, _ use: Use) -> Bool? {
        guard let owner = member.owner else { return use.node.base == nil }
        let isRelated = index.areRelated(use.member.ownerOrFile, owner)
        guard let base = use.node.base, base.lastName != use.member.language.selfWord else { return isRelated }
        if isRelated || index.system.contains(owner) { return true }
        return index.outline(of: use.member.file)?.place(of: owner.lastComponent) == nil ? nil : true
    }

    private func mayBeClosure(_ type: TypeName?, in member: Member) -> Bool {
        guard let type else { return true }
        return !type.isCollection && !StandardNames.builtInTypes.contains(type.name)
            && index.declaredType(type.name, seenFrom: member.owner) == nil
    }
}
