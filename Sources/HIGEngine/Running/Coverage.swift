/// Where the lack of a finding means that nothing is wrong. Only there is a suppression unused, or an entry stale.
struct Coverage {
    let rules: RuleSet
    private let scope: Scope
    private let running: [String: RuleInfo]
    private let skipped: Set<String>
    /// Files and folders whose findings may be hidden, because they or their app could not be read.
    private var hidden: Set<String>
    /// Those, and the folders above them.
    private var partlyHidden: Set<String> = []
    /// The files that were read and the folders above them, where some of their app's code or images was not.
    private var lackingCode: Set<String> = []
    private var lackingImages: Set<String> = []
    private var codePaths: Set<String> = []
    private var pastLimit: Set<String> = []
    private var unread: [SourceFile] = []
    /// The files with suppression comments in the apps that those belong to.
    private var besideUnread: Set<String> = []

    init(of survey: Survey, scope: Scope, rules: RuleSet) {
        self.scope = scope
        self.rules = rules
        running = Dictionary(rules.entries.map { ($0.id, $0.rule.info) }) { first, _ in first }
        skipped = Set(survey.skipped.map(\.path))
        hidden = Set(survey.unreadable.map(\.path))
        for app in survey.apps { add(app) }
        partlyHidden = Set(hidden.flatMap(Path.upwards))
    }

    private mutating func add(_ app: App) {
        if app.kind != .spec { codePaths.formUnion(app.files.flatMap(Path.upwards)) }
        hidden.formUnion(app.readerFindings.map(\.finding.location.path))
        if app.kind != .loose, !app.readerFindings.isEmpty {
            hidden.formUnion(app.files + app.directiveComments.map(\.path))
        }

        // A cause without a file of its own points at the one that declares the quick actions, which was read.
        let declaring: Set<String> = Set(app.quickActions.elements.map(\.location.path))
        let files: [SourceFile] = app.notChecked.map(\.location.file).filter { !declaring.contains($0.path) }
        hidden.formUnion(files.map(\.path))
        unread += files
        if !files.isEmpty { besideUnread.formUnion(app.directiveComments.map(\.path)) }
        if app.unresolved.contains(where: \.isPastLimit) { pastLimit.formUnion(app.files.flatMap(Path.upwards)) }
        if app.kind != .loose, !app.notChecked.isEmpty { lackingCode.formUnion(app.files.flatMap(Path.upwards)) }

        let icons: Set<Location> = Set(app.quickActions.elements.flatMap(\.icons.elements).map(\.location))
        // An image that cannot be read is noted as a whole file, and one that cannot be seen at its name.
        if app.unresolved.contains(where: { $0.location.range.isEmpty || icons.contains($0.location) }) {
            lackingImages.formUnion(app.files.flatMap(Path.upwards))
        }
    }

    private func lacksInput(of rule: String, for path: String) -> Bool {
        guard let info = running[rule] else { return false }
        if info.inputs.contains(.code), pastLimit.contains(path) { return true }
        let isSource: Bool = codePaths.contains(path)
        if isSource, rules[rule]?.isOffInCode == true { return true }
        return (info.inputs == [.code] && lackingCode.contains(path))
            || (info.topic == .image && lackingImages.contains(path))
    }

    /// Whether all of a file or folder was read and checked.
    func includes(_ path: String) -> Bool {
        scope.contains(path) && !hides(path)
    }

    func hides(_ path: String) -> Bool {
        partlyHidden.contains(path) || Path.upwards(from: path).contains { hidden.contains($0) || skipped.contains($0) }
    }

    func includes(rule: String, path: String, subject: String? = nil) -> Bool {
        guard running[rule] != nil || !rules.known.contains(rule), includes(path),
            !lacksInput(of: rule, for: path)
        else { return false }
        // A menu in an unread file may show an action that another file makes.
        guard let subject else { return !besideUnread.contains(path) }
        let parts: [String] = subject.pieces(between: "/")
        guard parts.count > 2, let screen = parts.first else { return true }
        return !unread.contains { Path.name($0.path).mentions(screen) || $0.text.mentions(screen) }
    }
}
