"""The installed library, as a game's author meets it."""
import os
import pathlib
import re
import shutil
import tempfile

from harness import BUILD, SOURCE, Picture, apply_diff, main, run


def flags(package, *kinds):
    return run("pkg-config", *kinds, package, PKG_CONFIG_PATH=LIBRARY.parent / "pkgconfig").stdout.split()


def the_readmes_first_program_runs_on(renderer):
    program = re.search(r"```c\n(.*?)```", (SOURCE / "README.md").read_text(), re.DOTALL)[1]
    pathlib.Path("ball.c").write_text(program)
    shutil.copy(SOURCE / "resources/ball.png", ".")
    run("cc", "-std=c11", "-Wall", "-Werror", "ball.c", "-o", "ball", *flags("hge", "--cflags", "--libs"))
    done = run("./ball", HGE_HEADLESS=1, HGE_RENDERER=renderer, HGE_FRAMES=1, HGE_SNAPSHOT="ball.bmp",
               LD_LIBRARY_PATH=LIBRARY.parent)
    assert "error" not in done.stderr, done.stderr
    picture = Picture("ball.bmp")
    assert picture.at(10, 10) == "203040" and picture.at(424, 320) != "203040"


def cmake_finds_the_library_where_it_has_been_moved_to():
    shutil.copy(SOURCE / "examples/first.c", "main.c")
    manual = (SOURCE / "docs/installing.md").read_text()
    pathlib.Path("CMakeLists.txt").write_text(re.search(r"```cmake\n(.*?)```", manual, re.DOTALL)[1])
    run("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={next(PREFIX.glob('**/bin')).parent}")
    run("cmake", "--build", "build")
    shutil.copy(SOURCE / "resources/ball.png", "build")
    assert "error" not in run("build/comet", HGE_HEADLESS=1, HGE_FRAMES=1).stderr


def each_header_stands_alone_in(compiler, standard, language):
    headers = list(PREFIX.glob("**/include/hge/*.h"))
    assert len(headers) > 10
    for header in headers:
        pathlib.Path(header.stem + ".txt").write_text(f"#include <hge/{header.name}>\ntypedef int something;\n")
    run(compiler, f"-std={standard}", "-Wall", "-Wextra", "-pedantic-errors", "-Werror", "-fsyntax-only",
        *flags("hge", "--cflags"), "-x", language, *pathlib.Path().glob("*.txt"))


def the_facade_builds_and_passes_its_tests_with(compiler, standard, optimisation):
    run(compiler, f"-std={standard}", optimisation, "-Wall", "-Wextra", "-Werror", "-o", "facade",
        *(SOURCE / "compat").glob("*.cpp"), SOURCE / "tests/unit/facade.cpp", BUILD / "tests/libsupport.a",
        f"-I{SOURCE}/tests/support", *flags("hge-compat", "--cflags"), *flags("hge", "--libs"), "-lcmocka")
    run("./facade", LD_LIBRARY_PATH=LIBRARY.parent)


def an_hge_game_builds_against_the_facade():
    run("c++", SOURCE / "examples/classic.cpp", "-o", "classic", *flags("hge-compat", "--cflags", "--libs"))
    pathlib.Path("resources").symlink_to(SOURCE / "resources")
    done = run("./classic", HGE_HEADLESS=1, HGE_FRAMES=30, HGE_SNAPSHOT="last.bmp", LD_LIBRARY_PATH=LIBRARY.parent)
    assert not done.stderr and Picture("last.bmp").colours() > 100


def shell(script, **variables):
    """Runs commands as someone who has installed hge would, but without a window."""
    return run("sh", "-ec", script, PATH=f"{next(PREFIX.glob('**/bin'))}:{os.environ['PATH']}", HGE_HEADLESS=1,
               HGE_FRAMES=30, PKG_CONFIG_PATH=LIBRARY.parent / "pkgconfig", CFLAGS="-Werror", **variables)


def a_new_game_builds_as_it_is_told_to_and_runs_from_any_folder():
    told = shell("hge new 'it'\\''s here/Süß 2.0'").stdout
    shell(told.split("\n\n")[1])
    shell("""game="$PWD/it's here/Süß 2.0/build/Süß 2.0"; cd /; "$game" """, HGE_SNAPSHOT=pathlib.Path("last.bmp").resolve())
    assert Picture("last.bmp").colours() > 100
    shell("""! "it's here/Süß 2.0/build/Süß 2.0" --expect-score 3""")


def the_tutorial_leads_to_a_bundle():
    for kind, code in re.findall(r"```(sh|diff)\n(.*?)```", (SOURCE / "docs/tutorial.md").read_text(), re.DOTALL):
        if kind == "diff":
            apply_diff(code, "comet")
        elif "--for" in code:  # ./dev newcomer makes the kits
            assert "./dev kit linux" in shell(f"cd comet\n{code}", status=1).stderr
            shell("cd comet\nhge bundle build/comet")
        else:
            done = shell(("cd comet\n" if pathlib.Path("comet").exists() else "") + code)
            assert "error" not in done.stderr and "warning" not in done.stderr, done.stderr
    run("tar", "xf", next(pathlib.Path("comet/dist").glob("*.tar.gz")))
    shutil.move("comet/tests/three_gems.replay", ".")
    shutil.rmtree("comet")
    game = next(pathlib.Path().glob("comet-linux-*/comet"))
    loaded = run(game, "--expect-score", 3, HGE_HEADLESS=1, HGE_FRAMES=240, HGE_REPLAY="three_gems.replay",
                 LD_DEBUG="libs").stderr
    assert re.search(r"calling init: .*/comet-linux-.*/lib/libhge\.so", loaded)
    assert "error:" not in re.sub(r"(?m)^ *\d+:\t.*", "", loaded)  # the loader's own lines tell of probes that fail


def exactly_the_public_functions_are_exported():
    exported = {line.split()[-1] for line in run("nm", "-D", "--defined-only", LIBRARY).stdout.splitlines()}
    declared = {name for header in PREFIX.glob("**/include/hge/*.h")
                for name in re.findall(r"^HGE_API [^(;]*?(\w+)\(", header.read_text(), re.MULTILINE)}
    assert exported == declared, exported ^ declared
    assert all(name.startswith("hge") for name in exported)


with tempfile.TemporaryDirectory(prefix="hge-install-") as destination:
    PREFIX = pathlib.Path(destination)
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", PREFIX)
    LIBRARY = next(PREFIX.glob("**/libhge.so"))
    for package_file in LIBRARY.parent.glob("pkgconfig/*.pc"):
        package_file.write_text(package_file.read_text().replace("prefix=", f"prefix={PREFIX}", 1))
    main([
        (the_readmes_first_program_runs_on, "cpu"),
        (the_readmes_first_program_runs_on, "gl"),
        (cmake_finds_the_library_where_it_has_been_moved_to,),
        (each_header_stands_alone_in, "cc", "c11", "c"),
        (each_header_stands_alone_in, "c++", "c++98", "c++"),
        (exactly_the_public_functions_are_exported,),
        (a_new_game_builds_as_it_is_told_to_and_runs_from_any_folder,),
        (the_tutorial_leads_to_a_bundle,),
        (an_hge_game_builds_against_the_facade,),
        (the_facade_builds_and_passes_its_tests_with, "g++", "c++98", "-O0"),
        (the_facade_builds_and_passes_its_tests_with, "g++", "c++17", "-O2"),
        (the_facade_builds_and_passes_its_tests_with, "clang++", "c++98", "-O2"),
        (the_facade_builds_and_passes_its_tests_with, "clang++", "c++17", "-O0"),
    ])
