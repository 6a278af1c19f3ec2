import HIGModel
import HIGSyntax

/// Works out literals, constants and simple functions of scripts as they are on iOS. Nothing is run: what takes more
/// is unknown, and so is everything once the steps are spent.
final class ScriptEvaluator {
    struct Scope {
        let script: Script
        var frame: ScriptValue.Frame = [:]
        /// Whether only a test of the platform can rule code out. A flag may be set from a file that was not read.
        var trustsOnlyPlatformTests: Bool = false
    }

    /// From the loosest binding to the tightest.
    private static let operators: [[String]] = [["??"], ["||"], ["&&"], ["==", "===", "!=", "!=="], ["+"]]

    let scripts: ScriptSet
    /// The files whose names are being searched, since Dart's parts and exports lead in circles.
    var searching: [String] = []
    /// How often a value has come from the platform.
    private(set) var platformValues: Int = 0
    private var stepsLeft: Int = Limits.scriptSteps
    private var depth: Int = 0

    init(_ scripts: ScriptSet) { self.scripts = scripts }

    /// Nil where the steps are spent or the work is nested too deeply.
    func bounded<Result>(steps: Int, _ work: () -> Result) -> Result? {
        stepsLeft -= steps + 1
        guard stepsLeft > 0, depth < Limits.scriptDepth else { return nil }
        depth += 1
        defer { depth -= 1 }
        return work()
    }

    /// Gives a call only a share of the steps, so that one that leads deep into the app leaves enough for the rest.
    func withShareOfSteps<Result>(_ work: () -> Result) -> Result {
        let kept = stepsLeft - min(max(stepsLeft, 0) / 4, 20_000)
        stepsLeft -= kept
        defer { stepsLeft = max(stepsLeft, 0) + kept }
        return work()
    }

    func value(_ range: Range<Int>, in scope: Scope) -> ScriptValue {
        let outermost = stepsLeft > 0 ? scope.script.outermost(range) : []
        let found = outermost.isEmpty ? nil : bounded(steps: outermost.count) { operation(range, outermost, in: scope) }
        return found ?? ScriptValue(.unknown, at: scope.script.location(range.lowerBound))
    }

    /// The operator at which an expression parts in two.
    func loosestOperator(among outermost: [Int], in script: Script) -> Int? {
        Self.operators.lazy.compactMap { level in outermost.last { level.contains(script[$0]) } }.first
    }

    private func operation(_ range: Range<Int>, _ outermost: [Int], in scope: Scope) -> ScriptValue {
        let script = scope.script
        let start = range.lowerBound
        let place = script.location(start)
        if let head = outermost.prefix(4).first(where: { script.outline.functions[$0] != nil }),
            (start..<head).allSatisfy({ ["async", "function"].contains(script[$0]) || script[$0 - 1] == "function" })
        {
            return ScriptValue(.function(script, start: head, scope.frame), at: place)
        }
        if let choice = script.ternary(outermost, in: range) {
            let test = value(choice.condition, in: scope)
            if let truth = test.truth { return value(truth ? choice.then : choice.otherwise, in: scope) }
            guard !test.mayTestPlatform else { return unknown(at: place, from: [test]) }
            return ScriptValue(oneOf: [value(choice.then, in: scope), value(choice.otherwise, in: scope)], at: place)
        }
        if let index = loosestOperator(among: outermost, in: script) {
            return binary(script[index], value(start..<index, in: scope)) {
                value(index + 1..<range.upperBound, in: scope)
            }
        }
        if let cast = outermost.first(where: { ["as", "satisfies"].contains(script[$0]) && !script.isMember($0) }) {
            return value(start..<cast, in: scope)
        }
        switch script[start] {
        case "!":
            let operand = value(start + 1..<range.upperBound, in: scope)
            return operand.truth.map { ScriptValue(!$0, at: place) } ?? unknown(at: place, from: [operand])
        case "new" where script.language == .cSharp && script[outermost.last ?? start] == "{":
            return list(at: outermost.last ?? start, in: scope)
        case "await", "const", "new":
            if script[start] != "new" || script[start + 1] != "(" {
                return value(start + 1..<range.upperBound, in: scope)
            }
        default: break
        }
        var result = chain(range, outermost, in: scope)
        if result.truth == nil, range.prefix(20).contains(where: { ScriptPlatform.isHint(script.tokens[$0].text) }) {
            result.mayTestPlatform = true
        }
        return result
    }

    /// A name from outside the app, or a call of one.
    func outside(module: String, names: [String], arguments: [ScriptValue.Field]? = nil, at place: Location)
        -> ScriptValue
    {
        guard let known = ScriptPlatform.value(of: names, arguments: arguments, at: place) else {
            return ScriptValue(.outside(module: module, names: names, arguments: arguments), at: place)
        }
        platformValues += 1
        return known
    }

    func unknown(at place: Location, from operands: [ScriptValue] = []) -> ScriptValue {
        var result = ScriptValue(.unknown, at: place)
        result.mayTestPlatform = operands.contains { $0.mayTestPlatform || $0.text.map(ScriptPlatform.isName) == true }
        return result
    }

    private func binary(_ symbol: String, _ left: ScriptValue, _ second: () -> ScriptValue) -> ScriptValue {
        let place = left.location
        if symbol == "??", left.truth != nil { return left.isNull ? second() : left }
        if symbol == "||" || symbol == "&&", let truth = left.truth {
            return truth == (symbol == "||") ? left : second()
        }
        let right = second()
        switch symbol {
        case "||" where right.isScalar && right.text == "true", "&&" where right.truth == false:
            return right
        case "&&" where !left.mayTestPlatform:
            return ScriptValue(oneOf: [right, ScriptValue(false, at: place)], at: place)
        case "??", "||":
            return left.mayTestPlatform ? left : ScriptValue(oneOf: [left, right], at: place)
        case "+":
            if case .scalar(.string, let head) = left.content, let tail = right.text {
                return ScriptValue(.scalar(.string, head + tail), at: place)
            }
            if let head = left.elements { return ScriptValue(.list(head + spread(right)), at: place) }
        case "==", "===", "!=", "!==":
            if left.isScalar, right.isScalar {
                return ScriptValue((left.text == right.text) == symbol.hasPrefix("="), at: place)
            }
        default: break
        }
        return unknown(at: place, from: [left, right])
    }

    // MARK: Chains

    private func chain(_ range: Range<Int>, _ outermost: [Int], in scope: Scope) -> ScriptValue {
        let script = scope.script
        let place = script.location(range.lowerBound)
        var result = primary(at: range.lowerBound, in: scope)
        var rest = outermost.dropFirst()
        while let index = rest.popFirst() {
            switch script[index] {
            case "!":
                break
            case "?." where script.kind(index + 1) == .open:
                break
            case ".", "?.":
                guard let name = rest.popFirst(), script.kind(name) == .name else { return unknown(at: place) }
                if let call = rest.first, script[call] == "(" {
                    rest.removeFirst()
                    let arguments = arguments(at: call, in: scope)
                    result =
                        listMethod(script[name], of: result, arguments)
                        ?? self.call(member(script[name], of: result), arguments, at: place)
                } else {
                    result = member(script[name], of: result)
                }
            case "(":
                result = call(result, arguments(at: index, in: scope), at: place)
            case "[":
                let key = value(script.inside(index), in: scope)
                result = key.text.map { member($0, of: result) } ?? unknown(at: place, from: [key])
            case "..":
                // A cascade gives its receiver, which it may have changed.
                return result.elements.map { ScriptValue(.list($0 + [unknown(at: place)]), at: place) } ?? result
            default:
                guard script.language == .dart, script.kind(index) == .text || script[index] == ScriptToken.template
                else { return unknown(at: place) }
                result = binary("+", result) { primary(at: index, in: scope) }
            }
        }
        if case .unknown = result.content { result.location = place }
        if case .outside = result.content, outermost.count > 1 { result.location = place }
        return result
    }

    private func primary(at index: Int, in scope: Scope) -> ScriptValue {
        let script = scope.script
        let token = script.tokens[index]
        let place = script.location(index)
        switch (token.kind, token.text) {
        case (.text, _): return ScriptValue(.scalar(.string, token.text), at: place)
        case (.number, _): return ScriptValue(.scalar(.number, token.text), at: place)
        case (.name, "true"), (.name, "false"): return ScriptValue(.scalar(.boolean, token.text), at: place)
        case (.name, "null"), (.name, "undefined"): return ScriptValue(.scalar(.null, ""), at: place)
        case (.name, _): return value(ofNameAt: index, in: scope)
        case (.open, "("): return value(script.inside(index), in: scope)
        case (.open, "["): return list(at: index, in: scope)
        case (.open, "{"): return object(at: index, in: scope)
        case (.open, ScriptToken.template):
            let pieces = script.outermost(script.inside(index)).map { primary(at: $0, in: scope).text }
            let whole = script.file.location(token.range.upperBound..<script.tokens[token.partner].range.lowerBound)
            return ScriptValue(
                pieces.contains(nil) ? .unknown : .scalar(.string, pieces.compactMap { $0 }.joined()), at: whole)
        default: return unknown(at: place)
        }
    }

    // MARK: Collections

    func spread(_ value: ScriptValue) -> [ScriptValue] {
        value.elements ?? (value.isScalar ? [] : [unknown(at: value.location)])
    }

    private func list(at opening: Int, in scope: Scope) -> ScriptValue {
        let elements = scope.script.parts(of: opening).flatMap { self.elements($0, in: scope) }
        return ScriptValue(.list(elements), at: scope.script.location(opening))
    }

    private func elements(_ range: Range<Int>, in scope: Scope) -> [ScriptValue] {
        let script = scope.script
        let start = range.lowerBound
        let place = script.location(start)
        guard !range.isEmpty else { return [] }
        let found: [ScriptValue]? = bounded(steps: 1) {
            if script[start] == "..." || script[start] == ".." {
                return spread(value((script[start + 1] == "?" ? start + 2 : start + 1)..<range.upperBound, in: scope))
            }
            if script[start] == "for", script[start + 1] == "(" {
                let body = elements(script.after(start + 1)..<range.upperBound, in: scope)
                return body.map { $0.inBranch("\(start)") } + [unknown(at: place)]
            }
            guard let choice = script.conditional(at: start) else { return [value(range, in: scope)] }
            let test = value(choice.condition, in: scope)
            if let truth = test.truth { return elements(truth ? choice.then : choice.otherwise, in: scope) }
            guard !test.mayTestPlatform else { return [unknown(at: place)] }
            let first = elements(choice.then, in: scope).map { $0.inBranch("\(start).0") }
            return first + elements(choice.otherwise, in: scope).map { $0.inBranch("\(start).1") }
        }
        return found ?? [unknown(at: place)]
    }

    private func object(at opening: Int, in scope: Scope) -> ScriptValue {
        let script = scope.script
        var fields: [ScriptValue.Field] = []
        for part in script.parts(of: opening) {
            let start = part.lowerBound
            let place = script.location(start)
            var key = Literal(.string, text: script.tokens[start].text, at: place)
            if script[start] == "..." {
                let other = value(start + 1..<part.upperBound, in: scope)
                if case .object(let more) = other.content {
                    fields += more
                } else if !other.isScalar {
                    fields.append(ScriptValue.Field(key: Literal(.unknown, at: place), value: unknown(at: place)))
                }
            } else if let colon = script.outermost(part).prefix(4).first(where: { script[$0] == ":" }) {
                if script[start] == "[" || script.language != .javaScript {
                    let computed = value(script[start] == "[" ? script.inside(start) : start..<colon, in: scope).text
                    key = Literal(computed == nil ? .unknown : .string, text: computed ?? "", at: place)
                }
                fields.append(ScriptValue.Field(key: key, value: value(colon + 1..<part.upperBound, in: scope)))
            } else {
                let method = script.outline.functions[start + 1].map { _ in
                    ScriptValue(.function(script, start: start + 1, scope.frame), at: place)
                }
                fields.append(ScriptValue.Field(key: key, value: method ?? value(part, in: scope)))
            }
        }
        return ScriptValue(.object(fields), at: script.location(opening))
    }

    func arguments(at opening: Int, in scope: Scope) -> [ScriptValue.Field] {
        let script = scope.script
        return script.parts(of: opening).enumerated().map { position, part in
            let start = part.lowerBound
            let hasLabel = script.language != .javaScript && script.kind(start) == .name && script[start + 1] == ":"
            let given = value(hasLabel ? start + 2..<part.upperBound : part, in: scope)
            return .keyed(hasLabel ? script[start] : String(position), given, at: script.location(start))
        }
    }
}
