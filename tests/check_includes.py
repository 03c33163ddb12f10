"""Checks that includes follow the arrows in docs/architecture.md."""
import pathlib
import re
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
LIBRARIES = re.compile(r"SDL|GL/|stb_|vorbis/|mpg123|libopenmpt/")

# What each folder may include besides standard headers; the longest matching folder decides.
MAY_INCLUDE = {
    "hge/include/": {"core API"},
    "hge/base/": {"core API", "base"},
    "hge/": {"core API", "base", "core", "library", "file library"},
    "helpers/include/": {"core API", "helper API"},
    "hge/system/initiate.c": {"core API", "base", "core", "helpers"},
    "helpers/": {"core API", "helper API", "base", "helpers"},
    "compat/win32/": {"core API", "helper API", "library"},
    "compat/": {"core API", "helper API"},
    "tools/": {"core API", "helper API", "file library"},
    "examples/": {"core API", "helper API"},
    "resources/": {"core API", "helper API"},
}


def kind_of(name, source):
    if name == "hge/resource/text_file.h":
        return "base"
    if name in ("zip.h", "stb_rect_pack.h"):
        return "file library"
    if LIBRARIES.match(name):
        return "library"
    if (ROOT / "hge/include" / name).is_file():
        return "core API"
    if (ROOT / "helpers/include" / name).is_file():
        return "helper API"
    for path in (source.parent / name).resolve(), (ROOT / name).resolve():
        for folder, kind in ("hge/base", "base"), ("hge", "core"), ("helpers", "helpers"):
            if path.is_file() and ROOT / folder in path.parents:
                return kind
    return None


def faults():
    for source in sorted(ROOT.glob("*/**/*")):
        name = source.relative_to(ROOT).as_posix()
        folder = max((folder for folder in MAY_INCLUDE if name.startswith(folder)), key=len, default=None)
        if not folder or source.suffix not in (".c", ".h", ".cpp"):
            continue
        for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
            include = re.match(r'\s*#\s*include\s*[<"](.+?)[>"]', line)
            kind = include and kind_of(include[1], source)
            if kind and kind not in MAY_INCLUDE[folder]:
                yield f"{name}:{number}: error: {folder} may not include {include[1]} ({kind})"


found = list(faults())
sys.exit("\n".join(found) if found else 0)
