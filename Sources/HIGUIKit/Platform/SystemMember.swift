import HIGCode

/// Methods or properties of the system's that mean one thing. Each is given by its names in Swift and Objective-C,
/// from which those of C# and of setters follow.
struct SystemMember: Sendable {
    /// Every spelling, to choose the code that is worth reading.
    let words: [String]
    private let names: Set<String>

    init(_ names: String...) {
        words = names.flatMap { [$0, $0.uppercasingFirst, "set" + $0.uppercasingFirst] }
        self.names = Set(names + names.map(\.uppercasingFirst))
    }

    func has(_ name: String?) -> Bool { name.map(names.contains) ?? false }
}

extension Trace.Effect {
    /// A declaration of the app's hides the system's name.
    func `is`(_ system: SystemMember) -> Bool { member == nil && system.has(name) }
}

extension Node {
    func makes(_ role: SystemType.Role, in place: SystemType.Place? = nil) -> Bool {
        madeType.flatMap { Tables.types[$0] }.map { $0.role == role && $0.place == place } ?? false
    }

    var view: SwiftUINames.View? { calledName.flatMap { SwiftUINames.views[$0] } }
    func calls(_ system: SystemMember) -> Bool { system.has(calledName) }

    func names(_ system: SystemMember) -> Bool { system.has(lastName) }
    func calls(oneOf names: some Collection<String>) -> Bool { calledName.map(names.contains) ?? false }
    func names(oneOf names: some Collection<String>) -> Bool { lastName.map(names.contains) ?? false }
}

extension Member {
    var isBody: Bool { name == SwiftUINames.body }
    var givesView: Bool { type?.name == SwiftUINames.view }
    var extendsView: Bool { owner == SwiftUINames.view }

    func mentions(_ system: SystemMember) -> Bool { mentions(system.words) }
}

extension TypeInfo {
    func mentions(_ system: SystemMember) -> Bool { mentions(system.words) }

    /// `words` choose the members that are parsed.
    func uses(mentioning words: [String], where test: (Node) -> Bool) -> [Use] {
        members.filter { $0.mentions(words) }.flatMap { $0.uses(where: test) }
    }
}
