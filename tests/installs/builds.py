"""Each way to get hge, with a game outside the checkout. It builds what is committed, several times."""
import functools
import os
import pathlib
import re
import shutil

from harness import BUILD, SOURCE, Picture, main, run

WORK = BUILD / "work"
SDL_ONLY = "sdl-only"


@functools.cache
def archive():
    shutil.rmtree(WORK, ignore_errors=True)
    run("git", "clone", SOURCE, WORK / "clone")
    run("meson", "setup", WORK / "clone/build", WORK / "clone")
    run("meson", "dist", "--no-tests", "-C", WORK / "clone/build")
    run("tar", "xf", next(WORK.glob("clone/build/meson-dist/*.tar.xz")), "-C", WORK)
    return next(WORK.glob("hge-*"))


def hide_all_but_sdl():
    """Gives variables under which Meson finds the three SDL libraries and no other."""
    folder = WORK / "pkgconfig"
    folder.mkdir()
    for name in "sdl2", "SDL2_image", "SDL2_mixer":
        version, flags, libraries = (run("pkg-config", option, name).stdout for option in ("--modversion", "--cflags", "--libs"))
        (folder / f"{name}.pc").write_text(f"Name: {name}\nDescription:\nVersion: {version}Cflags: {flags}Libs: {libraries}")
    return {"PKG_CONFIG_LIBDIR": folder, "CMAKE": "false"}


@functools.cache
def installed(kind):
    """Gives the prefix, and what Meson said."""
    build, prefix = archive() / "build" / kind, WORK / f"{kind} prefix"
    # giflib and Chipmunk are found without pkg-config, so that cannot hide them.
    options = (["-Dwrap_mode=nofallback", "-Dgif=disabled", "-Dphysics=disabled"] if kind == SDL_ONLY
               else [f"-Ddefault_library={kind}", "-Dauto_features=enabled"])
    said = run("meson", "setup", build, archive(), "--prefix", prefix, "--libdir=lib", "-Dexamples=false", *options,
               **(hide_all_but_sdl() if kind == SDL_ONLY else {})).stdout
    run("meson", "install", "-C", build, timeout=None)
    shutil.rmtree(build)
    return prefix, said


def new_game():
    run(installed("shared")[0] / "bin/hge", "new", "comet")


def assert_plays(game, kind, **variables):
    done = run(game, "--expect-score", 3, HGE_HEADLESS=1, HGE_FRAMES=240, HGE_SNAPSHOT="last.bmp",
               HGE_REPLAY="comet/tests/three_gems.replay", **variables)
    assert "error" not in done.stderr and Picture("last.bmp").colours() > 100, done.stderr
    assert ("[libhge.so." in run("readelf", "--dynamic", game).stdout) == (kind != "static")


def a_game_builds_with_pkg_config(kind):
    libraries = installed(kind)[0] / "lib"
    new_game()
    run("sh", "-c", 'eval cc comet/main.c -o comet/comet "$(pkg-config --cflags --libs hge)"',
        PKG_CONFIG_PATH=libraries / "pkgconfig")
    assert_plays("comet/comet", kind, LD_LIBRARY_PATH=libraries)


def a_game_builds_with_meson(kind):
    new_game()
    run("meson", "setup", "comet/build", "comet", PKG_CONFIG_PATH=installed(kind)[0] / "lib/pkgconfig")
    run("meson", "compile", "-C", "comet/build")
    assert_plays("comet/build/comet", kind)


def manual_block(language):
    return re.search(rf"```{language}\n(.*?)```", (SOURCE / "docs/installing.md").read_text(), re.DOTALL)[1]


def a_game_builds_with_cmake(kind):
    new_game()
    shutil.copy(SOURCE / "examples/classic.cpp", "comet")
    pathlib.Path("comet/CMakeLists.txt").write_text(manual_block("cmake") + """
        enable_language(CXX)
        add_executable(classic classic.cpp)
        target_link_libraries(classic hge::compat)""")
    run("cmake", "-S", "comet", "-B", "comet", f"-DCMAKE_PREFIX_PATH={installed(kind)[0]}")
    run("cmake", "--build", "comet")
    assert_plays("comet/comet", kind)
    shutil.copytree(SOURCE / "resources", "comet/resources", dirs_exist_ok=True)
    assert not run("comet/classic", HGE_HEADLESS=1, HGE_FRAMES=5).stderr


def a_game_builds_with_a_wrap(kind):
    new_game()
    os.mkdir("comet/subprojects")
    pathlib.Path("comet/subprojects/hge.wrap").write_text(
        re.sub(r"url = .*", f"url = {(WORK / 'clone').as_uri()}", manual_block("ini")))
    run("meson", "setup", "comet/build", "comet", "--force-fallback-for=hge", f"-Ddefault_library={kind}")
    run("meson", "test", "-C", "comet/build", timeout=None)
    assert_plays("comet/build/comet", kind)


def the_shared_library_asks_nothing_more_of_a_games_build():
    flags = run("pkg-config", "--cflags", "--libs", "hge", PKG_CONFIG_LIBDIR=installed("shared")[0] / "lib/pkgconfig")
    assert "SDL" not in flags.stdout and "-D" not in flags.stdout


def a_build_with_only_sdl_names_what_it_lacks():
    prefix, said = installed(SDL_ONLY)
    needed = set(re.findall(r"\(NEEDED\).*\[(.*?)[-.]", run("readelf", "--dynamic", prefix / "lib/libhge.so").stdout))
    assert needed - {"ld"} == {"libSDL2", "libSDL2_image", "libSDL2_mixer", "libm", "libc"}, needed
    summary = said[said.index("Optional parts"):]
    for library in "libzip", "vorbisfile", "libFLAC", "opusfile", "mpg123", "libopenmpt", "FreeType", "libunibreak", "expat", "stb":
        assert re.search(rf"{library}.*: NO", summary), summary

    hge = prefix / "bin/hge"
    os.mkdir("art")
    for name in "ball.jpg", "ball.tga":
        run("convert", SOURCE / "resources/ball.png", f"art/{name}")
    shutil.copy(SOURCE / "resources/wind.ogg", "art")
    run(hge, "check", "--strict", "art")
    run(installed("shared")[0] / "bin/hge", "pack", "art.zip", "art")
    font = run("fc-match", "--format=%{file}", "DejaVu Sans").stdout
    pathlib.Path("tune.xm").write_text("Extended Module: " + " " * 400)
    pathlib.Path("game.res").write_text("Music tune { filename = tune.xm }\n")
    for library, words in {
        "libzip": ["pack", "new.zip", "art"],
        "stb": ["atlas", "sheet.res", "art/ball.jpg"],
        "FreeType": ["font", font, "font.fnt"],
        "expat": ["check", next(SOURCE.glob("resources/**/*.tmx"))],
        "libopenmpt": ["check", "game.res"],
    }.items():
        done = run(hge, *words, status=1)
        assert library in done.stdout + done.stderr, done


main([
    *((test, kind) for kind in ("shared", "static") for test in (
        a_game_builds_with_pkg_config, a_game_builds_with_meson, a_game_builds_with_cmake, a_game_builds_with_a_wrap)),
    (the_shared_library_asks_nothing_more_of_a_games_build,),
    (a_game_builds_with_pkg_config, SDL_ONLY),
    (a_build_with_only_sdl_names_what_it_lacks,),
])
