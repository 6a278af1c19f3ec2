import HIGModel

/// The images that an app can ask for by name.
package struct ImageLibrary: Sendable {
    private let catalogs: [String]
    private let looseFiles: [String]
    /// Whether a name that is not here is missing, rather than somewhere that cannot be seen.
    private let isComplete: Bool
    private let loader: ImageLoader
    private let looseFilesByName: Once<[String: [String]]> = Once()

    /// Where several catalogs or folders have a name, the first one given is taken.
    package init(catalogs: [String], looseFiles: [String], isComplete: Bool, loader: ImageLoader) {
        self.catalogs = catalogs
        self.looseFiles = looseFiles
        self.isComplete = isComplete
        self.loader = loader
    }

    package var isEmpty: Bool { catalogs.isEmpty && looseFiles.isEmpty }

    /// Whether there is a set or a file of this name. Nothing is opened.
    package func hasImage(named name: String) -> Bool {
        catalogs.contains { loader.catalog(at: $0).hasSet(named: name) }
            || !looseFiles(named: ImageName(Path.name(name)), in: Path.parent(name)).isEmpty
    }

    /// Names come as `star`, `star.png`, `star@3x.png` and `Group/star`. iOS minds their letter case.
    package func artwork(named name: String, log: ReadingLog) -> Fact<Artwork> {
        let parts = ImageName(Path.name(name))
        let bare: String = name.mentions("/") ? Path.join(Path.parent(name), parts.base) : parts.base
        var emptySet: Fact<Artwork>?
        var isCertain: Bool = isComplete
        for catalog in catalogs.lazy.map(loader.catalog) {
            isCertain = isCertain && catalog.isComplete
            for candidate in [name, bare].uniqued() {
                let found: Fact<Artwork> = catalog.artwork(named: candidate, loader: loader, log: log)
                if found.value?.variants.isEmpty == true { emptySet = found } else if !found.isAbsent { return found }
            }
        }
        let files: [String] = looseFiles(named: parts, in: Path.parent(name))
        guard files.isEmpty else { return artwork(ofFiles: files, log: log) }
        return emptySet ?? (isCertain ? .absent : .unknown)
    }

    private func artwork(ofFiles files: [String], log: ReadingLog) -> Fact<Artwork> {
        let variants: [ImageVariant] = files.compactMap { loader.variant(at: $0, scale: nil, log: log) }
        return variants.isEmpty ? .absent : .known(Artwork(variants: variants))
    }

    private func looseFiles(named wanted: ImageName, in folder: String) -> [String] {
        let byName: [String: [String]] = looseFilesByName.value {
            Dictionary(grouping: looseFiles) { ImageName(Path.name($0)).base }
        }
        let matches: [String] = (byName[wanted.base] ?? []).filter { path in
            let name = ImageName(Path.name(path))
            return (wanted.suffix ?? name.suffix) == name.suffix && (wanted.scale ?? name.scale) == name.scale
                && (folder.isEmpty || Path.parent(path).hasSuffix("/" + folder))
        }
        // A PDF or SVG beside the PNG files is their master, not what iOS loads.
        guard let first = matches.first(where: { Path.suffix($0) == "png" }) ?? matches.first else { return [] }
        return matches.filter { Path.parent($0) == Path.parent(first) && Path.suffix($0) == Path.suffix(first) }
    }
}
