import HIGModel
import HIGReaders

/// The Swift packages in the repository. A manifest is a program, so it is only searched for names and paths.
struct LocalPackages: Sendable {
    private let inventory: Inventory
    private let manifests: [ProjectFile]

    init(in inventory: Inventory) {
        self.inventory = inventory
        manifests = inventory.files.filter { $0.role == .packageManifest }
    }

    /// The source of the packages that offer these products to a project, and of the local packages that those use.
    func code(ofProducts products: [String], in project: XcodeProject) -> [ProjectFile] {
        let named: [String] = project.localPackageFolders
        var waiting: [ProjectFile] = products.compactMap { product in
            let offering: [ProjectFile] = manifests.filter { strings(after: ".library(", in: $0).contains(product) }
            return offering.first { named.contains($0.folder) } ?? offering.first {
                Path.isWithin($0.path, project.folder)
            } ?? offering.first
        }
        var used: [ProjectFile] = []
        while let manifest = waiting.popLast() {
            guard !used.contains(manifest) else { continue }
            used.append(manifest)
            let folders: [String] = strings(after: "path:", in: manifest).map {
                Path.resolve($0, from: manifest.folder)
            }
            waiting += manifests.filter { folders.contains($0.folder) }
        }
        return used.flatMap { manifest in
            // Beside a project, a package's folder also holds the app and its samples.
            let whole: [ProjectFile]? =
                Path.isWithin(project.folder, manifest.folder) ? nil : inventory.files(at: manifest.folder)
            let files: [ProjectFile] = inventory.files(at: Path.join(manifest.folder, "Sources")) ?? whole ?? []
            return files.filter { $0.role == .source && !$0.isInTests(below: manifest.folder) }
        }
    }

    /// The first string literal after each `marker`.
    private func strings(after marker: String, in manifest: ProjectFile) -> [String] {
        guard case .text(let file) = manifest.content else { return [] }
        var found: [String] = []
        var next: Int = 0
        while let start = file.text.find(marker, from: next), let opening = file.text.find("\"", from: start),
            let closing = file.text.find("\"", from: opening + 1)
        {
            found.append(file.text.string(opening + 1..<closing))
            next = closing
        }
        return found
    }
}

extension ProjectFile {
    func isInTests(below top: String) -> Bool {
        (path.mentions("Tests/") || path.mentions("/tests/"))
            && Path.components(Path.relative(folder, from: top)).contains(where: FolderName.holdsTests)
    }
}
