import HIGModel
import HIGSyntax

/// One file of a spec, parsed and checked against the schema. Its elements are never changed once it is made.
package struct SpecFile: @unchecked Sendable {
    package let file: SourceFile
    /// Nil where the file could not be read as a spec of this version.
    let root: SpecElement?
    let readerFindings: [ReaderFinding]
    var ignores: [Ignore] = []
    var directiveComments: [Location] = []

    package var app: String? { root?[.app]?.trimmed.nonEmpty }

    /// Whether the name alone makes it a spec.
    package static func isConventionalName(_ path: String) -> Bool {
        let name: String = Path.name(path).lowercased()
        return name.hasSuffix(".interactions.xml") || name.hasSuffix(".interactions.plist")
    }

    /// Nil for a file that is not a spec and is not named as one.
    package init?(_ file: SourceFile) {
        let isNamedAsSpec: Bool = Self.isConventionalName(file.path)
        guard isNamedAsSpec || file.text.mentions("interactions") else { return nil }
        let rootName: String? = file.isBinary ? nil : XMLMarkup.root(in: file.text)?.name
        let isPropertyList: Bool =
            rootName == "plist" || (rootName != "interactions" && Path.suffix(file.path) == "plist")
        guard isNamedAsSpec || isPropertyList || rootName == "interactions" else { return nil }
        do throws(SyntaxError) {
            guard !file.text.allSatisfy(\.isSpace) else {
                throw SyntaxError("The file is empty", at: file.location(0..<0))
            }
            let parsed: SpecFile? =
                isPropertyList
                ? Self(try ValueTree(propertyList: file), isNamedAsSpec: isNamedAsSpec)
                : Self(try XMLTree(file), isNamedAsSpec: isNamedAsSpec)
            guard let parsed else { return nil }
            self = parsed
        } catch {
            guard isNamedAsSpec || Self.startsLikeSpec(file, rootName: rootName) else { return nil }
            self.init(broken: error)
        }
    }

    package init(broken error: SyntaxError) {
        (file, root, readerFindings) = (error.location.file, nil, [ReaderFinding(error)])
    }

    private init?(_ tree: XMLTree, isNamedAsSpec: Bool) {
        guard isNamedAsSpec || tree.root["version"] != nil else { return nil }
        guard tree.root.name == "interactions" else {
            self.init(notASpec: "its root is <\(tree.root.name)>, not <interactions>", at: tree.root.location)
            return
        }
        self.init(tree.file, XMLSpecReader.read(tree), comments: tree.directiveComments)
    }

    private init?(_ tree: ValueTree, isNamedAsSpec: Bool) {
        guard isNamedAsSpec || tree.root["interactions"]?["version"] != nil else { return nil }
        guard let spec = tree.root["interactions"], spec.kind == .dictionary else {
            self.init(notASpec: "its root has no dictionary under the key \"interactions\"", at: tree.root.location)
            return
        }
        self.init(tree.file, PlistSpecReader.read(spec, in: tree.root), comments: tree.directiveComments)
    }

    private init(_ file: SourceFile, _ read: (root: SpecElement?, validator: SpecValidator), comments: [Location]) {
        (self.file, root, readerFindings) = (file, read.root, read.validator.readerFindings)
        (ignores, directiveComments) = (read.validator.ignores, comments)
    }

    private init(notASpec reason: String, at location: Location) {
        let finding = Finding(
            at: location, "This file is named as a spec, but \(reason)",
            help: "Mend the root, or rename the file. `higlint init` writes a starter spec.", subject: "root")
        (file, root, readerFindings) = (location.file, nil, [ReaderFinding(.specSchema, finding)])
    }

    /// A broken file is a spec by its content if it got as far as the root and a version.
    private static func startsLikeSpec(_ file: SourceFile, rootName: String?) -> Bool {
        if rootName == "interactions" { return file.text.mentions("version") }
        guard let key = file.text.find("<key>") else { return false }
        return file.text.has("<key>interactions</key>", at: key) && file.text.mentions("<key>version</key>")
    }
}
