import HIGModel
import HIGSyntax

/// One quick action as a script or a configuration gives it to a library.
struct LibraryItem: Sendable {
    /// A dictionary with the library's keys.
    let fields: Literal
    /// Items with different values are not known to show together.
    var batch: String
    var isConfigured: Bool = false
}

/// The quick actions that an app's scripts give to one library.
struct LibraryCalls {
    private static let appActionLabels: [String] = ["id", "title", "subtitle", "icon"]

    private(set) var items: [LibraryItem] = []
    /// The places that give items which were not followed.
    private(set) var unknown: [Location] = []
    /// The test for 3D Touch without which every call is skipped.
    var forceGate: Location? { gates.contains(nil) ? nil : gates.first ?? nil }
    private var gates: [Location?] = []
    private let library: Library
    private let evaluator: ScriptEvaluator
    /// For each of `items`, the branches that it depends on.
    private var branches: [String?] = []

    init(to library: Library, evaluator: ScriptEvaluator) {
        self.library = library
        self.evaluator = evaluator
        let words =
            library.language == .javaScript
            ? [library.name] : library.language == .dart ? library.setters : ["AppAction"]
        for script in evaluator.scripts.scripts(mentioning: words) where script.language == library.language {
            let names = library.setters + script.aliases(of: library.setters, from: library.name)
            for index in names.uniqued().flatMap(script.places(of:)).sorted() where script[index + 1] == "(" {
                guard let isCall = evaluator.bounded(steps: 1000, { isCall(at: index, in: script) }) else {
                    unknown.append(script.location(index))
                    break
                }
                if isCall == true { read(callAt: index, in: script) }
                if isCall == nil { unknown.append(script.location(index)) }
            }
        }
        separateBranches()
    }

    /// Adds the list of a configuration file.
    mutating func add(configured list: Literal) {
        if list.kind != .array || list.elements.contains(where: { $0.kind == .unknown }) {
            unknown.append(list.location)
        }
        let configured = list.elements.filter { $0.kind == .dictionary }
        items = configured.map { LibraryItem(fields: $0, batch: "configuration", isConfigured: true) } + items
    }

    /// Nil where it is not known whose function it is.
    private func isCall(at index: Int, in script: Script) -> Bool? {
        guard script.outline.functions[index + 1] == nil else { return false }
        let chain = script.chain(endingAt: index)
        switch library.language {
        case .javaScript:
            let callee = evaluator.value(chain, in: ScriptEvaluator.Scope(script: script))
            // The library may have been handed here.
            if case .unknown = callee.content, script.isMember(index), script[index] != "set" { return nil }
            return callee.name(in: library.name).map(library.setters.contains) ?? false
        case .dart:
            return script.isMember(index)
        case .cSharp:
            return script.isMember(index) && chain.contains { script[$0].lowercased().mentions("appaction") }
        }
    }

    private mutating func read(callAt index: Int, in script: Script) {
        let reach = evaluator.reach(of: index, in: script)
        let place = script.location(index)
        guard reach != .never else { return }
        guard reach != .perhapsOtherPlatform else { return unknown.append(place) }
        gates.append(gate(around: index, in: script))

        // These add to the list, where the others replace it.
        let isAddition = script[index].lowercased().hasPrefix("add")
        for (number, value) in values(givenAt: index, in: script).enumerated() {
            let batch = "\(Path.name(script.file.path))#\(isAddition ? script.parents[index] : index).\(number)"
            let isOwnStatement =
                isAddition && reach < .always && script[script.chain(endingAt: index).lowerBound - 1] != "{"
            add(isOwnStatement ? value.inBranch("\(index)") : value, batch: batch, branch: nil, call: place)
        }
    }

    /// Runs the callback of the library's test as on a device without 3D Touch.
    private func gate(around index: Int, in script: Script) -> Location? {
        for function in evaluator.functions(around: index, in: script) {
            let test = script.parents[function.extent.lowerBound] - 1
            guard script[test] == library.forceTest else { continue }
            let place = script.location(test)
            let given = [ScriptValue(.scalar(.null, ""), at: place), ScriptValue(false, at: place)]
            let arguments = given.enumerated().map { ScriptValue.Field.keyed(String($0), $1, at: place) }
            let scope = ScriptEvaluator.Scope(script: script, frame: [function.extent.lowerBound: arguments])
            if evaluator.reach(of: index, within: function.body, in: scope) == .never { return place }
        }
        return nil
    }

    /// What a call is given, for each call of the function around it if that is where the items come from.
    private func values(givenAt index: Int, in script: Script) -> [ScriptValue] {
        let own = value(givenAt: index, in: ScriptEvaluator.Scope(script: script))
        guard let function = evaluator.namedFunction(around: index, in: script),
            dependsOnParameters(index + 1, of: function, in: script)
        else { return [own] }
        var found: [ScriptValue] = []
        var hasOtherUses = false
        let sawAll = evaluator.uses(of: function, in: script) { use, user in
            let scope = ScriptEvaluator.Scope(script: user)
            let reach = evaluator.reach(of: use, in: user)
            guard reach != .never else { return true }
            guard user[use + 1] == "(", reach != .perhapsOtherPlatform,
                case .function(let owner, function.extent.lowerBound, _) = evaluator.value(
                    user.chain(endingAt: use), in: scope
                ).content,
                owner === script
            else {
                hasOtherUses = true
                return true
            }
            let frame: ScriptValue.Frame = [function.extent.lowerBound: evaluator.arguments(at: use + 1, in: scope)]
            found.append(value(givenAt: index, in: ScriptEvaluator.Scope(script: script, frame: frame)))
            return true
        }
        return found.isEmpty || hasOtherUses || !sawAll ? found + [own] : found
    }

    /// Whether an argument is just a parameter, or a member or method of one.
    private func dependsOnParameters(_ opening: Int, of function: ScriptOutline.Function, in script: Script) -> Bool {
        let range = script[opening + 1] == "{" ? script.inside(opening + 1) : script.inside(opening)
        return script.outermost(range).contains { index in
            script.outline.declarations[script[index]]?.contains { declaration in
                if case .parameter(function.extent.lowerBound, _, _, _) = declaration.meaning { true } else { false }
            } ?? false
        }
    }

    private func value(givenAt index: Int, in scope: ScriptEvaluator.Scope) -> ScriptValue {
        let arguments = evaluator.arguments(at: index + 1, in: scope)
        let place = scope.script.location(index)
        if scope.script[index] == "AddAppAction", arguments.count > 1 {
            return ScriptValue(.outside(module: "", names: ["AppAction"], arguments: arguments), at: place)
        }
        let values = arguments.map {
            library.name == Library.capacitor.name ? evaluator.member("shortcuts", of: $0.value) : $0.value
        }
        return ScriptValue(.list(library.language == .cSharp ? values : Array(values.prefix(1))), at: place)
    }

    private mutating func add(_ value: ScriptValue, batch: String, branch outer: String?, call: Location) {
        let branch = [outer, value.branch].compactMap { $0 }.joined(separator: "/").nonEmpty
        var fields: [ScriptValue.Field]
        switch value.content {
        case .scalar:
            return
        case .list(let elements):
            for element in elements { add(element, batch: batch, branch: branch, call: call) }
            return
        case .object(let own) where library.language == .javaScript:
            fields = own
        case .outside(_, let names, let arguments?) where ["ShortcutItem", "AppAction", "new"].contains(names.last):
            fields = arguments
            for (position, label) in Self.appActionLabels.enumerated().prefix(fields.count)
            where fields[position].key.text == String(position) {
                fields[position] = .keyed(label, fields[position].value, at: fields[position].key.location)
            }
        default:
            return unknown.append(call)
        }
        let item = LibraryItem(fields: ScriptValue.dictionary(fields, at: value.location), batch: batch)
        // One list may be installed in several places.
        let isRepeat = items.contains {
            $0.batch != batch && $0.fields.location == value.location && type(of: $0) == type(of: item)
        }
        guard !isRepeat else { return }
        guard items.count < Limits.listLength else { return unknown.append(call) }
        items.append(item)
        branches.append(branch)
    }

    private func type(of item: LibraryItem) -> String? { item.fields[library.typeKey]?.string }

    /// An item in a branch shows beside those that are always there, and may not beside one of another branch.
    private mutating func separateBranches() {
        let certain = zip(items, branches).filter { $1 == nil }.map(\.0)
        for (index, branch) in branches.enumerated() {
            let item = items[index]
            guard let branch, !certain.contains(where: { $0.batch == item.batch && type(of: $0) == type(of: item) })
            else { continue }
            items[index].batch += "/\(branch)"
        }
    }
}

extension ScriptValue {
    /// Its last name, if it comes from a package or from one of that package's files.
    func name(in package: String) -> String? {
        guard case .outside(let module, let names, _) = content, module == package || module.hasPrefix(package + "/")
        else { return nil }
        return names.last
    }
}

extension Script {
    /// The other names under which the file imports these.
    func aliases(of names: [String], from package: String) -> [String] {
        let found: [String] = outline.declarations.compactMap { alias, declarations in
            guard case .imported(let module, let name?)? = declarations.first?.meaning else { return nil }
            return module.hasPrefix(package) && names.contains(name) ? alias : nil
        }
        return found.sorted()
    }
}
