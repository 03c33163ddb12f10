"""Holds the API to tests/released/api.txt. With --record, adds what is new to that file."""
import json
import pathlib
import re
import struct
import sys
import tempfile

from harness import BUILD, SOURCE, main, run

RECORD = SOURCE / "tests/released/api.txt"
HEADERS = "#include <hge/hge.h>\n#include <hge/helpers.h>\n"
INCLUDES = [f"-I{SOURCE}/hge/include", f"-I{SOURCE}/helpers/include"]
# A game only gets pointers to single ones, so these can grow at their ends.
LIBRARYS_OWN = {"hgeDiagnostic", "hgeStats", "hgeNamedString", "hgeTileMapInfo", "hgeMapLayer", "hgeMapTile", "hgeMapSprite"}


def symbols(library):
    lines = run("nm", "--dynamic", "--defined-only", "--demangle", library).stdout.splitlines()
    return {line.split(" ", 2)[2] for line in lines if line.split()[1] == "T"}


def c_api(folder):
    """What the compiler makes of the headers. Values, offsets and sizes come from running a program."""
    source = folder / "api.c"
    source.write_text(HEADERS)
    tree = json.loads(run("clang", "-fsyntax-only", "-Xclang", "-ast-dump=json", *INCLUDES, source).stdout)
    exported = symbols(BUILD / "libhge.so")
    facts, numbers = set(), {}
    for node in tree["inner"]:
        kind, name, parts = node["kind"], node.get("name", ""), node.get("inner", [])
        written = node.get("type", {}).get("qualType", "").replace("_Bool", "bool").replace("struct __va_list_tag *", "va_list")
        if kind == "EnumDecl":
            for constant in (part["name"] for part in parts if part.get("name", "").startswith("HGE")):
                if constant.endswith(("_COUNT", "_END")) and not constant.startswith("HGEK_"):
                    facts.add(f"constant {constant}")
                else:
                    numbers[f"constant {constant} ="] = constant
        elif not name.lower().startswith("hge"):
            continue
        elif kind == "FunctionDecl" and name in exported:
            facts.add(f"function {name}: {written}")
        elif kind in ("TypedefDecl", "VarDecl"):
            facts.add(f"{'type' if kind == 'TypedefDecl' else 'constant'} {name}: {written}")
        elif kind == "RecordDecl" and node.get("completeDefinition"):
            for field in (part for part in parts if part["kind"] == "FieldDecl" and part["name"] != "reserved"):
                its_type = field["type"]["qualType"].replace("_Bool", "bool")
                numbers[f"field {name}.{field['name']}: {its_type} at"] = f"offsetof({name}, {field['name']})"
            if name not in LIBRARYS_OWN:
                numbers[f"size {name} ="] = f"sizeof({name})"
    prints = "".join(f'printf("{fact} %ld\\n", (long){value});\n' for fact, value in numbers.items())
    source.write_text(f"{HEADERS}#include <stdio.h>\nint main(void) {{\n{prints}}}\n")
    run("cc", *INCLUDES, source, "-o", folder / "api")
    headers = {f"header hge/{path.name}" for path in SOURCE.glob("h*/include/hge/*.h")}
    return facts | headers | set(run(folder / "api").stdout.splitlines())


def facade_api():
    found = symbols(BUILD / "compat/libhge-compat.so")
    return {f"facade {name}" for name in found if re.match(r"hge(?!_c\b)|HGE::|InvSqrt", name)}


def variables_and_commands():
    facts = set()
    for path in [*SOURCE.glob("hge/**/*.c"), *SOURCE.glob("helpers/**/*.c")]:
        facts |= {f"variable {name}" for name in re.findall(r'env\w*\("(HGE_\w+)"', path.read_text())}
    hge = BUILD / "tools/hge"
    for command in re.findall(r"^  hge (\w+)", run(hge, "--help").stdout, re.MULTILINE):
        flags = re.findall(r"--[a-z][-a-z]*", run(hge, command, "--help").stdout)
        facts |= {f"command hge {command}", *(f"command hge {command} {flag}" for flag in flags)}
    return facts


def present():
    with tempfile.TemporaryDirectory() as folder:
        return c_api(pathlib.Path(folder)) | facade_api() | variables_and_commands()


def comparable(facts):
    """The record's offsets and sizes are those of 64-bit machines."""
    if struct.calcsize("P") == 8:
        return facts
    return {re.sub(r" at \d+$", "", fact) for fact in facts if not fact.startswith("size ")}


def nothing_that_was_released_has_gone():
    gone = comparable(recorded) - comparable(today)
    assert len(recorded) > 1000 and not gone, "games may rely on these:\n" + "\n".join(sorted(gone))


def all_that_is_new_is_recorded():
    new = comparable(today) - comparable(recorded)
    assert not new, "./dev api records these, for good:\n" + "\n".join(sorted(new))


recorded, today = set(RECORD.read_text().splitlines()), present()
if sys.argv[1:] == ["--record"]:
    RECORD.write_text("".join(fact + "\n" for fact in sorted(recorded | today)))
    print(f"Recorded {len(today - recorded)} additions in {RECORD.relative_to(SOURCE)}")
else:
    main([(nothing_that_was_released_has_gone,), (all_that_is_new_is_recorded,)])
