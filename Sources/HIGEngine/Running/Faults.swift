/// Gives one finding for one fault, however many apps share its file and however many menus show it.
enum Faults {
    private struct Identity: Hashable {
        let rule: String
        let location: Location
        let cause: [String]
    }

    static func distinct(in apps: [CheckedApp], where isWanted: (Diagnostic) -> Bool) -> [Diagnostic] {
        var kept: [Diagnostic] = []
        var inEarlierApps: [Identity: Int] = [:]
        for checked in apps {
            var inThisApp: [Identity: Int] = [:]
            let first: Int = kept.count
            for diagnostic in checked.diagnostics where isWanted(diagnostic) {
                let identity: Identity = identity(of: diagnostic, within: checked)
                if let twin = inThisApp[identity] ?? inEarlierApps[identityAcrossApps(of: diagnostic)] {
                    if kept[twin].status == .suppressed, diagnostic.status == .reported { kept[twin] = diagnostic }
                } else {
                    inThisApp[identity] = kept.count
                    kept.append(diagnostic)
                }
            }
            guard apps.count > 1 else { break }
            for index in first..<kept.count { inEarlierApps[identityAcrossApps(of: kept[index])] = index }
        }
        return kept
    }

    /// In one app a rule may find several faults at one place, and says so in different words. In a shared menu the
    /// words differ only by who uses it.
    private static func identity(of diagnostic: Diagnostic, within checked: CheckedApp) -> Identity {
        let isShared: Bool = checked.sharedPlaces.contains(diagnostic.location)
        let cause: [String] = isShared ? [] : [diagnostic.finding.message] + images(of: diagnostic)
        return Identity(rule: diagnostic.rule, location: diagnostic.location, cause: cause)
    }

    /// Between apps the words differ with each app's name, languages and build settings, and the subject does not.
    private static func identityAcrossApps(of diagnostic: Diagnostic) -> Identity {
        let what: String = diagnostic.isBlocking ? diagnostic.finding.message : diagnostic.finding.subject
        return Identity(rule: diagnostic.rule, location: diagnostic.location, cause: [what] + images(of: diagnostic))
    }

    /// One icon name may stand for another image in each target, and each of those needs its own mending.
    private static func images(of diagnostic: Diagnostic) -> [String] {
        guard diagnostic.rule.hasPrefix("icon-") else { return [] }
        // An image is named as a whole; other evidence, such as a spec's element, has a range.
        return diagnostic.finding.related.filter(\.location.range.isEmpty).map(\.location.path)
    }
}
