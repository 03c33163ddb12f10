"""The fox, the moths, and the things that stand about."""
import math
import pathlib
import random

from drawing import box, disc, downwards, export, export_sheet, glow, group, line, oval, path

FUR, DARK_FUR, CREAM, INK = "#f58a3c", "#c75a2b", "#fff1dc", "#2a1a33"


def fox(stride: float, bob: float, tail: float, lean: float, blink: bool = False) -> str:
    """Facing right, with her feet at (64, 124)."""
    def leg(angle: float, color: str) -> str:
        return group(f"translate(63 {101 + bob}) rotate({angle})", line("M0 0 L0 17", color, 9),
                     line("M0 13 L0 18.5 L5 18.5", INK, 9))

    eye = line("M73 56 Q77 59 81 56", INK, 2) if blink else oval(77, 55, 3.2, 4.6, INK) + disc(78.2, 53.2, 1.3, "#fff")
    body = group(
        f"translate(0 {bob}) rotate({lean} 64 104)",
        group(f"rotate({tail} 54 98)", path("M56 102 C34 112 10 100 8 70 C24 84 40 78 56 92Z", "url(#fur)"),
              path("M8 70 C14 75 19 78 25 80 L21 85 L26 89 L19 91 L20 98 C13 92 9 83 8 70Z", CREAM)),
        path(f"M55 70 C48 82 {44 - lean} 94 {41 - lean} 105 Q62 113 80 105 C79 92 76 80 72 70Z", "url(#cloak)"),
        line(f"M{43 - lean} 104 Q62 111 79 104", "#ffd873", 2),
        line("M76 102 L104 76", "#6b4030", 4), glow(106, 74, 16, "#ffd873"), disc(106, 74, 5.5, "#fffbe0"),
        line("M68 82 L86 90", "#2b8fb0", 8), disc(88, 91, 4.6, INK),
        path("M66 42 L76 17 Q86 30 83 47Z", DARK_FUR), path("M71.5 28 L76 17 Q81 23 82.5 31Z", INK),
        path("M46 50 Q42 30 49 16 Q63 25 67 40Z", FUR), path("M51 44 Q48 33 51 25 Q59 31 61 40Z", INK, opacity=0.75),
        path("M44 54 C44 32 82 30 86 53 Q91 59 97 60 C94 73 74 77 62 75 Q48 73 39 64 Q44 61 44 54Z", "url(#fur)"),
        path("M41 65 Q56 57 70 63 Q82 66 96 61 C92 73 74 77 62 75 Q49 73 41 65Z", CREAM),
        oval(96, 60.5, 3.2, 2.6, INK), eye,
        line(f"M56 76 Q46 {78 - tail / 4} {36 - lean} {82 - lean - tail / 3}", "#e8456b", 6),
        line("M54 74 Q64 80 75 75", "#ff5f7e", 7))
    return (downwards("fur", "#ffa654", FUR, "#e4692f") + downwards("cloak", "#3fc1d8", "#23669e") +
            leg(-stride, DARK_FUR) + leg(stride, FUR) + body)


def moth(flap: float) -> str:
    wing = group(f"rotate({-28 * flap}) scale({0.8 + 0.2 * flap} 1)",
                 path("M1 1 C12 0 24 8 18 17 C10 22 3 12 1 1Z", "#b040d0", stroke="#2a1250", stroke_width=1.2),
                 path("M1 -1 C6 -16 24 -20 27 -11 C29 0 14 5 1 3Z", "url(#wing)", stroke="#2a1250", stroke_width=1.2),
                 disc(18, -8, 4.2, "#3a1670"), disc(18, -8, 2.4, "#ffb3f5"))
    feeler = line("M1 -10 Q3 -18 8 -20", "#f0d5ff", 1.3)
    return downwards("wing", "#ffc4f0", "#f04ac8") + group(
        "translate(32 34)", glow(0, 0, 30, "#c050ff", 0.35), wing, feeler, group("scale(-1 1)", wing, feeler),
        oval(0, 3, 4.6, 11, "#2a1250"), disc(0, -7, 5.6, "#3a1a68"), disc(-2.4, -7, 1.8, "#fff27a"),
        disc(2.4, -7, 1.8, "#fff27a"))


def crate() -> str:
    boards = "".join(box(6, 6 + i * 13, 52, 12, "url(#board)") for i in range(4))
    nails = "".join(disc(x, y, 1.6, "#4a2a28") for x in (5, 59) for y in (5, 59))
    return (downwards("board", "#b06f42", "#8e5234") + box(0, 0, 64, 64, "#4a2a28", 3) + boards +
            line("M9 55 L55 9", "#4a2a28", 10) + line("M9 55 L55 9", "#cf9055", 7) +
            box(4.5, 4.5, 55, 55, "none", 1, stroke="#dca05f", stroke_width=6.5) + nails)


def slab(width: int, height: int) -> str:
    runes = "".join(glow(x, height - 18, 18, "#5ff0ff", 0.7) +
                    path(f"M{x} {height - 26} l6 8 l-6 8 l-6 -8Z", "#c8fbff") for x in range(32, width, 64))
    joints = "".join(line(f"M6 {y} H{width - 6}", "#2c2a58", 3) for y in range(height - 44, 20, -52))
    return (downwards("stone", "#7078b8", "#3c3d78") + box(0, 0, width, height, "#23204a", 9) +
            box(2, 2, width - 4, height - 5, "url(#stone)", 7) + line(f"M9 4 H{width - 9}", "#b5bdf0", 3) + joints +
            runes)


def nest() -> str:
    bands = "".join(line(f"M{96 - reach} {y} Q96 {y + 26} {96 + reach} {y}", "#2a1250", 3, opacity=0.6)
                    for y, reach in [(58, 33), (86, 52), (116, 62), (146, 62), (174, 50)])
    holes = "".join(oval(x, y, size + 3, size * 1.2 + 3, "#2a1250") + glow(x, y, size * 3, "#ff60e0") +
                    oval(x, y, size * 0.8, size, "#ffd9fb") for x, y, size in [(96, 142, 15), (70, 104, 8), (120, 92, 7)])
    roots = "".join(line(f"M96 190 Q{96 + reach * 0.5} 218 {96 + reach} 221", "#3a1a68", 10) for reach in (-80, -40, 45, 82))
    return (downwards("silk", "#b070e8", "#6a35b8", "#3a1a68") + glow(96, 124, 96, "#c050ff", 0.7) + roots +
            path("M96 14 C120 50 160 80 160 138 C160 190 130 214 96 214 C62 214 32 190 32 138 C32 80 76 56 96 14Z",
                 "url(#silk)", stroke="#2a1250", stroke_width=3) + bands + holes)


def owl() -> str:
    eyes = "".join(disc(x, 40, 13, CREAM) + disc(x, 40, 8, "#ffc93c") + disc(x - 1.5, 40, 5, INK) +
                   disc(x, 37.5, 1.7, "#fff") for x in (35, 61))
    marks = "".join(line(f"M{x} {y} l4 4 l4 -4", "#8a76b8", 2) for x, y in [(36, 64), (52, 64), (44, 74)])
    return (downwards("down", "#9d8ad0", "#5f4e98") + path("M24 160 L30 98 H66 L74 160Z", "#54344a") +
            line("M40 108 V140 M56 120 V156", "#3c2438", 3) + oval(48, 98, 19, 5, "#94605a") +
            path("M18 10 L36 21 Q48 18 60 21 L78 10 C86 60 78 96 48 96 C18 96 10 60 18 10Z", "url(#down)") +
            oval(48, 72, 18, 21, "#e6dcf5") + marks + eyes + path("M43 47 H53 L48 58Z", "#ff9d3c") +
            line("M38 96 h5 M53 96 h5", "#ff9d3c", 5))


def lantern() -> str:
    return (glow(80, 76, 76, "#ffb050", 0.8) + line("M44 220 V52 Q44 26 66 28 Q80 30 80 50", "#191530", 7) +
            box(32, 208, 24, 16, "#191530", 4) + path("M66 60 H94 L90 94 H70Z", "#fff0b0") +
            path("M61 62 L80 46 L99 62Z", "#191530") + box(68, 92, 24, 5, "#191530", 2))


def gem() -> str:
    return (glow(32, 32, 32, "#50f0ff", 0.8) + path("M32 12 L47 29 L32 52 L17 29Z", "#35b8e8") +
            path("M32 12 L47 29 L32 34 L17 29Z", "#a8f6ff") + path("M32 12 L32 52 L47 29Z", "#fff", opacity=0.35))


def tree(seed: int) -> str:
    chance = random.Random(seed)
    crown = [(256 + math.cos(i * 2.4) * 40 * i ** 0.5, 200 + math.sin(i * 2.4) * 25 * i ** 0.5, chance.uniform(52, 76))
             for i in range(17)]
    leaves = "".join(disc(x + dx, y + dy, size * scale, color) for dx, dy, scale, color in
                     [(0, 12, 1, "#1d3a5e"), (4, -4, 0.88, "#22587a"), (10, -20, 0.58, "#2f7f8e")] for x, y, size in crown)
    lights = "".join(glow(x, y + 30, 16, "#ffe08a") + disc(x, y + 30, 3, "#fff6d0") for x, y, _ in crown[3::2])
    return (path("M190 640 C236 600 244 480 228 390 L160 290 L180 280 L246 350 L262 260 L282 262 L278 370 L350 290 "
                 "L362 304 L290 410 C280 500 286 600 332 640Z", "#2c2148") +
            line("M274 430 C268 510 274 580 296 622", "#4a3668", 6) + leaves + lights)


def toadstools() -> str:
    def one(x: float, size: float, tilt: float) -> str:
        return group(f"translate({x} 128) rotate({tilt}) scale({size})", glow(0, -46, 52, "#40d8ff", 0.6),
                     path("M-6 4 Q-3 -20 -4 -42 H4 Q3 -20 7 4Z", "#b8d8f0"),
                     path("M-26 -40 C-24 -68 24 -68 26 -40 Q0 -33 -26 -40Z", "#4ad4f5"),
                     disc(-10, -49, 3.5, "#eaffff"), disc(6, -54, 3, "#eaffff"), disc(15, -45, 2.4, "#eaffff"))
    return one(64, 1.15, 2) + one(42, 0.6, -12) + one(86, 0.45, 16)


def bush() -> str:
    return "".join(group(f"translate(80 100) rotate({angle}) scale({1 - abs(angle) / 330})",
                         path("M0 0 C-18 -34 -12 -72 0 -94 C12 -72 18 -34 0 0Z", color),
                         line("M0 -6 V-78", "#17485a", 1.5, opacity=0.6))
                   for angle, color in [(-66, "#1c5f70"), (64, "#1c5f70"), (-44, "#217a80"), (42, "#217a80"),
                                        (-20, "#2a9690"), (20, "#2a9690"), (0, "#35b09c")])


# Each thing's size in the game, and its drawing.
PROPS = {
    "crate": (64, 64, crate()), "lift": (256, 40, slab(256, 40)), "press": (128, 320, slab(128, 320)),
    "plank": (64, 20, box(1, 0, 62, 20, "#4a2a28", 5) + box(3, 1.5, 58, 14, "#cf9055", 4) +
              line("M8 9 h1 M55 9 h1", "#4a2a28", 4)),
    "nest": (192, 224, nest()), "owl": (96, 160, owl()), "lantern": (160, 224, lantern()), "gem": (64, 64, gem()),
    "tree": (512, 640, tree(1)), "toadstools": (128, 128, toadstools()), "bush": (160, 96, bush()),
}


def make(folder: pathlib.Path) -> None:
    turns = [i / 8 * math.tau for i in range(8)]
    standing = [fox(8, math.sin(turn), 5 * math.cos(turn), 0, blink=i == 5) for i, turn in enumerate(turns)]
    running = [fox(52 * math.sin(turn), -4 * abs(math.sin(turn)), 9 * math.cos(turn) - 14, 8) for turn in turns]
    export_sheet(folder / "fox.png", 128, 8, standing + running + [fox(48, -3, -30, 4), fox(-24, -2, 22, -3)])
    export_sheet(folder / "moth.png", 64, 8, [moth(math.sin(turn)) for turn in turns])
    export(folder / "spark.png", 64, 64, glow(32, 32, 32, "#ffffff") + disc(32, 32, 6, "#fff"))
    for name, (width, height, drawing) in PROPS.items():
        export(folder / f"{name}.png", width, height, drawing, 1.25 if name == "tree" else 2)
