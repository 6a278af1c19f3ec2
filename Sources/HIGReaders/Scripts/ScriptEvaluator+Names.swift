import HIGModel
import HIGSyntax

extension ScriptEvaluator {
    private static let adding: Set<String> = ["push", "unshift", "add", "Add", "insert", "Insert"]
    private static let addingLists: Set<String> = ["addAll", "insertAll", "AddRange"]
    private static let removing: Set<String> = [
        "pop", "shift", "splice", "clear", "Clear", "remove", "Remove", "removeAt", "RemoveAt", "removeLast",
        "removeWhere", "retainWhere", "RemoveAll",
    ]

    func value(ofNameAt index: Int, in scope: Scope) -> ScriptValue {
        let script = scope.script
        let name = script[index]
        let place = script.location(index)
        if name == "this" {
            let around = sequence(first: script.parents[index]) { $0 < 0 ? nil : script.parents[$0] }
            let brace = around.first(where: script.outline.types.contains)
            return ScriptValue(brace.map { .type(script, brace: $0) } ?? .unknown, at: place)
        }
        if let declaration = declaration(ofNameAt: index, in: script) {
            return value(of: declaration, usedAt: index, in: scope)
        }
        if name == "require" || name == "import", script[index + 1] == "(", let module = script.string(index + 2) {
            // Calling a module gives the module, so the argument that follows does no harm.
            return self.module(module, importedBy: script, at: place)
        }
        return elsewhere(name, seenFrom: script) ?? outside(module: "", names: [name], at: place)
    }

    func member(_ name: String, of owner: ScriptValue) -> ScriptValue {
        let place = owner.location
        switch owner.content {
        case .object(let fields):
            let field = fields.last { $0.key.text == name || $0.key.kind == .unknown }
            guard field?.key.kind != .unknown else { return unknown(at: place) }
            return field?.value ?? ScriptValue(.scalar(.null, ""), at: place)
        case .type(let script, let brace):
            let declaration = script.outline.declarations[name]?.last { script.parents[$0.token] == brace }
            return declaration.map { value(of: $0, usedAt: nil, in: Scope(script: script)) }
                ?? enumCase(name, in: brace, of: script) ?? unknown(at: place)
        case .module(let script):
            return export(name, of: script) ?? unknown(at: place)
        case .outside(let module, let names, _):
            return outside(module: module, names: name == "default" ? names : names + [name], at: place)
        default:
            return unknown(at: place)
        }
    }

    /// A case of a Dart enumeration, of which only the `name` is known.
    private func enumCase(_ name: String, in brace: Int, of script: Script) -> ScriptValue? {
        guard script.language == .dart, script[brace - 2] == "enum", script.outline.declarations["name"] == nil,
            let index = script.places(of: name).first(where: { script.parents[$0] == brace })
        else { return nil }
        let place = script.location(index)
        let others = ScriptValue.Field(key: Literal(.unknown, at: place), value: unknown(at: place))
        return ScriptValue(
            .object([others, .keyed("name", ScriptValue(.scalar(.string, name), at: place), at: place)]), at: place)
    }

    /// The innermost one that is visible.
    private func declaration(ofNameAt index: Int, in script: Script) -> ScriptOutline.Declaration? {
        let all = script.outline.declarations[script[index]] ?? []
        let visible: [ScriptOutline.Declaration]? = bounded(steps: all.count) {
            let namesType = all.contains { if case .type = $0.meaning { true } else { false } }
            return all.filter { declaration in
                guard declaration.scope.contains(index) else { return false }
                let isInType = script.outline.types.contains(script.parents[declaration.token])
                // JavaScript's members need `this`, and a constructor stands for its class.
                guard case .function = declaration.meaning else { return !isInType || script.language != .javaScript }
                if script.language == .javaScript { return ["function", "*"].contains(script[declaration.token - 1]) }
                return !namesType
            }
        }
        guard let visible else {
            return ScriptOutline.Declaration(token: index, scope: index..<index, meaning: .unknown)
        }
        return visible.min { $0.scope.count < $1.scope.count }
    }

    private func value(of declaration: ScriptOutline.Declaration, usedAt use: Int?, in scope: Scope) -> ScriptValue {
        let script = scope.script
        let place = script.location(declaration.token)
        switch declaration.meaning {
        case .variable(let initial, let key):
            let whole = value(initial, in: scope)
            return changed(key.map { member($0, of: whole) } ?? whole, declaredBy: declaration, usedAt: use, in: scope)
        case .parameter(let function, let position, let key, let fallback):

            let name = script[declaration.token]
            let given = scope.frame[function]?.first { $0.key.text == name || $0.key.text == String(position) }?.value
            var whole = given ?? fallback.map { value($0, in: scope) } ?? ScriptValue(.scalar(.null, ""), at: place)
            // With no call in sight, a default list may well be installed, while a default text says nothing.
            let isCalled: Bool = scope.frame[function] != nil
            if !isCalled, whole.elements == nil { whole = unknown(at: script.location(use ?? declaration.token)) }
            return changed(key.map { member($0, of: whole) } ?? whole, declaredBy: declaration, usedAt: use, in: scope)
        case .function(let start, let isGetter):
            return isGetter
                ? result(of: start, in: scope) : ScriptValue(.function(script, start: start, scope.frame), at: place)
        case .type(let brace):
            return ScriptValue(.type(script, brace: brace), at: place)
        case .imported(let name, let member):
            let module = module(name, importedBy: script, at: place)
            return member.map { self.member($0, of: module) } ?? module
        case .unknown:
            return unknown(at: place)
        }
    }

    /// A variable's value after the assignments and additions that iOS reaches before its use.
    private func changed(
        _ initial: ScriptValue, declaredBy declaration: ScriptOutline.Declaration, usedAt use: Int?, in scope: Scope
    ) -> ScriptValue {
        let script = scope.script
        let places = script.places(of: script[declaration.token])
        let found: ScriptValue? = bounded(steps: places.count) {
            var result = initial
            for index in places where index != declaration.token && declaration.scope.contains(index) {
                guard !script.isMember(index) || script[index - 2] == "this",
                    let change = change(at: index, in: script),
                    script.isMember(index) || self.declaration(ofNameAt: index, in: script)?.token == declaration.token
                else { continue }
                let function = innermostFunction(around: index, in: script)
                let isInLine = function == innermostFunction(around: declaration.token, in: script)
                let isLater = use.map { $0 < script.expression(from: index).upperBound } ?? false
                if isLater, let use, function == innermostFunction(around: use, in: script), isInLine || use >= index {
                    continue
                }
                let reach = reach(of: index, within: declaration.scope, in: scope)
                guard reach != .never else { continue }
                result = applying(change, to: result, reach: isInLine ? reach : min(reach, .sometimes), in: scope)
            }
            return result
        }
        return found ?? unknown(at: initial.location)
    }

    /// The token that changes the variable at an index: an assignment, or a method of lists.
    private func change(at index: Int, in script: Script) -> (token: Int, isOfPart: Bool)? {
        var next = index + 1
        var steps = 0
        while true {
            if ["=", "+=", "-=", "??=", "++", "--"].contains(script[next]) { return (next, steps > 0) }
            if script.isMember(next + 1) {
                let name = script[next + 1]
                let changes =
                    Self.adding.contains(name) || Self.addingLists.contains(name) || Self.removing.contains(name)
                if changes, script[next + 2] == "(" { return (next + 1, steps > 0) }
                next += 2
            } else if script[next] == "[" {
                next = script.after(next)
            } else {
                return nil
            }
            steps += 1
        }
    }

    private func applying(
        _ change: (token: Int, isOfPart: Bool), to old: ScriptValue, reach: Likelihood, in scope: Scope
    ) -> ScriptValue {
        let script = scope.script
        let word = script[change.token]
        let place = script.location(change.token)
        if change.isOfPart { return old.elements == nil && old.truth == nil ? old : unknown(at: old.location) }
        if word == "=" {
            let new = value(script.expression(from: change.token + 1), in: scope)
            guard reach != .perhapsOtherPlatform else { return unknown(at: place) }
            return reach == .always ? new : ScriptValue(oneOf: [old, new], at: place)
        }
        guard Self.adding.contains(word) || Self.addingLists.contains(word) else { return unknown(at: place) }
        guard let elements = old.elements else { return old }
        var added = [unknown(at: place)]
        if reach != .perhapsOtherPlatform {
            added = script.parts(of: change.token + 1).map { part in
                value(script[part.lowerBound] == "..." ? part.dropFirst() : part, in: scope)
            }
        }
        added = added.filter { !$0.isScalar }.map { reach == .always ? $0 : $0.inBranch("\(change.token)") }
        return ScriptValue(.list(elements + added), at: old.location)
    }

    // MARK: Other files

    private func module(_ name: String, importedBy script: Script, at place: Location) -> ScriptValue {
        guard let path = scripts.path(ofModule: name, importedBy: script) else {
            return ScriptValue(
                .outside(module: script.language == .dart ? "" : name, names: [], arguments: nil), at: place)
        }
        return ScriptValue(scripts.script(path).map(ScriptValue.Content.module) ?? .unknown, at: place)
    }

    func export(_ name: String, of script: Script) -> ScriptValue? {
        let found: ScriptValue?? = bounded(steps: 100) {
            let scope = Scope(script: script)
            if let declaration = script.outline.declarations[name]?.first(where: { $0.scope == script.tokens.indices })
            {
                return value(of: declaration, usedAt: nil, in: scope)
            }
            if let index = script.places(of: "exports").first(where: { script[$0 + 1] == "=" }) {
                let whole = value(script.expression(from: index + 2), in: scope)
                return name == "default" ? whole : member(name, of: whole)
            }
            if name == "default", let index = script.places(of: name).first(where: { script[$0 - 1] == "export" }) {
                return value(script.expression(from: index + 1), in: scope)
            }
            return value(name, inModules: script.outline.openModules.filter(\.isExported).map(\.module), of: script)
        }
        return found ?? unknown(at: script.location(0))
    }

    /// Dart sees the names of the files that it imports, and C# the classes of its project.
    private func elsewhere(_ name: String, seenFrom script: Script) -> ScriptValue? {
        switch script.language {
        case .javaScript: return nil
        case .dart: return value(name, inModules: script.outline.openModules.map(\.module), of: script)
        case .cSharp:
            let paths = bounded(steps: 1000) { scripts.paths(mentioning: ["class \(name)"]) } ?? []
            return paths.lazy.compactMap { self.scripts.script($0).flatMap { self.export(name, of: $0) } }.first
        }
    }

    private func value(_ name: String, inModules modules: [String], of script: Script) -> ScriptValue? {
        for path in modules.compactMap({ scripts.path(ofModule: $0, importedBy: script) }) {
            guard !searching.contains(path), scripts.mayExport(name, from: path), let other = scripts.script(path)
            else { continue }
            searching.append(path)
            defer { searching.removeLast() }
            if let found = export(name, of: other) { return found }
        }
        return nil
    }
}
