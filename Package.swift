// swift-tools-version: 6.0
import PackageDescription

// Apple's SDKs have modules for libxml2 and zlib; elsewhere a system library target stands in for each.
#if os(macOS)
    let systemLibraries: [Target] = []
#else
    let systemLibraries: [Target] = [
        .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
    ]
#endif

#if os(Linux)
    let threadShim: [Target] = [.systemLibrary(name: "CThreads")]
#else
    let threadShim: [Target] = []
#endif

// Each layer with all that lies below it. SwiftPM rebuilds a target only when one that it names has changed, so a
// target that named just the layer beneath it could be left compiled against an older model.
let model: [Target.Dependency] = ["HIGBase", "HIGModel"]
let readers: [Target.Dependency] = model + ["HIGSyntax", "HIGReaders", "HIGSource"]
let checks: [Target.Dependency] = readers + ["HIGDiscovery", "HIGRules"]
let reports: [Target.Dependency] = checks + ["HIGEngine", "HIGReports"]

let package: Package = Package(
    name: "higlint",
    platforms: [.macOS(.v13)],
    products: [
        .executable(name: "higlint", targets: ["higlint"]),
        .plugin(name: "HIGLintPlugin", targets: ["HIGLintPlugin"]),
    ],
    targets: systemLibraries + threadShim + [
        .target(name: "HIGBase", dependencies: threadShim.map { .target(name: $0.name) }),
        .target(name: "HIGSyntax", dependencies: ["HIGBase"] + systemLibraries.map { .target(name: $0.name) }),
        .target(name: "HIGModel", dependencies: ["HIGBase"]),
        .target(name: "HIGRules", dependencies: model, path: "Rules"),
        .target(name: "HIGSource", dependencies: model),
        .target(name: "HIGReaders", dependencies: model + ["HIGSyntax"]),
        .target(name: "HIGDiscovery", dependencies: readers),
        .target(name: "HIGEngine", dependencies: checks),
        .target(name: "HIGReports", dependencies: checks + ["HIGEngine"]),
        .target(name: "HIGCommands", dependencies: reports),
        .executableTarget(name: "higlint", dependencies: ["HIGCommands"]),
        .plugin(
            name: "HIGLintPlugin",
            capability: .command(
                intent: .custom(verb: "higlint", description: "Check how an iOS app responds to a press"))),
        .testTarget(name: "HIGLintTests", dependencies: reports + ["HIGCommands", "higlint"], path: "Tests"),
    ]
)
