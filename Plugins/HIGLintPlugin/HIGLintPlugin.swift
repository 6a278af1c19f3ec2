import Foundation
import PackagePlugin

/// `swift package higlint`, which hands its arguments to the command.
@main
struct HIGLintPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        guard let tool = try builtTool() else { return }
        let process = Process()
        process.executableURL = tool
        process.arguments = arguments
        try process.run()
        process.waitUntilExit()
        guard process.terminationStatus != 0 else { return }
        let hasFindings: Bool = process.terminationReason == .exit && process.terminationStatus == 1
        Diagnostics.error(hasFindings ? "higlint found faults" : "higlint could not run")
    }

    /// The plugin asks for the build. If it depended on the command, each plain `swift build` of this package, as
    /// pre-commit runs it, would compile everything a second time for the plugin's sake.
    private func builtTool() throws -> URL? {
        let result: PackageManager.BuildResult = try packageManager.build(
            .product("higlint"), parameters: PackageManager.BuildParameters(configuration: .inherit))
        let tool: URL? = result.builtArtifacts.first { $0.kind == .executable }?.url
        guard result.succeeded, let tool else {
            Diagnostics.error("higlint could not be built:\n\(result.logText)")
            return nil
        }
        return tool
    }
}
