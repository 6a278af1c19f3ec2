import HIGModel

/// The methods that iOS calls, whatever language declares them.
enum Callback {
    case appHandler
    case sceneHandler
    case willLaunch
    case didLaunch
    case sceneConfiguration
    case sceneConnection
    case peek
    case pop
    case previewActions
    case menuConfiguration
    case menuCommit
    case showsEditMenu
    case allowsEditAction

    /// Parts of a selector or a Swift name after the first, by how they start.
    private static let labels: [(prefix: String, callback: Callback)] = [
        ("willFinishLaunchingWithOptions", .willLaunch), ("didFinishLaunchingWithOptions", .didLaunch),
        ("configurationForConnecting", .sceneConfiguration), ("willConnectTo", .sceneConnection),
        ("viewControllerForLocation", .peek), ("configurationForMenuAtLocation", .menuConfiguration),
        ("contextMenuConfigurationFor", .menuConfiguration), ("willPerformPreviewActionForMenuWith", .menuCommit),
        ("willCommitWithAnimator", .menuCommit), ("shouldShowMenuFor", .showsEditMenu),
        ("canPerformAction", .allowsEditAction),
    ]
    private static let shortestLabel: Int = labels.map(\.prefix.utf8.count).min() ?? 0

    init?(_ member: Member) {
        guard member.kind == .function || member.name.hasSuffix("ActionItems") else { return nil }
        let parts: [String] = member.exportedAs ?? [member.name] + member.parameters.compactMap(\.label)
        let found: Callback? =
            Self.callback(selector: parts) ?? (member.language == .cSharp ? Self.callback(cSharp: member) : nil)
        guard let found, member.code != nil, member.owner != nil else { return nil }
        self = found
    }

    private static func callback(selector parts: [String]) -> Callback? {
        guard let name = parts.first, parts.count > 1 else {
            return parts == ["previewActionItems"] ? .previewActions : nil
        }
        for label in parts.dropFirst() {
            if label == "performActionFor" || label == "performActionForShortcutItem" {
                return name == "application" ? .appHandler : name == "windowScene" ? .sceneHandler : nil
            }
            if name == "previewingContext", label == "commit" || label == "commitViewController" { return .pop }
            guard label.utf8.count >= shortestLabel else { continue }
            if let known = labels.first(where: { label.hasPrefix($0.prefix) }) { return known.callback }
        }
        return nil
    }

    private static func callback(cSharp member: Member) -> Callback? {
        func takes(_ type: String) -> Bool { member.parameters.contains { $0.type?.name.lastComponent == type } }
        switch member.name {
        case "PerformActionForShortcutItem": return .appHandler
        case "PerformAction": return takes("UIWindowScene") ? .sceneHandler : nil
        case "WillFinishLaunching": return .willLaunch
        case "FinishedLaunching": return .didLaunch
        case "GetConfiguration": return takes("UISceneSession") ? .sceneConfiguration : nil
        case "WillConnect": return takes("UISceneSession") ? .sceneConnection : nil
        case "GetViewControllerForPreview": return .peek
        case "CommitViewController": return .pop
        case "PreviewActionItems": return .previewActions
        case "GetConfigurationForMenu", "GetContextMenuConfiguration", "SetContextMenuConfiguration":
            return .menuConfiguration
        case "WillPerformPreviewAction", "WillCommitContextMenu": return .menuCommit
        case "ShouldShowMenu": return .showsEditMenu
        case "CanPerformAction": return .allowsEditAction
        default: return nil
        }
    }
}

/// The callbacks in some files.
final class Callbacks {
    private var all: [Callback: [Member]] = [:]
    private var byOwner: [Callback: [String: [Member]]] = [:]
    /// For a callback and a type, the methods of the types that inherit from it. Finding them reads every owner's ancestors.
    private var ofHeirs: [Callback: [String: [Member]]] = [:]
    private let index: AppIndex

    init(about topics: Topics, index: AppIndex) {
        self.index = index
        for member in index.outlines(about: topics).flatMap(\.members) {
            guard let callback = Callback(member) else { continue }
            all[callback, default: []].append(member)
        }
        byOwner = all.mapValues { Dictionary(grouping: $0, by: \.home) }
    }

    subscript(callback: Callback) -> [Member] { all[callback] ?? [] }

    /// Those that the type has or inherits, nearest first.
    func members(_ callback: Callback, of type: String) -> [Member] {
        guard let own = byOwner[callback] else { return [] }
        return index.lineage(of: type).flatMap { own[$0] ?? [] }
    }

    /// Those that an instance of the type or of a subclass may have.
    func membersInFamily(_ callback: Callback, of type: String) -> [Member] {
        if ofHeirs[callback] == nil {
            ofHeirs[callback] = self[callback].reduce(into: [:]) { table, member in
                for ancestor in index.lineage(of: member.home).dropFirst() {
                    table[ancestor, default: []].append(member)
                }
            }
        }
        return members(callback, of: type) + (ofHeirs[callback]?[type] ?? [])
    }
}

extension Member {
    var site: CodeSite { site(at: location) }

    func site(at place: Location) -> CodeSite {
        CodeSite(at: place, language: language, owner: home, subject: qualifiedName)
    }

    /// What it does when any call but logging counts as an effect.
    func plainTrace(index: AppIndex) -> Trace {
        let evaluator: Evaluator = Evaluator(in: self, index: index, options: .init(followsCalls: false))
        evaluator.run()
        return evaluator.trace
    }

    /// Whether it can return anything but false or nil.
    func canAffirm(index: AppIndex) -> Bool {
        Evaluator(in: self, index: index).run().leaves.contains {
            !$0.isNothing && $0.boolean != false && $0.number != 0
        }
    }
}
