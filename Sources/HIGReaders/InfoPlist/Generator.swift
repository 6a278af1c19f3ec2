import HIGModel
import HIGSyntax

/// A file that an Info.plist is made from: Expo's `app.json`, XcodeGen's `project.yml` or Tuist's `Project.swift`.
package struct Generator: Sendable {
    package let file: SourceFile
    /// Expo's configuration. The other two are a program and YAML, and are not read.
    package let expo: Value?

    /// Nil for a file that only shares the name, such as a server's `app.json`.
    package init?(_ file: SourceFile) throws(SyntaxError) {
        self.file = file
        switch Path.suffix(file.path) {
        case "json":
            let root: Value = try ValueTree(json: file).root
            guard let expo = root["expo"] ?? (root["ios"] == nil ? nil : root) else { return nil }
            self.expo = expo
        case "swift":
            expo = nil
        default:
            guard file.text.mentions("targets:") || file.text.mentions(QuickActionDeclaration.listKey) else {
                return nil
            }
            expo = nil
        }
    }

    package var infoPlist: InfoPlist? { expo?["ios"]?["infoPlist"].map(InfoPlist.init) }

    /// Where it names the list of quick actions.
    package var declaration: Location? { location(of: QuickActionDeclaration.listKey, from: 0) }

    /// Where it declares the quick action with this type, or else the list.
    package func declaration(ofType type: String) -> Location? {
        declaration.map { location(of: type, from: $0.range.upperBound) ?? $0 }
    }

    private func location(of text: String, from start: Int) -> Location? {
        file.text.find(text, from: start).map { file.location($0..<$0 + text.utf8.count) }
    }
}
