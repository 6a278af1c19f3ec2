extension Repository {
    /// The commit that `HEAD` and a reference last had in common. Nil for `HEAD` itself before the first commit.
    func mergeBase(with reference: String) throws(Failure) -> String? {
        // This fails, in git's own words, wherever git cannot read the repository at all.
        let depth: [ArraySlice<UInt8>] = try GitProcess.fields(of: ["rev-parse", "--is-shallow-repository"], in: self)
        let isShallow: Bool = depth.first?.starts(with: "true".utf8) == true
        guard let commit = commit(named: reference) else {
            if reference == "HEAD" { return nil }
            let fetch: String = fetchCommand(for: reference, isShallow: isShallow)
            throw Failure(
                "--since names \(reference.quoted), which this \(isShallow ? "shallow clone" : "repository") does not have. Correct the name, or run: \(fetch)"
            )
        }
        if let base = answer(to: ["merge-base", commit, "HEAD"]) { return base }
        guard isShallow else {
            throw Failure(
                "\(reference.quoted) and HEAD have no commit in common. Name the branch that this one began from.")
        }
        throw Failure(
            "This shallow clone lacks the commit that \(reference.quoted) and HEAD have in common. Run: git fetch --unshallow"
        )
    }

    private func commit(named reference: String) -> String? {
        answer(to: ["rev-parse", "--verify", "--quiet", "--end-of-options", "\(reference)^{commit}"])
    }

    /// A clone of one branch fetches no other, unless it is told where to keep it.
    private func fetchCommand(for reference: String, isShallow: Bool) -> String {
        let start: String = isShallow ? "git fetch --unshallow" : "git fetch"
        let name = String(reference.prefix { !"~^".contains($0) })
        if name == "HEAD" { return start }
        if name.utf8.count >= 7, name.utf8.allSatisfy({ $0.hexValue != nil }) { return "\(start) origin \(name)" }
        let remotes: [String] = answer(to: ["remote"])?.pieces(between: "\n") ?? []
        for remote in remotes {
            if let branch = name.removingPrefix(remote + "/") {
                return "\(start) \(remote) \(branch):refs/remotes/\(name)"
            }
        }
        return "\(start) origin \(name):\(name)"
    }

    private func answer(to arguments: [String]) -> String? {
        (try? GitProcess.fields(of: arguments, in: self, isQuiet: true))?.first.map { SystemName.decode($0).trimmed }
    }
}
