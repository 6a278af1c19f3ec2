import HIGModel

/// Checks that every `opens`, `shows` and `menu` leads somewhere, and that shared menus end.
struct SpecReferences {
    /// Each suggestion compares with every id, so a spec that is wrong throughout gets them only for its first faults.
    private static let suggestionLimit: Int = 50

    private let screenIDs: [String]
    private let knownScreens: Set<String>
    private let menus: [String: SpecElement]
    private var readerFindings: [ReaderFinding] = []
    private var openMenus: [String] = []
    private var extents: [String: Extent] = [:]

    /// How large an element is once its shared menus are written out.
    private struct Extent {
        var elements: Int = 1
        var depth: Int = 1
    }

    static func readerFindings(in roots: [SpecElement]) -> [ReaderFinding] {
        let screenIDs: [String] = roots.flatMap { $0.children(.screen) }.compactMap { $0[.id] }
        let menus: [(String, SpecElement)] = roots.flatMap { $0.children(.menu) }.map { ($0[.id] ?? "", $0) }
        var references = SpecReferences(
            screenIDs: screenIDs, knownScreens: Set(screenIDs), menus: Dictionary(menus) { first, _ in first })
        for root in roots {
            let extent: Extent = references.visit(root, depth: 1)
            guard let excess = Limits.excess(depth: extent.depth, values: extent.elements) else { continue }
            return [ReaderFinding(SyntaxError("\(excess), once its shared menus are written out", at: root.location))]
        }
        return references.readerFindings
    }

    static func dangling(_ name: Located<String>, noun: String, key: SpecKey, among names: [String]) -> ReaderFinding {
        let hint: String =
            (Spelling.nearest(to: name.value, among: names) ?? Spelling.suggestion(for: name.value, among: names)).map {
                "; the nearest is \($0.quoted)"
            } ?? ""
        let help: String =
            key == .target
            ? "Use the name of an iOS application target, or of an app's folder."
            : "Use the exact id of a \(noun), or add a \(noun) with this id."
        return ReaderFinding(
            .specReference,
            Finding(
                at: name.location, "\(key.rawValue) names no \(noun) \(name.value.quoted)\(hint)", help: help,
                subject: "\(key.rawValue)/\(name.value)"))
    }

    private mutating func visit(_ element: SpecElement, depth: Int) -> Extent {
        guard depth <= Limits.nesting else { return Extent(depth: depth) }
        let menuID: String? = element.tag == .menu ? element[.id] : nil
        if let known = menuID.flatMap({ extents[$0] }) { return known }
        if let menuID { openMenus.append(menuID) }
        var extent = Extent()
        let shared: SpecElement? = followReferences(of: element)
        for child in shared.map({ element.children + [$0] }) ?? element.children {
            let inner: Extent = visit(child, depth: depth + 1)
            extent.elements = min(extent.elements + inner.elements, Limits.values + 1)
            extent.depth = max(extent.depth, inner.depth + 1)
        }
        if menuID != nil, let closed = openMenus.popLast() { extents[closed] = extent }
        return extent
    }

    /// Returns the shared menu that the element uses, if it can be followed.
    private mutating func followReferences(of element: SpecElement) -> SpecElement? {
        var used: SpecElement?
        for attribute in element.attributes {
            let namesScreen: Bool = attribute.key == .opens || attribute.key == .shows
            guard attribute.key == .menu || (namesScreen && !knownScreens.contains(attribute.text)) else { continue }
            let name: Located<String> = Located(attribute.text, at: attribute.location)
            if !namesScreen, openMenus.contains(name.value) {
                let finding = Finding(
                    at: name.location, "The menu \(name.value.quoted) leads back to itself",
                    help: "Remove this reference: a menu cannot contain itself.", subject: "menu/\(name.value)")
                readerFindings.append(ReaderFinding(.specReference, finding))
            } else if !namesScreen, let menu = menus[name.value] {
                used = menu
            } else {
                let names: [String] =
                    readerFindings.count >= Self.suggestionLimit ? [] : namesScreen ? screenIDs : menus.keys.sorted()
                readerFindings.append(
                    Self.dangling(name, noun: namesScreen ? "screen" : "menu", key: attribute.key, among: names))
            }
        }
        return used
    }
}
