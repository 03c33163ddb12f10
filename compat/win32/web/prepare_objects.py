"""For a port's page: prepare_objects.py OUTPUT GAP OBJECT...

Does to copies of a game's WebAssembly objects what a desktop's linker is told to do: the first of
several definitions wins, and each global has GAP bytes after it. OUTPUT gets the linker's arguments.
The format is that of https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md
"""
import bisect
import pathlib
import shlex
import sys

CUSTOM_SECTION, DATA_SECTION = 0, 11
SEGMENT_INFO, SYMBOL_TABLE = 5, 8
DATA_SYMBOL, SECTION_SYMBOL = 1, 3
WEAK, LOCAL, UNDEFINED, EXPLICIT_NAME = 1, 2, 0x10, 0x40
RELOCATIONS_WITH_ADDEND = {3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25}
PAGE, USUAL_MEMORY = 1 << 16, 64 << 20


class Reader:
    def __init__(self, data: bytearray) -> None:
        self.data, self.at = data, 0

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def block(self) -> bytearray:
        size = self.number()
        self.at += size
        return self.data[self.at - size:self.at]

    def blocks(self) -> list[tuple[int, bytearray]]:
        """All that is left, as sections or subsections."""
        found = []
        while self.at < len(self.data):
            found.append((self.number(), self.block()))
        return found


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def joined(blocks: list[tuple[int, bytearray]]) -> bytes:
    return b"".join(number(kind) + number(len(content)) + content for kind, content in blocks)


def weaken_repeats(table: bytearray, defined: set[bytes]) -> None:
    reader = Reader(table)
    for _ in range(reader.number()):
        kind, flags_at, flags = reader.number(), reader.at, reader.number()
        is_defined = not flags & UNDEFINED
        if kind != DATA_SYMBOL:
            reader.number()
        has_name = kind == DATA_SYMBOL or (kind != SECTION_SYMBOL and (is_defined or flags & EXPLICIT_NAME))
        name = bytes(reader.block()) if has_name else b""
        for _ in range(3 if kind == DATA_SYMBOL and is_defined else 0):
            reader.number()
        if is_defined and not flags & (WEAK | LOCAL):
            table[flags_at] |= WEAK if name in defined else 0
            defined.add(name)


def segment_names(info: bytearray) -> list[bytes]:
    reader = Reader(info)
    return [(bytes(reader.block()), reader.number(), reader.number())[0] for _ in range(reader.number())]


def add_gaps(data: bytearray, names: list[bytes], gap: int) -> list[tuple[int, int]]:
    """Gives where each segment's bytes started, and how far they have moved."""
    reader = Reader(data[:])
    reader.number()
    del data[reader.at:]
    moves = []
    for name in names:
        start = reader.at
        for _ in "flags", "i32.const", "address", "end":
            reader.number()
        data += reader.data[start:reader.at]
        content = reader.block()
        padding = bytes(gap if name.startswith((b".data", b".bss")) else 0)
        data += number(len(content) + len(padding))
        moves.append((reader.at - len(content), len(data) - reader.at + len(content)))
        data += content + padding
    return moves


def move_relocations(section: bytearray, moves: list[tuple[int, int]]) -> None:
    reader = Reader(section[:])
    count = (reader.block(), reader.number(), reader.number())[2]
    del section[reader.at:]
    starts = [start for start, _ in moves]
    for _ in range(count):
        kind, offset, rest = reader.number(), reader.number(), reader.at
        for _ in range(2 if kind in RELOCATIONS_WITH_ADDEND else 1):
            reader.number()
        distance = moves[bisect.bisect_right(starts, offset) - 1][1]
        section += number(kind) + number(offset + distance) + reader.data[rest:reader.at]


def prepare(original: bytes, defined: set[bytes], gap: int) -> tuple[bytes, int]:
    """Gives the changed object, and the size of its data."""
    sections = Reader(bytearray(original[8:])).blocks()
    custom = {bytes(Reader(content).block()): content for kind, content in sections if kind == CUSTOM_SECTION}
    linking = Reader(custom[b"linking"])
    linking.block()
    linking.number()
    start, parts = linking.at, linking.blocks()
    weaken_repeats(dict(parts).get(SYMBOL_TABLE, bytearray(1)), defined)
    linking.data[start:] = joined(parts)
    data = dict(sections).get(DATA_SECTION, bytearray())
    if data:
        moves = add_gaps(data, segment_names(dict(parts)[SEGMENT_INFO]), gap)
        if b"reloc.DATA" in custom:
            move_relocations(custom[b"reloc.DATA"], moves)
    return original[:8] + joined(sections), len(data)


def main(output: str, gap: str, *objects: str) -> None:
    defined: set[bytes] = set()
    arguments, memory = [], USUAL_MEMORY
    for path in objects:
        changed, size = prepare(pathlib.Path(path).read_bytes(), defined, int(gap))
        pathlib.Path(f"{path}.prepared.o").write_bytes(changed)
        arguments.append(f"{path}.prepared.o")
        memory += size
    pathlib.Path(output).write_text(shlex.join([*arguments, f"-sINITIAL_MEMORY={memory // PAGE * PAGE}"]), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
