import HIGModel

/// How the static quick actions of a spec and of its app differ.
struct QuickActionDrift {
    let spec: App
    let app: App

    var findings: [Finding] {
        let matched = QuickActionPairs(spec: spec, app: app)
        // Dynamic items and the lists of other devices may answer for an item, but need no description.
        let device: String? = app.staticMenu.first?.device
        let unbuilt: [QuickAction] = app.declaration.isComplete ? matched.onlyDescribed.filter { !$0.isDynamic } : []
        let undescribed: [QuickAction] =
            spec.quickActions.isComplete ? matched.onlyBuilt.filter { !$0.isDynamic && $0.device == device } : []
        return matched.pairs.compactMap(difference) + unbuilt.map(missingFromApp) + undescribed.map(missingFromSpec)
    }

    private func missingFromApp(_ item: QuickAction) -> Finding {
        let list: Location = app.declaration.rootKeys.last?.location ?? app.location
        return item.finding(
            at: item.location, "The quick action \(item.name) is in the spec but not in the app \(app.name.quoted)",
            help: "Add it to the app, or remove it here. If code installs it, give it "
                + "\(item.location.spelling(ofAttribute: "dynamic", "true")).",
            related: [Located("The app's quick actions belong here", at: list)])
    }

    private func missingFromSpec(_ item: QuickAction) -> Finding {
        Finding(
            at: spec.location, "The quick action \(item.name) is in the app \(app.name.quoted) but not in the spec",
            help:
                "Describe it here with the type \((item.type.value?.value ?? item.subject).quoted), or remove it from the app.",
            subject: item.subject, related: [Located("The app declares it here", at: item.location)])
    }

    private func difference(described: QuickAction, built: QuickAction) -> Finding? {
        var contrasts: [(spec: String, app: String, at: Location)] = []
        if described.isDynamic != built.isDynamic {
            guard described.isDynamic || app.declaration.isComplete else { return nil }
            contrasts.append(
                described.isDynamic
                    ? ("is dynamic", "static", built.location) : ("is static", "dynamic", built.location))
        } else if built.isDynamic {
            return nil
        }
        // A spec may give the string table's key, and cannot hold the characters that XML drops.
        if let planned = described.title.value?.text.trimmed, let title = built.title.value,
            ![title.text, title.written].contains(where: { $0.trimmed.xmlEscaped == planned.xmlEscaped })
        {
            contrasts.append(("is titled \(planned.quoted)", title.text.quoted, title.location))
        }
        if let (planned, actual) = Self.differingIcons(described.icons, built.icons) {
            contrasts.append(
                ("has \(planned?.phrase ?? "no icon")", actual?.phrase ?? "none", actual?.location ?? built.location))
        }
        guard !contrasts.isEmpty else { return nil }
        let summary: String = contrasts.map { "\($0.spec) in the spec but \($0.app) in the app" }.joined(
            separator: ", and ")
        return described.finding(
            at: described.location, "The quick action \(described.subject.quoted) \(summary)",
            help: "Change whichever of the two is out of date.",
            related: contrasts.map(\.at).uniqued().map { Located("The app has it here", at: $0) })
    }

    /// Icons differ if both sides name different ones in the same way, or if people would see different ones.
    static func differingIcons(_ described: Listing<Icon>, _ built: Listing<Icon>) -> (IconName?, IconName?)? {
        let (planned, actual): ([IconName], [IconName]) = (
            described.elements.compactMap(IconName.init), built.elements.compactMap(IconName.init)
        )
        for icon in planned {
            if let other = actual.first(where: { $0.kind == icon.kind }), other.name != icon.name {
                return (icon, other)
            }
        }
        // A stated size alone stands for artwork that has no name yet.
        let isUndecided: Bool = planned.isEmpty && !described.elements.isEmpty
        guard described.isComplete, built.isComplete, !isUndecided, planned.first?.kind != actual.first?.kind
        else { return nil }
        return (planned.first, actual.first)
    }
}

/// An icon's name without what depends on how it is written: a type's prefix, an image's folder, scale and extension.
struct IconName {
    let kind: String
    let name: String
    let location: Location

    init?(_ icon: Icon) {
        switch icon {
        case .symbol(let symbol): (kind, name, location) = ("symbol", symbol.value.trimmed, symbol.location)
        case .system(let type):
            let text: String = type.value.trimmed
            (kind, name, location) = ("system icon", text.removingPrefix(Icon.typePrefix) ?? text, type.location)
        case .image(let image, _):
            let file: String = Path.name(image.value.trimmed)
            let hasExtension: Bool = ["png", "pdf", "svg", "jpg", "jpeg"].contains(Path.suffix(file).lowercased())
            let stem: Substring = (hasExtension ? Path.stem(file) : file).prefix { $0 != "@" && $0 != "~" }
            (kind, name, location) = ("image", String(stem), image.location)
        case .statedSize: return nil
        }
    }

    var phrase: String { "the \(kind) \(name.quoted)" }
}
