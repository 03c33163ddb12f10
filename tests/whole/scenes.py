"""The lit examples on every path, and other people's OpenGEX files in hge view."""
import os
import pathlib

from harness import BUILD, EXAMPLES, Picture, main, run

MODELS = pathlib.Path("/usr/share/assimp/models/OpenGEX")
WARNINGS = {"Example.ogex": ["texture/Concrete.tga is missing"], "animation_example.ogex": ["animation, skins"]}


def picture_of(*command, **variables):
    done = run(*command, HGE_HEADLESS=1, HGE_SNAPSHOT="last.bmp", **{"HGE_FRAMES": 1, **variables})
    return Picture("last.bmp"), done.stderr


def gl_agrees_with_the_cpu(example):
    cpu, gl = (picture_of(EXAMPLES / example, HGE_RENDERER=name)[0].rgb for name in ("cpu", "gl"))
    mean = sum(abs(a - b) for a, b in zip(cpu, gl)) / len(cpu)
    print(f"# mean difference {mean:.3f}")
    assert mean <= 1.5


def every_simd_level_gives_the_same_bytes(example):
    flags = pathlib.Path("/proc/cpuinfo").read_text().split()
    levels = [name for name, flag in (("sse2", "sse2"), ("avx2", "avx2"), ("avx512", "avx512vbmi"), ("neon", "asimd")) if flag in flags]
    reference = picture_of(EXAMPLES / example, HGE_SIMD="none", HGE_THREADS=2)[0].rgb
    for threads, level in enumerate(levels, 1):
        assert picture_of(EXAMPLES / example, HGE_SIMD=level, HGE_THREADS=threads)[0].rgb == reference, level


def shows(name, has_meshes):
    picture, errors = picture_of(BUILD / "tools/hge", "view", MODELS / name)
    assert errors.count("warning") == len(WARNINGS.get(name, [])) and "error" not in errors, errors
    assert all(warning in errors for warning in WARNINGS.get(name, []))
    width, height = picture.size
    drawn = sum(picture.at(x, y) != picture.at(0, height - 1) for x in range(0, width, 8) for y in range(48, height, 8))
    assert drawn > 100 if has_meshes else drawn == 0


def dragging_orbits_and_c_returns_to_the_files_camera():
    view = BUILD / "tools/hge", "view", MODELS / "camera.ogex"
    pathlib.Path("drag.txt").write_text("1 move 400 300\n1 down LBUTTON\n2 move 500 330\n3 up LBUTTON\n4 down C\n")
    first, dragged, back = (picture_of(*view, HGE_REPLAY="drag.txt", HGE_FRAMES=frames)[0].rgb for frames in (1, 3, 4))
    assert first != dragged and first == back


def check_reads_scenes():
    pathlib.Path("a.ogex").write_text("GeometryNode {\nObjectRef {ref {$gone}}}")
    assert "a.ogex:2:17: error: nothing in the file is named $gone" in run(BUILD / "tools/hge", "check", ".", status=1).stdout


LIT = ["materials"] + ["dungeon"] * (os.environ.get("SANITIZED") != "1")
main([
    *[(test, name) for test in (gl_agrees_with_the_cpu, every_simd_level_gives_the_same_bytes) for name in LIT],
    *[(shows, name + ".ogex", True) for name in ("Example", "animation_example", "camera", "collada")],
    *[(shows, name + ".ogex", False) for name in ("empty_camera", "light_issue1262")],
    (dragging_orbits_and_c_returns_to_the_files_camera,),
    (check_reads_scenes,),
])
