import HIGModel
import HIGSyntax

/// A view controller, and the storyboard that it is in.
struct Controller {
    let tag: XMLTag
    let storyboard: Storyboard

    var location: Location { tag.location }
}

/// The storyboards of one app, which may refer to each other.
struct StoryboardSet {
    private let filesByName: [String: [InterfaceFile]]
    private let log: ReadingLog

    init(_ files: [InterfaceFile], log: ReadingLog) {
        filesByName = Dictionary(grouping: files) { Path.stem($0.file.path).lowercased() }
        self.log = log
    }

    /// Where a segue leads, through any references. Nil where one cannot be followed, which matters only if `isNeeded`.
    func destination(of segue: XMLTag, in storyboard: Storyboard, isNeeded: Bool) -> Controller? {
        var current: Controller? = segue["destination"].flatMap(storyboard.controller(id:)).map {
            Controller(tag: $0, storyboard: storyboard)
        }
        // References can form a circle.
        for _ in 0..<16 {
            guard let reference = current, reference.tag.isReference else { break }
            current = target(of: reference, log: isNeeded ? log : nil)
        }
        if let current, !current.tag.isReference { return current }
        if isNeeded {
            log.unresolved("The destination of this segue is in no storyboard that was read", at: segue.location)
        }
        return nil
    }

    /// A navigation controller's first screen; any other controller is its own.
    func top(of controller: Controller, isNeeded: Bool) -> Controller? {
        guard let root = controller.tag.segues.first(where: { $0["relationship"] == "rootViewController" }) else {
            return controller
        }
        return destination(of: root, in: controller.storyboard, isNeeded: isNeeded)
    }

    /// What tells a storyboard from the app's others: its name, and as much of its path as that takes.
    func label(of storyboard: Storyboard) -> String {
        let namesakes: [[String]] = (filesByName[Path.stem(storyboard.path).lowercased()] ?? []).map {
            Path.components($0.file.path)
        }
        let own: [String] = Path.components(storyboard.path)
        let length: Int =
            (1...own.count).first { length in namesakes.count { $0.suffix(length) == own.suffix(length) } <= 1 } ?? 1
        return (own.suffix(length).dropLast() + [Path.stem(storyboard.path)]).joined(separator: "/")
    }

    private func target(of reference: Controller, log: ReadingLog?) -> Controller? {
        var storyboard: Storyboard? = reference.storyboard
        if let name = reference.tag["storyboardName"] {
            let candidates: [InterfaceFile] = filesByName[name.lowercased()] ?? []
            let origin: [String] = Path.components(reference.storyboard.path)
            func nearness(_ file: InterfaceFile) -> Int {
                2 * zip(Path.components(file.file.path), origin).prefix { $0 == $1 }.count
                    + (file.file.path.mentions("/Base.lproj/") ? 1 : 0)
            }
            storyboard = candidates.max { nearness($0) < nearness($1) }?.storyboard(log: log)
        }
        guard let storyboard, let tag = storyboard.controller(identifier: reference.tag["referencedIdentifier"]) else {
            return nil
        }
        return Controller(tag: tag, storyboard: storyboard)
    }
}
