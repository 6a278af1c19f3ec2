"""Times commands side by side, in turns, so that a busy moment on the machine falls on all of them alike."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

LEAST_ROUNDS: int = 5
SECONDS_FOR_A_COMMAND: float = 4


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    megabytes: float


def seconds(command: list[str]) -> float:
    quiet: list[tuple] = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in (0, 1, 2)]
    start: float = time.perf_counter()
    process: int = os.posix_spawn(command[0], command, os.environ, file_actions=quiet)
    status: int = os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])
    elapsed: float = time.perf_counter() - start
    # 1 is how linters say "findings", and ripgrep "no match"; xmllint has further codes for files that it refuses.
    if status not in (0, 1) and not command[0].endswith("xmllint"):
        sys.exit(f"{' '.join(command[:3])} exited with {status}")
    return elapsed


def megabytes(command: list[str]) -> float:
    """Through GNU time, since a child of this script would be charged with Python's own memory."""
    with tempfile.NamedTemporaryFile() as report:
        subprocess.run(["time", "-f", "%M", "-o", report.name, *command], stdin=subprocess.DEVNULL, capture_output=True)
        return int(Path(report.name).read_text().split()[-1]) / 1024


def compare(commands: dict[str, list[str]]) -> dict[str, Cost]:
    """The median time after a warm-up run, and the peak memory, of each command."""
    resolved: dict[str, list[str]] = {name: [shutil.which(words[0]) or words[0], *words[1:]] for name, words in commands.items()}
    memory: dict[str, float] = {name: megabytes(command) for name, command in resolved.items()}
    times: dict[str, list[float]] = {name: [] for name in resolved}
    ours: list[float] = next(iter(times.values()))
    while len(ours) < LEAST_ROUNDS or sum(ours) < SECONDS_FOR_A_COMMAND:
        for name, command in resolved.items():
            # A much slower peer drops out early.
            if len(times[name]) < LEAST_ROUNDS or sum(times[name]) < 2 * SECONDS_FOR_A_COMMAND:
                times[name].append(seconds(command))
    return {name: Cost(statistics.median(times[name]) * 1000, memory[name]) for name in resolved}
