"""Holds the API to tests/released/api.txt, and the soname to the headers. --record updates both."""
import hashlib
import json
import pathlib
import re
import sys
import tempfile

from harness import BUILD, SOURCE, main, run

RECORD = SOURCE / "tests/released/api.txt"
HEADERS = "#include <hge/hge.h>\n#include <hge/helpers.h>\n#include <hge/wrappers.h>\n"
INCLUDES = [f"-I{SOURCE}/hge/include", f"-I{SOURCE}/helpers/include"]
SOVERSION = SOURCE / "hge/soversion.txt"


def symbols(library):
    lines = run("nm", "--dynamic", "--defined-only", "--demangle", library).stdout.splitlines()
    return {line.split(" ", 2)[2] for line in lines if line.split()[1] == "T"}


def c_api(folder):
    """What the compiler makes of the headers. Only names and types: source must keep working, not binaries."""
    source = folder / "api.c"
    source.write_text(HEADERS)
    tree = json.loads(run("clang", "-fsyntax-only", "-Xclang", "-ast-dump=json", *INCLUDES, source).stdout)
    exported = symbols(BUILD / "libhge.so")
    facts = set()
    for node in tree["inner"]:
        kind, name, parts = node["kind"], node.get("name", ""), node.get("inner", [])
        written = node.get("type", {}).get("qualType", "").replace("_Bool", "bool").replace("struct __va_list_tag *", "va_list")
        if kind == "EnumDecl":
            facts |= {f"constant {part['name']}" for part in parts if part.get("name", "").startswith("HGE")}
        elif not name.lower().startswith("hge"):
            continue
        elif kind == "FunctionDecl" and name in exported:
            facts.add(f"function {name}: {written}")
        elif kind in ("TypedefDecl", "VarDecl"):
            facts.add(f"{'type' if kind == 'TypedefDecl' else 'constant'} {name}: {written}")
        elif kind == "RecordDecl" and node.get("completeDefinition"):
            for field in (part for part in parts if part["kind"] == "FieldDecl"):
                its_type = field["type"]["qualType"].replace("_Bool", "bool")
                facts.add(f"field {name}.{field['name']}: {its_type}")
    headers = {f"header hge/{path.name}" for path in SOURCE.glob("h*/include/hge/*.h")}
    return facts | headers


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


def digest_of_headers():
    """Layouts, values, virtual tables and inline functions all follow from the installed headers' tokens."""
    digest = hashlib.sha256()
    for folder in "hge", "helpers", "compat", "compat/win32":
        for path in sorted(path for path in (SOURCE / folder / "include").rglob("*") if path.is_file()):
            tokens = re.findall(r'''/\*.*?\*/|//[^\n]*|("(?:\\.|[^"\\\n])*"|\w+|\S)''', path.read_text(), re.DOTALL)
            digest.update(" ".join(filter(None, tokens)).encode())
    return digest.hexdigest()[:16]


def the_soname_changes_with_the_binary_interface():
    assert digest == digest_of_headers(), "the headers have changed, so the soname must: ./dev api does that"
    for library in BUILD / "libhge.so", BUILD / "compat/libhge-compat.so":
        assert f"[{library.name}.{soversion}]" in run("readelf", "--dynamic", library).stdout


def nothing_that_was_released_has_gone():
    gone = recorded - today
    assert len(recorded) > 1000 and not gone, "games may rely on these:\n" + "\n".join(sorted(gone))


def all_that_is_new_is_recorded():
    new = today - recorded
    assert not new, "./dev api records these, for good:\n" + "\n".join(sorted(new))


recorded, today = set(RECORD.read_text().splitlines()), present()
soversion, digest = SOVERSION.read_text().split()
if sys.argv[1:] == ["--record"]:
    RECORD.write_text("".join(fact + "\n" for fact in sorted(recorded | today)))
    print(f"Recorded {len(today - recorded)} additions in {RECORD.relative_to(SOURCE)}")
    if digest != digest_of_headers():
        SOVERSION.write_text(f"{int(soversion) + 1} {digest_of_headers()}\n")
else:
    main([(nothing_that_was_released_has_gone,), (all_that_is_new_is_recorded,), (the_soname_changes_with_the_binary_interface,)])
