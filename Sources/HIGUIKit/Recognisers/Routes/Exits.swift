import HIGCode
import HIGModel

/// For a map: finds every screen that a piece of code opens in some case, through any helpers and coordinators.
final class Exits {
    /// How many calls may lie between a handler and the one that presents.
    private static let mostSteps: Int = 4

    private unowned let code: AppCode
    /// Enters the functions whose names lead to a presentation, so that no step is spent on others.
    private var policy: CallPolicy = Destinations.withoutErrors(.useful)

    init(_ code: AppCode) {
        self.code = code
        let functions: [Member] = code.allOutlines.flatMap(\.members).filter { $0.kind == .function }
        var callers: [String: [String]] = [:]
        for function in functions where function.name != "init" {
            for word in Set(function.names) { callers[word, default: []].append(function.name) }
        }
        var newest: Set<String> = RouteNames.presenting
        for _ in 0..<Self.mostSteps {
            newest = Set(newest.flatMap { callers[$0] ?? [] }).subtracting(policy.enteringNames)
            policy.enteringNames.formUnion(newest)
        }
        policy.enteringNames.formUnion(RouteNames.presenting)
    }

    func screens(openedBy method: Member) -> [String] {
        guard method.names.contains(where: policy.enteringNames.contains) else { return [] }
        let run: Interpreter = code.interpreter(in: method)
        return code.destinations.allScreens(in: run.trial(policy) { run.run() })
    }

    func screens(openedBy behaviour: Behaviour, in run: Interpreter) -> [String] {
        let traces: [Trace] = [behaviour.trace, behaviour.trace(under: policy, in: run)].compactMap { $0 }
        return traces.flatMap(code.destinations.allScreens).uniqued()
    }

    /// Each screen once, by the most direct way.
    func all(of type: TypeInfo) -> [Exit] {
        let members: [Member] = type.members.filter { $0.code != nil && !$0.traits.contains(.static) }
        let exits: [Exit] = code.isKind(type.name, of: ["UIViewController"]) ? ofController(members) : ofView(members)
        return exits.uniqued(by: \.screen)
    }

    private func ofController(_ members: [Member]) -> [Exit] {
        let methods: [Member] = members.filter { $0.kind == .function }
        let presenting: [String] = Array(RouteNames.presenting)
        let ordered: [Member] = methods.filter { $0.mentions(presenting) } + methods.sorted { $0.length < $1.length }
        return ordered.uniqued().flatMap { method in
            screens(openedBy: method).map { Exit(to: $0, by: "\(method.name)()") }
        }
    }

    private func ofView(_ members: [Member]) -> [Exit] {
        let shown: [Exit] = members.filter { $0.mentions(Array(SwiftUINames.showing.keys)) }.flatMap(presentations)
        let sent: [Exit] = members.flatMap { member -> [Exit] in
            let run: Interpreter = code.interpreter(in: member, policy: .none)
            run.run()
            let way: String = member.kind == .function && member.type == nil ? "\(member.name)()" : "opens"
            return code.destinations.allScreens(in: run.trace).map { Exit(to: $0, by: way) }
        }
        return shown + sent
    }

    /// A stack's `navigationDestination(for:)` serves every screen in it, so it is no exit of the one that declares it.
    private func presentations(in member: Member) -> [Exit] {
        member.uses { $0.calledName.map(SwiftUINames.showing.keys.contains) == true && $0["for"] == nil }.flatMap {
            site -> [Exit] in
            guard let content = site.node.arguments.last?.value, content.isClosure,
                let way = site.node.calledName.flatMap({ SwiftUINames.showing[$0] })
            else { return [] }
            let cases: [Node.Case]? = site.inner(content).uses { $0.cases != nil }.first?.node.cases
            let screens: [String] = (cases?.map(\.body) ?? [content]).compactMap {
                code.destinations.view(in: $0, of: member)
            }
            return screens.map { Exit(to: $0, by: way) }
        }
    }
}
