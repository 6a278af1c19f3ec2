import HIGModel
import HIGReaders

/// A tree's `app.json`, `project.yml` and `Project.swift` files. Each speaks for what lies below its folder.
struct Generators {
    let all: [Generator]
    private let byFolder: [String: Generator]

    init(in inventory: Inventory) {
        all = inventory.files.compactMap(\.generator).uniqued(by: \.folder)
        byFolder = Dictionary(all.map { ($0.folder, $0) }) { first, _ in first }
    }

    func nearest(above path: String) -> Generator? {
        all.isEmpty ? nil : Path.upwards(from: Path.parent(path)).lazy.compactMap { byFolder[$0] }.first
    }
}

extension Generator {
    var folder: String { Path.parent(file.path) }
}
