#!/usr/bin/env python3
"""Runs higlint beside its peers, and prints the tables of docs/performance.md.

usage: bench.py BINARY [FOLDER...]
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import generate
from measure import Cost, compare

PEERS: dict[str, str] = {
    "rg": "ripgrep", "xmllint": "libxml2-utils", "time": "time (GNU)", "ast-grep": "ast-grep-cli (pip)", "plutil": "plutil (Swift)",
}
SEARCH: list[str] = [
    "rg", "-l", "-g", "*.{swift,m,mm,h,cs,plist,storyboard,xib,pbxproj}",
    "ShortcutItem|[pP]reviewingContext|ForPreviewing|UIPreviewAction|[cC]ontextMenu|forceTouchCapability",
]
BASE: list[str] = ["--since", "HEAD~10"]
ONE_RULE: list[str] = ["ast-grep", "run", "--lang", "swift", "--pattern", "UIPreviewAction($$$)"]


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def table(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def label(folder: Path) -> str:
    """A repository's name, with its commit."""
    commit: str = subprocess.run(["git", "-C", str(folder), "rev-parse", "--short", "HEAD"], capture_output=True, text=True).stdout.strip()
    return f"{folder.name}, {commit}" if commit else folder.name


def against_search(binary: str, folder: Path, name: str) -> float:
    ours, search, one_rule = compare([[*words, str(folder)] for words in ([binary], SEARCH, ONE_RULE)])
    ratio: float = ours.milliseconds / search.milliseconds
    row(name, ours.time, ours.memory, search.time, f"{ratio:.2f}", one_rule.time)
    return ratio


def repositories(binary: str, folders: list[Path], work: Path) -> None:
    table("Repository", "higlint", "Memory", "ripgrep", "higlint ÷ ripgrep", "ast-grep")
    ratios: list[float] = [against_search(binary, folder, label(folder)) for folder in folders]
    if len(ratios) > 1:
        row("Geometric mean of those", "", "", "", f"{statistics.geometric_mean(ratios):.2f}", "")
    against_search(binary, generate.repository(work / "repository", 1200), "Generated, 1,200 source files")


def first_app(binary: str, folder: Path) -> list[str]:
    """The flag that `extract` needs where there are several apps, which it then lists."""
    run = subprocess.run([binary, "extract", str(folder)], capture_output=True, text=True)
    return ["--app", run.stderr.split("  (")[0].strip()] if run.returncode else []


def other_commands(binary: str, folders: list[Path]) -> None:
    """Each folder needs ten commits of history. Only a run with findings reads the base of --since."""
    table("Repository", "`--since` ÷ lint", "`map` ÷ lint", "`changes` ÷ `extract`")
    for folder in folders:
        app: list[str] = first_app(binary, folder)
        commands: list[list[str]] = [["lint"], ["lint", *BASE], ["map"], ["extract", *app], ["changes", *app, *BASE]]
        costs: list[Cost] = compare([[binary, *words, str(folder)] for words in commands])
        lint, since, drawn, spec, changes = (cost.milliseconds for cost in costs)
        row(label(folder), f"{since / lint:.1f}", f"{drawn / lint:.1f}", f"{changes / spec:.1f}")


def other_work(binary: str, work: Path) -> None:
    def against(name: str, path: Path, peer_name: str, peer_command: list[str]) -> None:
        ours, peer = compare([[binary, str(path)], peer_command])
        row(name, ours.time, ours.memory, f"{peer_name}, {peer.time}", f"{ours.milliseconds / peer.milliseconds:.2f}")

    table("Work", "higlint", "Memory", "Peer", "higlint ÷ peer")
    apps: Path = generate.apps(work / "apps", 500)
    against("500 apps, each an Info.plist", apps, "`plutil -lint`", ["plutil", "-lint", *sorted(map(str, apps.glob("*/Info.plist")))])

    large: Path = generate.spec(work / "large/A.interactions.xml", 5000)
    against("A spec of 5,000 items", large, "`xmllint --noout`", ["xmllint", "--noout", str(large)])

    empty: Path = generate.write(work / "empty/main.swift", "import FoundationEssentials\n")
    subprocess.run(["swiftc", "-O", str(empty), "-o", str(empty.with_name("empty"))], check=True)
    small: Path = generate.spec(work / "small/A.interactions.xml", 3)
    against("One small spec", small, "An empty Swift program with FoundationEssentials", [str(empty.with_name("empty"))])


def growth(binary: str, work: Path) -> None:
    def spec(*, faulty: bool = False, one_line: bool = False) -> Callable[[Path, int], Path]:
        return lambda folder, items: generate.spec(folder / "A.interactions.xml", items, faulty=faulty, one_line=one_line)

    inputs: list[tuple[str, Callable[[Path, int], Path], int, int]] = [
        ("Items in a spec", spec(), 5000, 50_000),
        ("Items in a spec, all on one line", spec(one_line=True), 5000, 50_000),
        ("Findings", spec(faulty=True), 2000, 20_000),
        ("Findings, all on one line", spec(faulty=True, one_line=True), 2000, 20_000),
        ("Apps", generate.apps, 500, 5000),
        ("Source files", generate.repository, 1200, 12_000),
        ("Frameworks, with an app for every ten", generate.frameworks, 50, 500),
        ("Targets that share 50,000 source files", generate.sharing_targets, 1, 50),
        ("Tuist projects", generate.tuist_projects, 20, 200),
        ("Files whose menus have the same titles", generate.same_titles, 100, 1000),
        ("Screens on one coordinator, in a map", generate.coordinated_screens, 50, 500),
    ]
    table("Input", "From", "To", "Time", "Memory")
    for index, (name, make, few, many) in enumerate(inputs):
        command: str = "map" if make is generate.coordinated_screens else "lint"
        small, large = compare([[binary, command, str(make(work / f"growth{index}-{count}", count))] for count in (few, many)])
        time: str = f"{large.milliseconds / small.milliseconds:.1f}×, to {large.time}"
        row(name, f"{few:,}", f"{many:,}", time, f"{large.megabytes / small.megabytes:.1f}×, to {large.memory}")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if missing := [package for command, package in PEERS.items() if not shutil.which(command)]:
        sys.exit(f"The benchmark needs: {', '.join(missing)}")
    binary: str = str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as temporary:
        folders: list[Path] = [Path(folder).resolve() for folder in sys.argv[2:]]
        repositories(binary, folders, Path(temporary))
        other_commands(binary, folders)
        other_work(binary, Path(temporary))
        growth(binary, Path(temporary))


if __name__ == "__main__":
    main()
