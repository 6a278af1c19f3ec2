import HIGCode
import HIGModel

/// Answers an interpreter's questions about iOS from the features' tables.
final class UIKitPlatform: Platform {
    /// On while SwiftUI's views are read as the actions and menus that they become.
    var buildsViews: Bool
    /// The values that properties of these names are taken to have, whatever object they are read from.
    var assumed: [String: CodeValue] = [:]
    /// The properties that a run read and that nothing in the app declares, each with its owner.
    var onRead: ((String, CodeValue?) -> Void)?
    private let context: AppContext
    private static let touches: TypeName = TypeName("UITouch", isCollection: true)

    init(_ context: AppContext, buildsViews: Bool) {
        self.context = context
        self.buildsViews = buildsViews
    }

    var builderResults: Set<String> { buildsViews ? SwiftUINames.builderResults : [] }

    func function(_ call: Call, in run: Interpreter) -> CodeValue? {
        if call.name == "init" {
            let name: String? = call.operands.compactMap { UIKitNames.typesByLabel[$0.label ?? ""] }.first
            return name.flatMap { Tables.types[$0] }.flatMap { make($0, call, in: run) }
        }
        if let type = Tables.types[call.name.removingPrefix("UIKit.") ?? call.name] { return make(type, call, in: run) }
        // The app's own navigation controller frames its root as the system's does.
        if let root = call["rootViewController"], run.index.lineage(of: call.name).contains("UINavigationController") {
            return root
        }
        return buildsViews ? SwiftUIViews(run: run).view(call) : nil
    }

    func method(_ call: Call, of receiver: CodeValue, in run: Interpreter) -> CodeValue? {
        let name = call.name.lowercasingFirst
        if case .type(let type) = receiver { return classMethod(call, of: type, in: run) }
        if call.name.startsWithCapital, let outer = receiver.unknown?.clues.staticPath,
            let type = Tables.types["\(outer).\(call.name)"]
        {
            return make(type, call, in: run)
        }
        if call.operands.isEmpty { onRead?(name, receiver) }
        if SystemMember.touches.has(name), receiver.typeName == "UIEvent" {
            return run.coerce(run.unknown(at: call.place), to: Self.touches)
        }
        if SystemMember.performsSegue.has(name), let identifier = call.values.first?.text,
            let owner = run.frame.member.owner,
            let shown = context.resources.controllerClass(of: .segue(identifier.string, from: owner))
        {
            var typed = call
            typed.operands[0].value = run.unknown(.init(type: shown), at: call.place)
            return run.unfollowed(typed, on: receiver)
        }
        if let scene = Self.scene(askedBy: call, named: name, of: receiver) {
            return run.unfollowed(call, on: receiver).withClues {
                $0.type = context.resources.controllerClass(of: scene)
            }
        }
        if call.operands.isEmpty, let value = assumed[name] ?? constant(name, of: receiver) { return value }
        if receiver.object?.role == .image { return receiver }
        if let object = receiver.object, let type = object.systemType, let cell = object.fields[type.children] {
            if SystemMember.replacesChildren.has(name), let children = call.values.first {
                return .object(run.copy(object, replacing: [type.children: children]))
            }
            if SystemMember.addsAction.has(name) {
                run[cell] = .list(of: run[cell].elements + call.values)
                return .nothing
            }
        }
        return buildsViews ? SwiftUIViews(run: run).modified(receiver, by: call) : nil
    }

    func property(_ name: String, of base: CodeValue?, path: String?, at place: Location, in run: Interpreter)
        -> CodeValue?
    {
        onRead?(name, base)
        if let value = assumed[name.lowercasingFirst] ?? constant(name.lowercasingFirst, of: base) { return value }
        if let object = base?.object {
            if object.role == .image { return base }
            guard object.role == .launchOptions, let key = name.removingPrefix("[")?.dropLast() else { return nil }
            return QuickActionNames.launchKeys.contains(String(key).lastComponent)
                ? run.field("shortcutItem", of: object) : .nothing
        }
        if SystemMember.touches.has(name), base != nil {
            return run.coerce(run.unknown(named: path, at: place), to: Self.touches)
        }
        guard let path else { return nil }
        if let instance = UIKitNames.instances[path] {
            return run.unknown(named: instance.name, .init(type: instance.type), at: place)
        }
        if path == "editButtonItem" {
            return function(
                Call("UIBarButtonItem", [Operand(.symbol(named: "edit"), label: "systemItem", at: place)], at: place),
                in: run)
        }
        if path == "kNilOptions" { return .list(of: []) }
        guard let rest = UIKitNames.enums.lazy.compactMap(path.removingPrefix).first?.nonEmpty else { return nil }
        return .symbol(named: rest.lastComponent.lowercasingFirst)
    }

    func forgetState(of object: Object, at place: Location, in run: Interpreter) {
        for cell in ["attributes", "accessibilityLabel"].compactMap({ object.fields[$0] }) {
            run[cell] = run.unknown(at: place)
        }
        if object.role == .action, let cell = object.fields["image"], run[cell].isNothing {
            run[cell] = run.unknown(at: place)
        }
    }

    func text(forKey key: String, table: String) -> String? {
        let resources: any AppResources = context.resources
        return resources.text(forKey: key, table: table)
            ?? resources.stringKey(inAnyTable: key).flatMap { resources.text(forKey: key, table: $0.table) }
    }

    private static func scene(askedBy call: Call, named name: String, of storyboard: CodeValue) -> SceneName? {
        if SystemMember.instantiatesInitial.has(name) { return storyboard.givenTexts.first.map(SceneName.initial) }
        guard SystemMember.instantiates.has(name), let identifier = call.values.first?.text else { return nil }
        return .identifier(identifier.string)
    }

    /// Code is read as it runs on an iPhone or an iPad.
    private func constant(_ name: String, of base: CodeValue?) -> CodeValue? {
        if UIKitNames.macTests.contains(name) { return .boolean(false) }
        if name == "userInterfaceIdiom" {
            return .choosing(Question(subject: name, value: "pad"), .symbol(named: "pad"), .symbol(named: "phone"))
        }
        guard name == "bundleIdentifier", base?.identity == "Bundle.main" else { return nil }
        return .string(context.bundleIdentifier ?? "$(PRODUCT_BUNDLE_IDENTIFIER)")
    }

    private func classMethod(_ call: Call, of name: String, in run: Interpreter) -> CodeValue? {
        let path = "\(name).\(call.name)"
        // An option set's initialiser, such as `UIMenu.Options([…])`.
        if UIKitNames.enums.contains(path) {
            return call.operands.allSatisfy { $0.label == nil } ? .list(of: call.values) : nil
        }
        if UIKitNames.instances[path] != nil {
            return property(call.name, of: nil, path: path, at: call.place, in: run)
        }
        if let nested = Tables.types[path] { return make(nested, call, in: run) }
        guard let type = Tables.types[name] else { return nil }
        if call.name == "Create" { return make(type, call, in: run) }
        let first: String? = type.factories[call.name] ?? call.name.wordsAfter("With") ?? call.name.wordsAfter("From")
        return first.flatMap { make(type, call.labellingFirst($0), in: run) }
    }

    /// Nil where the arguments are not those of one of the system's initialisers.
    private func make(_ type: SystemType, _ call: Call, in run: Interpreter) -> CodeValue? {
        var given: [String: Operand] = [:]
        let order: [String] = type.positional.first { $0.count == call.operands.count } ?? type.fields
        let goesByPosition: Bool =
            run.frame.member.language.has(.cStatements) || type.role == .size || type.role == .deferredMenu
        for (position, operand) in call.operands.enumerated() {
            let unlabelled: String? =
                operand.isTrailing
                ? trailingField(of: type, operand, call) : goesByPosition ? order.dropFirst(position).first : nil
            guard let name = operand.label ?? unlabelled, type.fields.contains(name) else { return nil }
            given[name] = operand
        }
        if type.role == .container { return given.values.first?.value }
        for (name, types) in Self.shorthandTypes {
            if let value = given[name]?.value { given[name]?.value = run.shorthand(value, among: types) }
        }
        if type.fields.contains("popoverPresentationController"),
            let popover = Tables.types["UIPopoverPresentationController"]
        {
            let made = run.makeObject(popover.name, fields: popover.fields, at: call.place)
            given["popoverPresentationController"] = Operand(.object(made), at: call.place)
        }
        return .object(run.makeObject(type.name, fields: type.fields, given: given, at: call.place))
    }

    private static let shorthandTypes: [(field: String, types: [String])] = [
        ("title", ["String"]), ("image", ["UIImage"]), ("menu", ["UIMenu"]), ("primaryAction", ["UIAction"]),
    ]

    private func trailingField(of type: SystemType, _ operand: Operand, _ call: Call) -> String {
        guard type.role == .configuration else { return "handler" }
        if call["actionProvider"] != nil { return "previewProvider" }
        guard call["previewProvider"] == nil,
            case .closure(let parameters, _, let body, _) = operand.value.function?.code
        else { return "actionProvider" }
        return parameters.isEmpty && !body.contains { $0.lastName == "$0" } ? "previewProvider" : "actionProvider"
    }
}
