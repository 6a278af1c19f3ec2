import XCTest

final class PeekAndForceTests: XCTestCase {
    private let register = "registerForPreviewing(with: self, sourceView: view)"
    private let tap = "@IBAction func tapped() {}"

    private func peeking(
        peek: String = "Detail()", commit: String = "show(shown, sender: self)", marks: [String] = ["", ""],
        members: String
    )
        -> String
    {
        """
        class List: UIViewController {
        override func viewDidLoad() { if traitCollection.forceTouchCapability == .available { \(register) } }
        func previewingContext(_ c: UIViewControllerPreviewing, viewControllerForLocation p: CGPoint) -> UIViewController? {\(marks[0])
            \(peek)
        }
        func previewingContext(_ c: UIViewControllerPreviewing, commit shown: UIViewController) {\(marks[1])
            \(commit)
        }
        \(members)
        }
        """
    }

    func testAPopMustDoMoreThanLog() {
        for commit in [
            "", "// show(shown)", #"guard let d = shown as? Detail else { return }; Logger.ui.debug("\(d)")"#,
        ] {
            SourceApp(["List.swift": peeking(commit: commit, marks: ["", " // expect: peek-poppable"], members: tap)])
                .assertFindings()
        }
        SourceApp(["List.swift": peeking(commit: "selected = shown", members: tap)]).assertFindings()
        SourceApp(["List.swift": peeking(peek: "guard isOn else { return nil }; return nil", commit: "", members: tap)])
            .assertFindings()
    }

    func testAPeekThatNothingRegistersIsNotChecked() {
        let unused = peeking(commit: "", members: tap).replacingOccurrences(of: register, with: "")
            .replacingOccurrences(of: "class List", with: "class Unused")
        SourceApp(["List.swift": peeking(members: tap), "Unused.swift": unused]).assertFindings()
    }

    func testAPeekIsTheOnlyInputOnlyWithoutAnySignOfAnother() {
        SourceApp(["List.swift": peeking(marks: [" // expect: force-fallback", ""], members: "")]).assertFindings()
        for members in [tap, "let chart = ChartView()", "func setUp() { table.delegate = helper }"] {
            SourceApp(["List.swift": peeking(members: members)]).assertFindings()
        }
        SourceApp(["List.swift": peeking(members: ""), "Sub.swift": "class Sub: List { \(tap) }"]).assertFindings()
    }

    func testTheSizeIsThePeeksOrTheControllersOwn() {
        let marks = [" // expect: peek-size", ""]
        let sized = "let d = Detail(); d.preferredContentSize = CGSize(width: 0, height: Self.row * 2); return d"
        SourceApp(["List.swift": peeking(peek: sized, marks: marks, members: "static let row = 44.0\n" + tap)])
            .assertFindings()
        let detail =
            "class Detail: UIViewController { override func viewDidLoad() { preferredContentSize = CGSizeMake(0, 60) } }"
        SourceApp(["List.swift": peeking(marks: marks, members: tap), "Detail.swift": detail]).assertFindings()
    }

    func testAnEditMenuCompetesOnlyWithAPeekOnTheCells() {
        let editMenu = """
            func tableView(_ t: UITableView, shouldShowMenuForRowAt p: IndexPath) -> Bool { true }
            func tableView(_ t: UITableView, canPerformAction a: Selector, forRowAt p: IndexPath, withSender s: Any?) -> Bool { true }
            """
        for (source, mark) in [("tableView", " // expect: peek-edit-menu"), ("headerImage", "")] {
            let list = peeking(marks: [mark, ""], members: editMenu).replacingOccurrences(
                of: ": view)", with: ": \(source))")
            SourceApp(["List.swift": list]).assertFindings()
        }
    }

    func testPeekActionsThatOnlyOpen() {
        let detail = """
            class Detail: UIViewController {
                override var previewActionItems: [UIPreviewActionItem] {
                    [UIPreviewAction(title: "Read", style: .default) { _, shown in self.host?.show(shown, sender: nil) }, // expect: peek-open-action
                     UIPreviewAction(title: "Edit", style: .default) { _, _ in self.isEditing = true; self.host?.show(self, sender: nil) },
                     UIPreviewActionGroup(title: "More", style: .default, actions: [
                        UIPreviewAction(title: "打开", style: .default) { _, _ in }])] // expect: peek-open-action
                        + (delegate?.moreActions() ?? [])
                }
            }
            class Helper { func moreActions() -> [UIPreviewActionItem] {
                [UIPreviewAction(title: "Show Details", style: .default) { _, _ in }] // expect: peek-open-action
            } }
            """
        SourceApp(["List.swift": peeking(members: tap), "Detail.swift": detail]).assertFindings(isUnderstood: false)
    }

    func testGuardsOfARegistration() {
        let device =
            "enum Device { static func hasForce() -> Bool { UIScreen.main.traitCollection.forceTouchCapability == .available } }"
        let members =
            "var canPeek: Bool { isOn && Device.hasForce() }\nfunc check() { flag = traitCollection.forceTouchCapability == .available }"
        let unguarded = " // expect: peek-capability-check"
        for body in [
            "if Device.hasForce() { \(register) }", "guard canPeek else { return }; \(register)",
            "if flag { \(register) }",
            "if traitCollection.forceTouchCapability != .available { return }; \(register)",
            "if Device.hasForce() { hint() }; \(register)\(unguarded)",
            "if #available(iOS 9, *), responds(to: #selector(getter: UITraitCollection.forceTouchCapability)) { \(register) }\(unguarded)",
        ] {
            let list = "class List: UIViewController {\noverride func viewDidLoad() {\n\(body)\n}\n\(members) }"
            SourceApp(["List.swift": list, "Device.swift": device]).assertFindings()
        }
    }

    func testEveryCallerMustTestAndANamesakesCallersDoNotCount() {
        func list(_ more: String, mark: String = "") -> String {
            """
            class List: UIViewController {
                override func viewDidLoad() { if traitCollection.forceTouchCapability == .available { setUp() }; \(more) }
                func setUp() { \(register) }\(mark)
            }
            """
        }
        let other = "class Other: UIView { func setUp() {}\noverride func awakeFromNib() { setUp() } }"
        SourceApp(["List.swift": list(""), "Other.swift": other]).assertFindings()
        SourceApp(["List.swift": list("setUp()", mark: " // expect: peek-capability-check")]).assertFindings()
    }

    func testReadsOfForce() {
        let read = " // expect: force-capability-check"
        for body in [
            "level = touches.first!.force" + read,
            "for t in touches { level = t.force / t.maximumPossibleForce }" + read,
            "levels = touches.map { $0.force }" + read,
            "if let t = event?.allTouches?.first, t.force > t.maximumPossibleForce / 2 { go() }" + read,
            "let t = touches.first!; let most = t.maximumPossibleForce; if most != 0 { level = t.force }",
            "for t in touches where t.type == .stylus { level = t.force }",
            "level = spring.force; sync(.force, force: true)",
        ] {
            let view =
                "class Pad: UIView { override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {\n\(body)\n} }"
            SourceApp(["Pad.swift": view]).assertFindings()
        }
        SourceApp([
            "A.m":
                "@implementation A\n- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)e {\n_level = [[touches anyObject] force];\(read)\n}\n@end",
            "B.cs":
                "class B : UIView { public override void TouchesMoved(NSSet set, UIEvent e) {\nif (set.AnyObject is UITouch t) Level = t.Force;\(read)\n} }",
        ]).assertFindings()
    }

    func testATouchIsToldByItsTypeInEachLanguage() {
        let read = " // expect: force-capability-check"
        for body in [
            "level = [[touches anyObject] force];" + read, "for (UITouch *t in touches) { level = t.force; }" + read,
            "level = [[[event touchesForView:self] anyObject] force];" + read,
            "for (Spring *t in springs) { level = t.force; }",
        ] {
            let view =
                "@implementation Pad\n- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {\n\(body)\n}\n@end"
            SourceApp(["Pad.m": view]).assertFindings()
        }
        for body in [
            "var t = touches.AnyObject as UITouch; level = t.Force;", "foreach (UITouch t in touches) level = t.Force;",
        ] {
            let view =
                "class Pad : UIView { public override void TouchesMoved(NSSet touches, UIEvent e) {\n\(body)\(read)\n} }"
            SourceApp(["Pad.cs": view]).assertFindings()
        }
    }
}
