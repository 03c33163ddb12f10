"""The sky, the layers behind the level, and its tiles."""
import math
import pathlib
import random

from drawing import box, disc, downwards, export, glow, group, line, oval, path, through

TILE, WIDTH, HEIGHT = 64, 2048, 1100
SOIL, RIM = "#1d1938", "#3d3570"


def sky() -> str:
    chance = random.Random(1)
    stars = "".join(disc(chance.uniform(0, 1920), y, chance.uniform(0.8, 2.3), "#fff", opacity=1 - y / 520)
                    for y in [chance.uniform(0, 500) for _ in range(170)])
    clouds = "".join(box(x + i * 70, y + i * 17, width - i * 40, 20, "#ffb9b0", 10, opacity=0.16)
                     for x, y, width in [(130, 330, 420), (860, 410, 340), (1440, 300, 380)] for i in range(3))
    return (downwards("sky", "#14123e", "#35266e", "#8a4a8e", "#f08a86", "#ffc894", "#ffc894") +
            box(0, 0, 1920, 1080, "url(#sky)") + stars + glow(1480, 220, 300, "#ffd8d0", 0.45) +
            disc(1480, 220, 78, "#fff0dc") + disc(1456, 200, 15, "#f0d8cc") + disc(1504, 246, 20, "#f0d8cc") +
            disc(1500, 186, 8, "#f0d8cc") + clouds)


def ridge(seed: int, level: float, swing: float, jagged: bool) -> list[tuple[float, float]]:
    """Whole waves, so that it repeats."""
    chance = random.Random(seed)
    waves = [(count, chance.uniform(0, math.tau)) for count in (2, 3, 7, 13)]

    def height(x: float) -> float:
        values = [(math.sin(x / WIDTH * math.tau * count + phase), count) for count, phase in waves]
        return sum((math.asin(value) if jagged else value) / count for value, count in values)
    return [(x, level + swing * height(x)) for x in range(0, WIDTH + 1, 4)]


def land(name: str, points: list[tuple[float, float]], top: str, mist: str, depth: float) -> str:
    highest = min(y for _, y in points)
    return (downwards(name, top, mist, top=highest, bottom=highest + depth) +
            path(through(points) + f" V{HEIGHT} H0Z", f"url(#{name})"))


def forest(seed: int, top: str, mist: str, size: float, count: int) -> str:
    chance, ground = random.Random(seed), ridge(seed, 400, 70, False)
    firs = ""
    for x, y in chance.sample(ground, count):
        tall = size * chance.uniform(0.55, 1)
        tiers = " ".join(f"M0 {-tall * (1 - i * 0.17):.0f} q{tall * 0.04:.0f} {tall * 0.2:.0f} {reach:.0f} {tall * 0.34:.0f} "
                         f"h{-2 * reach:.0f} q{reach - tall * 0.04:.0f} {-tall * 0.14:.0f} {reach:.0f} {-tall * 0.34:.0f}Z"
                         for i, reach in enumerate(tall * (0.1 + i * 0.035) for i in range(5)))
        firs += "".join(group(f"translate({x + shift} {y + 14:.0f})", path(tiers, top)) for shift in (-WIDTH, 0, WIDTH))
    return firs + land("floor", ground, top, mist, 520)


def moss(left: float, right: float) -> str:
    """Along a surface that is at these heights at the tile's two sides."""
    fringe = "M-16 0 H80 V15" + " q-8 13 -16 0" * 6 + "Z"
    return group(f"matrix(1 {(right - left) / TILE} 0 1 0 {left})", group("translate(0 7)", path(fringe, "#131028")),
                 path(fringe, "#219c8a"), box(-16, 0, 96, 10, "#3fd3a0"), box(-16, 0, 96, 3.5, "#9cf0b8"))


def ground(left: float, right: float, open_sides: str, variant: int) -> str:
    """Its surface is above the tile where the heights are negative."""
    chance = random.Random(variant)
    spots = [(chance.uniform(14, 50), chance.uniform(12, 52), chance.uniform(4, 10)) for _ in range(variant % 3)]
    pebbles = "".join(oval(x, y, size, size * 0.7, "#28234c") for x, y, size in spots if y > max(left, right) + 34)
    rims = {"l": box(0, 0, 6, TILE, RIM) + oval(5, 16, 6, 13, RIM) + oval(4, 48, 5, 11, RIM),
            "r": box(58, 0, 6, TILE, RIM) + oval(59, 20, 6, 12, RIM) + oval(60, 50, 5, 10, RIM),
            "b": box(0, 58, TILE, 6, RIM) + oval(18, 59, 13, 6, RIM) + oval(48, 60, 11, 5, RIM)}
    return (path(f"M0 {left} L{TILE} {right} V{TILE} H0Z", SOIL) + pebbles + "".join(rims[side] for side in open_sides) +
            moss(left, right))


def grass(left: float, right: float, variant: int) -> str:
    chance, blades = random.Random(variant), ""
    for i in range(8):
        x, tall, bend = chance.uniform(9, 55), chance.uniform(8, 24), chance.uniform(-6, 6)
        y = left + (right - left) * x / TILE + 3
        blades += path(f"M{x - 3:.1f} {y:.1f} q2 {-tall / 2:.1f} {3 + bend:.1f} {-tall:.1f} "
                       f"q{-bend / 2:.1f} {tall / 2:.1f} {3 - bend:.1f} {tall:.1f}Z", "#3fd3a0" if i % 2 else "#219c8a")
        if i == 7 and variant % 2:
            blades += disc(x + bend, y - tall, 4, "#ff9ac0") + disc(x + bend, y - tall, 1.6, "#fff6d0")
    return blades


def cave_mouth() -> str:
    return path("M64 0 H40 C10 4 14 26 36 30 C2 34 6 62 40 64 H64Z", "#2f2858")


def cave_wall(variant: int) -> str:
    chance = random.Random(variant)
    return box(0, 0, TILE, TILE, "#2f2858") + "".join(
        box(chance.uniform(2, 20), 4 + 30 * i, chance.uniform(26, 42), chance.uniform(16, 25), "#362e63", 9)
        for i in range(variant % 3))


def shelf() -> str:
    return (box(0, 0, TILE, 18, "#4a2a28") + box(1, 0, 62, 13, "#cf9055", 2) + box(1, 0, 62, 3, "#f0c080") +
            line("M22 18 q2 12 -2 22 M40 18 q-2 6 1 12", "#219c8a", 3))


def make(folder: pathlib.Path) -> None:
    export(folder / "sky.png", 1920, 1080, sky(), 1)
    peaks = (land("far", ridge(3, 220, 130, True), "#8d5a9e", "#e08c98", 420) +
             land("near", ridge(8, 380, 110, True), "#6a4890", "#b87098", 440))
    export(folder / "mountains.png", WIDTH, HEIGHT, peaks, 1)
    export(folder / "far_wood.png", WIDTH, HEIGHT, forest(4, "#52408a", "#8a5c98", 190, 90), 1)
    export(folder / "near_wood.png", WIDTH, HEIGHT, forest(6, "#352e6c", "#4c3a7c", 350, 30), 1)
