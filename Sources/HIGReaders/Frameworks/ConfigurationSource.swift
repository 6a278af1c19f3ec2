import HIGModel
import HIGSyntax

/// A framework's configuration file, in JSON or as a script. A script often wraps what it exports in calls that
/// cannot be followed, so its parts are found by their keys instead.
struct ConfigurationSource {
    private enum Content {
        case json(Literal)
        case script(Script)
    }

    let directiveComments: [Location]
    private let content: Content
    private let evaluator: ScriptEvaluator

    init(_ file: SourceFile, evaluator: ScriptEvaluator) throws(SyntaxError) {
        self.evaluator = evaluator
        if Path.suffix(file.path) == "json" {
            let tree = try ValueTree(json: file)
            content = .json(Literal(tree.root["expo"] ?? tree.root))
            directiveComments = tree.directiveComments
        } else {
            let script = try Script(file, language: .javaScript)
            content = .script(script)
            directiveComments = script.directiveComments
        }
    }

    /// The value at the end of a path of keys. In a script, that of the last key wherever it stands.
    func value(at keys: String...) -> Literal? {
        switch content {
        case .json(let root):
            return keys.reduce(root) { $0?[$1] }
        case .script(let script):
            let key = keys.last ?? ""
            let places = (script.places(of: key) + script.places(ofString: key)).filter { index in
                script[script.parents[index]] == "{" && ["{", ","].contains(script[index - 1])
            }
            return agreed(places, in: script) { script.expression(from: script[$0 + 1] == ":" ? $0 + 2 : $0) }
        }
    }

    /// The options of an Expo plugin: `["name", options]`.
    func options(ofPlugin name: String) -> Literal? {
        switch content {
        case .json(let root):
            return root["plugins"]?.elements.last { $0.elements.first?.text == name }?.elements.dropFirst().first
        case .script(let script):
            let places = script.places(ofString: name).filter { script[$0 - 1] == "[" && script[$0 + 1] == "," }
            let options = agreed(places, in: script) { script.expression(from: $0 + 2) }
            // The list of plugins may itself start with this name.
            return options?.kind == .string || (options?.kind == .array && options?.elements.first?.kind == .string)
                ? nil : options
        }
    }

    /// The `name` of what the file gives.
    var name: String? {
        guard case .script(let script) = content else { return value(at: "name")?.string }
        guard var root = evaluator.export("default", of: script) else { return nil }
        if case .function = root.content {
            root = evaluator.call(
                root, [.keyed("0", evaluator.unknown(at: root.location), at: root.location)], at: root.location)
        }
        return evaluator.member("name", of: root).text
            ?? evaluator.member("name", of: evaluator.member("expo", of: root)).text
    }

    /// Unknown where several places give a value, since which of them counts is not known.
    private func agreed(_ places: [Int], in script: Script, expression: (Int) -> Range<Int>) -> Literal? {
        let live = places.filter { !expression($0).isEmpty && evaluator.reach(of: $0, in: script) != .never }
        guard let place = live.first else { return nil }
        guard live.count == 1 else { return Literal(.unknown, at: script.location(place)) }
        return evaluator.value(expression(place), in: ScriptEvaluator.Scope(script: script)).literal
    }
}
