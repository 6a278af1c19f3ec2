import HIGModel
import XCTest

/// What the reader makes of Dart, JavaScript and TypeScript.
final class ScriptTests: XCTestCase {
    private func items(_ code: String, file: String = "a.tsx", _ more: [String: String] = [:]) -> [String] {
        FrameworkProject.javaScript(more.merging([file: FrameworkProject.expoImport + code]) { $1 }).items
    }

    private func dartItems(_ code: String, _ more: [String: String] = [:]) -> [String] {
        FrameworkProject.flutter(more.merging(["lib/a.dart": FrameworkProject.dartImport + code]) { $1 }).items
    }

    func testCommentsStringsPatternsAndJSXHideNoCallAndShowNone() {
        let code = #"""
            // Q.setItems([{ id: 'comment' }])
            const sample = `Q.setItems([${ok ? `{` : '}'}])`, quotes = /['"(]\/[/]/g, half = a / 2 / b
            const same = <T,>(value: T): T => value, less = a < b && c > d
            const view = <List<Row> title="it's" end={<b>(</b>}>Don't call Q.setItems([ {/* :) */}<br/></List>
            if (ok) /[)]/.test(sample)
            Q.setItems<Action>([{ id: 'a', 'title': "It's \u{1F41D}\uD83D\uDC1D", icon: `pin` }] as const)
            """#
        for saved in [code, "\n" + code.replacingBytes("\n", with: "\r\n")] {
            XCTAssertEqual(items(saved), ["a:It's 🐝🐝:pin"])
        }
        let dart = #"""
            /* a /* nested */ q.setShortcutItems([ */
            final a = r'\', b = '''it's ${x['}']} (''', kind = 'b';
            void f() => q.setShortcutItems(<ShortcutItem>[ShortcutItem(type: 'a.$kind', localizedTitle: 'One ' "Two")]);
            """#
        XCTAssertEqual(dartItems(dart), ["a.b:One Two:"])
    }

    func testOnlyTheLibrarysOwnFunctionCounts() {
        XCTAssertEqual(
            items("const [all, setItems] = useState(); setItems([{ id: 'a' }]); store.setItems([{ id: 'b' }])"), [])
        XCTAssertEqual(
            items("import { setItems as put } from 'expo-quick-actions'\nput([{ id: 'a', title: 'A' }])"), ["a:A:"])
        XCTAssertEqual(
            items("const { setItems } = require('expo-quick-actions')\nsetItems([{ id: 'a', title: 'A' }])"), ["a:A:"])
        XCTAssertEqual(items("(await import('expo-quick-actions')).setItems([{ id: 'a', title: 'A' }])"), ["a:A:"])
        let component =
            "<template>it's</template><script>import * as R from 'expo-quick-actions'\nR.setItems([{ id: 'v' }])</script>"
        XCTAssertEqual(items("", ["b.vue": component]), ["v:?:"])
    }

    func testConstantsAreFollowedIntoOtherFiles() {
        let files = [
            "src/ids/index.ts": "export * from './kinds'\nexport default { title: 'Go' }",
            "src/ids/kinds.ts": "export enum Kind { Go = 'go' }",
            "src/icon.ts": "export const icon = 'other'", "src/icon.ios.ts": "export const icon: string = 'pin'",
        ]
        let code =
            "import text, { Kind } from '@/ids'\nimport { icon } from './src/icon'\nQ.setItems([{ ...text, id: Kind.Go + '.1', icon }])"
        XCTAssertEqual(items(code, files), ["go.1:Go:pin"])
        let dart =
            "import 'package:shop/ids.dart';\nvoid f() { q.setShortcutItems([item(Ids.go), item(Kind.b.name, icon: null)]); }"
        let ids = """
            enum Kind { a, b }
            class Ids { static const String go = 'go'; }
            ShortcutItem item(String type, {String? icon = 'pin'}) => ShortcutItem(type: type, localizedTitle: 'T', icon: icon);
            """
        XCTAssertEqual(dartItems(dart, ["lib/ids.dart": ids]), ["go:T:pin", "b:T:"])
    }

    func testAValueIsThatOfIOS() {
        let icons = [
            "Platform.OS === 'ios' ? 'pin' : 'x'", "Platform.select({ android: 'x', default: 'pin' })",
            "Platform.select({ ios: 'pin' }) || 'x'", "pick()", "choose()", "names[Platform.OS]", "late",
        ]
        let helpers = """
            import { Platform } from 'react-native'
            const names = { ios: 'pin', android: 'x' }
            function pick() { if (Platform.OS == 'android') return 'x'; return 'pin' }
            function choose() { switch (Platform.OS) { case 'web': case 'android': return 'x'; default: return 'pin' } }
            let late = 'x'
            if (Platform.OS !== 'android') late = 'pin'

            """
        for icon in icons {
            XCTAssertEqual(items("\(helpers)Q.setItems([{ id: 'a', title: 'A', icon: \(icon) }])"), ["a:A:pin"], icon)
        }
        XCTAssertEqual(items("Q.setItems([{ id: 'a', title: t('a'), icon: wide ? 'pin' : 'x' }])"), ["a:?:?"])
    }

    func testCodeForAndroidIsLeftOut() {
        let call = "Q.setItems([{ id: 'a', icon: 'x' }])"
        let android = "Platform.OS === 'android'"
        let cases = [
            "if (\(android)) \(call)", "if (!(\(android))) {} else { \(call) }", "\(android) && ready && \(call)",
            "const done = \(android) ? \(call) : null",
            "useEffect(() => {\n if (Platform.OS === 'ios') return\n ask().then(() => \(call)) })",
            "function set() { \(call) }\nif (\(android)) set()", "Platform.select({ android: () => \(call) })",
            "switch (Platform.OS) { case 'ios': break; case 'android': \(call) }",
            "const Setup = () => { \(call) }\nconst app = <>{\(android) && <Setup />}</>",
        ]
        for code in cases { XCTAssertEqual(items(code), [], code) }
        XCTAssertEqual(items(call, file: "a.android.ts"), [])
        XCTAssertEqual(items(call, file: "__tests__/a.ts"), [])
        XCTAssertEqual(
            items("export function set() { \(call) }", ["b.ts": "import { set } from './a'\nif (\(android)) set()"]), []
        )
        XCTAssertEqual(items("if (\(android)) return\nif (ready) \(call)"), ["a:?:x"])
    }

    func testATestThatMayBeOfThePlatformSilencesItsItems() {
        XCTAssertEqual(items("if (device.isAndroid()) Q.setItems([{ id: 'a', icon: 'x' }])"), ["…"])
        let dart =
            "f() => q.setShortcutItems([if (env.isAndroid) ShortcutItem(type: 'a'), if (on) ShortcutItem(type: 'b')]);"
        XCTAssertEqual(dartItems(dart), ["b:?:", "…"])
    }

    func testAFlagRulesNothingOut() {
        let code = "export const state = { ready: false }\nif (state.ready) Q.setItems([{ id: 'a', title: 'A' }])"
        XCTAssertEqual(items(code), ["a:A:"])
    }

    func testALibraryThatIsLoadedOnlyWhereItExists() {
        let load = "let R = null\ntry { R = require('expo-quick-actions') } catch { R = null }\n"
        XCTAssertEqual(items(load + "R?.setItems(Object.values({ a: { id: 'a', title: 'A' } }))"), ["a:A:"])
        XCTAssertEqual(items("load().then(quickActions => quickActions.setItems([{ id: 'a', title: 'A' }]))"), ["…"])
    }

    func testListsThatAreBuiltUp() {
        let dart = """
            void f(List<Stop> stops) {
              final all = <ShortcutItem>[ShortcutItem(type: 'a', localizedTitle: 'A')];
              if (Platform.isAndroid) all.add(ShortcutItem(type: 'b', localizedTitle: 'B'));
              all.addAll(stops.map((stop) => ShortcutItem(type: stop.id, localizedTitle: stop.name, icon: 'pin')).toList());
              q.setShortcutItems(all);
            }
            """
        XCTAssertEqual(dartItems(dart), ["a:A:", "?:?:pin", "…"])
        XCTAssertEqual(items("Q.setItems(['a', 'b'].map(id => ({ id, title: `To ${id}` })))"), ["a:To a:", "b:To b:"])
        XCTAssertEqual(items("function put(all) { Q.setItems(all) }\nput([{ id: 'a', title: 'A' }])"), ["a:A:"])
        XCTAssertEqual(items("export function put(all = [{ id: 'a', title: 'A' }]) { Q.setItems(all) }"), ["a:A:"])
        XCTAssertEqual(items("Q.setItems(await load())"), ["…"])
    }

    func testOnlyItemsThatShowTogetherAreDuplicates() {
        func duplicates(_ code: String) -> Int {
            FrameworkProject.javaScript(["a.ts": FrameworkProject.expoImport + code]).rules.filter {
                $0 == "quick-action-duplicate"
            }.count
        }
        let item = "{ id: 'a', title: 'A' }"
        XCTAssertEqual(duplicates("Q.setItems([\(item), ...(on ? [\(item)] : [])])"), 1)
        XCTAssertEqual(duplicates("Q.setItems([on ? \(item) : \(item)])"), 0)
        XCTAssertEqual(duplicates("Q.setItems([on && \(item), !on && \(item)].filter(Boolean))"), 0)
        XCTAssertEqual(duplicates("Q.setItems([\(item)]); Q.setItems([\(item)])"), 0)
        XCTAssertEqual(duplicates("Q.setItems([{ id: 'a', params: { n: 1 } }, { id: 'a', params: { n: 2 } }])"), 0)
    }

    func testCodeThatNeverEndsIsUnknown() {
        var doubling = "const a0 = [{ id: 'a' }]\n"
        for level in 1...70 { doubling += "const a\(level) = [...a\(level - 1), ...a\(level - 1)]\n" }
        XCTAssertEqual(items(doubling + "Q.setItems(a70)").last, "…")
        XCTAssertEqual(items("const a = b, b = a, f = () => f()\nQ.setItems([...a, ...f()])"), ["…"])
    }

    func testAScriptThatCannotBeLexedIsNotedAndNothingIsCalledMissing() {
        let found = FrameworkProject.javaScript([
            "a.ts": FrameworkProject.expoImport + "Q.setItems([{ id: 'a', title: 'A' }])",
            "b.ts": FrameworkProject.expoImport + "Q.addListener('",
            "c.ts": "const other = '",
        ])
        XCTAssertEqual(found.gaps, ["b.ts:2"])
        XCTAssertEqual(found.rules, [])
    }
}
