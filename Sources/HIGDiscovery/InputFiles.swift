import HIGModel
import HIGReaders

/// What a run could read, whichever paths it is given. No output may take the place of such a file.
package enum InputFiles {
    /// What readers open by a path in another file, so that the walk has no role for it.
    private static let referencedSuffixes: Set<String> = ["xcconfig", "props", "targets", "lock"]

    /// `replacesSpec` is for output that is a spec itself.
    package static func include(_ path: String, replacesSpec: Bool) -> Bool {
        let name: String = Path.name(path)
        guard let role = FileRole(name: name) else {
            let isInBundle: Bool = Path.components(path).contains { $0 == ".git" || Path.suffix($0) == "xcassets" }
            return isInBundle || name == ".gitignore" || referencedSuffixes.contains(Path.suffix(name))
                || FileRole.listsDependencies(name: name) || LockedVersions.fileNames.contains(name)
        }
        guard [.xml, .propertyList, .misnamedSpec].contains(role) else { return true }
        switch ProjectFile(path: path, role: role, fileSystem: Disk()).content {
        case .spec, .nearSpec: return !replacesSpec
        default: return SpecFile.isConventionalName(path) ? !replacesSpec : role == .propertyList
        }
    }
}
