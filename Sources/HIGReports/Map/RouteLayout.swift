/// Places screens on a grid, each one column to the right of the screen from which it is first reached. Those first
/// routes form trees, which never cross; the rest are drawn around them.
struct RouteLayout {
    struct Cell {
        var column: Int = 0
        var row: Double = 0
    }

    /// Nil for a screen that no route touches.
    private(set) var cells: [Cell?]
    private(set) var parents: [Int?]
    private(set) var rowCount: Int = 0
    /// Parents before their children.
    private var order: [Int] = []
    private var above: [Int: Int] = [:]

    init(screenCount: Int, routes: [Route], isCentred: Bool) {
        cells = Array(repeating: nil, count: screenCount)
        parents = Array(repeating: nil, count: screenCount)
        var next: [[Int]] = Array(repeating: [], count: screenCount)
        for route in routes { next[route.ends.from].append(route.ends.to) }
        let reached: Set<Int> = Set(routes.map(\.ends.to))
        let starts: [Int] = next.indices.filter { !next[$0].isEmpty }
        // The first screen is usually the app's main one, even where others lead back to it.
        explore(from: starts.filter { $0 == 0 || !reached.contains($0) }, next)
        for start in starts where cells[start] == nil { explore(from: [start], next) }
        assignRows(isCentred: isCentred)
    }

    /// Whether no screen stands between two that are in one column.
    func areNeighbours(_ one: Int, _ other: Int) -> Bool { above[one] == other || above[other] == one }

    private mutating func explore(from roots: [Int], _ next: [[Int]]) {
        var position: Int = order.count
        for root in roots { cells[root] = Cell() }
        order += roots
        while position < order.count {
            let screen: Int = order[position]
            for child in next[screen] where cells[child] == nil {
                (cells[child], parents[child]) = (Cell(column: (cells[screen]?.column ?? 0) + 1), screen)
                order.append(child)
            }
            position += 1
        }
    }

    private mutating func assignRows(isCentred: Bool) {
        var heights: [Int] = Array(repeating: 0, count: cells.count)
        for screen in order.reversed() {
            heights[screen] = max(heights[screen], 1)
            if let parent = parents[screen] { heights[parent] += heights[screen] }
        }
        var lowest: [Int: Int] = [:]
        var nextFreeRow: [Int] = Array(repeating: 0, count: cells.count)
        for screen in order {
            let top: Int = parents[screen].map { nextFreeRow[$0] } ?? rowCount
            if let parent = parents[screen] {
                nextFreeRow[parent] += heights[screen]
            } else {
                rowCount += heights[screen]
            }
            nextFreeRow[screen] = top
            // In a large diagram, a screen that is centred on its children would start out of sight.
            cells[screen]?.row = Double(top) + (isCentred ? Double(heights[screen] - 1) / 2 : 0)
            // The search meets each column's screens from top to bottom.
            above[screen] = lowest.updateValue(screen, forKey: cells[screen]?.column ?? 0)
        }
    }
}
