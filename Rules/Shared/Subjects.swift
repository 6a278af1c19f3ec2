import HIGModel

// Baselines store these names, so their spelling must not follow changes in how rules compare titles.

extension Action {
    /// Its id or title; else how its title is written, or what its handler does.
    var subject: String {
        if let name = (id ?? title.value)?.trimmed {
            return (name.removingSuffix("…") ?? name.removingSuffix("...") ?? name).trimmed.lowercased()
        }
        let written: String? = location.titleArgument
        // A bare name may be a parameter that titles many actions, and a factory's first argument may be anything.
        let isTelling: Bool = madeAt == nil && written?.contains { ".(\"".contains($0) } == true
        let parts: [String?] = ["action", written, isTelling ? nil : identity.value]
        return parts.compactMap { $0 }.joined(separator: ":")
    }

    /// A finding at the action, which also names the factory that makes it.
    func finding(_ message: String, help: String, subject: String, related: [Located<String>] = []) -> Finding {
        var finding = Finding(at: location, message, help: help, subject: subject, related: related)
        finding.traits = traits
        finding.madeAt = madeAt
        if let madeAt { finding.related.append(Located("The action is made here", at: madeAt)) }
        return finding
    }
}

extension MenuGroup {
    var subject: String {
        title.value?.lowercased() ?? (title.isUnknown ? location.titleArgument : nil).map { "group:\($0)" } ?? "group"
    }
}
