import HIGDiscovery
import HIGModel
import HIGRules
import HIGSyntax

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// What each fuzz target does with its input. A target passes by returning: an error is a fine answer to bad input.
private let targets: [String: @Sendable ([UInt8]) -> Void] = [
    "openstep": { input in
        let file = SourceFile(path: "/a.strings", contents: input)
        visit(try? ValueTree(propertyList: file))
    },
    "json": { visit(try? ValueTree(json: SourceFile(path: "/a.json", contents: $0))) },
    "binary": { visit(try? ValueTree(propertyList: SourceFile(path: "/a.plist", contents: "bplist00".utf8 + $0))) },
    "plist": { lint(["Info.plist": $0]) },
    "spec": { lint([$0.mentions("<interactions") ? "A.interactions.xml" : "A.interactions.plist": $0]) },
    "storyboard": { lint(["Main.storyboard": $0]) },
    "project": { lint(["A.xcodeproj/project.pbxproj": $0, "A/Info.plist": infoPlist, "A/A.xcconfig": $0]) },
    "yaml": { lint(["project.yml": Array("include: b.yml\nname: A\n".utf8), "b.yml": $0, "A/Info.plist": infoPlist]) },
    "tuist": { lint(["Project.swift": "import ProjectDescription\n".utf8 + $0, "A/Info.plist": infoPlist]) },
    "xcproj": { lint(["A.xcodeproj/project.xcproj": $0, "A/Info.plist": infoPlist]) },
    "csproj": { lint(["A.csproj": $0, "Platforms/iOS/Info.plist": infoPlist, "Resources/Images/a.png": []]) },
    "javascript": { lint(["package.json": package, "app.config.js": $0, "a.ts": $0, "yarn.lock": $0]) },
    "dart": { lint(["pubspec.yaml": Array("dependencies: {quick_actions: any}".utf8), "lib/main.dart": $0]) },
    "csharp": { lint(["A.csproj": mauiProject, "Platforms/iOS/Info.plist": infoPlist, "A.cs": $0]) },
    "png": { _ = try? ImageFacts(of: $0) },
    "pdf": {
        _ = (try? ImageFacts(of: "%PDF-".utf8 + $0), PDFOutline.svg(of: "%PDF-".utf8 + $0, width: 35, height: 35))
    },
    "svg": { _ = try? ImageFacts(of: $0) },
    "glob": { input in
        let lines: [String] = input.split(separator: 0x0A).map { String(decoding: $0, as: UTF8.self) }
        for line in lines.prefix(4) { _ = Glob(line).covers(lines.last ?? "", isFolder: false) }
    },
    "source": { lint(["Info.plist": infoPlist, "A.swift": $0, "B.m": $0, "C.cs": $0]) },
]

private let infoPlist: [UInt8] = Array(
    #"{CFBundleIdentifier = a; UIApplicationShortcutItems = ({UIApplicationShortcutItemType = "$(A).b";});}"#.utf8)

private let package: [UInt8] = Array(#"{"dependencies": {"expo": "1", "expo-quick-actions": "1"}}"#.utf8)
private let mauiProject: [UInt8] = Array("<Project><UseMaui>true</UseMaui></Project>".utf8)

private let chosen: (@Sendable ([UInt8]) -> Void)? = getenv("FUZZ_TARGET").flatMap { targets[String(cString: $0)] }

private func visit(_ tree: ValueTree?) {
    var waiting: [Value] = tree.map { [$0.root] } ?? []
    // A binary property list can stand for millions of values, and the parser is what is on trial.
    for _ in 0..<2000 {
        guard let value = waiting.popLast() else { return }
        _ = (value.text, value.location.start, value.extent.end, value.location.keyPath)
        waiting += value.elements + value.entries.flatMap { [$0.key, $0.value] }
    }
}

private func lint(_ files: [String: [UInt8]]) {
    let fileSystem = MemoryFileSystem(
        Dictionary(uniqueKeysWithValues: files.map { ("/app/" + $0, $1) }))
    var request = SurveyRequest(paths: ["/app"], repositoryRoot: "/app", fileSystem: fileSystem)
    request.workers = Workers(count: 1)
    for app in Survey(request).apps {
        for finding in Catalog.rules.flatMap({ $0.check(app, options: RuleOptions()) }) {
            _ = (finding.location.start, finding.location.end, finding.fix?.edits.map(\.location.text))
        }
    }
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    guard let chosen else {
        print("Set FUZZ_TARGET to one of: \(targets.keys.sorted().joined(separator: " "))")
        exit(2)
    }
    chosen(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}
