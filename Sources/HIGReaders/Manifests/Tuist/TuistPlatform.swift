import HIGCode
import HIGModel

/// Tuist's `ProjectDescription` module. Its types only hold what they are given, so a call of one is kept as a symbol
/// with its arguments. No environment variable is set.
final class TuistPlatform: Platform {
    private static let types: Set<String> = [
        "Project", "Target", "Product", "Destination", "Destinations", "Platform", "DeploymentTarget",
        "DeploymentTargets", "InfoPlist", "Plist", "Value", "Path", "SourceFilesList", "SourceFileGlob",
        "ResourceFileElements", "ResourceFileElement", "BuildableFolder", "TargetDependency", "Package", "Settings",
        "SettingValue", "Configuration", "ConfigurationName", "PlatformCondition", "Options", "Environment",
    ]

    /// The type that an argument has, by which `.name` is found among the helpers' extensions.
    static let typesByLabel: [String: String] = [
        "targets": "Target", "product": "Product", "destinations": "Destinations", "platform": "Platform",
        "deploymentTarget": "DeploymentTarget", "deploymentTargets": "DeploymentTargets", "infoPlist": "InfoPlist",
        "sources": "SourceFilesList", "resources": "ResourceFileElements", "buildableFolders": "BuildableFolder",
        "dependencies": "TargetDependency", "packages": "Package", "settings": "Settings", "base": "SettingsDictionary",
        "configurations": "Configuration", "name": "ConfigurationName", "path": "Path", "xcconfig": "Path",
        "pattern": "Path", "options": "Project.Options", "with": "Dictionary",
    ]

    func function(_ call: Call, in run: Interpreter) -> CodeValue? {
        if call.name == "Set", call.operands.count == 1 { return call.values.first }
        if call.name == "SettingsDictionary" { return call.values.first ?? .list(of: []) }
        guard Self.types.contains(call.name.pieces(between: ".").last ?? ""),
            !run.declares(call.named("init"), on: call.name)
        else { return nil }
        return .symbol(
            Symbol(call.name.pieces(between: ".").last ?? "", type: call.name, operands: call.operands, at: call.place))
    }

    func method(_ call: Call, of receiver: CodeValue, in run: Interpreter) -> CodeValue? {
        switch receiver {
        case .type(let type) where isOwn(type, in: run) && !run.declares(call, on: type):
            return .symbol(Symbol(call.name, type: type, operands: call.operands, at: call.place))
        case .symbol(let symbol) where symbol.type == "Environment":
            return call["default"]
        case .table(let table), .list(let table):
            if call.name == "merging", call.operands.count == 1, let other = call.values.first {
                // Of two entries with one key, the later counts.
                return other.map { more in
                    guard case .table(let added) = more else {
                        return more.isList && more.elements.isEmpty ? receiver : more
                    }
                    return .table(List(table.elements + added.elements, at: table.location))
                }
            }
            // `.marketingVersion("1")` and its like add settings that no rule needs.
            let keys = stride(from: 0, to: table.elements.count, by: 2).map { table.elements[$0].text?.string }
            let isSettings =
                keys.allSatisfy { $0 != nil && $0 == $0?.uppercased() } && (!receiver.isList || keys.isEmpty)
            let isOfCollections =
                call.values.contains { $0.function != nil } || ["contains", "joined"].contains(call.name)
            return isSettings && !isOfCollections ? receiver : nil
        default:
            return nil
        }
    }

    func property(_ name: String, of base: CodeValue?, path: String?, at place: Location, in run: Interpreter)
        -> CodeValue?
    {
        switch base {
        case nil:
            return Self.types.contains(name) ? .type(name) : nil
        case .type(let type)? where isOwn(type, in: run):
            return Self.types.contains(name) ? .type("\(type).\(name)") : .symbol(Symbol(name, type: type, at: place))
        case .symbol(let symbol)?:
            return symbol.operands?[name]
                ?? (["pathString", "rawValue"].contains(name) ? symbol.operands?.first?.value : nil)
        default:
            if path == "ProjectDescription.\(name)" { return .type(name) }
            return path?.hasPrefix("ProcessInfo.processInfo.environment.[") == true ? .nothing : nil
        }
    }

    /// A helper may declare a type of the same name.
    private func isOwn(_ type: String, in run: Interpreter) -> Bool {
        Self.types.contains(type.pieces(between: ".").last ?? "") && run.index.declaredType(type) == nil
    }
}
