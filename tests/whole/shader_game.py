"""The project of shader_game.c, for the tests of each kind of bundle."""
import pathlib
import shutil
import zipfile

from harness import SOURCE, Picture, run

COLOURS = ["FF0000", "00FF00", "0000FF", "FFFF00", "00FFFF", "FF00FF"]  # the last is put together while it runs


def write_project():
    project = pathlib.Path("stripes")
    (project / "resources").mkdir(parents=True)
    shutil.copy(SOURCE / "tests/whole/shader_game.c", project)
    (project / "meson.build").write_text(
        "project('stripes', 'c')\nexecutable('stripes', 'shader_game.c', dependencies: dependency('hge'))\n")
    (project / "resources/yellow.shader").write_text("vec4 effect(vec4 c, vec2 uv) { return vec4(1, 1, 0, 1); }")
    (project / "resources/notes.txt").write_text("Each defines effect().")
    with zipfile.ZipFile(project / "resources/other.zip", "w") as pack:
        pack.writestr("cyan.frag", "vec4 effect(vec4 c, vec2 uv) { return vec4(0, 1, 1, 1); }")
    return project


def colours(picture):
    return [picture.at(25 + 50 * stripe, 50) for stripe in range(len(COLOURS))]


def check_bundle(folder, *command, **variables):
    """On a desktop it draws every stripe, and with no compiler those from files."""
    assert "glslang" in (folder / "licenses/README.txt").read_text()
    script = {"HGE_HEADLESS": 1, "HGE_FRAMES": 1, "HGE_SNAPSHOT": "stripes.bmp", **variables}
    assert len(list(folder.rglob("libhge-glsl.*"))) == 1
    assert not run(*command, **script).stderr and colours(Picture("stripes.bmp")) == COLOURS
    errors = run(*command, **script, HGE_SHADER_COMPILER="none").stderr
    assert errors.count("error: the CPU renderer cannot run this shader") == 4, errors
    assert colours(Picture("stripes.bmp")) == ["000000"] * 3 + COLOURS[3:5] + ["000000"]
