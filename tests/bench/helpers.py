"""The tables of particles, strings, sound, loading and the world."""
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


def world(rounds: int, count: int) -> Table:
    table = Table(["Moving circles", "Touching pairs", "hgeWorld, ms a step", "Chipmunk's tree, ms", "Its hash, ms",
                   "hge, times as fast as the faster"])
    for bodies in [count] if count else [1_000, 10_000, 100_000]:
        runs = [measure("measure", "world", bodies) for _ in range(rounds)]
        peers = ["", "", ""]
        if "tree" in runs[0]:
            peers = [*(figure(statistics.median(run[key] for run in runs)) for key in ("tree", "hash")),
                     with_spread([min(run["tree"], run["hash"]) / run["ours"] for run in runs])]
        table.rows.append([f"{bodies:,}", f"{int(runs[0]['contacts']):,}",
                           with_spread([run["ours"] for run in runs]), *peers])
    return table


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
