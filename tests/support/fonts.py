"""usage: fonts.py FOLDER

Writes small fonts of each kind, whose glyphs are rectangles, for the tests and the fuzzer.
An em is 1,000 units, of which 800 are above the baseline, so an em is as high as a line.
"""
import pathlib
import struct
import sys
import zlib

BAR = [(100, 0, 230, 700)]
SQUARE = [(0, 0, 800, 800)]
RED, BLUE, TEXT_COLOR = 0, 1, 0xFFFF
ONE = 1 << 14


def pack(layout, *values):
    return struct.pack(">" + layout, *values)


def outline(rectangles):
    if not rectangles:
        return b""
    points = [point for left, low, right, high in rectangles
              for point in ((left, low), (left, high), (right, high), (right, low))]
    xs, ys = zip(*points)
    steps = [now - before for axis in (xs, ys) for before, now in zip((0, *axis), axis)]
    return (pack("5h", len(rectangles), min(xs), min(ys), max(xs), max(ys))
            + pack(f"{len(rectangles)}HH", *range(3, len(points), 4), 0) + b"\1" * len(points)
            + pack(f"{len(steps)}h", *steps))


def names(family):
    texts = [text.encode("utf-16-be") for text in (family, "Regular")]
    return (pack("3H", 0, 2, 30) + pack("6H", 3, 1, 0x409, 1, len(texts[0]), 0)
            + pack("6H", 3, 1, 0x409, 2, len(texts[1]), len(texts[0])) + b"".join(texts))


def tables(glyphs, family="Blocks", weight=400, code_pages=1, descent=200):
    """Each glyph is its characters (one, a range or None), its advance and its rectangles."""
    glyphs = [(None, 500, [(50, 0, 420, 610)]), (" ", 250, []), *glyphs]
    shapes = [outline(rectangles) for *_, rectangles in glyphs]
    groups = sorted((*((ord(key),) * 2 if isinstance(key, str) else key), index)
                    for index, (key, *_) in enumerate(glyphs) if key)
    has_ranges = any(first != last for first, last, _ in groups)
    return {
        "OS/2": pack("Hh2H24x10x16x4s3H3h2H2I", 1, 500, weight, 5, b"none", 0x40, 32, 0xFFFF, 800, -descent, 0, 800,
                     descent, code_pages, 0),
        "cmap": pack("4HI2H3I", 0, 1, 3, 10, 12, 13 if has_ranges else 12, 0, 16 + 12 * len(groups), 0, len(groups))
                + b"".join(pack("3I", *group) for group in groups),
        "glyf": b"".join(shapes),
        "head": pack("4I2H16x4h5h", 0x10000, 0, 0, 0x5F0F3CF5, 3, 1000, 0, -descent, 1000, 800, 0, 8, 2, 1, 0),
        "hhea": pack("I3hH22xH", 0x10000, 800, -descent, 0, 1000, len(glyphs)),
        "hmtx": b"".join(pack("Hh", advance, min((box[0] for box in boxes), default=0)) for _, advance, boxes in glyphs),
        "loca": b"".join(pack("I", sum(map(len, shapes[:index]))) for index in range(len(shapes) + 1)),
        "maxp": pack("I3H4xH16x", 0x10000, len(glyphs), 64, 16, 2),
        "name": names(family),
    }


def padded(data):
    return data + bytes(-len(data) % 4)


def truetype(font):
    directory, body = pack("I4H", 0x10000, len(font), 0, 0, 0), b""
    for tag, data in sorted(font.items()):
        directory += pack("4s3I", tag.encode(), 0, 12 + 16 * len(font) + len(body), len(data))
        body += padded(data)
    return directory + body


def woff(font):
    directory, body, start = b"", b"", 44 + 20 * len(font)
    for tag, data in sorted(font.items()):
        stored = min(data, zlib.compress(data), key=len)
        directory += pack("4s4I", tag.encode(), start + len(body), len(stored), len(data), 0)
        body += padded(stored)
    return pack("4s2I2HI24x", b"wOFF", 0x10000, start + len(body), len(font), 0, len(truetype(font))) + directory + body


def variable():
    """Its I is 20 units wide at weight 100, where it starts, and 20 more for each 100 of weight."""
    deltas = [0, 0, 160, 160, 0, 160, 0, 0]  # the corners, and then the four points of the metrics
    changes = b"\0" + pack("B8h", 0x47, *deltas) + b"\x87"
    record = pack("4Hh", 1, 10, len(changes), 0xA000, ONE) + changes
    return {**tables([("I", 220, [(100, 0, 120, 700)])]),
            "fvar": pack("8H4s3I2H", 1, 0, 16, 2, 1, 20, 0, 8, b"wght", 100 << 16, 100 << 16, 900 << 16, 0, 1),
            "gvar": pack("4HI2HI4I", 1, 0, 1, 0, 36, 3, 1, 36, 0, 0, 0, len(record)) + record}


def pixels(side, overlap=0, shift=0):
    """Each letter is 7 squares of a 3 by 5 chessboard, with an advance of 4."""
    squares = [(0, 0), (2, 0), (1, 1), (0, 2), (2, 2), (1, 3), (0, 4)]
    boxes = [(shift + round(x * side), shift + round(y * side), shift + round((x + 1) * side) + overlap,
              shift + round((y + 1) * side) + overlap) for x, y in squares]
    return tables([(letter, round(4 * side), boxes) for letter in "AGOSagkos"], descent=450)


PALETTE = pack("4HIH", 0, 2, 1, 2, 14, 0) + b"\0\0\xFF\xFF" + b"\xFF\0\0\xFF"


def layered():
    """The gem is red, with its lower half in the text's colour. It has a digit that text must not use."""
    return {**tables([("💎", 1000, []), (None, 1000, SQUARE), (None, 1000, [(0, 0, 800, 400)]), ("1", 1000, [])]),
            "CPAL": PALETTE, "COLR": pack("2H2IH3H4H", 0, 1, 14, 20, 2, 2, 0, 2, 3, RED, 4, TEXT_COLOR)}


def offset24(offset):
    return pack("I", offset)[1:]


def paint(kind, fields, child):
    return bytes([kind]) + offset24(4 + len(fields)) + fields + child


def graph():
    """Version 1 of COLR, with one kind of paint in each of the letters from a on."""
    def solid(color):
        return pack("BHh", 2, color, ONE)

    def square(fill):
        return paint(10, pack("H", 2), fill)

    def composite(mode, source, backdrop):
        return b"\x20" + offset24(8) + bytes([mode]) + offset24(8 + len(source)) + source + backdrop

    red_to_blue = pack("BH", 0, 2) + pack("hHh", 0, RED, ONE) + pack("hHh", ONE, BLUE, ONE)
    quarter = paint(22, pack("3h", ONE // 2, 800, 800), square(solid(BLUE)))  # the top right one
    paints = [square(paint(4, pack("6h", 0, 0, 800, 0, 0, 800), red_to_blue)),
              square(paint(6, pack("6h", 400, 400, 0, 400, 400, 400), red_to_blue)),
              square(paint(8, pack("4h", 400, 400, -ONE, ONE), red_to_blue)),
              pack("2BI", 1, 2, 0),
              composite(8, quarter, square(solid(RED))),
              composite(13, quarter, square(solid(RED))),
              paint(26, pack("3h", ONE // 2, 400, 400), quarter),
              pack("BH", 11, 10)]  # itself, without end
    layers = [square(solid(RED)), quarter]

    def listed(items, record):
        start = 4 + len(record(0, 0)) * len(items)
        return (pack("I", len(items)) + b"".join(record(index, start + sum(map(len, items[:index])))
                                                 for index in range(len(items))) + b"".join(items))

    glyph_list = listed(paints, lambda index, offset: pack("HI", 3 + index, offset))
    layer_list = listed(layers, lambda _, offset: pack("I", offset))
    clips = pack("BI2H", 1, 1, 3, 10) + offset24(12) + pack("B4h", 1, 0, 0, 800, 800)
    header = pack("H12x3I8x", 1, 34, 34 + len(glyph_list), 34 + len(glyph_list) + len(layer_list))
    return {**tables([(None, 1000, SQUARE), *((letter, 1000, []) for letter in "abcdefgh")]),
            "CPAL": PALETTE, "COLR": header + glyph_list + layer_list + clips}


def pictures():
    """The gem is a green PNG of 16 by 16 pixels, at 20 to the em. The font has no outlines."""
    def chunk(kind, data):
        return pack("I", len(data)) + kind + data + pack("I", zlib.crc32(kind + data))

    png = (b"\x89PNG\r\n\x1A\n" + chunk(b"IHDR", pack("2I5B", 16, 16, 8, 6, 0, 0, 0))
           + chunk(b"IDAT", zlib.compress((b"\0" + b"\0\xFF\0\xFF" * 16) * 16)) + chunk(b"IEND", b""))
    glyph = pack("5BI", 16, 16, 0, 16, 20, len(png)) + png
    line = pack("2bB9x", 16, -4, 20)
    font = {tag: data for tag, data in tables([("💎", 1000, [])]).items() if tag not in ("glyf", "loca")}
    return {**font, "CBDT": pack("2H", 3, 0) + glyph,
            "CBLC": pack("2H5I", 3, 0, 1, 56, 24, 1, 0) + 2 * line + pack("2H4B", 2, 2, 20, 20, 32, 1)
                    + pack("2HI2H3I", 2, 2, 8, 1, 17, 4, 0, len(glyph))}


def han(family, code_page_bit, advance, lacks):
    """Has the characters of Chinese and Japanese, but for one that only another language needs."""
    ranges = [(0x21, ord(lacks) - 1), (ord(lacks) + 1, 0xD7FF), (0xF900, 0xFFEF), (0x20000, 0x2FFFF)]
    return tables([(each, advance, BAR) for each in ranges], family, code_pages=1 << code_page_bit)


def fonts():
    plain = tables([("I", 500, BAR)])
    made = {"plain": plain, "plain-bold": tables([("I", 900, BAR)], weight=700), "variable": variable(),
            "pixels": pixels(125), "pixels-loose": pixels(125, overlap=20, shift=60), "layered": layered(),
            "graph": graph(), "pictures": pictures(), "svg": {**plain, "SVG ": bytes(12)},
            "square": tables([((0x21, 0xD7FF), 1000, BAR), ((0x1F000, 0x1FFFF), 1000, BAR)]),
            "installed/japanese": han("Japanese", 17, 1000, "嗎"), "installed/simplified": han("Simplified", 18, 800, "嗎"),
            "installed/traditional": han("Traditional", 20, 600, "あ")}
    return {**{name + ".ttf": truetype(font) for name, font in made.items()}, "plain.woff": woff(plain)}


if __name__ == "__main__":
    for name, content in fonts().items():
        path = pathlib.Path(sys.argv[1], name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
