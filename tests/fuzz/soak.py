"""usage: soak.py [MINUTES]

Plays the whole game in a window for so many minutes of game time, with random input, reloads and
resizes. It must end with no more memory than it had in its first minutes.
"""
import os
import pathlib
import random
import shutil
import subprocess
import sys
import tempfile
import time

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[1] / "whole"))
from desktop import Desktop
from harness import BUILD, SOURCE

FIRST_MINUTES = 16  # in which it has been twice to each level, and has reloaded each file twice


def resident(process):
    return int(pathlib.Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")


def soak(minutes):
    """Gives, for each round: its end in minutes, and the bytes of the heap and of the process."""
    shutil.copy(BUILD / "tests/fuzz/soak", ".")
    shutil.copytree(SOURCE / "resources/quest", "resources/quest")
    dice, rounds, resizes = random.Random(1), [], 0
    with Desktop() as desktop:
        game = desktop.start("./soak", str(minutes), HGE_RELOAD=1, HGE_RENDERER="cpu", HGE_SAVE_FOLDER=os.getcwd(),
                             LD_LIBRARY_PATH=BUILD)
        window = desktop.window("The Last Lantern")
        while game.poll() is None:
            subprocess.run(["xdotool", "windowsize", window, str(dice.randint(200, 1100)), str(dice.randint(150, 620))],
                           env={**os.environ, "DISPLAY": desktop.display}, stderr=subprocess.DEVNULL, check=False)
            resizes += 1
            memory = resident(game)
            time.sleep(0.5)
            log = pathlib.Path("game.log").read_text(encoding="utf-8")
            for line in [line for line in log.splitlines(True) if line[0].isdigit() and line[-1] == "\n"][len(rounds):]:
                minute, heap, reloads = line.split()
                rounds.append((float(minute), int(heap), memory))
                print(f"minute {minute}: heap {int(heap) >> 10:,} KiB, resident {memory >> 10:,} KiB, "
                      f"after {reloads} reloads and {resizes} resizes", flush=True)
    assert game.returncode == 0 and "error" not in log and rounds[-1][0] >= minutes - 1, log[-3000:]
    return rounds


def main(minutes="240"):
    if not minutes.isdigit() or int(minutes) < 2 * FIRST_MINUTES:
        sys.exit(f"{__doc__}\nIt needs at least {2 * FIRST_MINUTES} minutes.")
    with tempfile.TemporaryDirectory(prefix="hge-soak-") as folder:
        os.chdir(folder)
        rounds = soak(int(minutes))
    early = max(heap for minute, heap, _ in rounds if minute <= FIRST_MINUTES + 1)
    print(f"The heap was up to {early >> 10:,} KiB in the first minutes, and is {rounds[-1][1] >> 10:,} KiB at the end")
    sys.exit(rounds[-1][1] > early)


main(*sys.argv[1:])
