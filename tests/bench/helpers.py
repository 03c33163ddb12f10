"""The tables of particles, strings, sound and loading."""
import statistics
import tempfile

from running import Table, display, figure, measure, with_spread

# How many are alive, and their mean life in seconds.
FOUNTAINS = [(50, 1), (500, 1), (10_000, 1), (100_000, 1), (1_000_000, 1), (10_000, 0.5), (10_000, 5)]


def particles(rounds: int, count: int) -> Table:
    table = Table(["Particles alive", "Mean life, s", "ns to update one"])
    for alive, life in [(count, 1)] if count else FOUNTAINS:
        times = [measure("measure", "particles", alive, life)["nanoseconds"] for _ in range(rounds)]
        table.rows.append([f"{alive:,}", str(life), with_spread(times)])
    return table


def strings(rounds: int) -> Table:
    runs = [measure("measure", "strings") for _ in range(rounds)]
    ours, walking = (figure(statistics.median(run[key] for run in runs)) for key in ("ours", "peer"))
    return Table(["Finding a string", "hge, ns", "Walking the list, ns", "Times as fast"],
                 [["One of 10,000", ours, walking, with_spread([run["peer"] / run["ours"] for run in runs])]])


def sound() -> Table:
    run = measure("measure", "sound")
    return Table(["Sound", "Measured"], [
        ["256 voices, % of a core", figure(100 * run["ours"])],
        ["Times as fast as SDL_AudioStream with SDL_MixAudioFormat", figure(run["peer"] / run["ours"])],
        ["Heap of a playing stream of two seconds, KiB", figure(run["short_kib"])],
        ["Of one of ten minutes, KiB", figure(run["long_kib"])],
    ])


def loading() -> Table:
    table = Table(["Fifty images of 2048×2048", "Seconds", "Frames a second", "On time, %",
                   "Main thread's ms, 99th percentile", "Peak memory, times the texels"])
    ways = {"idle": "Nothing loading", "plain": "`hgeTexture_Load()`, one a frame",
            "later": "`hgeTexture_LoadLater()`", "unthreaded": "The same, with no threads"}
    with tempfile.TemporaryDirectory() as folder:
        measure("measure", "loading", "write", 0, folder)
        for way, name in ways.items():
            run = measure("measure", "loading", way, 50, folder, DISPLAY=display(), HGE_RENDERER="cpu")
            loads = way != "idle"
            table.rows.append([name, figure(run["seconds"]) * loads, figure(run["frames"] / run["seconds"]),
                               f"{100 * run['on_time'] / run['frames']:.1f}", figure(1000 * run["work"]),
                               figure(run["memory"]) * loads])
    return table
