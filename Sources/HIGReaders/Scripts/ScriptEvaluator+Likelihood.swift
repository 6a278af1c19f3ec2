import HIGModel

/// Whether a piece of a script runs on iOS.
enum Likelihood: Comparable {
    case never
    /// Behind a test that is not understood and seems to be about the platform.
    case perhapsOtherPlatform
    case sometimes
    case always
}

extension ScriptEvaluator {
    /// Whether iOS gets to a token, going by the tests around it and around the uses of its function.
    func reach(of index: Int, in script: Script, through open: Set<Location> = []) -> Likelihood {
        let own = reach(
            of: index, within: script.tokens.indices, in: Scope(script: script, trustsOnlyPlatformTests: true))
        guard own > .never, let function = namedFunction(around: index, in: script) else { return own }
        // The framework calls an override, and most files have one of the same name.
        if let name = function.name, (name - 3..<name).contains(where: { script[$0] == "override" }) { return own }
        let start = script.location(function.extent.lowerBound)
        guard !open.contains(start) else { return .never }
        var best: Likelihood?
        let sawAll = uses(of: function, in: script) { use, user in
            best = max(best ?? .never, reach(of: use, in: user, through: open.union([start])))
            return best ?? .never < .sometimes
        }
        if best ?? .never >= .sometimes { return own }
        return min(own, sawAll ? best ?? .always : .perhapsOtherPlatform)
    }

    func namedFunction(around index: Int, in script: Script) -> ScriptOutline.Function? {
        functions(around: index, in: script).first { $0.name != nil }
    }

    /// Visits the places outside a function that have its name, while `visit` asks for more. False if it stopped,
    /// or the steps are spent.
    func uses(of function: ScriptOutline.Function, in script: Script, visit: (Int, Script) -> Bool) -> Bool {
        guard let token = function.name else { return true }
        let name = script[token]
        func visitAll(in user: Script) -> Bool {
            let places = user.places(of: name)
            let declared = Set((user.outline.declarations[name] ?? []).map(\.token))
            let sawAll = bounded(steps: places.count) {
                places.allSatisfy { use in
                    let isOwn =
                        user[use - 2] == "super" || user === script && (use == token || function.extent.contains(use))
                    let isExport = user[use - 1] == "default" || user[user.parents[use] - 1] == "export"
                    return isOwn || isExport || declared.contains(use) || user.outline.importTokens.contains(use)
                        || visit(use, user)
                }
            }
            return sawAll ?? false
        }
        guard visitAll(in: script) else { return false }
        guard functions(around: token, in: script).isEmpty else { return true }
        guard let paths = bounded(steps: 1000, { scripts.paths(mentioning: [name]) }) else { return false }
        // The first use is often enough, and it is most likely in a file that imports this one.
        let importers: [String] = paths.filter {
            scripts.source($0)?.text.mentions(Path.stem(script.file.path)) == true
        }
        return (importers + paths).uniqued().allSatisfy {
            $0 == script.file.path || scripts.script($0).map(visitAll) == true
        }
    }

    /// Whether control gets from the start of a run of statements to a token in it.
    func reach(of target: Int, within range: Range<Int>, in scope: Scope) -> Likelihood {
        let script = scope.script
        let before = script.outermost(range.lowerBound..<max(min(target + 1, range.upperBound), range.lowerBound))
        let found: Likelihood? = bounded(steps: before.count) {
            var reach = Likelihood.always
            // Where the expression that may hold the target starts, and the `?`s that are open in it.
            var start = range.lowerBound
            var questions = 0
            for index in before where index >= start {
                if let choice = script.conditional(at: index) {
                    start = choice.otherwise.upperBound
                    guard target < start else {
                        reach = min(reach, passes(index..<start, in: scope))
                        continue
                    }
                    guard target >= choice.then.lowerBound else { return reach }
                    let isThen = choice.then.contains(target)
                    reach = min(reach, holds(choice.condition, as: isThen, in: scope))
                    return min(
                        reach, self.reach(of: target, within: isThen ? choice.then : choice.otherwise, in: scope))
                }
                if script.startsStatement(index) { start = index }
                if index == target { break }
                switch script[index] {
                case "?": questions += 1
                case ":" where questions > 0: questions -= 1
                case ":" where script[opening(before: script.parents[index], in: script) - 1] == "switch":
                    reach = bounded(steps: before.count) { branch(endingAt: index, in: scope) } ?? .perhapsOtherPlatform
                    start = index + 1
                case ":" where ScriptPlatform.others.contains(script[index - 1]):
                    if script.expression(from: index).contains(target) { return .never }
                case ";", ",", ":", "=", "=>", "return":
                    start = index + 1
                    questions = 0
                default: break
                }
            }
            guard let holder = before.last else { return reach }
            if start <= holder {
                reach = min(reach, operands(script.expression(from: start), reach: holder, in: scope))
            }
            guard holder != target, reach > .never else { return reach }
            if ["catch", "for", "while", "foreach"].contains(script[opening(before: holder, in: script) - 1]) {
                reach = min(reach, .sometimes)
            }
            return min(reach, self.reach(of: target, within: script.inside(holder), in: scope))
        }
        return found ?? .perhapsOtherPlatform
    }

    /// The start of the group that ends just before a token, else that token.
    private func opening(before index: Int, in script: Script) -> Int {
        script.kind(index - 1) == .close ? script.tokens[index - 1].partner : index
    }

    private func holds(_ condition: Range<Int>, as wanted: Bool, in scope: Scope) -> Likelihood {
        let before = platformValues
        let test = withShareOfSteps { value(condition, in: Scope(script: scope.script, frame: scope.frame)) }
        guard let truth = test.truth else { return test.mayTestPlatform ? .perhapsOtherPlatform : .sometimes }
        if scope.trustsOnlyPlatformTests, platformValues == before { return .sometimes }
        return truth == wanted ? .always : .never
    }

    /// Whether an expression with `?:`, `&&` or `||` gets to one of its outermost tokens.
    private func operands(_ range: Range<Int>, reach target: Int, in scope: Scope) -> Likelihood {
        let script = scope.script
        let outermost = script.outermost(range)
        let found: Likelihood? = bounded(steps: outermost.count) {
            if let choice = script.ternary(outermost, in: range) {
                if choice.condition.contains(target) { return operands(choice.condition, reach: target, in: scope) }
                let isThen = choice.then.contains(target)
                let rest = operands(isThen ? choice.then : choice.otherwise, reach: target, in: scope)
                return min(holds(choice.condition, as: isThen, in: scope), rest)
            }
            guard let index = loosestOperator(among: outermost, in: script), ["&&", "||"].contains(script[index]) else {
                return .always
            }
            let left = range.lowerBound..<index
            if target < index { return operands(left, reach: target, in: scope) }
            let rest = operands(index + 1..<range.upperBound, reach: target, in: scope)
            return min(holds(left, as: script[index] == "&&", in: scope), rest)
        }
        return found ?? .perhapsOtherPlatform
    }

    /// Whether control comes out at the end of some statements.
    private func passes(_ range: Range<Int>, in scope: Scope) -> Likelihood {
        let script = scope.script
        let isBlock = !range.isEmpty && script[range.lowerBound] == "{"
        let outermost = script.outermost(isBlock ? script.inside(range.lowerBound) : range)
        let found: Likelihood? = bounded(steps: outermost.count) {
            var reach = Likelihood.always
            var next = 0
            for index in outermost where index >= next {
                if ["return", "throw", "continue", "break"].contains(script[index]) { return .never }
                guard let choice = script.conditional(at: index) else { continue }
                next = choice.otherwise.upperBound
                let then = passes(choice.then, in: scope)
                let otherwise = passes(choice.otherwise, in: scope)
                guard then != .always || otherwise != .always else { continue }
                let first = min(then, holds(choice.condition, as: true, in: scope))
                reach = min(reach, max(first, min(otherwise, holds(choice.condition, as: false, in: scope))))
            }
            return reach
        }
        return found ?? .perhapsOtherPlatform
    }

    /// Whether a `switch` takes the branch whose last label ends at a colon.
    private func branch(endingAt colon: Int, in scope: Scope) -> Likelihood {
        let script = scope.script
        let body = script.parents[colon]
        let head = opening(before: body, in: script)
        let outermost = script.outermost(script.inside(body))
        let starts: [Int] = outermost.filter { script[$0] == "case" || script[$0] == "default" }
        // Labels that follow one another share a branch.
        let first: Int = starts.last { $0 < colon && script[$0 - 1] != ":" } ?? body
        func labels(in range: Range<Int>) -> [String?] {
            starts.filter { range.contains($0) && script[$0] == "case" }.map { start in
                value(start + 1..<(outermost.first { $0 > start && script[$0] == ":" } ?? start + 1), in: scope).text
            }
        }
        let (own, labels) = (labels(in: first..<colon), labels(in: script.inside(body)))
        let isDefault: Bool = starts.contains { (first..<colon).contains($0) && script[$0] == "default" }
        let isOfPlatform = labels.contains { $0.map(ScriptPlatform.isName) == true }
        guard let subject = value(script.inside(head), in: scope).text, !labels.contains(nil),
            isOfPlatform || !scope.trustsOnlyPlatformTests
        else { return isOfPlatform ? .perhapsOtherPlatform : .sometimes }
        return own.contains(subject) || (isDefault && !labels.contains(subject)) ? .always : .never
    }
}
