"""Times the examples themselves, through timed_example.c."""
import contextlib
import itertools
import os
import pathlib
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator

from running import PROGRAMS, SOURCE, CannotRun, Figures, Table, figure, measure, run, virtual_display, with_spread

# What each shows, and its variables.
PLAYED = {
    "quest": ("The Last Lantern, 480×270 as pixel art, at six steps a frame",
              {"HGE_REPLAY": str(SOURCE / "examples/quest/walkthrough.replay")}),
    "platformer": ("Moth Hollow, 1920×1080", {"HGE_REPLAY": str(SOURCE / "examples/platformer/walkthrough.replay")}),
    "dungeon": ("1280×720, with 32 lights, 8 of them with shadows", {}),
}
WINDOWS = ["1920x1080", "3840x2160"]
FRAMES = 300

PERIOD = 1 / 60


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[len(values) * percent // 100]


def frame_times(name: str, frames: int, **variables: str) -> list[float]:
    with tempfile.TemporaryDirectory(prefix="hge-bench-") as saves:
        timed = measure(f"timed_{name}", XDG_DATA_HOME=saves, HGE_FRAMES=str(frames or FRAMES),
                        **PLAYED[name][1], **variables)
    size = f"{timed['width']}x{timed['height']}"
    if variables.get("BENCH_WINDOW", size) != size:
        raise CannotRun(f"{name} got a window of {size}")
    return [(end - start) * 1000 for start, end in zip(timed["began"], timed["ended"])]


def table(names: list[str], frames: int) -> Table:
    result = Table(["Example, ms a frame", "", "Headless", *(f"In a window of {size}".replace("x", "×") for size in WINDOWS)])
    for name in names:
        runs = [frame_times(name, frames, HGE_HEADLESS="1", HGE_RENDERER="cpu"),
                *(frame_times(name, frames, BENCH_WINDOW=size, **in_a_window()) for size in WINDOWS)]
        result.rows.append([f"`{name}`", PLAYED[name][0],
                            *(f"{figure(statistics.median(times))} ({figure(percentile(times, 99))})" for times in runs)])
    return result


def in_a_window() -> dict[str, str]:
    return {"DISPLAY": virtual_display(), "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "HGE_RENDERER": "cpu"}


def run_first(frames: int) -> Figures:
    variables = in_a_window()
    start = time.monotonic()
    return {"start": start, **measure("timed_first", HGE_FRAMES=str(frames), **variables)}


def percent_on_time(times: list[float]) -> float:
    gaps = [later - earlier for earlier, later in itertools.pairwise(times)]
    return 100 * sum(abs(gap - PERIOD) <= 0.001 for gap in gaps) / len(gaps)


@contextlib.contextmanager
def focused_game() -> Iterator[int]:
    """Gives its process's number."""
    with subprocess.Popen([PROGRAMS / "timed_first"], env={**os.environ, **in_a_window()},
                          stdout=subprocess.DEVNULL) as game:
        try:
            run(["timeout", 20, "xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid", game.pid,
                 "--name", "Ball", "windowfocus", "--sync"], **in_a_window())
            time.sleep(0.3)
            yield game.pid
        finally:
            game.terminate()


def seconds_run(process: int) -> float:
    threads = pathlib.Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text(encoding="ascii").split()[0]) for thread in threads) / 1e9


def percent_of_a_core_unfocused(seconds: float) -> float:
    if not shutil.which("xdotool"):
        raise CannotRun("moving the focus needs xdotool, which is not installed")
    with focused_game() as game, focused_game():
        before = seconds_run(game)
        time.sleep(seconds)
        return 100 * (seconds_run(game) - before) / seconds


def first_table(rounds: int, frames: int) -> Table:
    frames = frames or 600
    starts = [run_first(1) for _ in range(2 * rounds - 1)]
    runs = [run_first(frames) for _ in range(min(rounds, 3))]
    rows = [
        ("From starting it to its first frame in the window, ms", "under 100",
         [1000 * (each["ended"][0] - each["start"]) for each in starts]),
        ("Most memory resident, MB", "under 30", [each["peak_kib"] * 1024 / 1e6 for each in runs]),
        ("Share of a core at 60 frames a second, %", "under 10",
         [100 * each["cpu"] / (each["ended"][-1] - each["ended"][0]) for each in runs]),
        ("Frames that begin 1/60 s after the last, to within 1 ms, %", "at least 99",
         [percent_on_time(each["began"][1:]) for each in runs]),
        ("Frames that reach the window so, %", "at least 99", [percent_on_time(each["ended"][1:]) for each in runs]),
        ("Share of a core without the focus, %", "0", [percent_of_a_core_unfocused(frames * PERIOD / 5)]),
    ]
    return Table(["The first program", "Measured", "Goal"],
                 [[title, with_spread(values), goal] for title, goal, values in rows])
