import HIGCode
import HIGModel

/// Finds the tests for 3D Touch without which no quick action is installed.
struct ForceGates {
    let code: AppCode
    private var tests: CapabilityTests { code.capabilityTests }

    func find(among installations: Installations) -> [CodeSite] {
        guard code.hasFile(about: .capability) else { return [] }
        var gates: [CodeSite] = []
        for use in installations.all {
            var between: Set<Member> = []
            let ways: CallGraph.Ways = code.ways(to: use) { place in
                between.insert(place.member)
                return tests.test(over: place) != nil
            }
            // Where other code installs some regardless, the test only adds to them.
            guard ways.areAllStopped == true else { return [] }
            for stop in ways.stops {
                guard let test = tests.test(over: stop), installs(stop.member, between, capability: "available"),
                    !installs(stop.member, between, capability: "unavailable")
                else { return [] }
                var site = stop.member.site(at: stop.member.location(of: test))
                site.related = [Located("The quick actions are installed here", at: stop.location)]
                gates.append(site)
            }
        }
        return gates.uniqued(by: \.location)
    }

    private func installs(_ member: Member, _ entering: Set<Member>, capability: String) -> Bool {
        var policy: CallPolicy = .anyResult
        policy.entering = entering
        let run = code.run(member, policy: policy, assuming: ["forceTouchCapability": .symbol(named: capability)])
        return run.trace.unreadCode != nil || Installations.lists(in: run.trace).contains { !$0.value.elements.isEmpty }
    }
}
