"""Measures hge beside its peers, and prints the tables of docs/performance.md."""
import argparse
import sys

import scenes
from running import CannotRun, cleanup, note


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(["gl", *scenes.SCENES]))
    parser.add_argument("--only", nargs="+", choices=scenes.LIBRARIES, default=scenes.LIBRARIES)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.4)
    parser.add_argument("--count", type=int, default=0)
    options = parser.parse_intermixed_args()
    course = scenes.CPU if "gl" not in options.names else scenes.GPU if scenes.has_gpu() else scenes.NO_DRAWING
    race = scenes.Race(course, options.only, options.rounds, options.seconds, options.count)
    for scene in [name for name in options.names if name != "gl"] or scenes.SCENES:
        race.run(scene)
    print(race.table())
    for fault in race.faults:
        note(fault)
    return bool(race.faults)


if __name__ == "__main__":
    try:
        with cleanup:
            sys.exit(main())
    except CannotRun as failure:
        sys.exit(str(failure))
