import HIGModel

extension LibraryUse {
    /// The part of `quick-action-handler` that is about a framework.
    var handlerFindings: [Finding] {
        func finding(_ gap: Gap?, _ message: String, subject: String) -> Finding? {
            guard let gap else { return nil }
            let item = gap.location == firstItem ? [] : [Located("A quick action is declared here", at: firstItem)]
            return Finding(at: gap.location, message, help: gap.help, subject: subject, related: item)
        }
        return [
            finding(
                missingReceiver, "Nothing receives the app's quick actions from \(name.value)", subject: "receiver"),
            finding(
                missingForwarding, "The app's delegate never hands a quick action to \(name.value)", subject: "handler"),
            finding(
                ignoredItems, "\(name.value) never hands on a quick action of the Info.plist", subject: "static items"),
        ].compactMap { $0 }
    }

    var coldLaunchFinding: Finding? {
        warmReceiver.map { gap in
            Finding(
                at: gap.location,
                "A quick action that launches the app is lost: this listener hears only the later ones",
                help: gap.help, subject: name.value,
                related: [Located("A quick action is declared here", at: firstItem)])
        }
    }

    var forceGateFinding: Finding? {
        forceGate.map { place in
            Finding(
                at: place, "Quick actions are installed only on devices with 3D Touch, which is what this tests",
                help: "Install them without this test: a long press shows them on every device.", subject: name.value)
        }
    }

    func unroutedFindings(among items: [QuickAction]) -> [Finding] {
        guard let key = routingKey else { return [] }
        return items.filter { !$0.userInfo.isUnknown && $0.userInfo.value?.mentions(key.value) != true }.map { item in
            item.finding(
                at: item.type.value?.location ?? item.location,
                "Nothing acts on the quick action \(item.name), which has no \(key.value)",
                help: "Give its params a route in \(key.value), or act on it in a callback.",
                related: [Located("This is the app's only receiver", at: key.location)])
        }
    }
}
