/// Writes a `project.pbxproj` in which a file's id is its path.
struct ProjectBuilder {
    private var objects: [String] = []
    private var targets: [String] = []

    func target(
        _ name: String, type: String = "application", files: [String] = [], settings: String = "SDKROOT = iphoneos;",
        plist: String? = nil, keys: String = "", configuration: String = ""
    ) -> ProjectBuilder {
        let plist = plist ?? "\(name)/Info.plist"
        var builder = self
        builder.targets.append(name)
        builder.objects += files.map {
            "\"\($0)\" = { path = \"\($0)\"; sourceTree = SOURCE_ROOT; }; \"b/\($0)\" = { fileRef = \"\($0)\"; };"
        }
        builder.objects.append(
            """
            \(name) = { name = \(name); productType = com.apple.product-type.\(type); buildPhases = (\(name).phase);
                buildConfigurationList = \(name).list; \(keys) };
            \(name).phase = { isa = PBXResourcesBuildPhase; files = (\(files.map { "\"b/\($0)\"" }.joined(separator: ","))); };
            \(name).list = { buildConfigurations = (\(name).release); };
            \(name).release = { name = Release; \(configuration) buildSettings = { INFOPLIST_FILE = "\(plist)"; \(settings) }; };
            """)
        return builder
    }

    func adding(_ object: String) -> ProjectBuilder {
        var builder = self
        builder.objects.append(object)
        return builder
    }

    func with(_ files: [String: String]) -> [String: String] {
        let root = "root = { targets = (\(targets.joined(separator: ","))); developmentRegion = en; };"
        let text = "{ rootObject = root; objects = {\n\(root)\n\(objects.joined(separator: "\n"))\n}; }"
        return files.merging(["A.xcodeproj/project.pbxproj": text]) { own, _ in own }
    }
}
