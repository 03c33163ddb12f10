"""The Windows build under Wine, from a folder with spaces and Chinese letters in its name."""
import os
import pathlib
import re
import shutil
import zipfile

from desktop import Desktop, wait_for_text
from harness import BUILD, EXAMPLES, SOURCE, Picture, main, run, wait_for

NATIVE = pathlib.Path(os.environ["NATIVE_BUILD_FOLDER"])
PROGRAMS = BUILD.parent / "prefix/bin"
WALKTHROUGH = SOURCE / "examples/quest/walkthrough.replay"
FOLDER = "我的 游戏"
WINE = {"LC_ALL": "C.UTF-8", "HGE_LANGUAGE": "en"}  # Wine reads file names in the locale's encoding


def wine(*command, **variables):
    return run("wine", *command, **WINE, **variables)


def hge_exe(*words, **variables):
    return wine(PROGRAMS / "hge.exe", *words, **variables)


def unpack():
    """Gives the game, with only what its archive holds."""
    with zipfile.ZipFile(next(pathlib.Path("dist").glob("*.zip"))) as archive:
        archive.extractall(FOLDER)
    return next(pathlib.Path(FOLDER).glob("*/*.exe"))


def bundled_quest():
    done = run(NATIVE / "tools/hge", "bundle", EXAMPLES / "quest.exe", "--dlls", PROGRAMS)
    assert "warning" not in done.stderr, done.stderr
    return unpack()


def the_game_plays_to_its_ending_as_on_linux():
    game = bundled_quest()
    for dll in game.parent.glob("*.dll"):
        listed = re.search(rf"^{re.escape(dll.name)} .*(licenses/.*)", (game.parent / "licenses/README.txt").read_text(), re.MULTILINE)
        assert (game.parent / listed[1]).stat().st_size > 500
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


def a_new_game_goes_from_hge_exe_to_a_bundle():
    hge_exe("new", rf"{FOLDER}\彗星 2")
    source = pathlib.Path(FOLDER, "彗星 2")
    run("meson", "setup", "build", source, "--cross-file", BUILD.parent / "cross.ini")
    run("meson", "compile", "-C", "build")
    hge_exe("check", "--strict", source / "resources")
    hge_exe("bundle", r"build\彗星 2.exe", "--dlls", PROGRAMS)
    assert "warning" not in hge_exe("bundle", "build/彗星 2.exe", "--dlls", PROGRAMS, "--force").stderr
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


def cmake_finds_the_library():
    shutil.copy(SOURCE / "examples/first.c", "main.c")
    manual = (SOURCE / "docs/installing.md").read_text()
    pathlib.Path("CMakeLists.txt").write_text(re.search(r"```cmake\n(.*?)```", manual, re.DOTALL)[1])
    run("cmake", "-B", "build", "-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix",
        f"-DCMAKE_PREFIX_PATH={PROGRAMS.parent}")
    run("cmake", "--build", "build")
    shutil.copy(SOURCE / "resources/ball.png", "build")
    assert not wine("build/comet.exe", WINEPATH=PROGRAMS, HGE_HEADLESS=1, HGE_FRAMES=1).stderr


main([
    (the_game_plays_to_its_ending_as_on_linux,),
    (the_game_answers_keys_in_a_window_on, "cpu"),
    (the_game_answers_keys_in_a_window_on, "gl"),
    (a_new_game_goes_from_hge_exe_to_a_bundle,),
    (hge_exe_makes_what_hge_does,),
    (cmake_finds_the_library,),
])
