import HIGModel

extension Example {
    /// A spec with one item, which holds these elements, and the screens that they name.
    static func row(_ elements: String..., detail: String = "", root: String = "") -> Example {
        let named: [String] = ["detail", "summary"].filter { id in elements.contains { $0.mentions("\"\(id)\"") } }
        let screens: [String] = named.map { id in
            id == "detail" && !detail.isEmpty ? "<screen id=\"detail\">\(detail)</screen>" : "<screen id=\"\(id)\"/>"
        }
        let item: [String] = ["  <item id=\"row\">"] + elements.map { "    " + $0 } + ["  </item>"]
        return .spec(
            (["<screen id=\"list\">"] + item + ["</screen>"] + screens).joined(separator: "\n"), attributes: root)
    }

    /// A spec with one context menu, which holds these entries.
    static func contextMenu(_ entries: String...) -> Example {
        .row((["<contextMenu>"] + entries.map { "  " + $0 } + ["</contextMenu>"]).joined(separator: "\n    "))
    }

    /// An Info.plist with one quick action, which holds these keys after its type.
    static func plistEntry(_ lines: String...) -> Example {
        .infoPlist(
            """
            <key>UIApplicationShortcutItems</key>
            <array><dict>
              <key>UIApplicationShortcutItemType</key><string>search</string>
              \(lines.joined(separator: "\n  "))
            </dict></array>
            """)
    }

    static func minimumOS(_ version: String) -> Example {
        .infoPlist("<key>MinimumOSVersion</key><string>\(version)</string>")
    }
}
