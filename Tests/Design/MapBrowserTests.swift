import Foundation
import XCTest

final class MapBrowserTests: XCTestCase {
    /// Uses the page as a reader would, and leaves what it saw in the title.
    private let probe = """
        <script>
        const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
        const levels = () => ["error", "warning"].map((level) => shown(`.finding.${level}`).length > 0).join("/");
        const seen = { start: levels() };
        document.querySelector("[name=level][value=warning]").click();
        seen.filtered = levels();
        seen.badges = shown(".badge.warning").length;
        document.querySelector("[name=level][value=warning]").click();
        seen.restored = levels();
        const choose = (name, value) => {
          const input = document.querySelector(`[name=${name}]`);
          input.value = value;
          input.dispatchEvent(new Event("input"));
        };
        const firstTitle = () => document.querySelector(".menu bdi").textContent;
        seen.english = firstTitle();
        choose("language", "de");
        seen.german = firstTitle();
        choose("screen", "<img");
        seen.found = shown(".screen > h4").map((heading) => heading.textContent).join();
        seen.images = document.querySelectorAll("img").length;
        seen.requests = performance.getEntriesByType("resource").length;
        document.title = encodeURIComponent(Object.entries(seen).map((pair) => pair.join(": ")).join("\\n"));
        </script>
        """

    private func browser(in sandbox: Sandbox) throws -> String {
        let found = try sandbox.shell(
            "command -v chromium || command -v chromium-browser || command -v google-chrome || true")
        let path = found.output.trimmingCharacters(in: .newlines)
        let isCI = ProcessInfo.processInfo.environment["CI"] != nil
        try XCTSkipIf(path.isEmpty && !isCI, "Install Chromium to try the map in a browser")
        return try XCTUnwrap(path.isEmpty ? nil : path, "CI must have Chromium")
    }

    func testTheFilterTheLanguageAndTheSearchWork() throws {
        let screens = (0..<20).map { #"<screen id="s\#($0)"/>"# }.joined()
        let sandbox = try Sandbox([
            "App/Info.plist": """
            <plist version="1.0"><dict><key>UIApplicationShortcutItems</key><array><dict>
            <key>UIApplicationShortcutItemType</key><string>go</string>
            <key>UIApplicationShortcutItemTitle</key><string>Go 🚀</string>
            </dict></array></dict></plist>
            """,
            "App/de.lproj/InfoPlist.strings": #""Go 🚀" = "<img src=x> \"Los\" </script>";"#,
            "App.interactions.xml": """
            <interactions version="1">\(screens)
            <screen id="&lt;img src=x&gt;"><item id="row"><peek shows="s0"/></item></screen></interactions>
            """,
        ])
        let browser = try browser(in: sandbox)
        try sandbox.write("map.html", try sandbox.run("map").output + probe)
        // Chromium's own sandbox cannot start as root or in most containers.
        let flags = "--headless --no-sandbox --disable-gpu --disable-background-networking --user-data-dir=../profile"
        let page = try sandbox.shell("'\(browser)' \(flags) --dump-dom \"file://$PWD/map.html\"").output
        let title = page.components(separatedBy: "<title>").dropFirst().first?.prefix { $0 != "<" }
        XCTAssertEqual(
            title?.removingPercentEncoding,
            """
            start: true/true
            filtered: true/false
            badges: 0
            restored: true/true
            english: Go 🚀
            german: <img src=x> "Los" </script>
            found: <img src=x>
            images: 0
            requests: 0
            """)
    }
}
