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

let package: Package = Package(
    name: "higlint",
    platforms: [.macOS(.v13)],
    products: [
        .executable(name: "higlint", targets: ["higlint"]),
        .plugin(name: "HIGLintPlugin", targets: ["HIGLintPlugin"]),
    ],
    targets: systemLibraries + [
        .target(name: "HIGBase"),
        .target(name: "HIGSyntax", dependencies: ["HIGBase"] + systemLibraries.map { .target(name: $0.name) }),
        .target(name: "HIGModel", dependencies: ["HIGBase"]),
        .target(name: "HIGRules", dependencies: ["HIGModel"], path: "Rules"),
        .target(name: "HIGSource", dependencies: ["HIGModel"]),
        .target(name: "HIGReaders", dependencies: ["HIGModel", "HIGSyntax"]),
        .target(name: "HIGDiscovery", dependencies: ["HIGReaders", "HIGSource"]),
        .target(name: "HIGEngine", dependencies: ["HIGDiscovery", "HIGRules"]),
        .target(name: "HIGReports", dependencies: ["HIGEngine"]),
        .target(name: "HIGCommands", dependencies: ["HIGReports"]),
        .executableTarget(name: "higlint", dependencies: ["HIGCommands"]),
        .plugin(
            name: "HIGLintPlugin",
            capability: .command(
                intent: .custom(verb: "higlint", description: "Check how an iOS app responds to a press"))),
        .testTarget(name: "HIGLintTests", dependencies: ["HIGCommands", "higlint"], path: "Tests"),
    ]
)
