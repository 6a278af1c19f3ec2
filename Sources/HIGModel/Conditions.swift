/// The branches that must be taken for a menu entry to show.
package struct Conditions: Hashable, Sendable {
    private enum Choice: Hashable {
        case named(String)
        /// A choice without a known condition is independent of every other.
        case numbered(Int)
    }

    private var branches: [Choice: Int] = [:]

    package init() {}

    /// What must hold for both to show together, or nil where they never meet.
    package func and(_ other: Conditions) -> Conditions? {
        guard meets(other) else { return nil }
        var both: Conditions = self
        both.branches.merge(other.branches) { own, _ in own }
        return both
    }

    package func meets(_ other: Conditions) -> Bool {
        other.branches.allSatisfy { choice, branch in (branches[choice] ?? branch) == branch }
    }

    /// Whether they answer differently what may be one question, asked of two values that may be the same.
    package func mayExclude(_ other: Conditions) -> Bool {
        func questions(_ conditions: Conditions) -> [String: Int] {
            var found: [String: Int] = [:]
            for case (.named(let name), let branch) in conditions.branches {
                let words: [String] = name.split { "()= ,".contains($0) }.map { String($0).lastComponent }
                if name.mentions(".") {
                    found[words.joined(separator: " ")] = max(branch, found[words.joined(separator: " ")] ?? 0)
                }
            }
            return found
        }
        let own: [String: Int] = questions(self)
        return questions(other).contains { (own[$0.key] ?? $0.value) != $0.value }
    }

    /// The branches that can still be taken, each with what then holds. `count` numbers the choices of one menu.
    package func branches(of choice: MenuChoice, count: inout Int) -> [(entries: [MenuEntry], conditions: Conditions)] {
        count += 1
        let name: Choice = choice.condition.map { .named($0) } ?? .numbered(count)
        return choice.branches.indices.filter { (branches[name] ?? $0) == $0 }.map { index in
            var taken: Conditions = self
            taken.branches[name] = index
            return (choice.branches[index], taken)
        }
    }
}

/// An action that a menu can show, at any depth.
package struct ShownAction: Sendable {
    package var action: Action
    package let conditions: Conditions
    /// By its own mark, or that of a group around it. Nil where that is not known.
    package let isDestructive: Bool?
    /// The title of the innermost submenu around it.
    package let submenu: Fact<String>
}

extension Menu {
    /// In display order, without those whose conditions contradict each other.
    package var shownActions: [ShownAction] {
        var shown: [ShownAction] = []
        var choiceCount: Int = 0
        func either(_ outer: Bool?, _ own: Bool?) -> Bool? { outer == true || own == false ? outer : own }
        func add(_ entries: [MenuEntry], _ conditions: Conditions, isDestructive: Bool?, submenu: Fact<String>) {
            for entry in entries {
                switch entry {
                case .action(let action):
                    let mark: Bool? = either(isDestructive, action.isDestructive)
                    shown.append(
                        ShownAction(action: action, conditions: conditions, isDestructive: mark, submenu: submenu))
                case .group(let group):
                    add(
                        group.menu.entries, conditions, isDestructive: either(isDestructive, group.isDestructive),
                        submenu: group.isInline.map { $0 ? submenu : group.title } ?? .unknown)
                case .choice(let choice):
                    for branch in conditions.branches(of: choice, count: &choiceCount) {
                        add(branch.entries, branch.conditions, isDestructive: isDestructive, submenu: submenu)
                    }
                case .unknown: break
                }
            }
        }
        add(entries, Conditions(), isDestructive: false, submenu: .absent)
        return shown
    }
}
