#!/usr/bin/env python3
"""Runs higlint beside its peers and prints ratios and peak memory.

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
ONE_RULE: list[str] = ["ast-grep", "run", "--lang", "swift", "--pattern", "UIPreviewAction($$$)"]


def report(title: str, commands: dict[str, list[str]]) -> dict[str, Cost]:
    """The first command is the one that the others are compared with."""
    costs: dict[str, Cost] = compare(commands)
    ours: Cost = next(iter(costs.values()))
    print(title)
    for name, cost in costs.items():
        ratio: str = "" if cost is ours else f"   higlint takes {ours.milliseconds / cost.milliseconds:.2f}× this time"
        print(f"  {name:22}{cost.milliseconds:9.1f} ms{cost.megabytes:7.0f} MB{ratio}", flush=True)
    return costs


def against_search(binary: str, folder: Path) -> float:
    commands: dict[str, list[str]] = {"higlint": [binary], "ripgrep": SEARCH, "ast-grep, one rule": ONE_RULE}
    costs: dict[str, Cost] = report(folder.name, {name: [*words, str(folder)] for name, words in commands.items()})
    return costs["higlint"].milliseconds / costs["ripgrep"].milliseconds


def against_parsers(binary: str, work: Path) -> None:
    apps: Path = generate.apps(work / "apps", 500)
    plists: list[str] = sorted(map(str, apps.glob("*/Info.plist")))
    report("500 apps", {"higlint": [binary, str(apps)], "plutil -lint": ["plutil", "-lint", *plists], "xmllint": ["xmllint", "--noout", *plists]})

    large: str = str(generate.spec(work / "large/A.interactions.xml", 5000))
    report("A spec of 5,000 items", {"higlint": [binary, large], "xmllint": ["xmllint", "--noout", large]})

    empty: Path = generate.write(work / "empty/main.swift", "import FoundationEssentials\n")
    subprocess.run(["swiftc", "-O", str(empty), "-o", str(empty.with_name("empty"))], check=True)
    small: str = str(generate.spec(work / "small/A.interactions.xml", 3))
    report("One small spec", {"higlint": [binary, small], "empty Swift program": [str(empty.with_name("empty"))]})


def growth(binary: str, work: Path) -> None:
    inputs: dict[str, Callable[[Path, int], Path]] = {
        "screens": lambda folder, times: generate.spec(folder / "A.interactions.xml", 5000 * times),
        "screens, on one line": lambda folder, times: generate.spec(folder / "A.interactions.xml", 5000 * times, one_line=True),
        "findings": lambda folder, times: generate.spec(folder / "A.interactions.xml", 2000 * times, faulty=True),
        "findings, on one line": lambda folder, times: generate.spec(folder / "A.interactions.xml", 2000 * times, faulty=True, one_line=True),
        "apps": lambda folder, times: generate.apps(folder, 500 * times),
        "source files": lambda folder, times: generate.repository(folder, 1200 * times),
    }
    print("Ten times the input")
    for index, (name, make) in enumerate(inputs.items()):
        small, large = compare({str(times): [binary, str(make(work / f"growth{index}x{times}", times))] for times in (1, 10)}).values()
        print(f"  {name:22}{large.milliseconds / small.milliseconds:9.1f}× the time{large.megabytes / small.megabytes:7.1f}× the memory", flush=True)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if missing := [package for command, package in PEERS.items() if not shutil.which(command)]:
        sys.exit(f"The benchmark needs: {', '.join(missing)}")
    binary: str = str(Path(sys.argv[1]).resolve())
    ratios: list[float] = [against_search(binary, Path(folder).resolve()) for folder in sys.argv[2:]]
    if len(ratios) > 1:
        print(f"Geometric mean of those folders: {statistics.geometric_mean(ratios):.2f}× ripgrep's time")
    with tempfile.TemporaryDirectory() as temporary:
        work: Path = Path(temporary)
        against_search(binary, generate.repository(work / "A generated repository", 1200))
        against_parsers(binary, work)
        growth(binary, work)


if __name__ == "__main__":
    main()
