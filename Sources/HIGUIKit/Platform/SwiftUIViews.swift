import HIGCode
import HIGModel

/// SwiftUI's views as the actions and menus that they become in a menu, a swipe or a toolbar.
struct SwiftUIViews {
    let run: Interpreter

    /// The views that a builder closure, a method or a view gives.
    func views(from content: CodeValue, _ values: [CodeValue] = [], at place: Location) -> CodeValue {
        run.distribute(content) { content in
            guard let function = content.function else { return content }
            return run.enter(function, with: values.map { Operand($0, at: place) }, at: place, isBuilder: true)
        }
    }

    func view(_ call: Call) -> CodeValue? {
        guard let kind = SwiftUINames.views[call.name] else { return nil }
        let trailing: CodeValue? = call.operands.first(where: \.isTrailing)?.value
        let content: CodeValue = call["content"] ?? call["menuItems"] ?? trailing ?? .nothing
        switch kind {
        case .label: return make("Label", label(call, views: call["title"] ?? trailing, icon: call["icon"]), call)
        case .image:
            let image: Operand? = image(in: call, symbol: "systemName", asset: nil)
            return make("Label", ["image": image, "accessibilityLabel": given(call["label"], call)], call)
        case .button:
            let action: CodeValue? = call["action"] ?? call["intent"].map { _ in run.unknown(at: call.place) }
            let views: CodeValue? = call["label"] ?? (action == nil ? nil : trailing)
            var fields: [String: Operand?] = label(call, views: views)
            // A role alone brings the system's label.
            if views == nil, call.operands.first?.label == "role" {
                fields["image"] = given(run.unknown(at: call.place), call)
            }
            fields["attributes"] = given(call["role"], call)
            fields["handler"] = given(action ?? trailing ?? run.unknown(at: call.place), call)
            return make("Button", fields, call)
        case .link: return link(call, trailing: trailing)
        case .control(let title): return control(call, label: call["label"] ?? trailing, title: title)
        case .menu(let options):
            var fields: [String: Operand?] = label(call, views: call["label"] ?? call["header"])
            fields["children"] = given(views(from: content, at: call.place), call)
            fields["options"] = given(.list(of: options.map(CodeValue.symbol(named:))), call)
            return make("Menu", fields, call)
        case .picker: return picker(call, entries: views(from: content, at: call.place))
        case .loop:
            return run.flatMap(call.values.first ?? .nothing, at: call.place) { element in
                run.repeating { views(from: content, [element], at: call.place) }
            }
        case .container: return views(from: content.isNothing ? call.values.first ?? .nothing : content, at: call.place)
        case .divider: return make("Divider", [:], call)
        case .empty: return .list(of: [])
        }
    }

    /// A modifier leaves a view as it is, unless it dims or hides it, or presents something from it.
    func modified(_ view: CodeValue, by call: Call) -> CodeValue? {
        guard isView(view, lacking: call.name) else { return nil }
        if SwiftUINames.presentations.contains(call.name),
            let binding = call.operands.first(where: { SwiftUINames.bindingLabels.contains($0.label ?? "") })
        {
            let marker = make("Presentation", ["modifier": given(.string(call.name), call), "binding": binding], call)
            return .list(of: view.elements + [marker])
        }
        if call.name == "hidden", call.operands.isEmpty { return .list(of: []) }
        if call.name == "accessibilityLabel" || (call.name == "accessibility" && call["label"] != nil) {
            return changing("accessibilityLabel", of: view, by: call) { _ in .boolean(true) }
        }
        guard call.name == "disabled", let condition = call.values.first else { return view }
        let flag = run.truth(of: condition, at: call.place).select(.symbol(named: "disabled"), .nothing)
        return changing("attributes", of: view, by: call) { .list(of: [$0, flag]) }
    }

    private func changing(_ name: String, of view: CodeValue, by call: Call, _ new: (CodeValue) -> CodeValue)
        -> CodeValue
    {
        run.flatMap(.list(of: view.elements), at: call.place) { element in
            guard let old = element.object, old.kind == .system, let cell = old.fields[name] else { return element }
            return .object(run.copy(old, replacing: [name: new(run[cell])]))
        }
    }

    private func isView(_ value: CodeValue, lacking method: String) -> Bool {
        if case .list = value {
            let all: [CodeValue] = value.flattened
            // A list of anything else has methods of its own.
            return all.isEmpty
                ? !Self.listMethods.contains(method) : all.contains { $0.object != nil && isView($0, lacking: method) }
        }
        guard let object = value.object else { return false }
        if object.kind == .system { return object.type.hasPrefix("SwiftUI.") }
        return run.index.lineage(of: object.type).contains("View")
            && !run.index.members(named: method, of: object.type).joined().contains { member in
                member.owner != "View" && (member.kind == .function || !member.isWrapped)
            }
    }

    private static let listMethods: Set<String> = ["contains", "first", "count"]

    private func make(_ type: String, _ fields: [String: Operand?], _ call: Call) -> CodeValue {
        let name = "SwiftUI.\(type)"
        let operands: [String: Operand] = fields.compactMapValues { $0 }
        return .object(run.makeObject(name, fields: Tables.types[name]?.fields ?? [], given: operands, at: call.place))
    }

    private func given(_ value: CodeValue?, _ call: Call) -> Operand? { value.map { Operand($0, at: call.place) } }

    private func link(_ call: Call, trailing: CodeValue?) -> CodeValue {
        // An app's own initialiser takes the page to open where SwiftUI's takes a title.
        var titled = call
        var target: CodeValue? = call["destination"] ?? call["value"]
        if target == nil, call["label"] == nil, let page = call.values.first, page.text == nil, page.function == nil,
            !run.index.members(named: "init", of: call.name).isEmpty
        {
            target = titled.operands.removeFirst().value
        }
        var fields: [String: Operand?] = label(titled, views: call["label"] ?? (target == nil ? nil : trailing))
        fields["destination"] = given(target ?? trailing, call)
        fields["control"] = given(.string(call.name), call)
        return make("Button", fields, call)
    }

    private func control(_ call: Call, label views: CodeValue?, title: String?) -> CodeValue {
        var fields: [String: Operand?] = label(call, views: views)
        if let title, (fields["title"] ?? nil)?.value.isNothing != false {
            fields["title"] = given(.string(title), call)
        }
        // The system's icon stays unless a label takes its place.
        if title != nil, views == nil, (fields["image"] ?? nil)?.value.isNothing != false {
            fields["image"] = given(run.unknown(at: call.place), call)
        }
        fields["binding"] = call.operands.first { SwiftUINames.valueLabels.contains($0.label ?? "") }
        fields["state"] = call["isOn"] == nil ? nil : given(.symbol(named: "on"), call)
        fields["control"] = given(.string(call.name), call)
        return make("Button", fields, call)
    }

    /// Its style decides whether it is a section or a submenu, so that is left unknown.
    private func picker(_ call: Call, entries: CodeValue) -> CodeValue {
        let choices: CodeValue = run.flatMap(.list(of: entries.elements), at: call.place) { entry in
            guard let label = entry.object, label.role == .label || label.kind != .system else { return entry }
            var fields: [String: Operand?] =
                label.kind == .system
                ? label.operands.mapValues { $0 }
                : ["title": part("title", of: entry, call), "image": part("image", of: entry, call)]
            fields["state"] = given(.symbol(named: "on"), call)
            fields["control"] = given(.string(call.name), call)
            return run.repeating { make("Button", fields, Call(call.name, [], at: label.location)) }
        }
        var fields: [String: Operand?] = label(call, views: call["label"])
        fields["children"] = given(choices, call)
        let isInline = Question(subject: "picker style", value: "inline")
        fields["options"] = given(.choosing(isInline, .symbol(named: "displayInline"), .nothing), call)
        return make("Menu", fields, call)
    }

    /// The title and the image, from the first argument or else from the views of the label.
    private func label(_ call: Call, views content: CodeValue?, icon: CodeValue? = nil) -> [String: Operand?] {
        if var first = call.operands.first, !first.isTrailing, first.label == nil || first.label == "verbatim" {
            if first.value.object?.role == .label { return first.value.object?.operands.mapValues { $0 } ?? [:] }
            let text = run.shorthand(first.value, among: SwiftUINames.textTypes)
            // A string literal is a key of the string table.
            first.value = first.label == nil ? run.localized(text, table: call["tableName"]) : text
            return ["title": first, "image": image(in: call, symbol: "systemImage", asset: "image")]
        }
        let inner: CodeValue = views(from: content ?? .nothing, at: call.place)
        let images: CodeValue = icon.map { views(from: $0, at: call.place) } ?? inner
        return [
            "title": part("title", of: inner, call), "image": part("image", of: images, call),
            "accessibilityLabel": part("accessibilityLabel", of: inner, call),
        ]
    }

    /// As UIKit's image, so that the two frameworks' icons are read alike. Without `asset`, that is the first argument.
    private func image(in call: Call, symbol: String, asset: String?) -> Operand? {
        let named: Operand? = call.operands.first { $0.label == symbol }
        guard let name = named ?? call.operands.first(where: { $0.label == asset }) else {
            let labels: [String] = call.operands.compactMap(\.label)
            let isOther: Bool = asset == nil || labels.contains { $0.hasPrefix("system") || $0.hasPrefix("symbol") }
            return isOther ? given(run.unknown(at: call.place), call) : nil
        }
        let field: String = named == nil ? "named" : "systemName"
        let image = run.makeObject("UIImage", fields: [field], given: [field: name], at: call.place)
        return Operand(.object(image), at: name.location)
    }

    /// The first title or image among some views, with the argument that gave it.
    private func part(_ name: String, of views: CodeValue, _ call: Call) -> Operand? {
        var first: Operand?
        func part(of views: CodeValue) -> CodeValue {
            run.bounded(at: call.place) {
                run.shorthand(views, among: ["Label", "Text"]).map { view in
                    switch view {
                    case .object(let object) where object.role == .label:
                        first = first ?? object.operands[name]
                        return run.field(name, of: object)
                    case .object(let object) where object.kind != .system:
                        return part(of: run.property("body", of: view, at: object.location))
                    case .list(let list):
                        // A view that is not known may be the title, but a known one beside it is more likely to be.
                        let parts: [CodeValue] = list.elements.map(part).filter { !$0.isNothing }
                        return parts.first { $0.mayBe { $0.unknown == nil && !$0.isNothing } } ?? parts.first
                            ?? .nothing
                    case .spread(let inner): return part(of: inner)
                    case .nothing, .unknown: return view
                    default: return view.object?.role == .divider ? .nothing : run.unknown(at: view.object?.location)
                    }
                }
            }
        }
        let value = part(of: views)
        var operand: Operand = first ?? Operand(value, at: call.place)
        operand.value = value
        return operand
    }
}
