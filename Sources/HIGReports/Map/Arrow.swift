/// The SVG paths of one route, and where its label goes.
struct Arrow {
    typealias Point = (x: Double, y: Double)

    let path: HTML
    let head: HTML
    let label: Point
    let anchor: String

    /// To the right, along a trunk that the routes from one screen share, with the label where it arrives.
    static func branch(from start: Point, to end: Point, trunk: Double, labelOffset: Double) -> Arrow {
        let radius: Double = min(8, abs(end.y - start.y) / 2)
        let turn: Double = end.y < start.y ? -radius : radius
        return Arrow(
            path: """
                M\(start.x) \(start.y)H\(trunk - radius)q\(radius) 0 \(radius) \(turn)\
                V\(end.y - turn)q0 \(turn) \(radius) \(turn)H\(end.x - 8)
                """,
            head: "M\(end.x) \(end.y)l-9-4.5v9z", label: (end.x - 13, end.y + labelOffset), anchor: "end")
    }

    /// Straight up or down, between neighbours in a column.
    static func upright(from start: Point, to end: Point) -> Arrow {
        let back: Double = end.y > start.y ? -9 : 9
        return Arrow(
            path: "M\(start.x) \(start.y)V\(end.y + back)", head: "M\(end.x) \(end.y)l-4.5 \(back)h9z",
            label: (start.x + 9, (start.y + end.y) / 2 + 4), anchor: "start")
    }

    /// Leaves and arrives level. `leaving` and `arriving` say which side of its box each end is on: -1 left, 1 right.
    static func curve(from start: Point, leaving: Double, to end: Point, arriving: Double) -> Arrow {
        let (first, second): (Double, Double) = (start.x + 70 * leaving, end.x + 70 * arriving)
        return Arrow(
            path: "M\(start.x) \(start.y)C\(first) \(start.y) \(second) \(end.y) \(end.x + 8 * arriving) \(end.y)",
            head: "M\(end.x) \(end.y)l\(9 * arriving)-4.5v9z",
            label: ((start.x + end.x + 3 * (first + second)) / 8, (start.y + end.y) / 2 + 4), anchor: "middle")
    }
}
