import HIGModel
import HIGReaders

/// An app's images, string tables and storyboards, each read only when a check asks for it.
final class PlannedResources: AppResources {
    let strings: StringTables

    private let plan: AppPlan
    private let loader: ImageLoader
    private let log: ReadingLog
    private let ownImages: Once<ImageLibrary> = Once()
    private let linkedImages: Once<ImageLibrary> = Once()
    private let otherImages: Once<ImageLibrary> = Once()

    init(_ plan: AppPlan, developmentLanguage: String, loader: ImageLoader, tables: TableLoader, log: ReadingLog) {
        self.plan = plan
        self.loader = loader
        self.log = log
        strings = StringTables(
            files: plan.members.flatMap(\.localisedPaths), fallbackFiles: { Self.otherTables(of: plan) },
            unseenFiles: plan.unseenResources, renamedTables: Self.renamedTables(of: plan),
            developmentLanguage: developmentLanguage, loader: tables,
            log: log)
    }

    /// Those that add text, but no language. A library's `InfoPlist` table is for its own Info.plist.
    private static func otherTables(of plan: AppPlan) -> [String] {
        var tables: [ProjectFile] = plan.members.resources(.strings).filter(\.isVendored)
        tables += plan.libraries.resources(.strings).filter { Path.stem($0.path).lowercased() != "infoplist" }
        tables += plan.elsewhere.filter { $0.role == .strings }
        return tables.map(\.path)
    }

    /// Those that Xcode renames to `InfoPlist` as it copies them.
    private static func renamedTables(of plan: AppPlan) -> [String] {
        var names: [String] =
            plan.infoPlist.value.map { Path.stem($0.path) }.map { [$0 + "Plist", $0 + "-InfoPlist"] } ?? []
        if let settings = plan.settings, settings.isOn("GENERATE_INFOPLIST_FILE"), let target = settings["TARGET_NAME"]
        {
            names.append(target + "-InfoPlist")
        }
        return names
    }

    private var ownLibrary: ImageLibrary { ownImages.value { loader.library(of: plan.members.resources) } }
    private var otherLibrary: ImageLibrary { otherImages.value { loader.library(of: plan.elsewhere) } }

    func artwork(named name: String) -> Fact<Artwork> {
        if let declared = plan.declaredImages[name] { return declared.artwork(loader: loader, log: log) }
        let own: Fact<Artwork> = ownLibrary.artwork(named: name, log: log)
        guard own.isAbsent else { return own }
        let other: Fact<Artwork> = otherLibrary.artwork(named: name, log: log)
        if let artwork = other.value {
            // A plain file of that name somewhere in the repository may as well be a screenshot.
            return artwork.variants.contains { $0.scale > 1 || $0.path.mentions(".xcassets/") } ? other : .unknown
        }
        let isUnseenMember: Bool = plan.unseenResources.contains { path in
            ImageName(Path.name(path)).base == ImageName(Path.name(name)).base && loader.fileSystem.exists(path)
        }
        return plan.seesAllImages && !isUnseenMember ? other : .unknown
    }

    func hasImage(named name: String) -> Bool {
        let linked: ImageLibrary = linkedImages.value { loader.library(of: plan.libraries.resources) }
        return [ownLibrary, linked, otherLibrary].contains { $0.hasImage(named: name) }
    }

    func stringKey(forSymbol name: String, table: String?) -> StringKey? { strings.key(forSymbol: name, table: table) }

    func stringKey(inAnyTable key: String) -> StringKey? { strings.key(inAnyTable: key) }

    func text(forKey key: String, table: String) -> String? { strings.text(forKey: key, table: table) }

    func translations(ofKey key: String, table: String) -> [String: String] {
        strings.translations(ofKey: key, table: table)
    }

    func hasDesignedInput(className: String) -> Bool {
        (plan.members.resources(.storyboard) + plan.members.resources(.xib)).contains {
            $0.interface?.hasInput(forClass: className) ?? true
        }
    }

    var designedLongPresses: [(className: String, selector: String)] {
        (plan.members.resources(.storyboard) + plan.members.resources(.xib)).flatMap { $0.interface?.longPresses ?? [] }
    }

    func controllerClass(of scene: SceneName) -> String? {
        plan.members.resources(.storyboard).lazy.compactMap { $0.interface?.controllerClass(of: scene) }.first
    }
}

extension ImageLoader {
    func library(of files: [ProjectFile]) -> ImageLibrary {
        ImageLibrary(
            catalogs: files.filter { $0.role == .catalog }.map(\.path),
            looseFiles: files.filter { $0.role == .image }.map(\.path),
            isComplete: !files.contains { $0.role == .compiledCatalog }, loader: self)
    }

}
