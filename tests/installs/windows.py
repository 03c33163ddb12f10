"""The Windows build under Wine, from a folder with spaces and Chinese letters in its name."""
import os
import pathlib
import re
import shutil
import zipfile

import shader_game
from desktop import Desktop, wait_for_text
from harness import BUILD, SOURCE, Picture, main, run, wait_for

NATIVE = pathlib.Path(os.environ["NATIVE_BUILD_FOLDER"])
KIT = pathlib.Path(os.environ["HGE_KITS"], "windows")
WALKTHROUGH = SOURCE / "examples/quest/walkthrough.replay"
FOLDER = "我的 游戏"
WINE = {"LC_ALL": "C.UTF-8", "HGE_LANGUAGE": "en"}  # Wine reads file names in the locale's encoding


def wine(*command, **variables):
    return run("wine", *command, **WINE, **variables)


def hge_exe(*words, **variables):
    return wine(BUILD / "tools/hge.exe", *words, WINEPATH=KIT / "bin", **variables)


def unpack():
    """Gives the game, with only what its archive holds."""
    with zipfile.ZipFile(next(pathlib.Path("dist").glob("*.zip"))) as archive:
        archive.extractall(FOLDER)
    return next(pathlib.Path(FOLDER).glob("*/*.exe"))


def bundled(project):
    done = run(NATIVE / "tools/hge", "bundle", project, "--for", "windows", HGE_KITS=KIT.parent)
    assert "warning" not in done.stderr, done.stderr
    return unpack()


def bundled_quest():
    return bundled(SOURCE / "examples/quest")


def the_game_plays_to_its_ending_as_on_linux():
    game = bundled_quest()
    assert {dll.name for dll in game.parent.glob("*.dll")} == {"libdatrie.dll", "libfribidi-0.dll", "libmpg123.dll", "libthai.dll"}
    credits = (game.parent / "licenses/README.txt").read_text()
    assert not re.search(r"\bGPL", credits) and len(list(game.parent.glob("licenses/sources/*"))) == credits.count("LGPL-2.1") == 4
    shutil.copy(WALKTHROUGH, "通关 记录.replay")
    script = {"HGE_HEADLESS": 1, "HGE_FRAMES": 2000, "HGE_REPLAY": "通关 记录.replay"}
    here = wine(game, **script, HGE_SNAPSHOT="结局.bmp").stderr
    there = run(NATIVE / "examples/quest", **script, HGE_SNAPSHOT="linux.bmp").stderr
    assert "left the beacon" in here and here == there, here
    assert Picture("结局.bmp").rgb == Picture("linux.bmp").rgb


def the_game_answers_keys_in_a_window_on(renderer):
    game = bundled_quest()
    run("wineserver", "--wait")  # Wine keeps to one display
    with Desktop(window_manager=True) as desktop:
        process = desktop.start("wine", game, **WINE, HGE_RENDERER=renderer, HGE_RECORD="keys.replay")
        window = desktop.window("The Last Lantern")
        wait_for(lambda: desktop.look_at(window).colours() > 1000, "the title")
        desktop.do("windowactivate", "--sync", window, "key", "Return")
        wait_for_text("keys.replay", "up ENTER")
        wait_for(lambda: desktop.look_at(window).colours() > 1000, "the first level")
        run("convert", "window.xwd", BUILD / f"window-{renderer}.png")
        desktop.run("wmctrl", "-i", "-c", window)
        assert process.wait(60) == 0 and "error" not in pathlib.Path("game.log").read_text()


def the_picture_fills_the_window_at_150_percent():
    run(NATIVE / "tools/hge", "new", "comet")
    game = bundled("comet")
    dots = ["reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f", "/d"]
    wine(*dots, 144)
    run("wineserver", "--wait")
    try:
        with Desktop(size="1920x1200") as desktop:
            desktop.start("wine", game, **WINE, HGE_RENDERER="cpu")
            window = desktop.window("comet")
            picture = wait_for(lambda: (seen := desktop.look_at(window)).colours() > 100 and seen, "the game")
            assert picture.size == (1200, 900), picture.size
            assert picture.at(1195, 895) == picture.at(2, 2) != "000000"
    finally:
        run("wineserver", "--wait")
        wine(*dots, 96)


def a_new_game_goes_from_hge_exe_to_a_bundle_with_its_icon_and_no_console():
    hge_exe("new", rf"{FOLDER}\彗星 2")
    source = pathlib.Path(FOLDER, "彗星 2")
    hge_exe("check", "--strict", source / "resources")
    run("convert", "-size", "40x40", "xc:#FF8000", source / "resources/icon.png")
    program = bundled(source).read_bytes()
    header = int.from_bytes(program[60:64], "little")
    assert program[header + 92] == 2, "its subsystem is not the graphical one"
    pathlib.Path("icon.png").write_bytes(program[program.index(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0"):])
    assert Picture("icon.png").at(128, 128) == "FF8000"
    shutil.move(source / "tests/three_gems.replay", ".")
    shutil.rmtree(FOLDER)
    done = wine(unpack(), "--expect-score", 3, HGE_HEADLESS=1, HGE_FRAMES=240, HGE_REPLAY="three_gems.replay")
    assert done.stderr.strip() == "The score is 3, and should be 3.", done.stderr


def hge_exe_makes_what_hge_does():
    art = pathlib.Path(FOLDER, "图片")
    art.mkdir(parents=True)
    shutil.copy(SOURCE / "resources/ball.png", art / "球.png")
    for system, hge in ("linux", lambda *words: run(NATIVE / "tools/hge", *words)), ("windows", hge_exe):
        hge("atlas", f"{system}/图集.res", art)
        hge("font", "DejaVu Sans", f"{system}/字体.fnt", "--size", 20)
        hge("pack", f"{system}/包.zip", art)
        assert zipfile.ZipFile(f"{system}/包.zip").namelist() == ["球.png"]
    for name in "图集.res", "字体.fnt":
        assert pathlib.Path("windows", name).read_bytes() == pathlib.Path("linux", name).read_bytes()
    assert Picture("windows/图集.png").rgb == Picture("linux/图集.png").rgb
    assert "windows/包.zip: error: this exists already" in hge_exe("pack", r"windows\包.zip", art, status=1).stderr


def hge_exe_checks_shaders_and_a_bundle_draws_them_all():
    project = shader_game.write_project()
    pathlib.Path("bad.frag").write_text("vec4 effect(vec4 color, vec2 uv) {\n    return colour;\n}\n")
    assert "bad.frag:2:1: error" in hge_exe("check", "bad.frag", status=1).stdout
    hge_exe("pack", "data.zip", project / "resources")
    assert "yellow.shader.compiled" in zipfile.ZipFile("data.zip").namelist()
    game = bundled(project)
    shader_game.check_bundle(game.parent, "wine", game, **WINE)


def cmake_finds_the_library():
    shutil.copy(SOURCE / "examples/first.c", "main.c")
    manual = (SOURCE / "docs/installing.md").read_text()
    pathlib.Path("CMakeLists.txt").write_text(re.search(r"```cmake\n(.*?)```", manual, re.DOTALL)[1])
    run("cmake", "-B", "build", f"-DCMAKE_TOOLCHAIN_FILE={KIT}/toolchain.cmake")
    run("cmake", "--build", "build")
    run(NATIVE / "tools/hge", "bundle", "build/comet.exe", SOURCE / "resources/ball.png", HGE_KITS=KIT.parent)
    game = unpack()
    assert "SDL2" in (game.parent / "licenses/README.txt").read_text()
    assert not wine(game, HGE_HEADLESS=1, HGE_FRAMES=1).stderr


main([
    (cmake_finds_the_library,),
    (the_game_plays_to_its_ending_as_on_linux,),
    (the_game_answers_keys_in_a_window_on, "cpu"),
    (the_game_answers_keys_in_a_window_on, "gl"),
    (a_new_game_goes_from_hge_exe_to_a_bundle_with_its_icon_and_no_console,),
    (hge_exe_makes_what_hge_does,),
    (hge_exe_checks_shaders_and_a_bundle_draws_them_all,),
    (the_picture_fills_the_window_at_150_percent,),
])
