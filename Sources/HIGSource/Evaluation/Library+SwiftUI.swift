import HIGModel

/// SwiftUI's views as the actions and menus that they become in a context menu.
extension Evaluator {
    private static let containers: Set<String> = ["Group", "HStack", "VStack", "ZStack", "ContextMenu"]

    /// The views that a builder closure, a method or a view gives.
    func views(from content: Value, _ values: [Value] = [], at place: Location) -> Value {
        distribute(content) { content in
            guard case .function(let function) = content else { return content }
            return enter(function, with: values.map { Operand(value: $0, location: place) }, at: place, isBuilder: true)
        }
    }

    func view(_ type: String, _ operands: [Operand], at place: Location) -> Value? {
        let first: Operand? = operands.first.flatMap { $0.label == nil && !$0.isTrailing ? $0 : nil }
        let trailing: Value? = operands.first(where: \.isTrailing)?.value
        let content: Value = operands["content"] ?? operands["menuItems"] ?? trailing ?? .nothing
        switch type {
        case "Text", "Label":
            let inner: Value = views(from: operands["title"] ?? trailing ?? .nothing, at: place)
            let icon: Value = operands["icon"].map { part("image", of: views(from: $0, at: place)) } ?? .nothing
            let title: Value =
                operands["verbatim"].map { shorthand($0, among: ["String"]) } ?? first.map { caption($0.value) }
                ?? part("title", of: inner)
            return .object(makeObject(.label, type, ["title": title, "image": operands.imageName ?? icon], at: place))
        case "Image": return .object(makeObject(.label, type, ["image": operands.first?.value ?? .nothing], at: place))
        case "Button", "Toggle", "Link", "NavigationLink", "ShareLink":
            let isLabelTrailing: Bool = type != "Button" || operands["action"] != nil
            var fields: [String: Value] = labelFields(
                first, operands, label: isLabelTrailing ? trailing : nil, at: place)
            fields["attributes"] = operands["role"]
            return .object(makeObject(.action, type, fields, at: first?.suppliedBy ?? place))
        case "Menu", "Section", "ControlGroup":
            var fields: [String: Value] = labelFields(first, operands, label: nil, at: place)
            fields["children"] = views(from: content, at: place)
            fields["options"] = type == "Menu" ? nil : .symbol(named: "displayInline")
            return .object(makeObject(.menu, type, fields, at: place))
        case "ForEach":
            return flatMap(first?.value ?? unknown(at: place), at: place) { views(from: content, [$0], at: place) }
        case "Divider", "Spacer", "EmptyView": return .list(of: [])
        default: return Self.containers.contains(type) ? views(from: content, at: place) : nil
        }
    }

    /// A modifier leaves a view as it is, unless it dims or hides it.
    func viewModifier(_ name: String, of view: Value, _ operands: [Operand], at place: Location) -> Value? {
        guard options.buildsViews, view.object != nil || view.isList else { return nil }
        if name == "hidden" { return .list(of: []) }
        guard name == "disabled", let condition = operands.first?.value else { return view }
        let flag: Value = truth(of: condition, at: place).select(.symbol(named: "disabled"), .nothing)
        return flatMap(.list(of: view.elements), at: place) { element in
            guard let object = element.object, object.role == .action else { return element }
            return copy(object, replacing: "attributes", with: .list(of: [field("attributes", of: object), flag]))
        }
    }

    /// A string literal is a key of the string table.
    private func caption(_ value: Value) -> Value {
        shorthand(value, among: ["String", "LocalizedStringKey", "LocalizedStringResource"]).map {
            $0.object?.role == .label ? part("title", of: $0) : localized($0)
        }
    }

    private func labelFields(_ title: Operand?, _ operands: [Operand], label: Value?, at place: Location)
        -> [String: Value]
    {
        if let title { return ["title": caption(title.value), "image": operands.imageName ?? .nothing] }
        let views: Value = views(from: operands["label"] ?? label ?? .nothing, at: place)
        return ["title": part("title", of: views), "image": part("image", of: views)]
    }

    /// The first title or image among some views.
    private func part(_ name: String, of views: Value) -> Value {
        bounded(at: frame.member.location) {
            views.map { view in
                switch view {
                case .object(let object) where object.role == .label: field(name, of: object)
                case .list(let list):
                    list.elements.lazy.map { self.part(name, of: $0) }.first { !$0.isNothing } ?? .nothing
                case .spread(let inner): part(name, of: inner)
                case .nothing, .unknown: view
                default: unknown(at: view.object?.location)
                }
            }
        }
    }
}

extension [Operand] {
    fileprivate var imageName: Value? { self["systemImage"] ?? self["image"] }
}
