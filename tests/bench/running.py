"""Running the benchmark's programs, and the tables that come of it."""
import contextlib
import dataclasses
import functools
import json
import os
import pathlib
import shutil
import statistics
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

PROGRAMS = pathlib.Path(os.environ.get("BENCH_PROGRAMS", "build/test/tests/bench")).resolve()
SOURCE = pathlib.Path(__file__).resolve().parents[2]

Figures = dict[str, Any]

# Closed when the benchmark ends.
cleanup = contextlib.ExitStack()


class CannotRun(Exception):
    """A program failed. The message is the last that it said."""


@dataclasses.dataclass
class Table:
    """In Markdown. The first heading says which table it is."""

    headings: list[str]
    rows: list[list[str]] = dataclasses.field(default_factory=list)

    def __str__(self) -> str:
        head, *rows = ("| " + " | ".join(cells + [""] * (len(self.headings) - len(cells))) + " |\n"
                       for cells in [self.headings, *self.rows])
        return head + "|---" * len(self.headings) + "|\n" + "".join(rows)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def figure(value: float) -> str:
    """With three digits at most, and no exponent."""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 3 else 2}f}"


def with_spread(values: Sequence[float]) -> str:
    if not values:
        return ""
    spread = f" ({figure(min(values))} to {figure(max(values))})" if len(values) > 1 else ""
    return figure(statistics.median(values)) + spread


def run(command: Sequence[object], **variables: str) -> str:
    done = subprocess.run([str(part) for part in command], env={**os.environ, **variables}, text=True,
                          capture_output=True, check=False)
    if done.returncode:
        said = done.stderr.strip().splitlines() or [f"status {done.returncode}"]
        raise CannotRun(f"{pathlib.Path(str(command[0])).name}: {said[-1]}")
    return done.stdout


def measure(program: str, *arguments: object, **variables: str) -> Figures:
    """Runs one of the programs that print their figures as JSON, after whatever a library prints."""
    figures: Figures = json.loads(run([PROGRAMS / program, *arguments], **variables).splitlines()[-1])
    return figures


@functools.cache
def virtual_display() -> str:
    if not shutil.which("Xvfb"):
        raise CannotRun("it needs a display, and Xvfb is not installed")
    server = cleanup.enter_context(subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "4400x2500x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
    cleanup.callback(server.terminate)
    assert server.stdout
    return ":" + server.stdout.readline().strip()


def display() -> str:
    return os.environ.get("DISPLAY") or virtual_display()
