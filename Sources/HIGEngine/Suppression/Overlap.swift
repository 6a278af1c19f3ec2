/// Which points lie in which ranges, without trying each against each.
struct Overlap {
    /// Indices into `ranges`.
    private(set) var rangesWithPoints: [Int] = []
    /// Indices into `points`.
    private(set) var pointsInRanges: [Int] = []

    /// `points` are in ascending order.
    init(points: [Int], ranges: [Range<Int>]) {
        var opened: [Int] = Array(repeating: 0, count: points.count + 1)
        for (index, range) in ranges.enumerated() {
            let first: Int = Self.count(of: points, below: range.lowerBound)
            let end: Int = Self.count(of: points, below: range.upperBound)
            guard first < end else { continue }
            rangesWithPoints.append(index)
            opened[first] += 1
            opened[end] -= 1
        }
        var depth: Int = 0
        for index in points.indices {
            depth += opened[index]
            if depth > 0 { pointsInRanges.append(index) }
        }
    }

    private static func count(of points: [Int], below limit: Int) -> Int {
        var (low, high): (Int, Int) = (0, points.count)
        while low < high {
            let middle: Int = (low + high) / 2
            if points[middle] < limit { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
