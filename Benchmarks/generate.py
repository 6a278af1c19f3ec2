"""Writes the benchmark's inputs. The same arguments always give the same bytes."""

import json
import random
import struct
import zlib
from pathlib import Path

WORDS: list[str] = "account bookmark cache download editor feed gallery history inbox library message network".split()
SYSTEM_ICON: str = "<key>UIApplicationShortcutItemIconType</key><string>UIApplicationShortcutIconTypeAdd</string>"
APP_DELEGATE: str = (
    "import UIKit\n\n@main\nfinal class AppDelegate: UIResponder, UIApplicationDelegate {\n"
    "    func application(_ application: UIApplication, performActionFor item: UIApplicationShortcutItem) async -> Bool {\n"
    "        Router.shared.follow(item)\n    }\n}\n"
)


def write(path: Path, contents: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return path


def png(side: int) -> bytes:
    def chunk(name: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))

    rows: bytes = (b"\0" + b"\0\0\0\0" + b"\0\0\0\xff" * (side - 1)) * side
    header: bytes = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def spec(path: Path, items: int, *, faulty: bool = False, one_line: bool = False) -> Path:
    """Screens of ten items, each with a tap, a peek with two actions, and a swipe."""
    screens: int = max(1, items // 10)
    lines: list[str] = ['<interactions version="1" app="Bench">']
    for screen in range(screens):
        shown: str = f"screen{(screen + 1) % screens}"
        lines.append(f'  <screen id="screen{screen}" title="Screen {screen}">')
        for item in range(min(items, 10)):
            lines += [
                f'    <item id="item{item}" kind="{WORDS[item]}">',
                f'      <tap opens="{shown}"/>',
                f'      <peek shows="{shown}" height="350">',
                "" if faulty else f'        <pop opens="{shown}"/>',
                '        <action id="archive" title="Archive"/>',
                '        <action title="Share"/>',
                "      </peek>",
                '      <swipe><action id="archive" title="Archive"/></swipe>',
                "    </item>",
            ]
        lines += ['    <toolbar><action title="Share"/></toolbar>', "  </screen>"]
    return write(path, ("" if one_line else "\n").join([*lines, "</interactions>\n"]))


def info_plist(name: str, icon: str) -> str:
    """About the size of Xcode's template, with three quick actions."""
    keys: dict[str, str] = {"CFBundleIdentifier": f"com.example.{name}", "CFBundleName": name, "CFBundlePackageType": "APPL"}
    keys |= {f"NS{word.title()}UsageDescription": f"The app uses your {word} when you ask it to." for word in WORDS}
    entries: str = "".join(
        f"\t\t<dict>\n\t\t\t<key>UIApplicationShortcutItemType</key>\n\t\t\t<string>{word}</string>\n"
        f"\t\t\t<key>UIApplicationShortcutItemTitle</key>\n\t\t\t<string>{word.title()}</string>\n\t\t\t{icon}\n\t\t</dict>\n"
        for word in WORDS[:3]
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0">\n<dict>\n'
        + "".join(f"\t<key>{key}</key>\n\t<string>{value}</string>\n" for key, value in keys.items())
        + f"\t<key>UIApplicationShortcutItems</key>\n\t<array>\n{entries}\t</array>\n</dict>\n</plist>\n"
    )


def apps(folder: Path, count: int) -> Path:
    for index in range(count):
        write(folder / f"App{index}" / "Info.plist", info_plist(f"App{index}", SYSTEM_ICON))
    return folder


def controller(name: str, has_menu: bool, chance: random.Random) -> str:
    methods: list[str] = [
        f"    /// Reloads the {word} after a change.\n"
        f"    func reload{word.title()}{index}(_ items: [Item], animated: Bool) -> Int {{\n"
        f"        guard let first = items.first(where: {{ $0.kind == .{word} }}) else {{ return 0 }}\n"
        f'        label.text = NSLocalizedString("{word}.title", comment: "") + " \\(first.name)"\n'
        f"        return items.count + {index}\n    }}\n"
        for index, word in enumerate(chance.choices(WORDS, k=chance.randint(4, 32)))
    ]
    if has_menu:
        methods.append(
            "    override func tableView(_ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath,\n"
            "                            point: CGPoint) -> UIContextMenuConfiguration? {\n"
            "        UIContextMenuConfiguration(identifier: nil, previewProvider: nil) { _ in\n"
            "            UIMenu(children: [UIAction(title: Titles.share) { _ in self.share() },\n"
            "                              UIAction(title: Titles.delete, attributes: .destructive) { _ in self.delete() }])\n"
            "        }\n    }\n"
        )
    return f"import UIKit\n\nfinal class {name}: UITableViewController {{\n" + "\n".join(methods) + "}\n"


def project(members: list[str]) -> str:
    objects: str = "".join(
        f'\t\tF{index:023} /* {path} */ = {{isa = PBXFileReference; path = "{path}"; sourceTree = "<group>"; }};\n'
        f"\t\tB{index:023} /* {path} */ = {{isa = PBXBuildFile; fileRef = F{index:023} /* {path} */; }};\n"
        for index, path in enumerate(members)
    )
    files: str = "".join(f"\t\t\tF{index:023},\n" for index in range(len(members)))
    return (
        f"{{ rootObject = root; objects = {{\n{objects}"
        f"root = {{ isa = PBXProject; mainGroup = group; targets = (app); }};\n"
        f"group = {{ isa = PBXGroup; path = App; children = (\n{files}); }};\n"
        f"phase = {{ isa = PBXSourcesBuildPhase; files = (\n{files.replace('F', 'B')}); }};\n"
        "app = { name = App; productType = com.apple.product-type.application; buildPhases = (phase); buildConfigurationList = list; };\n"
        "list = { buildConfigurations = (release); };\n"
        "release = { name = Release; buildSettings = { SDKROOT = iphoneos; INFOPLIST_FILE = App/Info.plist; }; };\n}; }\n"
    )


def repository(folder: Path, sources: int) -> Path:
    """One app with a project file. One source file in 25 has a context menu; there is an image set for every third."""
    chance: random.Random = random.Random(sources)
    files: dict[str, str] = {
        f"Feature{index // 12}/Screen{index}.swift": controller(f"Screen{index}", index % 25 == 0, chance) for index in range(sources)
    }
    files["Titles.swift"] = 'enum Titles {\n    static let share = "Share"\n    static let delete = "Delete"\n}\n'
    files["AppDelegate.swift"] = APP_DELEGATE
    for language in "bg cs da de el en es et fi fr hr hu it lt lv nb nl pl pt ro ru sk sl sv tr".split():
        files[f"{language}.lproj/InfoPlist.strings"] = "".join(f'"{word.title()}" = "{word}";\n' for word in WORDS)
        files[f"{language}.lproj/Localizable.strings"] = "".join(f'"key{index}" = "Text {index}";\n' for index in range(900))
    for path, text in files.items():
        write(folder / "App" / path, text)
    for index in range(sources // 3):
        image_set: Path = folder / f"App/Assets.xcassets/Group{index // 20}/image{index}.imageset"
        write(image_set / "Contents.json", '{"images": [{"filename": "image.png", "scale": "2x"}]}')
        write(image_set / "image.png", png(70))
    write(folder / "App/Info.plist", info_plist("App", "<key>UIApplicationShortcutItemIconFile</key><string>image0</string>"))
    write(folder / "App.xcodeproj/project.pbxproj", project([*files, "Assets.xcassets"]))
    return folder


def targets_project(folder: Path, libraries: dict[str, list[str]], applications: dict[str, list[str]], shared: list[str]) -> Path:
    """Each target has a synchronised folder of its name and depends on the targets given. Apps also have the `shared` folders."""
    targets: dict[str, list[str]] = libraries | applications
    objects: dict[str, object] = {"root": {"isa": "PBXProject", "targets": list(targets)}}
    objects |= {f"{name}.folder": {"isa": "PBXFileSystemSynchronizedRootGroup", "path": name} for name in [*targets, *shared]}
    for name, dependencies in targets.items():
        is_app: bool = name in applications
        settings: dict[str, str] = {"SDKROOT": "iphoneos"} | ({"INFOPLIST_FILE": f"{name}/Info.plist"} if is_app else {})
        objects[name] = {
            "isa": "PBXNativeTarget", "name": name, "buildConfigurationList": f"{name}.list",
            "productType": f"com.apple.product-type.{'application' if is_app else 'framework'}",
            "dependencies": [f"{dependency}.dependency" for dependency in dependencies],
            "fileSystemSynchronizedGroups": [f"{own}.folder" for own in [name, *(shared if is_app else [])]],
        }
        objects[f"{name}.dependency"] = {"isa": "PBXTargetDependency", "target": name}
        objects[f"{name}.list"] = {"isa": "XCConfigurationList", "buildConfigurations": [f"{name}.release"]}
        objects[f"{name}.release"] = {"isa": "XCBuildConfiguration", "name": "Release", "buildSettings": settings}
    for name in applications:
        write(folder / name / "Info.plist", info_plist(name, SYSTEM_ICON))
        write(folder / name / "AppDelegate.swift", APP_DELEGATE)
    write(folder / "App.xcodeproj/project.pbxproj", json.dumps({"rootObject": "root", "objects": objects}))
    return folder


def model(name: str) -> str:
    return f"import Foundation\n\nstruct {name}: Codable {{\n" + "".join(f"    var {word}: String\n" for word in WORDS) + "}\n"


def frameworks(folder: Path, count: int) -> Path:
    """Each framework has four files and uses the five before it. Each app uses the last, and so all of them."""
    names: list[str] = [f"Kit{index}" for index in range(count)]
    for name in names:
        for word in WORDS[:4]:
            write(folder / name / f"{word}.swift", model(name + word.title()))
    libraries: dict[str, list[str]] = {name: names[max(0, index - 5) : index] for index, name in enumerate(names)}
    return targets_project(folder, libraries, {f"App{index}": names[-1:] for index in range(count // 10)}, shared=[])


def sharing_targets(folder: Path, count: int) -> Path:
    """Apps that each have an Info.plist and a delegate of their own, and share 50,000 files, ten of them with a menu."""
    chance: random.Random = random.Random(0)
    for index in range(50_000):
        text: str = model(f"Model{index}") if index % 5000 else controller(f"Screen{index}", True, chance)
        write(folder / f"Shared/Feature{index // 100}/File{index}.swift", text)
    return targets_project(folder, {}, {f"App{index}": [] for index in range(count)}, shared=["Shared"])


def tuist_projects(folder: Path, count: int) -> Path:
    """An app and `count` frameworks, each a project of its own that a shared helper makes."""
    write(folder / "Tuist.swift", "import ProjectDescription\n\nlet tuist = Tuist()\n")
    write(
        folder / "Tuist/ProjectDescriptionHelpers/Module.swift",
        "import ProjectDescription\n\npublic func module(_ name: String) -> Project {\n"
        '    Project(name: name, targets: [.target(name: name, destinations: .iOS, product: .framework, bundleId: name, sources: ["Sources/**"])])\n}\n',
    )
    imports: str = "import ProjectDescription\nimport ProjectDescriptionHelpers\n\n"
    for index in range(count):
        write(folder / f"Kit{index}/Project.swift", f'{imports}let project = module("Kit{index}")\n')
        write(folder / f"Kit{index}/Sources/Model.swift", model(f"Model{index}"))
    linked: str = ", ".join(f'.project(target: "Kit{index}", path: "../Kit{index}")' for index in range(count))
    write(
        folder / "App/Project.swift",
        f'{imports}let project = Project(name: "App", targets: [.target(name: "App", destinations: .iOS, product: .app, '
        f'bundleId: "app", infoPlist: "Info.plist", sources: ["Sources/**"], dependencies: [{linked}])])\n',
    )
    write(folder / "App/Info.plist", info_plist("App", SYSTEM_ICON))
    write(folder / "App/Sources/AppDelegate.swift", APP_DELEGATE)
    return folder


def loose_app(folder: Path, sources: dict[str, str]) -> Path:
    for name, text in (sources | {"AppDelegate": APP_DELEGATE}).items():
        write(folder / f"{name}.swift", text)
    write(folder / "Info.plist", info_plist("App", SYSTEM_ICON))
    return folder


def same_titles(folder: Path, count: int) -> Path:
    """Each action is only in its menu, so the search for another route meets its title in every file."""
    return loose_app(folder, {
        f"Row{index}": f"import SwiftUI\n\nstruct Row{index}: View {{\n"
        f'    var body: some View {{ Text("Row").contextMenu {{ Button("Archive") {{ archive{index}() }} }} }}\n'
        f"    private func archive{index}() {{ UserDefaults.standard.set(true, forKey: \"row{index}\") }}\n}}\n"
        for index in range(count)
    })


def coordinated_screens(folder: Path, count: int) -> Path:
    screens: dict[str, str] = {
        f"Screen{index}": f"import UIKit\n\nfinal class Screen{index}: UITableViewController {{\n"
        "    var coordinator: Coordinator!\n    var routes: [Route] = []\n"
        "    override func tableView(_ view: UITableView, didSelectRowAt path: IndexPath) { coordinator.show(routes[path.row]) }\n}\n"
        for index in range(count)
    }
    cases: str = "".join(f"    case screen{index}\n" for index in range(count))
    branches: str = "".join(f"        case .screen{index}: stack.pushViewController(Screen{index}(), animated: true)\n" for index in range(count))
    coordinator: str = (
        f"import UIKit\n\nenum Route {{\n{cases}}}\n\nfinal class Coordinator {{\n    var stack: UINavigationController!\n"
        f"    func show(_ route: Route) {{\n        switch route {{\n{branches}        }}\n    }}\n}}\n"
    )
    return loose_app(folder, screens | {"Coordinator": coordinator})
