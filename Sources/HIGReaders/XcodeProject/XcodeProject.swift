import HIGModel
import HIGSyntax

/// A `project.pbxproj`: its objects by id, and where its files are. Object types that are not known are passed over.
package final class XcodeProject: Sendable {
    /// The folder that `SRCROOT` names.
    package let folder: String
    package let root: Value
    let fileSystem: any FileSystem
    private let objects: [ObjectID: Value]
    /// Each file's and group's parent group.
    private let parents: [ObjectID: Value]
    private let groupFolders: Guarded<[ObjectID: String?]> = Guarded([:])
    let configurationFiles: Memo<String, [BuildSettings.Assignment]> = Memo()

    /// An object's id, hashed and compared in place: a large project has tens of thousands.
    private struct ObjectID: Hashable {
        let value: Value

        static func == (left: ObjectID, right: ObjectID) -> Bool {
            left.value.withText { one in right.value.withText { one.elementsEqual($0) } }
        }

        func hash(into hasher: inout Hasher) { value.withText { hasher.combine(bytes: UnsafeRawBufferPointer($0)) } }
    }

    package init(_ file: SourceFile, fileSystem: any FileSystem) throws(SyntaxError) {
        let document: Value = try Self.parse(file).root
        let entries: [(key: Value, value: Value)] = document["objects"]?.entries ?? []
        var objects: [ObjectID: Value] = Dictionary(minimumCapacity: entries.count)
        var parents: [ObjectID: Value] = Dictionary(minimumCapacity: entries.count)
        for (id, object) in entries {
            objects[ObjectID(value: id)] = object
            for child in object["children"]?.elements ?? [] { parents[ObjectID(value: child)] = id }
        }
        guard let root = document["rootObject"].flatMap({ objects[ObjectID(value: $0)] }) else {
            throw SyntaxError("The project file has no root object", at: document.location)
        }
        (self.root, self.objects, self.parents, self.fileSystem) = (root, objects, parents, fileSystem)
        folder = Path.resolve(root["projectDirPath"]?.text ?? "", from: Path.parent(Path.parent(file.path)))
    }

    /// Xcode also opens a project that a tool has written as JSON.
    private static func parse(_ file: SourceFile) throws(SyntaxError) -> ValueTree {
        do {
            return try ValueTree(propertyList: file)
        } catch {
            guard let json = try? ValueTree(json: file) else { throw error }
            return json
        }
    }

    package var path: String { root.tree.file.path }

    package var targets: [XcodeTarget] {
        (root["targets"]?.elements ?? []).compactMap { XcodeTarget(id: $0, in: self) }
    }

    /// The folders that the project names as local packages.
    package var localPackageFolders: [String] {
        objects(root["packageReferences"]).compactMap { $0["relativePath"]?.string }.map {
            Path.resolve($0, from: folder)
        }
    }

    var synchronisedFolderIDs: [Value] {
        objects.filter { $0.value["exceptions"] != nil }.map(\.key.value).sorted { $0.text < $1.text }
    }

    func object(_ id: Value?) -> Value? { id.flatMap { objects[ObjectID(value: $0)] } }

    func objects(_ ids: Value?) -> [Value] { (ids?.elements ?? []).compactMap(object) }

    /// Where a file or group is. Nil for what is in the SDK or among built products.
    func path(of id: Value, depth: Int = 0) -> String? {
        guard depth < Limits.nesting, let object = object(id) else { return nil }
        let own: String = object["path"]?.text ?? ""
        let base: String? =
            switch object["sourceTree"]?.text ?? "<group>" {
            case "<group>": parents[ObjectID(value: id)].map { groupFolder($0, depth: depth + 1) } ?? folder
            case "SOURCE_ROOT", "<absolute>": folder
            default: nil
            }
        return base.map { own.isEmpty ? $0 : Path.resolve(own, from: $0) }
    }

    private func groupFolder(_ id: Value, depth: Int) -> String? {
        if let known = groupFolders.withLock({ $0[ObjectID(value: id)] }) { return known }
        let found: String? = path(of: id, depth: depth)
        groupFolders.withLock { $0[ObjectID(value: id)] = .some(found) }
        return found
    }
}
