import HIGModel
import HIGReaders

/// Which files make an app, before any of them is read into the model.
struct AppPlan: Sendable {
    var kind: App.Kind
    var name: String
    /// The place that defines it, where it has no Info.plist to point at.
    var definition: Location
    var infoPlist: Fact<ProjectFile> = .absent
    var generator: Generator?
    var settings: BuildSettings?
    var projectLanguage: String?
    /// Its own source and resources.
    var members: [ProjectFile] = []
    /// Its headers, and the source of the libraries and local packages that it links.
    var libraryCode: [ProjectFile] = []
    /// Images and strings outside every app, which are searched before one of its own is called missing.
    var elsewhere: [ProjectFile] = []
    /// Members that are not on disk or were not walked, so that an image of that name may yet exist.
    var unseenResources: [String] = []
    var seesAllImages: Bool = true
    var seesAllSource: Bool = true
    /// What could not be resolved on the way here.
    var unresolved: [Unresolved] = []

    var code: [ProjectFile] { (members.filter { $0.role == .source } + libraryCode).uniqued() }

    func members(_ role: FileRole) -> [ProjectFile] { members.filter { $0.role == role } }

    /// Every file that has a part in it.
    var paths: some Sequence<String> {
        let own: [String] = [definition.path, infoPlist.value?.path, generator?.file.path].compactMap { $0 }
        return [own, members.map(\.path), libraryCode.map(\.path)].joined()
    }
}
