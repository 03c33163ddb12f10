"""Shaders in the hge command, and the stored compiled forms of the ready ones."""
import os
import pathlib
import shutil
import zipfile

from desktop import Desktop
from harness import BUILD, SOURCE, main, run, wait_for

HGE = BUILD / "tools/hge"
READY = SOURCE / "hge/gfx/shader/ready"
LEVEL = "uniform float level; // 0 to 2\nvec4 effect(vec4 color, vec2 uv) { return vec4(level, 0.0, 1.0, 1.0); }\n"


def write(name, text):
    pathlib.Path(name).parent.mkdir(exist_ok=True)
    pathlib.Path(name).write_text(text)


def check_gives_errors_and_warnings_at_their_lines():
    write("game/bad.frag", "vec4 effect(vec4 color, vec2 uv) {\n    return colour;\n}\n")
    write("game/desktop.frag", "vec4 effect(vec4 color, vec2 uv) {\n\n    return color * 2;\n}\n")
    write("game/good.frag", LEVEL)
    write("game/a.res", "Shader s { filename = good.frag\n  levle = 1 }")
    lines = run(HGE, "check", "game", status=1, DISPLAY="").stdout.splitlines()
    assert sorted(line.split(": ")[:2] for line in lines) == [
        ["game/a.res:2:3", "error"], ["game/bad.frag:2:1", "error"], ["game/desktop.frag:3:1", "warning"]], lines


def the_ready_shaders_are_portable_and_their_compiled_forms_are_up_to_date():
    """Only the version and the source's hash are compared, as the steps may vary with glslang's version."""
    assert run(HGE, "check", "--strict", READY).stdout == ""
    run(HGE, "pack", "ready.zip", READY)
    with zipfile.ZipFile("ready.zip") as pack:
        stale = [path.name for path in READY.glob("*.frag")
                 if pack.read(f"{path.name}.compiled")[:16] != path.with_suffix(".frag.compiled").read_bytes()[:16]]
    assert not stale, f"run ./dev shaders for {stale}"


def a_packed_shader_needs_no_compiler_and_a_bad_one_is_not_packed():
    shutil.copytree(SOURCE / "resources", "source", ignore=lambda _, names: set(names) - {"ripple.frag", "tiles.png"})
    run(HGE, "pack", "data.zip", "source")
    with zipfile.ZipFile("data.zip") as pack:
        pack.extractall("resources")
    shutil.copy(BUILD / "examples/shader", "game")
    scripted = {"HGE_HEADLESS": 1, "HGE_FRAMES": 2}
    run(BUILD / "examples/shader", HGE_SNAPSHOT=os.path.abspath("compiled.bmp"), **scripted)
    assert run("./game", HGE_SNAPSHOT=os.path.abspath("stored.bmp"), HGE_SHADER_COMPILER="none",
               LD_LIBRARY_PATH=BUILD, **scripted).stderr == ""
    assert pathlib.Path("stored.bmp").read_bytes() == pathlib.Path("compiled.bmp").read_bytes()
    write("source/bad.frag", "vec4 effect(")
    assert "bad.frag:" in run(HGE, "pack", "bad.zip", "source", status=1).stderr
    assert not os.path.exists("bad.zip")


def a_game_without_shaders_neither_links_nor_loads_them():
    symbols = run("nm", BUILD / "tests/static_first").stdout
    assert "hge_bands_run" in symbols and "hge_cpu_shaders" not in symbols and "hge_ready_shaders" not in symbols
    for name, loads in ("first", False), ("shader", True):
        loaded = run(BUILD / "examples" / name, HGE_HEADLESS=1, HGE_FRAMES=1, LD_DEBUG="files").stderr
        assert ("libhge-glsl" in loaded) == loads


def view_has_a_slider_for_a_uniform():
    write("a.frag", LEVEL)
    with Desktop() as desktop:
        desktop.start(HGE, "view", "a.frag")
        window = desktop.window("a.frag")
        wait_for(lambda: desktop.look_at(window).at(330, 340) == "0000FF", "the sample")
        desktop.do("mousemove", "--window", window, 740, 60, "click", 1)
        wait_for(lambda: desktop.look_at(window).at(330, 340) in ("7F00FF", "8000FF"), "a level of 0.5")
        write("a.frag", LEVEL.replace("level, 0.0", "0.0, level"))
        wait_for(lambda: desktop.look_at(window).at(330, 340) in ("007FFF", "0080FF"), "the saved shader")


main([(check_gives_errors_and_warnings_at_their_lines,),
      (the_ready_shaders_are_portable_and_their_compiled_forms_are_up_to_date,),
      (a_packed_shader_needs_no_compiler_and_a_bad_one_is_not_packed,),
      (view_has_a_slider_for_a_uniform,)] +
     ([] if os.environ.get("SANITIZED") == "1" else [(a_game_without_shaders_neither_links_nor_loads_them,)]))
