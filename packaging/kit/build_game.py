"""For hge bundle: build_game.py PROJECT BUILD_FOLDER [PROGRAM]

Configures a game against the kit that this file is in, and builds the files that go with it. Prints
the program's path, its title and its icon's name, each ended by a zero byte.
"""
import json
import os
import pathlib
import re
import subprocess
import sys
import typing

KIT = pathlib.Path(__file__).resolve().parent
MesonTarget = dict[str, typing.Any]


def run(failure: str, *command: object) -> None:
    own = {name: value for name, value in os.environ.items() if name not in ("PKG_CONFIG_PATH", "LDFLAGS")}
    try:
        done = subprocess.run(list(map(str, command)), env=own, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True, errors="replace", check=False)
    except FileNotFoundError:
        sys.exit(f"hge: error: building a game needs {command[0]}")
    if done.returncode:
        sys.exit(f"hge: error: {failure}:\n{done.stdout}")


def choose_program(targets: list[MesonTarget], project: str, wanted: typing.Optional[str]) -> MesonTarget:
    programs = [target for target in targets if target["type"] == "executable" and not target["subproject"]]
    tries: list[typing.Callable[[MesonTarget], bool]] = [lambda target: target["name"] == wanted] if wanted else [
        lambda target: True, lambda target: target["name"] == project, lambda target: target["installed"]]
    for fits in tries:
        if len(found := list(filter(fits, programs))) == 1:
            return found[0]
    names = ", ".join(target["name"] for target in programs)
    sys.exit(f"hge: error: choose the game with --program; the project has {names}" if names else
             "hge: error: the project has no executable")


def find_setting(program: MesonTarget, name: str) -> typing.Optional[str]:
    """The text that the game's source gives as its title or icon, in C or through the facade."""
    setters = rf"\.{name}\s*=|hgeSystem_Set{name.title()}\s*\(|\bHGE_{name.upper()}\s*,"
    for group in program["target_sources"]:
        for source in group.get("sources", []):
            text = pathlib.Path(source).read_text(encoding="utf-8", errors="replace")
            if re.search("System_Initiate", text) and (found := re.search(rf'(?:{setters})\s*"((?:\\.|[^"\\])+)"', text)):
                return re.sub(r"\\(.)", r"\1", found[1])
    return None


def main(source: str, folder: str, wanted: typing.Optional[str] = None) -> None:
    build = pathlib.Path(folder)
    if (build / "build.ninja").exists():
        run("the project cannot be configured", "ninja", "-C", build, "build.ninja")
    else:
        run("the project cannot be configured", "meson", "setup", build, source, "--cross-file", KIT / "cross.ini",
            "--buildtype=release", "-Ddefault_library=static", "-Dwerror=false",
            *["-Db_lto=false"] * (KIT.name == "web"))  # hge bundle reads the object files' constants
    (build.parent / ".gitignore").write_text("*\n")
    targets, project = (json.loads((build / f"meson-info/intro-{name}.json").read_text())
                        for name in ("targets", "projectinfo"))
    program = choose_program(targets, project["descriptive_name"], wanted)
    made = [os.path.relpath(target["filename"][0], build.resolve()) for target in targets
            if target["type"] == "custom" and target["build_by_default"]]
    if made:
        run("the project's files cannot be built", "ninja", "-C", build, "--", *made)
    answers = [f"{folder}/{os.path.relpath(program['filename'][0], build.resolve())}",
               find_setting(program, "title") or program["name"], find_setting(program, "icon") or ""]
    sys.stdout.buffer.write(b"".join(os.fsencode(answer) + b"\0" for answer in answers))


if __name__ == "__main__":
    main(*sys.argv[1:])
