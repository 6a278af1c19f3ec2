/// Counts an image's colours as a person would: faint edge pixels, close shades and specks do not count.
struct ColorCensus {
    typealias Color = (red: Int, green: Int, blue: Int, alpha: Int)

    private static let clusterWidth: Int = 32
    private static let smallestPercentage: Int = 5

    private struct Cluster {
        var pixels: Int = 0
        var sum: SIMD3<Int> = .zero

        func isClose(to other: Cluster) -> Bool {
            let gap: SIMD3<Int> = sum / pixels &- other.sum / other.pixels
            return max(gap.max(), -gap.min()) < clusterWidth
        }
    }

    private(set) var hasTransparency: Bool = false
    private var clusters: [Cluster] = Array(repeating: Cluster(), count: 512)

    mutating func add(_ color: Color) {
        if color.alpha < 255 { hasTransparency = true }
        guard color.alpha >= 128 else { return }
        let levels: SIMD3<Int> = SIMD3(min(color.red, 255), min(color.green, 255), min(color.blue, 255))
        let index: Int =
            (levels.x / Self.clusterWidth * 8 + levels.y / Self.clusterWidth) * 8 + levels.z / Self.clusterWidth
        clusters[index].pixels += 1
        clusters[index].sum &+= levels
    }

    var colorCount: Int {
        let total: Int = clusters.reduce(0) { $0 + $1.pixels }
        var distinct: [Cluster] = []
        for cluster in clusters where cluster.pixels > 0 && cluster.pixels * 100 >= total * Self.smallestPercentage {
            // Two shades a step apart may fall on either side of a cluster's edge.
            if !distinct.contains(where: cluster.isClose) { distinct.append(cluster) }
        }
        return distinct.count
    }
}
