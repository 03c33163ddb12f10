"""The level, written as Tiled would save it, with a tileset of just the tiles that it needs."""
import pathlib
import random

import figures
import scenery
from drawing import element, export_sheet
from scenery import TILE

COLUMNS, ROWS, SHEET_COLUMNS, FIRST_PROP = 166, 36, 10, 1001
Cell = tuple[int, int]

# The floor from left to right: how many columns, and the row of its surface at their two ends.
FLOOR = [(2, 6, 6), (12, 25, 25), (4, 25, 23), (4, 23, 23), (2, 23, 25), (19, 25, 25), (13, 21, 21),
         (7, 40, 40), (7, 21, 21), (12, 40, 40), (5, 21, 21), (8, 21, 29), (27, 29, 29), (4, 30, 30),
         (8, 20, 20), (4, 20, 22), (20, 22, 22), (4, 22, 20), (2, 20, 20), (2, 2, 2)]
# Rock above the floor: left, top, right and bottom.
ROCKS = [(92, 15, 122, 17), (90, 16, 92, 18), (92, 17, 97, 20), (97, 17, 106, 23), (106, 17, 109, 20),
         (109, 17, 111, 24), (111, 17, 122, 20), (112, 27, 114, 29), (146, 15, 150, 16)]
SHELVES = [(17, 20, 4), (48, 18, 3), (139, 19, 4), (142, 16, 3), (152, 19, 4), (151, 16, 3), (115, 26, 3)]


def properties(**values: object) -> str:
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    return element("properties", "".join(element("property", name=name, type=kinds[type(value)], value=str(value).lower())
                                         for name, value in values.items())) if values else ""


class Level:
    def __init__(self) -> None:
        self.chance = random.Random(1)
        self.tiles: dict[tuple[str, str], int] = {}  # by their drawing, and what Tiled knows of them
        self.layers: dict[str, dict[Cell, int]] = {"cave": {}, "ground": {}, "grass": {}}
        self.objects: dict[str, list[str]] = {"scenery": [], "things": []}
        self.floor = [(start + (end - start) * i / count, start + (end - start) * (i + 1) / count)
                      for count, start, end in FLOOR for i in range(count)]

    def put(self, layer: str, cell: Cell, drawing: str, facts: str = "") -> None:
        self.layers[layer][cell] = self.tiles.setdefault((drawing, facts), len(self.tiles) + 1)

    def is_rock(self, x: int, y: int) -> bool:
        return not 0 <= x < COLUMNS or y >= int(min(self.floor[x])) and self.floor[x][0] < ROWS or any(
            left <= x < right and top <= y < bottom for left, top, right, bottom in ROCKS)

    def lay_rock(self, x: int, y: int) -> None:
        left, right = ((height - y) * TILE for height in self.floor[x])
        is_slope = left != right and -TILE <= max(left, right) <= TILE
        if not is_slope or max(left, right) < 0:
            is_slope, left, right = False, *([-TILE] * 2 if self.is_rock(x, y - 1) else [0, 0])
        sides = "".join(name for name, dx, dy in [("l", -1, 0), ("r", 1, 0), ("b", 0, 1)]
                        if not is_slope and not self.is_rock(x + dx, y + dy))
        # The tileset's pictures are twice as large as the cells.
        outline = f"0,{2 * left:g} 128,{2 * right:g} 128,128 0,128"
        shape = element("objectgroup", element("object", element("polygon", points=outline), id=1, x=0, y=0))
        self.put("ground", (x, y), scenery.ground(left, right, sides, self.chance.randrange(2 if sides else 6)),
                 shape if max(left, right) > 0 else "")
        if not self.is_rock(x, y - 1) and max(left, right) == 0:
            self.put("grass", (x, y - 1), scenery.grass(TILE, TILE, self.chance.randrange(6)))

    def add(self, layer: str, kind: str, x: float, y: float | None = None, scale: float = 1, **values: object) -> None:
        """A picture with the middle of its foot at a place, in tiles; or on the floor."""
        width, height, _ = figures.PROPS[kind]
        foot = max(self.floor[int(x)]) if y is None else y
        self.objects[layer].append(element(
            "object", properties(**values), id=self.next_id(), gid=FIRST_PROP + list(figures.PROPS).index(kind),
            type=kind, x=x * TILE - width * scale / 2, y=foot * TILE, width=width * scale, height=height * scale))

    def zone(self, left: float, right: float, **values: object) -> None:
        self.objects["things"].append(element("object", properties(**values), id=self.next_id(), type="zone",
                                              x=left * TILE, y=0, width=(right - left) * TILE, height=ROWS * TILE))

    def next_id(self) -> int:
        return sum(map(len, self.objects.values())) + 1


def furnish(level: Level) -> None:
    for x, scale in [(4, 1.1), (20, 0.9), (29, 1.25), (46, 1), (66, 1.15), (84, 0.85), (130, 1), (160, 1.2)]:
        level.add("scenery", "tree", x, scale=scale)
    for x in [2.8, 12.5, 19, 25.5, 41, 44.5, 54.5, 64, 68.5, 83.5, 127.5, 132.5, 140, 145, 156, 163]:
        level.add("scenery", "bush", x, scale=level.chance.uniform(0.7, 1.2))
    for x in [8, 27, 49, 96.5, 99, 105.5, 110, 115, 121, 142, 151]:
        level.add("scenery", "toadstools", x, scale=level.chance.uniform(0.7, 1.3))
    for x in [6, 44.5, 67, 85.5, 97, 129]:
        level.add("things", "lantern", x)
    for x in [10.5, 128]:
        level.add("things", "owl", x)
    for row in range(4):
        for i in range(4 - row):
            level.add("things", "crate", 29 + i * 1.06 + row * 0.53, 25 - row, mass=0.6)
    level.add("things", "crate", 38.5, scale=1.75, mass=3.0)
    for x, y in [(141, 22), (141, 21), (141, 20), (144, 22), (144, 21), (147, 15)]:
        level.add("things", "crate", x, y, mass=0.6)
    for i in range(7):
        level.add("things", "plank", 56.5 + i, 21 + 20 / TILE, first=i == 0, last=i == 6)
    level.add("things", "lift", 72.05, 21 + 40 / TILE, right=506, seconds=2.2)
    level.add("things", "lift", 124, 29 + 40 / TILE, down=-9 * TILE, seconds=2.2, one_way=True)
    level.add("things", "press", 102, 24.5, down=288, seconds=1.0)
    level.add("things", "nest", 53, health=240, moths=24)
    level.add("things", "nest", 119, health=400, moths=70)
    level.add("things", "nest", 156, scale=1.7, health=800, moths=320, queen=True)
    gems = [(17.5, 19.5), (19, 19), (20.5, 19.5), (23, 22.5), (35, 23), (41.5, 21), (49.5, 17.5), (58, 20), (59.5, 19.5),
            (61, 20), (74, 20), (76, 20), (78, 20), (90, 23), (92, 25), (104.5, 28.5), (113, 26.5), (116.5, 25.5),
            (124, 25), (124, 23), (143.5, 15.5), (149, 14.5), (152.5, 15.5)]
    for x, y in gems:
        level.add("things", "gem", x, y)
    level.zone(2, 14, says="greeting", zoom=1.35)
    level.zone(24, 28, says="crates", zoom=1.1)
    level.zone(44, 48, says="first_nest", zoom=1.0)
    level.zone(68, 84, zoom=0.9)
    level.zone(92, 100, says="press", zoom=1.25)
    level.zone(126, 132, says="queen", zoom=1.1)
    level.zone(134, 164, zoom=0.85)


def tileset(level: Level) -> str:
    count = len(level.tiles)
    picture = element("image", source="tiles.png", width=SHEET_COLUMNS * 128, height=-(-count // SHEET_COLUMNS) * 128)
    facts = "".join(element("tile", text, id=number - 1) for (_, text), number in level.tiles.items() if text)
    props = "".join(element("tile", element("image", source=f"{name}.png"), id=i) for i, name in enumerate(figures.PROPS))
    return (element("tileset", picture + facts, firstgid=1, name="tiles", tilewidth=128, tileheight=128, tilecount=count,
                    columns=SHEET_COLUMNS, tilerendersize="grid") + "\n" +
            element("tileset", props, firstgid=FIRST_PROP, name="props", tilewidth=640, tileheight=800, columns=0))


def make(folder: pathlib.Path) -> None:
    level = Level()
    for y in range(ROWS):
        for x in range(COLUMNS):
            if level.is_rock(x, y):
                level.lay_rock(x, y)
            if 91 <= x < 126 and (17 if x < 122 else 20) <= y <= max(level.floor[x]):
                wall = scenery.cave_wall(level.chance.randrange(6))
                level.put("cave", (x, y), scenery.cave_mouth() if x == 91 else wall)
    for left, y, count in SHELVES:
        for x in range(left, left + count):
            level.put("ground", (x, y), scenery.shelf(), properties(one_way=True))
    furnish(level)
    export_sheet(folder / "tiles.png", TILE, SHEET_COLUMNS, [drawing for drawing, _ in level.tiles])

    def tiles(name: str, **values: object) -> str:
        rows = ",\n".join(",".join(str(level.layers[name].get((x, y), 0)) for x in range(COLUMNS)) for y in range(ROWS))
        return element("layer", properties(**values) + element("data", f"\n{rows}\n", encoding="csv"), name=name,
                       width=COLUMNS, height=ROWS)

    def objects(name: str) -> str:
        return element("objectgroup", "\n".join(["", *level.objects[name], ""]), name=name)

    backdrops = [element("imagelayer", element("image", source=f"{name}.png"), name=name, repeatx=1, parallaxx=depth,
                         parallaxy=depth / 2, offsety=round(top + 1400 * depth / 2))
                 for name, depth, top in [("mountains", 0.08, -330), ("far_wood", 0.25, -250), ("near_wood", 0.5, -190)]]
    behind = element("group", "\n".join([*backdrops, tiles("cave"), objects("scenery"), objects("things")]), name="behind")
    front = element("group", tiles("ground", solid=True) + "\n" + tiles("grass"), name="front")
    (folder / "hollow.tmx").write_text('<?xml version="1.0" encoding="UTF-8"?>\n' + element(
        "map", "\n".join(["", tileset(level), behind, front, ""]), version="1.10", orientation="orthogonal",
        width=COLUMNS, height=ROWS, tilewidth=TILE, tileheight=TILE) + "\n", encoding="utf-8")
