import HIGModel

/// The commands of two menus, paired: a spec's with its app's, or an earlier commit's with today's.
struct ActionPairs {
    typealias Pair = (old: ComparedAction, new: ComparedAction)

    private(set) var pairs: [Pair] = []
    private(set) var onlyOld: [ComparedAction]
    private(set) var onlyNew: [ComparedAction]
    private let old: ComparedMenu
    private let new: ComparedMenu

    /// Only an action that passes `mayBeRetitled` is taken, by its place, for an old one under another title.
    init(_ old: ComparedMenu, _ new: ComparedMenu, mayBeRetitled: (Action) -> Bool = { _ in true }) {
        self.old = old
        self.new = new
        onlyOld = old.actions
        onlyNew = new.actions
        pair { $0.titleKey.map { [$0] } }
        pair { $0.id.map { [$0] } }
        pair { $0.hasComputedTitle ? [$0.subject] : nil }
        pair { $0.deed.map { [$0.steps, $0.operands] } }
        pair { $0.hasComputedTitle ? [] : nil }
        pairByPlace(mayBeRetitled)
    }

    /// Whether nothing in the new menu that was not followed may be this action.
    func isGone(_ action: ComparedAction) -> Bool { new.isComplete && !onlyNew.contains(where: action.mayBe) }

    func isNew(_ action: ComparedAction) -> Bool {
        guard old.isComplete, !onlyOld.contains(where: action.mayBe) else { return false }
        // A spec's partial action without a title stands for all that the same call of the app's makes.
        return !pairs.contains { planned, built in
            let isOpen: Bool = planned.action.isRepeated && planned.action.titleKey == nil
            return isOpen && action.action.madeAt == built.action.madeAt ?? built.action.location
        }
    }

    private mutating func pair(by key: (Action) -> [String]?) {
        var waiting: [[String]: [Int]] = [:]
        for index in onlyNew.indices.reversed() {
            if let key = key(onlyNew[index].action) { waiting[key, default: []].append(index) }
        }
        take { key($0.action).flatMap { waiting[$0]?.popLast() } }
    }

    /// Where what they do is not known, an action is the old one that had the same titles before it.
    private mutating func pairByPlace(_ mayBeRetitled: (Action) -> Bool) {
        var free: [Int] = onlyNew.indices.filter {
            onlyNew[$0].action.titleKey != nil && isNew(onlyNew[$0]) && mayBeRetitled(onlyNew[$0].action)
        }
        let gone = Set<String>(onlyOld.filter(isGone).compactMap(\.action.titleKey))
        let (candidates, kept): ([ComparedAction], [Pair]) = (onlyNew, pairs)
        take { action in
            guard action.action.titleKey.map(gone.contains) == true else { return nil }
            let place: Int? = free.firstIndex { index in
                let other: ComparedAction = candidates[index]
                guard action.action.deed == nil || other.action.deed == nil else { return false }
                return kept.allSatisfy { pair in
                    guard let before = pair.old.precedes(action), let now = pair.new.precedes(other) else {
                        return true
                    }
                    return before == now
                }
            }
            return place.map { free.remove(at: $0) }
        }
    }

    private mutating func take(_ partner: (ComparedAction) -> Int?) {
        for (old, new) in onlyOld.removePairs(with: &onlyNew, by: partner) { pairs.append((old, new)) }
    }
}

extension ComparedAction {
    /// One without a title may be any, except that an ordinary one is not a destructive one.
    fileprivate func mayBe(_ other: ComparedAction) -> Bool {
        action.titleKey == nil
            || (other.action.titleKey == nil && !(isDestructive == true && other.isDestructive == false))
    }
}

extension Action {
    /// In a spec, one that is written with only an id has a title that the app knows.
    fileprivate var hasComputedTitle: Bool { titleKey == nil && (id == nil || remarks.isPartial) }
}
