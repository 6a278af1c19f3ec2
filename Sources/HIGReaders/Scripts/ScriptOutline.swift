import HIGModel

/// What a script declares and imports, each name with the tokens in which it is visible.
struct ScriptOutline: Sendable {
    struct Function: Sendable {
        /// Its parameters and body.
        let extent: Range<Int>
        let body: Range<Int>
        /// Whether its body is one expression.
        let isExpression: Bool
        /// The name that it is declared with or assigned to.
        var name: Int?
    }

    enum Meaning: Sendable {
        /// `key` is the member that a pattern takes from the value.
        case variable(Range<Int>, key: String? = nil)
        case parameter(of: Int, position: Int, key: String?, fallback: Range<Int>?)
        /// A function or getter, by the token that starts its extent.
        case function(Int, isGetter: Bool)
        /// A class or enumeration, by its opening brace.
        case type(Int)
        /// `name` is nil for the whole module.
        case imported(module: String, name: String?)
        case unknown
    }

    struct Declaration: Sendable {
        let token: Int
        let scope: Range<Int>
        let meaning: Meaning
    }

    private static let statementWords: Set<String> = [
        "if", "for", "foreach", "while", "switch", "using", "lock", "with", "await",
    ]
    private static let wordsBeforeUses: Set<String> = [
        "return", "else", "await", "yield", "throw", "case", "in", "is", "as", "new", "do", "out", "ref", "using",
    ]

    /// By the token that starts their extent.
    private(set) var functions: [Int: Function] = [:]
    private(set) var declarations: [String: [Declaration]] = [:]
    /// The opening braces of classes and enumerations.
    private(set) var types: Set<Int> = []
    /// The modules whose names are all visible here: Dart's imports, and `export *`.
    private(set) var openModules: [(module: String, isExported: Bool)] = []
    /// The tokens of import and export lists.
    private(set) var importTokens: Set<Int> = []

    init(_ script: Script) {
        for index in script.tokens.indices where !importTokens.contains(index) {
            if script[index] == "(" { readFunction(at: index, in: script) }
            guard script.kind(index) == .name, !script.isMember(index) else { continue }
            switch script[index] {
            case "import", "export", "part": readImport(at: index, in: script)
            case "class", "enum", "extension", "mixin", "struct", "record": readType(at: index, in: script)
            default: readName(at: index, in: script)
            }
        }
    }

    private mutating func declare(_ index: Int, in script: Script, _ meaning: Meaning, scope: Range<Int>? = nil) {
        guard script.kind(index) == .name else { return }
        let declaration = Declaration(token: index, scope: scope ?? script.scope(of: index), meaning: meaning)
        declarations[script[index], default: []].append(declaration)
    }

    private mutating func readImport(at start: Int, in script: Script) {
        if script.language == .dart {
            let quote = script[start + 1] == "of" ? start + 2 : start + 1
            guard let module = script.string(quote) else { return }
            importTokens.formUnion(script.expression(from: start))
            guard script[quote + 1] == "as" else { return openModules.append((module, script[start] != "import")) }
            return declare(quote + 2, in: script, .imported(module: module, name: nil))
        }
        let clause = sequence(first: start + 1, next: script.after).prefix(8)
        guard let from = clause.first(where: { script[$0] == "from" || script[$0] == ";" || script[$0] == "=" }),
            script[from] == "from", let module = script.string(from + 1),
            !clause.contains(where: { $0 < from && script[$0] == "import" })
        else { return }
        importTokens.formUnion(start...from + 1)
        let file = script.tokens.indices
        for index in clause where index < from {
            if script[index] == "*", script[index + 1] != "as" { openModules.append((module, true)) }
            for part in script[index] == "{" ? script.parts(of: index) : [] {
                let name = script[part.count > 2 ? part.upperBound - 3 : part.upperBound - 1]
                declare(part.upperBound - 1, in: script, .imported(module: module, name: name), scope: file)
            }
            guard script[index + 1] == "," || index + 1 == from else { continue }
            let name = script[index - 1] == "as" ? nil : "default"
            declare(index, in: script, .imported(module: module, name: name), scope: file)
        }
    }

    private mutating func readType(at keyword: Int, in script: Script) {
        let head = sequence(first: keyword + 1, next: script.after).prefix(40)
        guard script.kind(keyword + 1) == .name,
            let brace = head.first(where: { ["{", ";", "="].contains(script[$0]) }), script[brace] == "{"
        else { return }
        types.insert(brace)
        // A C# class is wanted by its name alone, whatever namespace is around it.
        declare(keyword + 1, in: script, .type(brace), scope: script.language == .cSharp ? script.tokens.indices : nil)
    }

    private mutating func readName(at index: Int, in script: Script) {
        let previous = script[index - 1]
        let next = script[index + 1]
        let isInType = types.contains(script.parents[index])
        let isGetter = script.language == .dart ? previous == "get" : script.language == .cSharp && isInType
        if isGetter, next == "=>" || (next == "{" && previous == "get") {
            guard addFunction(from: index, bodyAt: index + 1, name: index, in: script) else { return }
            return declare(index, in: script, .function(index, isGetter: true))
        }
        if next == "=>", previous != ":" || script[index - 2] != ")" {
            guard addFunction(from: index, bodyAt: index + 1, name: nil, in: script) else { return }
            return declareParameters([index..<index + 1], of: index, in: script)
        }
        if previous == ",", next == "=", script[script.parents[index]] != "(" {
            declareVariable(index, in: script)
        } else if script.language == .javaScript {
            let keywords = ["const", "let", "var"]
            if keywords.contains(script[index]), next == "{" || next == "[" { readPattern(at: index + 1, in: script) }
            let isField = isInType && previous != ":" && ["=", ":"].contains(next)
            if keywords.contains(previous) || isField { declareVariable(index, in: script) }
        } else if ["=", ";", "in"].contains(next), !Self.wordsBeforeUses.contains(previous) {
            let followsType = script.kind(index - 1) == .name || previous == "?" || script[index - 2] == "["
            if followsType { declareVariable(index, in: script) }
        }
    }

    private func initialValue(after index: Int, in script: Script) -> Range<Int>? {
        let rest = script.expression(from: index)
        let equals = sequence(first: index, next: script.after).prefix(50).prefix { $0 < rest.upperBound }.first {
            script[$0] == "="
        }
        return equals.map { $0 + 1..<rest.upperBound }
    }

    private mutating func declareVariable(_ index: Int, in script: Script) {
        let isLoop = script[index + 1] == "in" || script[index + 1] == "of"
        let value = initialValue(after: index, in: script) ?? index..<index
        declare(index, in: script, isLoop ? .unknown : .variable(value))
    }

    private mutating func readPattern(at opening: Int, in script: Script) {
        let value = script[opening] == "{" ? initialValue(after: opening, in: script) : nil

        for (name, key) in names(inPattern: opening, of: script) {
            let meaning = key.flatMap { key in value.map { Meaning.variable($0, key: key) } }
            declare(name, in: script, meaning ?? .unknown, scope: script.scope(of: opening))
        }
    }

    /// The names that a JavaScript pattern binds, each with its key where it is simply a member.
    private func names(inPattern opening: Int, of script: Script) -> [(name: Int, key: String?)] {
        script.parts(of: opening).flatMap { part -> [(name: Int, key: String?)] in
            let start = part.lowerBound
            let name = script[start] == "..." ? start + 1 : script[start + 1] == ":" ? start + 2 : start
            if script.kind(name) == .open { return names(inPattern: name, of: script).map { ($0.name, nil) } }
            let isPlain = script[opening] == "{" && script[start] != "..." && name == part.upperBound - 1
            return [(name, isPlain ? script[start] : nil)]
        }
    }

    private mutating func readFunction(at opening: Int, in script: Script) {
        guard !Self.statementWords.contains(script[opening - 1]) else { return }
        var next = script.after(opening)
        if script[next] == ":", script.language == .javaScript {
            // A return type, unless the colon belongs to `a ? f(b) : c`.
            let type = sequence(first: next + 2, next: script.after).prefix(12).prefix {
                !["(", ")", ";", ",", "?", "="].contains(script[$0])
            }
            guard script.kind(next + 1) == .name else { return }
            next = type.first { script[$0] == "=>" || script[$0] == "{" } ?? next
        }
        while ["async", "sync", "*"].contains(script[next]) { next += 1 }
        let before = opening - 1
        let isNamed =
            script.kind(before) == .name && !["function", "async", "return"].contains(script[before])
            && !script.isMember(before)
        guard script[before - 1] != "new", script[before] != "new",
            addFunction(from: opening, bodyAt: next, name: isNamed ? before : nil, in: script)
        else { return }
        if isNamed { declare(before, in: script, .function(opening, isGetter: script[before - 1] == "get")) }
        declareParameters(script.parts(of: opening), of: opening, in: script)
    }

    private mutating func addFunction(from start: Int, bodyAt mark: Int, name: Int?, in script: Script) -> Bool {
        guard script[mark] == "=>" || script[mark] == "{" else { return false }
        let brace = script[mark] == "{" ? mark : script[mark + 1] == "{" && script.language != .dart ? mark + 1 : nil
        let body = brace.map(script.inside) ?? script.expression(from: mark + 1)
        var lead = start - 1
        while ["async", "function", "(", "useCallback"].contains(script[lead]) { lead -= 1 }
        let assigned = (script[lead] == "=" || script[lead] == ":") && script.kind(lead - 1) == .name ? lead - 1 : nil
        functions[start] = Function(
            extent: start..<(brace.map(script.after) ?? body.upperBound), body: body, isExpression: brace == nil,
            name: name ?? assigned)
        return true
    }

    private mutating func declareParameters(_ parts: [Range<Int>], of function: Int, in script: Script) {
        guard let scope = functions[function]?.extent else { return }
        for (position, part) in parts.enumerated() {
            let start = part.lowerBound
            if script.language == .javaScript, script.kind(start) == .open {
                for (name, key) in names(inPattern: start, of: script) {
                    let meaning = key.map {
                        Meaning.parameter(of: function, position: position, key: $0, fallback: nil)
                    }
                    declare(name, in: script, meaning ?? .unknown, scope: scope)
                }
                continue
            }
            // Dart's optional parameters are in a group of their own.
            let optional = script.language == .dart && script.kind(start) == .open ? script.parts(of: start) : [part]
            for (offset, parameter) in optional.enumerated() {
                let head = script.outermost(parameter).prefix { script[$0] != "=" && script[$0] != ":" }
                guard let name = head.last(where: { script.kind($0) == .name }) else { continue }
                let meaning = Meaning.parameter(
                    of: function, position: position + offset, key: nil,
                    fallback: initialValue(after: name, in: script))
                declare(name, in: script, script[start] == "..." ? .unknown : meaning, scope: scope)
            }
        }
    }
}
