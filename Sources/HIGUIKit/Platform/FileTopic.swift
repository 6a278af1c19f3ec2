import HIGCode
import HIGModel

/// What a file may be about, going by the API names in its bytes. Comments and strings count here; the lexer knows better.
enum FileTopic: CaseIterable, Sendable {
    case quickActions, lifeCycle, peeks, contextMenus, force, capability, swipes, pullDowns, swiftUIPullDowns,
        longPresses, sheets, directives

    /// A file about one of these is always read.
    static let checked: Set<FileTopic> = [.quickActions, .peeks, .contextMenus, .force, .directives]

    /// Shorter words would make the search look at every byte.
    private static let shortestWord: Int = 7
    private static let words: [(text: String, topic: FileTopic)] = allCases.flatMap { topic in
        topic.searchWords.map { ($0, topic) }
    }
    private static let search: WordSearch = WordSearch(words.map(\.text))

    var feature: Feature {
        switch self {
        case .quickActions: .quickActions
        case .lifeCycle: .lifeCycle
        case .peeks: .peeks
        case .contextMenus: .contextMenus
        case .force: .force
        case .capability: .capability
        case .swipes: .swipes
        case .pullDowns: .pullDowns
        case .swiftUIPullDowns: .swiftUIPullDowns
        case .longPresses: .longPresses
        case .sheets: .sheets
        case .directives: Feature(names: ["higlint:disable"])
        }
    }

    static func mentioned(in text: [UInt8]) -> Set<FileTopic> {
        var topics: Set<FileTopic> = []
        text.withUnsafeBufferPointer { search.search($0) { word, _ in topics.insert(words[word].topic) } }
        return topics.filter { $0.feature.alsoNeeded.isEmpty || $0.feature.alsoNeeded.contains(where: text.mentions) }
    }

    /// Without a small first letter, which C# and Objective-C's setters spell as a capital.
    private var searchWords: [String] {
        var names: [String] = feature.names + feature.types.map(\.name)
        for callback in feature.callbacks {
            let longest: String? = callback.signature.max { $0.utf8.count < $1.utf8.count }
            names += [longest, callback.cSharpParameter ?? callback.cSharpName].compactMap { $0 }
        }
        let stems: [String] = names.map { $0.first?.isLowercase == true ? String($0.dropFirst()) : $0 }
        return stems.uniqued().filter { $0.utf8.count >= Self.shortestWord }
    }
}

/// Looks a declaration or an object up in the features' tables.
enum Tables {
    static let all: [Feature] =
        FileTopic.allCases.map(\.feature) + [.menuElements, .editMenus, .routes, .values, .swiftUI]
    static let types: [String: SystemType] = Dictionary(all.flatMap(\.types).map { ($0.name, $0) }) { first, _ in first
    }
    /// By each name that a method can have.
    static let callbacks: [String: [Callback]] = all.flatMap(\.callbacks).reduce(into: [:]) { table, callback in
        for name in callback.names { table[name, default: []].append(callback) }
    }

    static func names(of role: SystemType.Role, in place: SystemType.Place? = nil) -> [String] {
        byRole[role, default: []].filter { $0.place == place }.map(\.name)
    }

    private static let byRole: [SystemType.Role: [SystemType]] = Dictionary(grouping: all.flatMap(\.types), by: \.role)

    static func names(of kind: Callback.Kind) -> [String] { namesByKind[kind] ?? [] }

    private static let namesByKind: [Callback.Kind: [String]] = Dictionary(
        grouping: all.flatMap(\.callbacks), by: \.kind
    ).mapValues { $0.flatMap(\.names).uniqued() }
}

extension Member {
    /// Nil unless it is one of the methods in the tables.
    var callback: Callback? {
        guard let named = Tables.callbacks[exportedAs?.first ?? name], code != nil, owner != nil, !isStored else {
            return nil
        }
        let signature: [String] = Callback.signature(exportedAs ?? [name] + parameters.dropFirst().compactMap(\.label))
        return named.first { callback in
            guard callback.cSharpName == name else { return callback.signature == signature }
            return callback.cSharpParameter.map { type in parameters.contains { $0.type?.name.lastComponent == type } }
                ?? true
        }
    }
}

extension Object {
    var systemType: SystemType? { kind == .system ? Tables.types[type] : nil }
    var role: SystemType.Role? { systemType?.role }
    var place: SystemType.Place? { systemType?.place }
}
