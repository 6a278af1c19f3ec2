import HIGCode
import HIGModel
import HIGSyntax

extension ProjectDescription {
    /// Reads Tuist's `Project.swift`, with its helpers. They are interpreted, never compiled or run.
    package init(tuist file: SourceFile, helpers shared: TuistHelpers.Cache, fileSystem: any FileSystem)
        throws(SyntaxError)
    {
        let folders = Path.upwards(from: Path.parent(file.path))
        let root = folders.first { folder in
            ["Tuist", "Tuist.swift", ".git"].contains { fileSystem.exists(Path.join(folder, $0)) }
        }
        let top = root ?? Path.parent(file.path)
        let helpers = shared.value(for: top) { TuistHelpers(root: top, fileSystem: fileSystem) }
        let script = CodeFile(file)
        let outline = try script.outline.mapError {
            SyntaxError("The manifest cannot be read: \($0.message)", at: $0.location)
        }.get()
        let files = [script] + helpers.code.files
        let run = Interpreter(
            script: outline, index: CodeIndex([CodeGroup([script]), helpers.code]), platform: TuistPlatform())
        let project = run.runScript().first { $0.mayBe { $0.symbol?.name == "Project" } }
        var translator = TuistTranslator(run: run)
        let value = translator.literal(project ?? .tooComplex, as: nil, near: file.location(0..<0))
        let comments = outline.directiveComments + helpers.directiveComments
        let manifest = ProjectManifest(paths: files.map(\.source.path), directiveComments: comments, gaps: [])
        self.init(tuist: value, manifest: manifest, path: file.path, root: helpers.root, fileSystem: fileSystem)
    }
}

/// The Swift files that every manifest below a root can use: its own helpers, and those of its local plugins.
package struct TuistHelpers: Sendable {
    /// By their root, so that the projects below one share them.
    package typealias Cache = Memo<String, TuistHelpers>

    let root: String
    let code: CodeGroup
    let directiveComments: [Location]

    init(root: String, fileSystem: any FileSystem) {
        self.root = root
        var owners = [Path.join(root, "Tuist")]
        for name in ["Tuist.swift", "Tuist/Config.swift"] {
            guard let settings = try? fileSystem.source(Path.join(root, name)) else { continue }
            // A plugin's path is one of its strings, from the root or from the file.
            let pieces = settings.text.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false)
            for (number, piece) in pieces.enumerated() where !number.isMultiple(of: 2) {
                let path = String(String(decoding: piece, as: UTF8.self).drop { $0 == "/" })
                owners += [root, Path.parent(settings.path), settings.path].map { Path.resolve(path, from: $0) }
            }
        }
        let starts = owners.uniqued().map { Path.join($0, "ProjectDescriptionHelpers") }
        let paths = reachable(from: starts) { folder -> [String] in
            let entries = ((try? fileSystem.list(folder)) ?? []).filter { $0.kind != .link && !$0.name.hasPrefix(".") }
            return entries.map { Path.join(folder, $0.name) }
        }
        let files = paths.filter { Path.suffix($0) == "swift" }.sorted().compactMap { try? fileSystem.source($0) }
        code = CodeGroup(files.map { CodeFile($0) })
        let commented = code.files.filter { $0.source.text.mentions("higlint:disable") }
        directiveComments = commented.flatMap { (try? $0.outline.get())?.directiveComments ?? [] }
    }
}

/// From the interpreter's values to a `Literal`, in the form that `TuistProject` reads.
private struct TuistTranslator {
    let run: Interpreter
    var valuesLeft: Int = Limits.manifestValues

    /// `type` is what the argument that holds the value is declared as, and `place` is where that is written.
    mutating func literal(_ written: CodeValue, as type: String?, near place: Location, depth: Int = 0) -> Literal {
        valuesLeft -= 1
        guard valuesLeft > 0, depth < 64 else { return Literal(.unknown, at: place) }
        func inner(_ value: CodeValue, as type: String?, near place: Location) -> Literal {
            literal(value, as: type, near: place, depth: depth + 1)
        }
        switch resolved(written, as: type) {
        case .nothing:
            return Literal(.null, at: place)
        case .boolean(let value):
            return Literal(.boolean, text: String(value), at: place)
        case .number(let value):
            return Literal(.number, text: value.compact, at: place)
        case .text(let text):
            return Literal(
                text.isPartial ? .unknown : .string, text: text.isPartial ? "" : text.string,
                at: text.location.map(Self.insideQuotes) ?? place)
        case .list(let list):
            let own = list.location.map(Self.opening) ?? place
            return Literal(list.elements.map { inner($0, as: type, near: own) }, at: own)
        case .table(let table):
            let own = table.location.map(Self.opening) ?? place
            var entries: [Literal.Entry] = []
            for index in stride(from: 0, to: table.elements.count, by: 2) {
                let key = inner(table.elements[index], as: nil, near: own)
                let value = inner(table.elements.dropFirst(index + 1).first ?? .tooComplex, as: nil, near: key.location)
                entries.removeAll { $0.key.text == key.text }
                if value.kind != .null { entries.append(Literal.Entry(key: key, value: value)) }
            }
            return Literal(entries: entries, at: own)
        case .symbol(let symbol):
            var call = Literal(.dictionary, text: symbol.name.nonEmpty ?? "tuple", at: symbol.location ?? place)
            for (position, operand) in (symbol.operands ?? []).enumerated() {
                let key = Literal(.string, text: operand.label ?? String(position), at: operand.location)
                let value = inner(
                    operand.value, as: operand.label.flatMap { TuistPlatform.typesByLabel[$0] }, near: operand.location)
                call.entries.append(Literal.Entry(key: key, value: value))
            }
            return call
        case .spread(let values):
            var unknown = Literal(.unknown, at: values.unknown?.location ?? place)
            if values.unknown == nil { unknown.elements = [inner(values, as: type, near: place)] }
            return unknown
        case .choice(let choice):
            var unknown = Literal(.unknown, at: place)
            unknown.elements = [choice.then, choice.otherwise].map { inner($0, as: type, near: place) }
            return unknown
        case let other:
            return Literal(.unknown, at: other.unknown?.location ?? place)
        }
    }

    /// A helper's `.name` may be of the type, of its elements' type, or of an array.
    private func resolved(_ value: CodeValue, as type: String?) -> CodeValue {
        guard let symbol = value.symbol, symbol.type == nil, let type else { return value }
        let singular = [
            "Destinations": "Destination", "ResourceFileElements": "ResourceFileElement",
            "SourceFilesList": "SourceFileGlob",
        ]
        let owners = [type, singular[type], "Array", "Set", "String"].compactMap { $0 }
        let owner = owners.first { !run.index.members(named: symbol.name, of: $0).isEmpty }
        return owner.map { run.coerce(value, to: TypeName($0)) } ?? value
    }

    private static func opening(_ place: Location) -> Location { place.file.location(place.range.prefix(1)) }

    private static func insideQuotes(_ place: Location) -> Location {
        guard place.range.count > 2, place.file.text.has("\"", at: place.range.lowerBound) else { return place }
        return place.file.location(place.range.dropFirst().dropLast())
    }
}
