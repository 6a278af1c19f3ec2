import HIGModel

/// A place where a script receives a library's quick actions, or may.
struct Receiver: Sendable {
    /// The library's name for it. Nil where that is not known.
    let name: String?
    let location: Location
    var hasNoArguments: Bool = false
}

extension ScriptEvaluator {
    /// Only a name that is known to be another's, or that iOS never reaches, does not count.
    func receivers(of library: Library) -> [Receiver] {
        var words = library.receivers
        if !library.commonReceivers.isEmpty {
            words += library.language == .dart ? [library.name, "uickAction"] : [library.name, "AppShortcuts"]
        }
        func receivers(near words: [String]) -> [Receiver] {
            scripts.paths(mentioning: words).flatMap { path in
                scripts.script(path).map { self.receivers(of: library, in: $0) } ?? [
                    Receiver(name: nil, location: .start(of: path))
                ]
            }
        }
        let found = receivers(near: words)
        // Dart can be handed the library without naming it.
        return found.isEmpty && library.language == .dart
            ? receivers(near: library.commonReceivers.map { ".\($0)(" }) : found
    }

    private func receivers(of library: Library, in script: Script) -> [Receiver] {
        guard script.language == library.language else { return [] }
        guard !passesOn(library, script) else { return [Receiver(name: nil, location: script.location(0))] }
        let own = library.receivers + script.aliases(of: library.receivers, from: library.name)
        let common = library.commonReceivers + script.aliases(of: library.commonReceivers, from: library.name)
        var places = own.flatMap { script.places(of: $0) + script.places(ofString: $0) }
        places += common.flatMap(script.places(of:)).filter { mayBelong(to: library, at: $0, in: script) }
        places.removeAll { script.outline.importTokens.contains($0) || reach(of: $0, in: script) == .never }
        var found = places.map {
            Receiver(
                name: script[$0], location: script.location($0),
                hasNoArguments: script[$0 + 1] == "(" && script[$0 + 2] == ")")
        }
        // One that is taken out of the library by a pattern cannot be resolved, and may be in use all the same.
        if let other = common.flatMap(script.places(of:)).first(where: {
            !places.contains($0) && script[script.parents[$0]] == "{" && !script.isMember($0)
                && !script.outline.importTokens.contains($0)
        }), !found.isEmpty {
            found.append(Receiver(name: nil, location: script.location(other)))
        }
        return found
    }

    /// Whether a file exports the library, so that any other may use it without naming it.
    private func passesOn(_ library: Library, _ script: Script) -> Bool {
        guard library.language == .javaScript else { return false }
        return script.places(of: "export").contains { index in
            let rest = script.expression(from: index + 1)
            if script.outline.importTokens.contains(index) {
                return rest.contains { script.string($0)?.hasPrefix(library.name) == true }
            }
            guard script[index + 1] == "{" || script[index + 1] == "default" else { return false }
            let parts = script[index + 1] == "{" ? script.parts(of: index + 1) : [rest.dropFirst()]
            return parts.contains { part in
                if case .outside(library.name, _, _) = value(part, in: Scope(script: script)).content {
                    true
                } else {
                    false
                }
            }
        }
    }

    private func mayBelong(to library: Library, at index: Int, in script: Script) -> Bool {
        let chain = script.chain(endingAt: index)
        guard library.language == .dart else {
            let callee = value(chain, in: Scope(script: script))
            switch callee.content {
            case .outside(let module, _, _): return module.isEmpty || callee.name(in: library.name) != nil
            case .unknown: return true
            default: return false
            }
        }
        guard script.isMember(index), script[index + 1] != "(" || script.parts(of: index + 1).count == 1 else {
            return false
        }
        let receiver = value(chain.dropLast(2), in: Scope(script: script))
        if case .type = receiver.content { return false }
        if case .outside(_, let names, _) = receiver.content, names.contains("QuickActions") { return true }
        // A class of another library has an initialize of its own, but a locator may give any object.
        if case .outside(_, let names, _) = receiver.content, names.first?.first?.isUppercase == true,
            names.first?.hasPrefix("Get") == false
        {
            return false
        }
        return true
    }
}
