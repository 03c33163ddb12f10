"""Checks that includes follow the layers in docs/architecture.md. whole/layering.py checks calls."""
import pathlib
import re
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent

# The core from the bottom up. A folder may use the rows before its own, and none beside it.
CORE = [["base"], ["platform"], ["resource"], ["image"], ["gfx", "audio", "input"], ["system"]]
PUBLIC = {"core API", "helper API"}
# Loading text needs the resource layer, and is the one part of it that is shared as base is.
BASE = {"hge/base/", "hge/resource/text_file.h"}
# Headers of libraries that only the core may use.
LIBRARIES = re.compile(r"SDL|GL/|stb_(?!rect_pack)|vorbis/|mpg123|libopenmpt/")

# What each part may use besides itself. The longest part that a path starts with is its own.
MAY_USE = {
    "hge/include/": {"core API"},
    "hge/resource/text_file.h": {"hge/base/"},
    "helpers/include/": PUBLIC,
    "helpers/": PUBLIC | BASE,
    "compat/win32/": PUBLIC | {"library", "compat/"},
    "compat/": PUBLIC,
    "tools/": PUBLIC | BASE,
    "examples/": PUBLIC,
    "resources/": PUBLIC | {"examples/"},
}
for height, row in enumerate(CORE):
    beneath = {f"hge/{folder}/" for lower in CORE[:height] for folder in lower}
    for folder in row:
        MAY_USE[f"hge/{folder}/"] = {"core API"} | beneath | ({"library"} if beneath else set())
        if "hge/resource/" in beneath or folder == "resource":
            MAY_USE[f"hge/{folder}/"] |= BASE
MAY_USE["hge/system/initiate.c"] = MAY_USE["hge/system/"] | {"hge/system/", "helpers/"}


def part_of(path):
    return max((part for part in MAY_USE if path.startswith(part)), key=len, default=None)


def may_use(user, used):
    return used == user or used in MAY_USE[user]


def part_included(name, source):
    if LIBRARIES.match(name):
        return "library"
    if (ROOT / "hge/include" / name).is_file():
        return "core API"
    if (ROOT / "helpers/include" / name).is_file():
        return "helper API"
    for path in (source.parent / name).resolve(), (ROOT / name).resolve():
        if path.is_file() and ROOT in path.parents:
            return part_of(path.relative_to(ROOT).as_posix())
    return None


def faults():
    for top in sorted({part.split("/")[0] for part in MAY_USE}):
        for source in sorted(path for path in (ROOT / top).rglob("*") if path.suffix in (".c", ".h", ".cpp")):
            name = source.relative_to(ROOT).as_posix()
            user = part_of(name)
            if not user:
                yield f"{name}:1: error: this file is in no layer"
                continue
            for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
                include = re.match(r'\s*#\s*include\s*[<"](.+?)[>"]', line)
                used = include and part_included(include[1], source)
                if used and not may_use(user, used):
                    yield f"{name}:{number}: error: {user} may not include {include[1]} ({used})"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
