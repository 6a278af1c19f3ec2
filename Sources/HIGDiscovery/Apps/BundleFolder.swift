import HIGModel
import HIGReaders

/// A folder that an Info.plist or a generator's file marks as one bundle's, where no project says whose it is.
struct BundleFolder {
    var path: String
    let role: InfoPlist.Role
    let infoPlist: ProjectFile?
    let generator: Generator?

    /// Those of the Info.plists that no target uses, then those of the generators that have no app yet.
    static func all(in inventory: Inventory, generators: Generators, targets: [AppPlan], taken: Set<ProjectFile>)
        -> [BundleFolder]
    {
        var bundles: [BundleFolder] = inventory.files.compactMap { file in
            guard !taken.contains(file), let role = role(of: file) else { return nil }
            let generator: Generator? = role == .iOSApp ? generators.nearest(above: file.path) : nil
            return BundleFolder(path: file.folder, role: role, infoPlist: file, generator: generator)
        }
        let used: [String] = (bundles.map(\.generator) + targets.map(\.generator)).compactMap { $0?.folder }
        let appCounts: [String: Int] = Dictionary(used.map { ($0, 1) }, uniquingKeysWith: +)
        // A generator's only app has its whole folder, since the Info.plist may lie anywhere below.
        for index in bundles.indices {
            guard let generator = bundles[index].generator, generator.expo == nil, appCounts[generator.folder] == 1
            else { continue }
            bundles[index].path = generator.folder
        }
        return bundles
            + generators.all.filter { appCounts[$0.folder] == nil }.map {
                BundleFolder(path: $0.folder, role: .iOSApp, infoPlist: nil, generator: $0)
            }
    }

    private static func role(of file: ProjectFile) -> InfoPlist.Role? {
        if let plist = file.infoPlist { return plist.describesBundle ? plist.role : nil }
        // An Info.plist that cannot be read still marks an app, whose files are not another's.
        guard file.role == .propertyList, Path.name(file.path).lowercased() == "info.plist" else { return nil }
        return file.spec == nil ? .iOSApp : nil
    }

    var name: String { infoPlist.map { Path.name($0.folder) } ?? generator?.expo?["name"]?.string ?? Path.name(path) }

    var definition: Location {
        infoPlist.map { .start(of: $0.path) } ?? generator?.file.location(0..<0) ?? .start(of: path)
    }

    /// Expo makes the native project, with its images and its app delegate, at build time.
    var isUnmade: Bool { infoPlist == nil && generator?.expo != nil }
}
