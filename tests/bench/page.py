"""Puts fresh tables into docs/performance.md."""
import os
import pathlib
import platform
import re

import scenes
from running import CannotRun, Table


def processor() -> str:
    info = pathlib.Path("/proc/cpuinfo").read_text(encoding="utf-8")
    model = re.search(r"^model name\s*: (.*)", info, re.MULTILINE)
    family = re.search(r"^cpu family\s*: (.*)", info, re.MULTILINE)
    return ", ".join([model[1] if model else platform.machine(), *([f"family {family[1]}"] if family else []),
                      f"{len(os.sched_getaffinity(0))} cores", *(["virtual"] if " hypervisor" in info else [])])


def machine(race: scenes.Race, load: float) -> Table:
    real_time = os.sched_getscheduler(0) in (os.SCHED_FIFO, os.SCHED_RR)
    priority = "real-time priority" if real_time else f"niceness {os.nice(0)}"
    return Table(["Machine", ""], [
        ["Processor", processor()],
        ["System", f"{platform.freedesktop_os_release()['PRETTY_NAME']}, {os.environ['BENCH_COMPILER']}"],
        ["Renderers", ", ".join(scenes.renderer_name(renderer) for renderer in ("cpu", "gl"))],
        ["Peers", ", ".join(sorted(race.versions, key=str.lower))],
        ["Run", f"{race.rounds} rounds, at {priority}, with a load average of {load:.1f} before it"],
    ])


def rewrite(page: pathlib.Path, tables: list[Table]) -> None:
    """Each replaces the table that has its first heading."""
    text = page.read_text(encoding="utf-8")
    for table in tables:
        old = re.search(rf"^\| {re.escape(table.headings[0])} \|.*\n(\|.*\n)*", text, re.MULTILINE)
        if not old:
            raise CannotRun(f"{page} has no table headed '{table.headings[0]}'")
        text = text[:old.start()] + str(table) + text[old.end():]
    page.write_text(text, encoding="utf-8")
