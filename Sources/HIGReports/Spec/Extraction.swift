extension App {
    /// The app in a spec's shape. It claims no more than the readers know, so it has no fault that the app lacks.
    var asSpec: App {
        var spec = App(kind: .spec, name: name, location: location)
        (spec.displayName, spec.target, spec.minimumOS) = (displayName, name, minimumOS)
        spec.remarks.isPartial = !declaration.isComplete
        spec.quickActions.elements = (staticMenu + dynamicQuickActions).map(\.asSpec)
        let extraction = ScreenExtraction(self)
        spec.sharedMenus = extraction.sharedMenus
        spec.screens = ScreenGraph(extraction.screens)
        return spec
    }

    /// Items that repeat one from other code are alternatives, which a spec could only show as duplicates.
    private var dynamicQuickActions: [QuickAction] {
        var batches: [[String?]: String?] = [:]
        return quickActions.elements.filter(\.isDynamic).map { item in
            var item: QuickAction = item
            let identity: [String?] = [item.type.value?.value, item.userInfo.value]
            if let batch = batches[identity], batch != item.batch { item.userInfo = .unknown }
            if batches[identity] == nil { batches[identity] = item.batch }
            if item.title.value?.text.trimmed == "" { item.title = .unknown }
            if item.type.value?.value.trimmed == "" { item.type = .unknown }
            return item
        }
    }
}

extension QuickAction {
    fileprivate var asSpec: QuickAction {
        var item: QuickAction = self
        let hasUnknownKey: Bool = keys.contains { !QuickActionDeclaration.entryKeys.contains($0.value) }
        item.remarks.isPartial =
            type.value == nil || title.value == nil || subtitle.isUnknown || userInfo.isUnknown || !icons.isComplete
            || hasUnknownKey
        item.icons.elements = icons.elements.map { icon in
            guard case .system(let type) = icon, let short = type.value.removingPrefix(Icon.typePrefix),
                Icon.typeNames.contains(short)
            else { return icon }
            return .system(Located(short, at: type.location))
        }
        return item
    }
}
