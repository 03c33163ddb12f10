"""Builds hge and its libraries for players' systems: make.py linux|windows|web

A library is built once. Its stamp in the kit is a hash of its source and its recipe, so a run that
was stopped goes on where it was.
"""
import hashlib
import inspect
import os
import pathlib
import shlex
import shutil
import subprocess
import sys
import time
import typing

import sources
import targets
from builder import Builder
from recipes import RECIPES, Recipe
from targets import Target

ROOT = sources.HERE.parents[1]
WORK = ROOT / "build/kit"
DOWNLOADS = WORK / "downloads"


def kit_folder(target: Target) -> pathlib.Path:
    """The same folder as tools/bundle/kit.c looks in."""
    data = os.environ.get("XDG_DATA_HOME") or pathlib.Path.home() / ".local/share"
    return pathlib.Path(os.environ.get("HGE_KITS") or f"{data}/hge/kits").absolute() / target.name


def step(title: str, stamp: typing.Optional[pathlib.Path], inputs: object, work: typing.Callable[[typing.TextIO], None]) -> None:
    digest = hashlib.sha256(repr(inputs).encode()).hexdigest()
    if stamp and stamp.exists() and stamp.read_text() == digest:
        return
    print(title, end=" ", flush=True)
    started, log = time.monotonic(), WORK / f"{sys.argv[1]}.log"
    try:
        with log.open("w") as output:
            work(output)
    except subprocess.CalledProcessError:
        ending = "\n".join(log.read_text(errors="replace").splitlines()[-30:])
        raise sources.KitError(f"the build failed:\n{ending}\nThe rest is in {log}") from None
    if stamp:
        stamp.write_text(digest)
    print(f"({time.monotonic() - started:.0f} s)")


def build_library(recipe: Recipe, target: Target, kit: pathlib.Path, log: typing.TextIO) -> None:
    folder = WORK / target.name / recipe.name
    shutil.rmtree(folder, ignore_errors=True)
    archive = sources.download(recipe.name, DOWNLOADS)
    sources.unpack(archive, folder)
    builder = Builder(target, kit, folder, sources.SOURCES[recipe.name].version, log)
    recipe.steps(builder)
    texts = [(folder / name).read_bytes() for name in recipe.license_files.split()]
    (kit / f"licenses/{recipe.name}.txt").write_bytes(b"\n\n".join(texts))
    if "GPL" in recipe.license:  # whose source a game must offer
        shutil.copy(archive, kit / f"sources/{recipe.name}-{builder.version}.tar{archive.suffix}")
    shutil.rmtree(folder)


def write_packages(target: Target, kit: pathlib.Path, version: str) -> None:
    """Games ask for hge as if it were a shared library, so its package lists all that it needs."""
    builder = Builder(target, kit, kit, version, sys.stdout)
    names = [path.stem for path in sorted((kit / "lib/pkgconfig").glob("*.pc"))
             if not path.stem.startswith(("hge", "cmocka", "glslang", "spirv", "libout123", "libsyn123"))]
    words = subprocess.run(["pkg-config", "--libs-only-l", *names], capture_output=True, text=True, check=True,
                           env=os.environ | {"PKG_CONFIG_LIBDIR": str(kit / "lib/pkgconfig"), "PKG_CONFIG_PATH": ""})
    libraries = ["-lhge", *dict.fromkeys(words.stdout.split()), "-lgif", *["-ldwrite"] * (target.name == "windows")]
    # With -static, MinGW finds a DLL only by its file's name.
    libraries = [f"-l:lib{word[2:]}.dll.a" if (kit / f"lib/lib{word[2:]}.dll.a").exists() else word for word in libraries]
    if target.name != "web":  # whose linker needs no order among archives
        libraries = ["-Wl,--start-group", *libraries, "-Wl,--end-group"]
    libraries += target.link_args
    builder.package("hge", shlex.join(libraries))
    builder.package("hge-compat", shlex.join(["-lhge-compat", *libraries]), "hge-compat -I${prefix}/include")
    if target.name == "web":  # the shim must start even in a game that calls nothing of it
        builder.package("hge-win32", "--js-library=${prefix}/share/hge/win32.js -Wl,-u,__argc " +
                        shlex.join(["-lhge-win32", "-lhge-compat", *libraries]),
                        "hge-win32 -I${prefix}/include/hge-compat -I${prefix}/include")


def install_web_files(kit: pathlib.Path) -> None:
    web = ROOT / "packaging/web"
    (kit / "web").mkdir(exist_ok=True)
    shutil.copy(web / "library.js", kit / "web")
    scripts = [(web / f"{name}.js").read_text() for name in ("screen", "sound", "storage", "typing", "page")]
    (kit / "web/hge.js").write_text('"use strict";\n(() => {\n' + "\n".join(scripts) + "})();\n")
    emscripten = pathlib.Path(shutil.which("emcc") or "").resolve().parent
    # Newer releases leave out the look-up of GL's functions, and call the stack's size otherwise.
    is_new = "GL_ENABLE_GET_PROC_ADDRESS" in (emscripten / "src/settings.js").read_text()
    settings = (web / "link.txt").read_text()
    (kit / "web/link.txt").write_text(settings.replace("TOTAL_STACK", "STACK_SIZE") + "-sGL_ENABLE_GET_PROC_ADDRESS\n"
                                      if is_new else settings)
    notices = [emscripten / "LICENSE", emscripten / "system/lib/libc/musl/COPYRIGHT"]
    notices = notices if notices[0].exists() else [pathlib.Path("/usr/share/doc/emscripten/copyright")]
    (kit / "licenses/Emscripten.txt").write_bytes(b"\n\n".join(path.read_bytes() for path in notices if path.exists()))


def build_hge(target: Target, kit: pathlib.Path, log: typing.TextIO) -> None:
    folder = WORK / target.name / f"hge-{hashlib.sha256(bytes(kit)).hexdigest()[:8]}"
    builder = Builder(target, kit, ROOT, "", log)
    options = ["--cross-file", kit / "cross.ini", "--prefix", kit, "--libdir=lib", "-Ddefault_library=static",
               "-Dauto_features=enabled", "-Dexamples=false", "-Dtools=false", "-Dstb=disabled",
               f"-Db_staticpic={target.name == 'linux'}", *["-Dthai=disabled", "-Doptimization=s"] * (target.name == "web")]
    # Meson remembers what it has found, so it starts afresh when the options or the libraries change.
    setup = repr([options, sorted(path.read_text() for path in (kit / "stamps").iterdir())])
    if not (folder / "setup.txt").exists() or (folder / "setup.txt").read_text() != setup:
        shutil.rmtree(folder, ignore_errors=True)
        builder.run("meson", "setup", folder, *options)
        (folder / "setup.txt").write_text(setup)
    builder.run("meson", "install", "-C", folder, "--only-changed")
    version = (kit / "lib/pkgconfig/hge.pc").read_text().partition("Version: ")[2].split()[0]
    write_packages(target, kit, version)
    shutil.copy(sources.HERE / "build_game.py", kit)
    if target.name == "web":
        install_web_files(kit)


def make_kit(target: Target) -> None:
    kit = kit_folder(target)
    for folder in WORK, *(kit / name for name in "bin include lib/pkgconfig licenses share sources stamps".split()):
        folder.mkdir(parents=True, exist_ok=True)
    listing = kit / "libraries.txt"  # written last, as the sign of a whole kit
    listing.unlink(missing_ok=True)
    targets.write_toolchain(target, kit)
    if target.name == "linux":
        step("The C library of older systems", kit / "stamps/sysroot",
             [sources.SOURCES[name] for name in targets.SYSROOT_PACKAGES], lambda _: targets.make_sysroot(kit, DOWNLOADS))
    compiler = subprocess.run([kit / "bin/cc", "-dumpversion"], capture_output=True, text=True, check=True).stdout
    recipes = [recipe for recipe in RECIPES if target.name in recipe.targets]
    for number, recipe in enumerate(recipes, 1):
        step(f"[{number}/{len(recipes) + 1}] {recipe.name}", kit / "stamps" / recipe.name,
             (sources.SOURCES[recipe.name], inspect.getsource(recipe.steps), target.c, target.optimization, compiler),
             lambda log, recipe=recipe: build_library(recipe, target, kit, log))
    step(f"[{len(recipes) + 1}/{len(recipes) + 1}] hge", None, None, lambda log: build_hge(target, kit, log))
    listing.write_text("".join(f"{recipe.name} {sources.SOURCES[recipe.name].version} {recipe.license} "
                               f"{','.join(recipe.parts) or '-'}\n" for recipe in recipes if recipe.license))
    print(f"The {target.name} kit is in {kit}\nNext: hge bundle FOLDER --for {target.name}")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in targets.TARGETS:
        print("usage: ./dev kit linux|windows|web", file=sys.stderr)
        sys.exit(2)
    for variable in "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "PKG_CONFIG_PATH":  # which are for this machine
        os.environ.pop(variable, None)
    try:
        make_kit(targets.TARGETS[sys.argv[1]])
    except sources.KitError as failure:
        sys.exit(f"\nerror: {failure}")
    except KeyboardInterrupt:
        sys.exit("\nStopped. The same command goes on from here.")
