"""hge bundle. With BARE_ROOT=1, which needs root and the network, also in a bare Debian system."""
import os
import pathlib
import re
import shutil
import struct
import zipfile

import shader_game
from desktop import Desktop
from harness import BUILD, EXAMPLES, SOURCE, Picture, main, make_debian_root, run, wait_for

HGE = BUILD / "tools/hge"
GAME, REPLAY, FRAMES = "quest", SOURCE / "examples/quest/walkthrough.replay", 2000


def library(folder, name, answer):
    pathlib.Path(folder).mkdir(exist_ok=True)
    pathlib.Path("library.c").write_text(f"int {name}(void) {{ return {answer}; }}")
    run("cc", "-shared", "-fPIC", "library.c", f"-Wl,-soname,lib{name}.so", "-o", f"{folder}/lib{name}.so")


def the_machines_own_display_library_comes_before_the_spare_one():
    for name in "Xsome", "own":
        library("built", name, 1)
        library("machine", name, 2)
    pathlib.Path("main.c").write_text('#include <stdio.h>\nint Xsome(void), own(void);\n'
                                      'int main(int n, char **words) { printf("%d %d %s", Xsome(), own(), words[1]); }')
    name = "it's $(a) \\game"
    run("cc", "main.c", "-Lbuilt", "-lXsome", "-lown", "-o", name)
    assert "libXsome.so, which cannot be found" in run(HGE, "bundle", name, status=1).stderr
    done = run(HGE, "bundle", name, "main.c", LD_LIBRARY_PATH="built")
    assert "built/libown.so: warning: no licence" in done.stderr

    assert "--force" in run(HGE, "bundle", name, status=1, LD_LIBRARY_PATH="built").stderr
    assert "inside itself" in run(HGE, "bundle", name, ".", "--force", status=1, LD_LIBRARY_PATH="built").stderr
    run(HGE, "bundle", name, "library.c", "--force", LD_LIBRARY_PATH="built")
    folder, _ = sorted(pathlib.Path("dist").iterdir())
    assert sorted(path.name for path in (folder / "bin").iterdir()) == [name, "library.c"]
    folder.rename("a: b")
    folder.mkdir()
    assert "not an earlier bundle" in run(HGE, "bundle", name, "--force", status=1, LD_LIBRARY_PATH="built").stderr

    shutil.rmtree("built")
    pathlib.Path("link").symlink_to(f"a: b/{name}")
    assert run("./link", "x y").stdout == "1 1 x y"
    assert run("./link", "x", LD_LIBRARY_PATH="machine").stdout == "2 1 x"


def unpack_the_game(folder):
    done = run(HGE, "bundle", EXAMPLES / GAME)
    assert "warning" not in done.stderr, done.stderr
    run("tar", "xf", next(pathlib.Path("dist").glob("*.tar.gz")), "-C", folder)
    return next(pathlib.Path(folder).glob(f"{GAME}-linux-*")), done.stdout


def a_bundle_has_all_that_it_needs_and_says_what_that_is():
    bundle, said = unpack_the_game(".")
    files = [bundle / "bin" / GAME, *(path for path in bundle.glob("lib/**/*") if path.is_file())]
    headers = run("readelf", "--dynamic", "--version-info", *files).stdout
    missing = set(re.findall(r"\(NEEDED\).*\[(.*)\]", headers)) - {path.name for path in files}
    assert all(re.match(r"(libc|libm|libdl|librt|libpthread|libresolv)\.|ld-", name) for name in missing), missing
    assert not any(re.match(r"libc\.|libE?GL", path.name) for path in files)
    assert not [path for path in bundle.glob("lib/*") if re.match(r"lib(X11|asound|stdc|drm|ffi)", path.name)]
    glibc = max(map(int, re.findall(r"Name: GLIBC_2\.(\d+)", headers)))
    readme = (bundle / "README.txt").read_text()
    assert f"glibc 2.{glibc} or later" in said and f"glibc 2.{glibc} or later" in readme
    credits = (bundle / "licenses/README.txt").read_text()
    for path in files[1:]:
        assert (bundle / "licenses" / re.search(rf"^{re.escape(path.name)}\b.* (\S+)$", credits, re.MULTILINE)[1]).stat().st_size
    assert not [path for path in files if re.match(r"lib(readline|jbig)", path.name)]
    assert not list(bundle.rglob("libhge-glsl*"))
    assert all(path.stat().st_size < 200000 for path in files if re.match(r"lib(fluidsynth|tiff)", path.name))
    assert (bundle / "licenses/common-licenses/LGPL-2.1").exists()
    done = run(bundle / GAME, HGE_HEADLESS=1, HGE_FRAMES=6, HGE_SNAPSHOT="last.bmp")
    assert "error" not in done.stderr and Picture("last.bmp").colours() > 100


def a_game_that_loads_tiff_itself_carries_no_gpl_code_either():
    pathlib.Path("main.c").write_text("void *IMG_Load(const char *), *Mix_LoadMUS(const char *);\n"
                                      "int main(int n, char **words) { return n > 2 ? !Mix_LoadMUS(words[2]) : !IMG_Load(words[1]); }")
    run("cc", "main.c", "-lSDL2_image", "-lSDL2_mixer", "-o", "game")
    run("convert", "-size", "4x4", "xc:red", "a.tiff")
    run(HGE, "bundle", "game", "a.tiff")
    folder = next(pathlib.Path("dist").glob("*/README.txt")).parent
    run(folder / "game", "a.tiff", LD_BIND_NOW=1)
    listed = re.findall(r"(?m)^lib(?:readline|jbig).*", (folder / "licenses/README.txt").read_text())
    assert all("(empty)" in line for line in listed) and len(listed) == len([*folder.rglob("libreadline*"), *folder.rglob("libjbig*")]) > 0


def a_game_that_makes_shaders_carries_the_compiler():
    done = run(HGE, "bundle", BUILD / "tests/shader_game", shader_game.write_project() / "resources")
    assert "warning" not in done.stderr, done.stderr
    folder = next(pathlib.Path("dist").glob("*/README.txt")).parent
    shader_game.check_bundle(folder, folder / "shader_game")
    stored = folder / "bin/hge-shaders.compiled"
    whole, errors = stored.read_bytes(), ""
    for damaged in whole[:2], whole[:9], whole[:30], whole[:-1], b"\xFF" * 4 + whole[4:], bytes(4) + whole[4:]:
        stored.write_bytes(damaged)
        errors += run(folder / "shader_game", HGE_HEADLESS=1, HGE_FRAMES=1).stderr
    assert errors.count("hge-shaders.compiled: error: the compiled shader is damaged") >= 2, errors
    assert "needs libhge-glsl" in run(HGE, "bundle", BUILD / "tests/shader_game", "--force", status=1,
                                      HGE_SHADER_COMPILER="none").stderr


def a_bundle_plays_in_a_bare_debian_root():
    make_debian_root("root")
    assert not list(pathlib.Path("root/usr/lib").glob("*/libX11*"))
    bundle, _ = unpack_the_game("root/opt")
    shutil.copy(REPLAY, "root/demo.replay")
    script = {"HGE_HEADLESS": 1, "HGE_FRAMES": FRAMES, "HGE_REPLAY": "demo.replay", "HGE_SNAPSHOT": "last.bmp",
              "HGE_AUDIO_OUT": "sound.wav"}
    inside = run("chroot", "root", "/usr/bin/env", "-i", "HOME=/root", "PATH=/usr/bin:/bin",
                 *(f"{name}={value}" for name, value in script.items()), f"/opt/{bundle.name}/{GAME}")
    outside = run(EXAMPLES / GAME, **{**script, "HGE_REPLAY": REPLAY})
    assert "error" not in inside.stderr and inside.stderr == outside.stderr, inside.stderr
    assert "left the beacon" in inside.stderr
    for name in "last.bmp", "sound.wav":
        assert pathlib.Path("root", name).read_bytes() == pathlib.Path(name).read_bytes()
    with Desktop() as desktop:  # through the spare X11 libraries
        desktop.start("chroot", "root", f"/opt/{bundle.name}/{GAME}", HOME="/root")
        # Without X11's locale files, SDL gives the window no title.
        window = desktop.do("search", "--sync", "--onlyvisible", "--class", ".").split()[0]
        wait_for(lambda: desktop.look_at(window).colours() > 100, "the game's picture")


def windows_file(path, *imports, machine=0x8664):
    """The least that a program or DLL can be: headers, and a section with the import table."""
    table, names = b"", b""
    for name in imports:
        table += struct.pack("<12xI4x", 0x1000 + 20 * (len(imports) + 1) + len(names))
        names += name.encode() + b"\0"
    section = table + bytes(20) + names
    headers = struct.pack("<2s58xI4sHH12xH2xH118xI116x12xIII16x", b"MZ", 64, b"PE", machine, 1, 240, 0x20B, 0x1000,
                          0x1000, len(section), 512)
    pathlib.Path(path).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(path).write_bytes(headers.ljust(512, b"\0") + section)


def a_bundle_for_windows_has_the_dlls_and_their_licences():
    windows_file("build/游戏 1.exe", "KERNEL32.dll", "First.DLL", "api-ms-win-crt-heap-l1-1-0.dll")
    windows_file("kit/bin/first.dll", "second.dll")
    windows_file("kit/bin/second.dll", "first.dll")
    windows_file("kit/bin/unused.dll")
    for name, text in ("kit/share/licenses/first.dll.txt", "first 1.2\nFree."), ("build/resources/地图.txt", "a"):
        pathlib.Path(name).parent.mkdir(parents=True)
        pathlib.Path(name).write_text(text)
    command = [HGE, "bundle", "build/游戏 1.exe", "--force"]
    assert "First.DLL, which cannot be found" in run(*command, status=1).stderr
    assert "second.dll: warning: no licence" in run(*command, "--dlls", "kit/bin").stderr
    with zipfile.ZipFile("dist/游戏 1-windows-x86_64.zip") as archive:
        assert sorted(name.removeprefix("游戏 1-windows-x86_64/") for name in archive.namelist()) == [
            "first.dll", "licenses/README.txt", "licenses/first.dll.txt", "licenses/hge.txt", "resources/地图.txt",
            "second.dll", "游戏 1.exe"]
        assert re.search(b"first.dll, of first 1.2 .* first.dll.txt", archive.read("游戏 1-windows-x86_64/licenses/README.txt"))

    for name in "Build", "build":
        pathlib.Path("build/resources", name).touch()
    assert "only in letter case" in run(*command, status=1, WINEPATH="none;kit/bin").stderr
    windows_file("kit/bin/second.dll", machine=0x14C)
    assert "this is for x86, but" in run(*command, "--dlls", "kit/bin", status=1).stderr
    assert len(list(pathlib.Path("dist").iterdir())) == 2


def a_damaged_windows_program_is_refused():
    windows_file("game.exe", "../outside.dll")
    assert "is damaged" in run(HGE, "bundle", "game.exe", status=1).stderr
    windows_file("game.exe", "user32.dll")
    whole = pathlib.Path("game.exe").read_bytes()
    for length in range(0, len(whole) - len("user32.dll\0"), 23):
        pathlib.Path("game.exe").write_bytes(whole[:length])
        assert "is damaged" in run(HGE, "bundle", "game.exe", status=1).stderr, length
    assert not pathlib.Path("dist").exists()


tests = [(the_machines_own_display_library_comes_before_the_spare_one,),
         (a_bundle_for_windows_has_the_dlls_and_their_licences,), (a_damaged_windows_program_is_refused,)]
if os.environ.get("SANITIZED") != "1":
    tests += [(a_bundle_has_all_that_it_needs_and_says_what_that_is,), (a_game_that_makes_shaders_carries_the_compiler,),
              (a_game_that_loads_tiff_itself_carries_no_gpl_code_either,)]
    if os.environ.get("BARE_ROOT") == "1":
        tests.append((a_bundle_plays_in_a_bare_debian_root,))
main(tests)
