/// Lays routes out as trees, each screen one column to the right of the one from which it is first reached. Any other
/// route to it ends in a small repeat of its box, so that no arrows cross and each has room for its label. A tree
/// that would grow wider than the page goes on as a new one below.
struct RouteLayout {
    private static let lastColumn: Int = 2
    /// A row that more screens than this hold is drawn under the first of them only.
    private static let mostHolders: Int = 5

    struct Box {
        let screen: Int
        /// Whether the screen's own box is elsewhere.
        let isRepeat: Bool
        let column: Int
        /// A place in `boxes`, and the routes that come from there.
        var parent: Int?
        var routes: [Route] = []
        /// Of its middle, in rows.
        var row: Double = 0

        /// In rows. Two routes need the room of a whole box for their labels.
        fileprivate var height: Double { isRepeat && routes.count == 1 && !isFirst ? 0.56 : 1 }
        /// The first child stands level with its parent.
        fileprivate var isFirst: Bool = false
    }

    /// Parents come before their children. A screen that no route touches has none.
    private(set) var boxes: [Box] = []
    private(set) var rowCount: Double = 0
    private(set) var placedScreens: Set<Int> = []
    /// For each part that is drawn only once, how many screens hold it.
    let holderCounts: [Int: Int]
    private let exits: [Int: [Route]]

    init(routes: [Route], isCentred: Bool) {
        exits = Dictionary(grouping: routes, by: \.ends.from)
        let holders: [Int: [Route]] = Dictionary(grouping: routes.filter(\.isContainment), by: \.ends.to)
        holderCounts = holders.mapValues(\.count).filter { $0.value > Self.mostHolders }
        let reached: Set<Int> = Set(routes.map(\.ends.to))
        // The main screen is the one from which most can be reached, even where others lead back to it.
        let starts: [(screen: Int, reach: Int)] = exits.keys.sorted().map { screen in
            let isCandidate: Bool = screen == 0 || !reached.contains(screen)
            let reach: [Int] = isCandidate ? reachable(from: [screen]) { exits[$0]?.map(\.ends.to) ?? [] } : []
            return (screen, reach.count)
        }
        for start in starts.sorted(by: { $0.reach > $1.reach }) where !placedScreens.contains(start.screen) {
            guard !drawnRoutes(from: start.screen).isEmpty else { continue }
            var roots: [Int] = [start.screen]
            while let root = roots.popLast() { roots += explore(from: root).reversed() }
        }
        assignRows(isCentred: isCentred)
    }

    private func drawnRoutes(from screen: Int) -> [Route] {
        (exits[screen] ?? []).filter { route in
            !route.isContainment || holderCounts[route.ends.to] == nil || !placedScreens.contains(route.ends.to)
        }
    }

    /// Returns the screens with which the tree goes on.
    private mutating func explore(from root: Int) -> [Int] {
        var position = boxes.count
        var nextRoots: [Int] = []
        placedScreens.insert(root)
        boxes.append(Box(screen: root, isRepeat: false, column: 0))
        while position < boxes.count {
            let box = boxes[position]
            let routes: [Route] = box.isRepeat ? [] : drawnRoutes(from: box.screen)
            let byEnd: [Int: [Route]] = Dictionary(grouping: routes, by: \.ends.to)
            let ends: [Int] = routes.map(\.ends.to).uniqued()
            for end in ends.filter({ !placedScreens.contains($0) }) + ends.filter(placedScreens.contains) {
                let isNew = placedScreens.insert(end).inserted
                let goesOn: Bool = isNew && box.column + 1 == Self.lastColumn && !drawnRoutes(from: end).isEmpty
                if goesOn { nextRoots.append(end) }
                var next = Box(screen: end, isRepeat: goesOn || !isNew, column: box.column + 1, parent: position)
                next.routes = byEnd[end] ?? []
                next.isFirst = boxes.last?.parent != position
                boxes.append(next)
            }
            position += 1
        }
        return nextRoots
    }

    private mutating func assignRows(isCentred: Bool) {
        var heights: [Double] = Array(repeating: 0, count: boxes.count)
        for index in boxes.indices.reversed() {
            heights[index] = max(heights[index], boxes[index].height)
            if let parent = boxes[index].parent { heights[parent] += heights[index] }
        }
        var nextFreeRow: [Double] = Array(repeating: 0, count: boxes.count)
        for (index, box) in boxes.enumerated() {
            let top: Double = box.parent.map { nextFreeRow[$0] } ?? rowCount
            if let parent = box.parent {
                nextFreeRow[parent] += heights[index]
            } else {
                rowCount += heights[index] + 0.25
            }
            nextFreeRow[index] = top
            // In a large diagram, a screen that is centred on its children would start out of sight.
            boxes[index].row = top + (isCentred ? heights[index] : box.height) / 2
        }
    }
}
