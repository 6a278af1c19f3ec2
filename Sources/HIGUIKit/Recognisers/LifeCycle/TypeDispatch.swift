import HIGCode
import HIGModel

/// Runs a quick action handler on an item, to see whether it acts, and on which types.
struct TypeDispatch {
    let code: AppCode

    func handler(_ method: Member) -> QuickActionHandler {
        let completion: Parameter? = method.parameters.dropFirst(2).first
        var handler = QuickActionHandler(
            method.site, acts: !code.isInert(run(method, type: nil)),
            ignoresCompletion: completion.map { $0.name == "_" || !method.mentions([$0.name]) } ?? false)
        if !handler.acts { handler.dispatches = !run(method, type: "").comparisons.isEmpty }
        return handler
    }

    /// The type is unhandled if it was tested and nothing happened after that: it matched nothing, or its branch only logs.
    func unhandledType(of item: QuickAction, by handlers: [Member]) -> UnhandledType? {
        guard let type = item.type.value, !type.value.trimmed.isEmpty, let first = handlers.first else { return nil }
        var known: [Located<String>] = []
        var loggingBranch: Location?
        for handler in handlers {
            for trace in dispatchers(of: handler, type: type.value) {
                let isMatched = trace.comparisons.contains(where: \.isMatch)
                if let place = trace.escape ?? trace.unreadCode {
                    if !isMatched {
                        code.index.noteUnresolved("The quick action is passed to code that was not followed", at: place)
                    }
                    return nil
                }
                guard let start = trace.comparisons.first?.effectsBefore else { return nil }
                var rest = Trace()
                rest.effects = trace.effects.dropFirst(start).filter { $0.isCall || $0.values.first?.isNothing != true }
                guard code.isInert(rest) else { return nil }
                known += trace.comparisons.map(\.other)
                guard isMatched else { continue }
                // An empty branch may be meant to just open the app.
                let usual: Set<Location> = Set(dispatchers(of: handler, type: "").flatMap(\.logs))
                guard let log = trace.logs.first(where: { !usual.contains($0) }) else { return nil }
                loggingBranch = log
            }
        }
        var unhandled = UnhandledType(item, type: type, handler: first.site, knownTypes: known.uniqued(by: \.value))
        unhandled.loggingBranch = loggingBranch
        return unhandled
    }

    /// What the handler does with the item, or where it only keeps the item for later, what each reader of that does.
    private func dispatchers(of handler: Member, type: String) -> [Trace] {
        let own = run(handler, type: type)
        let escapes: [Trace.Effect] = own.effects.filter {
            $0.receiver.isTracked || $0.values.contains(where: \.isTracked)
        }
        guard own.comparisons.isEmpty, escapes.count == 1, own.escape == escapes[0].location, !escapes[0].isCall,
            let property = escapes[0].member, escapes[0].values.first?.object?.role == .shortcutItem,
            !property.isWrapped, code.index.graph.uses(of: property).isComplete
        else { return [own] }
        let readers: [Member] = code.index.graph.uses(of: property).elements.filter { $0.assignedValue == nil }.map(
            \.member
        ).uniqued()
        let traces: [Trace] = readers.map { reader in
            let run = code.interpreter(in: reader, policy: .withHelpers)
            run.storedValues[property] = run.trackedItem(type: type)
            // What a reader returns goes on to its callers.
            if run.run().isTracked { run.trace.escape = run.trace.escape ?? reader.location }
            return run.trace
        }
        let dispatching: [Trace] = traces.filter { !$0.comparisons.isEmpty || $0.escape != nil || $0.unreadCode != nil }
        return dispatching.isEmpty ? [own] : dispatching
    }

    private func run(_ handler: Member, type: String?) -> Trace {
        let run: Interpreter = code.interpreter(in: handler, policy: type == nil ? .ownHelpers : .withHelpers)
        run.run(with: [1: run.trackedItem(type: type), 2: .function(Function(.system { _ in }))])
        return run.trace
    }
}

extension Interpreter {
    /// The item that iOS passes in, with this type or an unknown one.
    func trackedItem(type: String?) -> CodeValue {
        let place = frame.member.location
        let fields: [String] = Tables.types["UIApplicationShortcutItem"]?.fields ?? []
        var given: [String: Operand] = [:]
        for name in fields { given[name] = Operand(unknown(at: place, isTracked: true), at: place) }
        if var text = type.map(Text.init) {
            text.isTracked = true
            given["type"] = Operand(.text(text), at: place)
        }
        let item = makeObject("UIApplicationShortcutItem", fields: fields, given: given, at: place)
        item.isTracked = true
        return .object(item)
    }
}

extension AppCode {
    /// Runs a method that a scene connects or the app launches through, whose last parameter is the options.
    func launch(_ method: Member, hasItem: Bool) -> (run: Interpreter, result: CodeValue, options: Object) {
        let (run, place) = (interpreter(in: method), method.location)
        let isLaunch: Bool = method.callback?.kind == .willLaunch || method.callback?.kind == .didLaunch
        let given: [String: Operand] = hasItem ? ["shortcutItem": Operand(run.trackedItem(type: nil), at: place)] : [:]
        let type: String = Tables.names(of: isLaunch ? .launchOptions : .connectionOptions)[0]
        let options = run.makeObject(type, fields: ["shortcutItem"], given: given, at: place)
        return (run, run.run(with: [isLaunch ? 1 : 2: .object(options)]), options)
    }
}
