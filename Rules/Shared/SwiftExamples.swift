import HIGModel

extension Example {
    /// A SwiftUI view with these properties, whose body holds these lines.
    static func view(_ name: String, properties: [String] = [], _ lines: [String]) -> Example {
        var text: String = "struct \(name): View {\n"
        for property in properties { text += "    \(property)\n" }
        text += "    var body: some View {\n"
        for line in lines { text += "        \(line)\n" }
        return .file("\(name).swift", text + "    }\n}\n")
    }

    /// A SwiftUI row whose context menu holds these entries. `mark` stands before the modifier's name.
    static func rowMenu(mark: String = "", _ entries: String..., then modifiers: [String] = []) -> Example {
        .view("Row", [#"Text("Letter").\#(mark)contextMenu {"#] + entries.map { "    " + $0 } + ["}"] + modifiers)
    }

    /// An app that installs these quick actions as it launches.
    static func installing(_ items: String..., keys: String = "") -> Example {
        let list: [String] = ["application.shortcutItems = ["] + items.map { "    \($0)," } + ["]"]
        let launch: String = ExampleMethod.function(
            "func applicationDidFinishLaunching(_ application: UIApplication)", list)
        return .appDelegate(launch) + .infoPlist(keys.nonEmpty ?? "<key>CFBundleName</key><string>Postbox</string>")
    }

    /// An app that installs one quick action with the icon `scan`, and has a picture of the name `image`.
    static func installingIcon(mark: String = "", _ picture: Image = .glyph, named image: String = "scan@2x.png")
        -> Example
    {
        let icon: String = #"UIApplicationShortcutIcon(templateImageName: \#(mark)"scan")"#
        return .installing(ExampleMethod.item("scan", #""Scan""#, "localizedSubtitle: nil,\n        icon: \(icon)"))
            + .image(image, picture)
    }

    /// A list whose rows peek at a `Detail`. `mark` stands before the peek's method, and `commitMark` before the pop's.
    static func peeking(
        mark: String = "", commitMark: String = "", peek: [String] = ["Detail()"],
        commit: [String] = ["show(controller, sender: self)"], _ others: String...
    ) -> Example {
        let heads: [String] = [
            "func \(mark)previewingContext(_ context: UIViewControllerPreviewing,\n        viewControllerForLocation point: CGPoint) -> UIViewController?",
            "func \(commitMark)previewingContext(_ context: UIViewControllerPreviewing, commit controller: UIViewController)",
        ]
        return .swiftClass(
            "Inbox", inheriting: "UITableViewController",
            zip(heads, [peek, commit]).map(ExampleMethod.function) + others)
    }

    static func detail(_ methods: String...) -> Example {
        .swiftClass("Detail", inheriting: "UIViewController", methods)
    }
}

extension ExampleMethod {
    /// A peek that is for the rows of its list.
    static let rowPeek: [String] = ["tableView.indexPathForRow(at: point).map { _ in Detail() }"]

    static func item(_ type: String, _ title: String, _ more: String? = nil) -> String {
        "UIApplicationShortcutItem(type: \(type.quoted), localizedTitle: \(title)\(more.map { ", \($0)" } ?? ""))"
    }

    static func previewActions(_ actions: String...) -> String {
        function("override var previewActionItems: [UIPreviewActionItem]", ["[\(actions.joined(separator: ", "))]"])
    }

    static func rowTap(_ statement: String) -> String {
        function("override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath)", [statement])
    }
}
