import HIGModel
import HIGSyntax

extension ScriptEvaluator {
    func call(_ callee: ScriptValue, _ arguments: [ScriptValue.Field], at place: Location) -> ScriptValue {
        switch callee.content {
        case .function(let script, let start, var frame):
            frame[start] = arguments
            var result = withShareOfSteps { self.result(of: start, in: Scope(script: script, frame: frame)) }
            // What a factory makes is told apart by the call.
            if !arguments.isEmpty, !result.isScalar { result.location = place }
            return result
        case .type, .module:
            return callee
        case .outside(let module, let names, _):
            let first = arguments.first?.value
            switch names.last ?? "" {
            case "useMemo": return first.map { call($0, [], at: place) } ?? unknown(at: place)
            case "useCallback", "freeze": return first ?? unknown(at: place)
            case "values" where names.first == "Object":
                guard case .object(let fields)? = first?.content else { return unknown(at: place) }
                return ScriptValue(.list(fields.map(\.value)), at: place)
            default: return outside(module: module, names: names, arguments: arguments, at: place)
            }
        default:
            return unknown(at: place)
        }
    }

    /// What a function returns, from those of its `return`s that iOS can reach.
    func result(of start: Int, in scope: Scope) -> ScriptValue {
        let script = scope.script
        let place = script.location(start)
        guard let function = script.outline.functions[start] else { return unknown(at: place) }
        if function.isExpression { return value(function.body, in: scope) }
        let found: ScriptValue? = bounded(steps: function.body.count) {
            var results: [ScriptValue] = []
            for index in function.body where script[index] == "return" {
                guard innermostFunction(around: index, in: script) == start else { continue }
                let reach = reach(of: index, within: function.body, in: scope)
                guard reach != .never else { continue }
                let result = value(script.expression(from: index + 1), in: scope)
                if reach == .perhapsOtherPlatform { return unknown(at: place, from: [result]) }
                results.append(result)
                if reach == .always { break }
            }
            return ScriptValue(oneOf: results, at: place)
        }
        return found ?? unknown(at: place)
    }

    /// The innermost first.
    func functions(around index: Int, in script: Script) -> [ScriptOutline.Function] {
        let all = script.outline.functions.values
        let around = bounded(steps: all.count) { all.filter { $0.body.contains(index) } }
        return around?.sorted { $0.extent.lowerBound > $1.extent.lowerBound } ?? []
    }

    func innermostFunction(around index: Int, in script: Script) -> Int? {
        functions(around: index, in: script).first?.extent.lowerBound
    }

    /// The methods that lists of items are made with; nil for any other.
    func listMethod(_ name: String, of receiver: ScriptValue, _ arguments: [ScriptValue.Field]) -> ScriptValue? {
        let place = receiver.location
        let branch = "\(name)\(place.range.lowerBound)"
        if name == "map" || name == "Select", let transform = arguments.first, case .function = transform.value.content
        {
            let results: [ScriptValue] = spread(receiver).flatMap { element -> [ScriptValue] in
                let given: [ScriptValue.Field] = [
                    .keyed("0", element, at: place), .keyed("1", unknown(at: place), at: place),
                ]
                var result = call(transform.value, given, at: element.location)
                result.branch = element.branch
                guard case .unknown = element.content else { return [result] }
                return [result.inBranch(branch), element]
            }
            return ScriptValue(.list(results), at: place)
        }
        guard let elements = receiver.elements else { return nil }
        switch name {
        case "toList", "ToList", "ToArray", "whereType", "cast":
            return receiver
        case "concat":
            return ScriptValue(.list(elements + arguments.map(\.value)), at: place)
        case "filter" where arguments.first?.key.location.text == "Boolean":
            return ScriptValue(.list(elements.filter { $0.truth != false }), at: place)
        case "filter", "where", "Where":
            guard let test = arguments.first?.value else { return nil }
            let kept: [ScriptValue] = elements.enumerated().compactMap { number, element in
                let verdict = call(test, [.keyed("0", element, at: place)], at: place)
                if let truth = verdict.truth { return truth ? element : nil }
                return verdict.mayTestPlatform ? unknown(at: place) : element.inBranch("\(branch).\(number)")
            }
            return ScriptValue(.list(kept), at: place)
        case "slice", "take", "Take", "sublist":
            return ScriptValue(.list(elements.map { $0.inBranch(branch) }), at: place)
        case "includes", "contains":
            guard let wanted = arguments.first?.value.text, elements.allSatisfy(\.isScalar) else { return nil }
            return ScriptValue(elements.contains { $0.text == wanted }, at: place)
        default:
            return nil
        }
    }
}
