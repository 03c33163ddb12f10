"""Measures hge beside its peers, and prints the tables of docs/performance.md."""
import argparse
import os
import pathlib
import sys
from collections.abc import Callable

import chart
import examples
import helpers
import page
import scaling
import scenes
import shaders
from running import SOURCE, CannotRun, Table, cleanup, note

COURSES = ["whole", "cpu", "gl"]
OTHERS = [*examples.PLAYED, "first", "particles", "scaling", "shaders", "strings", "sound", "loading", "world"]
NAMES = [*COURSES, *scenes.SCENES, *OTHERS]


def at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"the least is {least}")
        return int(text)
    return number


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help=f"what to run, instead of everything: {', '.join(NAMES)}")
    add("--only", nargs="+", choices=scenes.LIBRARIES, default=scenes.LIBRARIES, metavar="LIBRARY",
        help=f"who draws the scenes, beside hge: {', '.join(scenes.LIBRARIES)}")
    add("--rounds", type=at_least(1), default=5, help="how often to repeat a measurement (%(default)s)")
    add("--seconds", type=float, default=0.3, help="of each turn at a scene (%(default)s)")
    add("--count", type=at_least(50), default=0, help="of sprites, particles and the like, instead of the usual")
    add("--frames", type=at_least(3), default=0, help="of each example, instead of the usual")
    add("--write", nargs="?", type=pathlib.Path, const=SOURCE / "docs/performance.md", metavar="PAGE",
        help="put the figures into docs/performance.md, and draw its chart")
    options = parser.parse_intermixed_args()
    for name in set(options.names) - set(NAMES):
        parser.error(f"there is no benchmark '{name}'. These are: {', '.join(NAMES)}")
    if options.write and set(options.names) & set(scenes.SCENES):
        parser.error("--write replaces whole tables, so name whole, cpu or gl instead of scenes")
    options.names = options.names or NAMES
    return options


def run_races(options: argparse.Namespace) -> list[scenes.Race]:
    chosen = [scene for scene in scenes.SCENES if scene in options.names]
    courses = [course for name, course in (("whole", scenes.WHOLE), ("cpu", scenes.CPU))
               if name in options.names or (set(chosen) & set(course.scenes) and "gl" not in options.names)]
    if "gl" in options.names:
        courses.append(scenes.GPU if scenes.has_gpu() else scenes.NO_DRAWING)
    races = [scenes.Race(course, options.only, options.rounds, options.seconds, options.count) for course in courses]
    for race in races:
        for scene in [scene for scene in chosen if scene in race.course.scenes] or race.course.scenes:
            race.run(scene)
        print(race.table(), flush=True)
        if race.course == scenes.NO_DRAWING:
            print("There is no GPU here, so the speed on one is unmeasured.\n")
    return races


def run_others(options: argparse.Namespace) -> list[Table]:
    names, rounds = set(options.names), options.rounds
    # The examples share a table, which is written whole.
    played = [name for name in examples.PLAYED if name in names or (options.write and names & set(examples.PLAYED))]
    makers: list[tuple[bool, Callable[[], Table]]] = [
        (bool(played), lambda: examples.table(played, options.frames)),
        ("first" in names, lambda: examples.first_table(rounds, options.frames)),
        ("particles" in names, lambda: helpers.particles(rounds, options.count)),
        ("scaling" in names, lambda: scaling.table(min(rounds, 3), options.count)),
        ("shaders" in names, lambda: shaders.table(min(rounds, 3), options.frames)),
        ("strings" in names, lambda: helpers.strings(rounds)),
        ("sound" in names, helpers.sound),
        ("loading" in names, helpers.loading),
        ("world" in names, lambda: helpers.world(min(rounds, 3), options.count)),
    ]
    tables = []
    for wanted, make in makers:
        if wanted:
            tables.append(make())
            print(tables[-1], flush=True)
    return tables


def main() -> None:
    options = read_options()
    load = os.getloadavg()[0]
    races = run_races(options)
    tables = [race.table() for race in races] + run_others(options)
    faults = [fault for race in races for fault in race.faults]
    if faults:
        raise CannotRun("\n".join(faults))
    if options.write:
        whole = [race for race in races if race.course == scenes.WHOLE]
        page.rewrite(options.write, tables + [page.machine(race, load) for race in whole])
        for race in whole:
            options.write.with_suffix(".svg").write_text(chart.draw(race), encoding="utf-8")
        note(f"Wrote {options.write}")


if __name__ == "__main__":
    try:
        with cleanup:
            main()
    except (CannotRun, OSError) as failure:
        sys.exit(str(failure))
