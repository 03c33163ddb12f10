"""usage: soak.py [MINUTES]

Plays the whole game in a window for so many minutes of game time, with random input, reloads and
resizes. It must end with no more memory than it had in its first minutes.
"""
import os
import pathlib
import re
import shutil
import statistics
import sys
import tempfile
import time

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[1] / "whole"))
from desktop import Desktop
from harness import BUILD, SOURCE

FIRST_MINUTES = 16  # in which it has been twice to each level, and has reloaded each file twice
NO_CACHE = "glibc.malloc.tcache_count=0"  # what malloc caches would count as in use


def soak(minutes):
    """Gives, for each round: its end in minutes, and the bytes in use on the heap."""
    shutil.copy(BUILD / "tests/fuzz/soak", ".")
    shutil.copytree(SOURCE / "resources/quest", "resources/quest")
    rounds = []
    with Desktop() as desktop:
        game = desktop.start("./soak", str(minutes), HGE_RELOAD=1, HGE_RENDERER="cpu", HGE_SAVE_FOLDER=os.getcwd(),
                             LD_LIBRARY_PATH=BUILD, GLIBC_TUNABLES=NO_CACHE)
        running = True
        while running:
            time.sleep(1)
            running = game.poll() is None
            log = pathlib.Path("game.log").read_text(encoding="utf-8")
            for line in re.findall(r"^([\d.]+) (\d+) (\d+) (\d+)\n", log, re.MULTILINE)[len(rounds):]:
                minute, heap, resident, reloads = float(line[0]), *map(int, line[1:])
                rounds.append((minute, heap))
                print(f"minute {minute}: heap {heap >> 10:,} KiB, resident {resident >> 10:,} KiB, {reloads} reloads",
                      flush=True)
    assert game.returncode == 0 and "error" not in log and rounds[-1][0] >= minutes - 1, log[-3000:]
    return rounds


def main(minutes="240"):
    if not minutes.isdigit() or int(minutes) < 2 * FIRST_MINUTES:
        sys.exit(f"{__doc__}\nIt needs at least {2 * FIRST_MINUTES} minutes.")
    with tempfile.TemporaryDirectory(prefix="hge-soak-") as folder:
        os.chdir(folder)
        rounds = soak(int(minutes))
    early = max(heap for minute, heap in rounds if minute <= FIRST_MINUTES + 1)
    # One reading wavers by a few KiB with the music decoder's buffer.
    late = statistics.median_low(heap for minute, heap in rounds if minute > rounds[-1][0] - FIRST_MINUTES)
    print(f"The heap was up to {early >> 10:,} KiB in the first minutes, and {late >> 10:,} KiB in the last")
    sys.exit(late > early)


main(*sys.argv[1:])
