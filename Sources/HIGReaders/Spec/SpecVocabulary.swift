import HIGModel

/// A word of the format, as an enumeration without payloads.
protocol SpecWord: CaseIterable, Hashable, Sendable {}

extension SpecWord {
    /// The case's place in its declaration, which is the one byte that stores it.
    var ordinal: Int { withUnsafeBytes(of: self) { Int($0[0]) } }
}

/// The elements of a spec. Both readers and the XSD come from this one table.
enum SpecTag: String, SpecWord {
    case interactions, menu, quickAction, screen, button, toolbar, selection, item
    case tap, doubleTap, longPress, swipe, pinch, pan, force, editMenu
    case peek, pop, contextMenu, livePhoto, action, group

    private var ownKeys: [SpecKey] {
        switch self {
        case .interactions: [.version, .app, .target, .minimumOS]
        case .menu: [.id, .menu]
        case .quickAction:
            [.type, .title, .subtitle, .userInfo, .iconType, .iconFile, .iconSymbolName, .iconSize, .dynamic, .opens]
        case .screen: [.id, .title, .class]
        case .button: [.id, .title, .symbol, .opens, .destructive, .disabled, .menu]
        case .toolbar, .selection, .editMenu: [.menu]
        case .item: [.id, .kind]
        case .tap, .doubleTap, .longPress, .pinch, .pan, .force: [.opens, .menu]
        case .swipe: [.edge, .opens, .menu]
        case .peek: [.shows, .width, .height, .menu]
        case .pop: [.opens]
        case .contextMenu: [.shows, .opens, .menu]
        case .livePhoto: [.indicator]
        case .action: [.id, .title, .symbol, .opens, .destructive, .disabled]
        case .group: [.title, .inline, .destructive, .menu]
        }
    }

    var children: [SpecTag] {
        switch self {
        case .interactions: [.quickAction, .menu, .screen]
        case .screen: [.item, .button, .toolbar, .selection]
        case .item:
            [
                .tap, .doubleTap, .longPress, .swipe, .pinch, .pan, .force, .editMenu, .peek, .contextMenu, .livePhoto,
                .button,
            ]
        case .peek: [.pop, .action, .group]
        default: ownKeys.contains(.menu) ? [.action, .group] : []
        }
    }

    /// For each tag, one bit for each key and for each child that it takes.
    private static let masks: [(keys: Int, children: Int)] = allCases.map { tag in
        (tag.keys.reduce(0) { $0 | $1.bit }, tag.children.reduce(0) { $0 | 1 << $1.ordinal })
    }

    /// Swift would compare the names.
    static func == (left: SpecTag, right: SpecTag) -> Bool { left.ordinal == right.ordinal }

    var name: String { rawValue }
    var keys: [SpecKey] { ownKeys + [.note, .ignore, .partial] }

    func takes(_ key: SpecKey) -> Bool { Self.masks[ordinal].keys & key.bit != 0 }
    func holds(_ child: SpecTag) -> Bool { Self.masks[ordinal].children & 1 << child.ordinal != 0 }

    var requiredKey: SpecKey? {
        switch self {
        case .interactions: .version
        case .menu, .screen, .item: .id
        case .peek: .shows
        case .livePhoto: .indicator
        default: nil
        }
    }

    /// The array that holds elements of this kind in a property list; nil for those that go under their own name.
    var arrayKey: String? {
        switch self {
        case .quickAction, .menu, .screen, .item, .button, .action: name + "s"
        case .group: "actions"
        default: nil
        }
    }

    var mayRepeat: Bool {
        switch self {
        case .quickAction, .menu, .screen, .item, .button, .action, .group, .swipe, .contextMenu: true
        default: false
        }
    }
}

/// The attributes of a spec.
enum SpecKey: String, SpecWord {
    case version, app, target, minimumOS, id, title, `class`, kind, opens, shows, menu, width, height, indicator
    case type, subtitle, userInfo, iconType, iconFile, iconSymbolName, iconSize, dynamic
    case symbol, edge, destructive, disabled, inline, note, ignore, partial

    /// Swift would compare the names, and a large spec makes millions of comparisons.
    static func == (left: SpecKey, right: SpecKey) -> Bool { left.ordinal == right.ordinal }

    var bit: Int { 1 << ordinal }
    var namesIcon: Bool { self == .iconType || self == .iconSymbolName || self == .symbol }

    var meaning: SpecMeaning {
        switch self {
        case .id, .opens, .shows, .menu, .target: .name
        case .dynamic, .destructive, .disabled, .inline, .partial: .boolean
        case .width, .height: .length
        case .iconSize: .size
        case .minimumOS: .osVersion
        case .indicator: .indicator
        case .edge: .edge
        case .version: .version
        default: .text
        }
    }
}

/// What an attribute's text stands for, and the ways in which people type it.
enum SpecMeaning: String, CaseIterable, Sendable {
    case text, name, boolean, length, size, osVersion, indicator, edge, version

    static let indicators: [String] = LivePhoto.Indicator.allCases.map(\.rawValue)
    static let edges: [String] = Gesture.Edge.allCases.map(\.rawValue)

    /// What it must be, if `text` is not.
    func expectation(unmetBy text: String) -> String? {
        switch self {
        case .text: nil
        case .name: text.isEmpty ? "a name" : nil
        case .boolean: Self.boolean(text) == nil ? "true or false" : nil
        case .length: Self.length(text) == nil ? "a number of points, 0 or more" : nil
        case .size: Self.size(text) == nil ? "a size in points, such as 35x35" : nil
        case .osVersion: OSVersion(text) == nil ? "a version of iOS, such as 13.0" : nil
        case .indicator: Self.indicators.contains(text) ? nil : Self.indicators.inWords("or")
        case .edge: Self.edges.contains(text) ? nil : Self.edges.inWords("or")
        case .version: Double(text) == 1 ? nil : "1"
        }
    }

    static func boolean(_ text: String) -> Bool? {
        switch text.trimmed.lowercased() {
        case "true", "yes", "1": true
        case "false", "no", "0": false
        default: nil
        }
    }

    static func length(_ text: String) -> Double? {
        let number: String =
            text.utf8.last?.isDigit == true ? text.trimmed : (text.lowercased().removingSuffix("pt") ?? text).trimmed
        return number.utf8.allSatisfy { $0.isDigit || $0.is(".") }
            ? Double(number).flatMap { $0.isFinite ? $0 : nil } : nil
    }

    static func size(_ text: String) -> Size? {
        let sides: [Double?] = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }.map {
            length($0.trimmed)
        }
        guard sides.count <= 2, let width = sides.first ?? nil, let height = sides.last ?? nil else { return nil }
        return Size(width: width, height: height)
    }
}
