import HIGCode
import HIGModel

/// Follows what a press does to the share sheets and action sheets that it presents.
final class Sheets {
    private unowned let code: AppCode
    private(set) var found: [PressedSheet] = []

    private lazy var sites: [Use] =
        code.context.runsOnPad == false
        ? [] : code.sites(about: .sheets, mentioning: Self.words, where: Self.mayMakeSheet)
    /// Where a sheet is made with no anchor in sight.
    private lazy var makers: [Use] = sites.filter { !$0.member.mentions(.anchor) }
    /// Enters the members that make such a sheet or lead to one, so that no step is spent on others.
    private lazy var policy: CallPolicy = {
        var policy: CallPolicy = .useful
        policy.runsOnlyTests = true
        policy.entering = code.pool.waysToSheets.value {
            var all = Set<Member>(makers.map(\.member))
            var next: [(member: Member, sheet: Location)] = makers.map { ($0.member, $0.location) }
            for _ in 1..<Limits.callsToSheet {
                let users = code.map(next) { code, way in
                    (code.users(of: way.member)?.elements ?? []).map { ($0.member, way.sheet) }
                }
                // To read a stored property runs none of the handlers in it.
                next = users.joined().filter { all.insert($0.0).inserted && !$0.0.isStored }
            }
            let open: [Location] = next.filter { !code.isCalledBySystem($0.member) }.map(\.sheet)
            code.index.note(open.map { Unresolved("Not all the callers of this sheet were followed", at: $0) })
            return all
        }
        return policy
    }()
    private lazy var enteredNames: Set<String> = Set(policy.entering.map(\.name))
    /// Where the app anchors whatever is presented.
    private lazy var hasOverride: Bool =
        code.index.outlines(spelling: "sourceView")?.contains { outline in
            outline.members(mentioning: SystemMember.anchor.words).contains { member in
                SystemMember.presents.has(member.name) && member.traits.contains(.calledBySystem)
                    || (Tables.types[member.ownerOrFile] != nil && code.isCalledBySystem(member))
            }
        } ?? true

    private static let words: [String] = Tables.names(of: .shareSheet) + Tables.names(of: .menu, in: .alert)

    init(_ code: AppCode) { self.code = code }

    /// One for each place, in order. A way on which it lacks an anchor speaks for all, and next one where it may.
    static func merged(_ sheets: [PressedSheet]) -> [PressedSheet] {
        let worstFirst: [PressedSheet] = sheets.filter(\.anchor.isAbsent) + sheets.filter(\.anchor.isUnknown) + sheets
        return worstFirst.uniqued(by: \.site.location).sorted { $0.site.location.precedes($1.site.location) }
    }

    /// Does first, on all threads, what each of them would otherwise wait for.
    func prepare() {
        if [.contextMenus, .swipes, .peeks, .longPresses].contains(where: code.hasFile) { _ = policy }
    }

    /// Of all sheets, with an anchor or not, so that a mended one is not taken to have moved.
    var subjects: [String] {
        sites.map { Self.subject(in: $0.member, isShareSheet: $0.node.makes(.shareSheet)) }
    }

    /// `assumed` is what holds where the action shows.
    func follow(_ behaviour: Behaviour, in run: Interpreter, given assumed: Assumptions) {
        guard !makers.isEmpty, behaviour.trace.effects.contains(where: mayLeadToSheet) else { return }
        _ = behaviour.trace(under: policy, in: run) { read(run, given: assumed) }
    }

    func follow(_ method: Member) {
        guard policy.entering.contains(method) else { return }
        read(code.run(method, policy: policy), given: Assumptions())
    }

    private static func subject(in maker: Member, isShareSheet: Bool) -> String {
        "\(maker.ownerOrFile)/\(maker.name)/\(isShareSheet ? "share" : "actionSheet")"
    }

    private static func mayMakeSheet(_ node: Node) -> Bool {
        node.madeType.map(words.contains) == true && node["preferredStyle"]?.lastName?.hasSuffix("lert") != true
    }

    private func mayLeadToSheet(_ effect: Trace.Effect) -> Bool {
        guard effect.isCall else { return false }
        if let member = effect.member { return enteredNames.contains(member.name) }
        return enteredNames.contains(effect.name) || enteredNames.contains(effect.name.uppercasingFirst)
            || (effect.is(.presents) && makers.contains { $0.member.file === effect.location.file })
    }

    private func read(_ run: Interpreter, given assumed: Assumptions) {
        var followed: Set<Location> = []
        var next = 0
        // An alert's own actions may present more, which adds to the effects.
        while next < run.trace.effects.count {
            let effect = run.trace.effects[next]
            next += 1
            guard effect.is(.presents), let sheet = effect.values.first?.object,
                sheet.fields["popoverPresentationController"] != nil, followed.insert(sheet.location).inserted
            else { continue }
            record(sheet, asked: (assumed.subjects + effect.conditions.subjects), in: run)
            let isForSome = effect.conditions.subjects.contains(where: Self.mayTellDevice)
            for action in isForSome ? [] : run.field("actions", of: sheet).flattened.compactMap(\.object) {
                _ = run.apply(
                    run.field("handler", of: action), toValues: [run.unknown(at: action.location)], at: action.location,
                    isUsed: false)
            }
        }
    }

    private func record(_ sheet: Object, asked: [String], in run: Interpreter) {
        let style = run.field("preferredStyle", of: sheet)
        guard style.symbol?.name != "alert", let maker = code.index.member(around: sheet.location) else { return }
        let isShareSheet = sheet.role == .shareSheet
        var anchor: Fact<Location> = anchor(of: sheet, in: run)
        let isForSome: Bool = asked.contains(where: Self.mayTellDevice) || maker.mentions(.deviceKind)
        if anchor.isAbsent, isForSome || hasOverride || !(isShareSheet || style.symbol?.name == "actionSheet") {
            anchor = .unknown
        }
        // Only the code around it tells it apart, since that may be taken out into a function of its own.
        let made: Use? = sites.first { $0.location == sheet.location }
        let scope: Node? = made?.ancestors.last(where: \.isClosure) ?? maker.body
        let site: CodeSite = maker.site(
            at: sheet.location, subject: Self.subject(in: maker, isShareSheet: isShareSheet),
            traits: FaultTraits(words: maker.name, deed: scope.flatMap { Deed(of: [$0], on: made?.node) }))
        found.append(PressedSheet(site, isShareSheet: isShareSheet, anchor: anchor))
    }

    private func anchor(of sheet: Object, in run: Interpreter) -> Fact<Location> {
        guard let popover = run.field("popoverPresentationController", of: sheet).object else { return .unknown }
        if let given = popover.operands.values.map(\.location).min(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            return .known(given)
        }
        func isOwn(_ value: CodeValue) -> Bool {
            value.flattened.contains { $0.object === sheet || $0.object === popover }
        }
        let mayBeSetElsewhere: Bool = run.trace.effects.contains { effect in
            if effect.is(.presents) { return false }
            if effect.values.contains(where: isOwn) || SystemMember.anchor.has(effect.name) { return true }
            return isOwn(effect.receiver) && (effect.isCall || effect.member != nil || effect.is(.presentationStyle))
        }
        return mayBeSetElsewhere || run.trace.unreadCode != nil ? .unknown : .absent
    }

    /// A test that was not followed may be of the device, if its name sounds so. That only ever gives "unknown".
    private static func mayTellDevice(_ subject: String) -> Bool {
        ["idiom", "sizeclass", "pad", "phone", "device", "compact", "regular"].contains(
            where: subject.lowercased().mentions)
    }
}
