"""Games from the Linux kit, in a bare Debian 11, whose glibc is 2.31. It needs root and the network."""
import os
import pathlib
import re
import shutil

import shader_game
from desktop import Desktop
from harness import BUILD, EXAMPLES, KITS, SOURCE, main, make_debian_root, run, wait_for

HGE = BUILD / "tools/hge"
WALKTHROUGH = SOURCE / "examples/quest/walkthrough.replay"


def bundle(project, *options):
    done = run(HGE, "bundle", project, "--for", "linux", *options, HGE_KITS=KITS)
    assert "warning" not in done.stderr, done.stderr
    assert int(re.search(r"glibc 2\.(\d+)", done.stdout)[1]) <= 31
    return next(pathlib.Path("dist").glob("*-linux-x86_64"))


def the_template_is_small_plays_in_a_window_and_names_no_path_of_this_machine():
    run(HGE, "new", "comet")
    folder = bundle("comet")
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"# {size / 1e6:.1f} MB, or {os.path.getsize(f'{folder}.tar.gz') / 1e6:.1f} MB compressed")
    assert size <= 12e6
    assert not re.search(r"\bGPL", (folder / "licenses/README.txt").read_text())
    assert not list(folder.rglob("*glsl*")) and KITS.encode() not in (folder / "bin/comet").read_bytes()
    again = run(HGE, "bundle", "comet", "--for", "linux", HGE_KITS=KITS, status=1).stderr
    assert "--force" in again and "Building" not in again, again
    bundle("comet", "--force", "--with", "compiler")
    assert (folder / "bin/libhge-glsl.so").exists()
    assert KITS not in run("readelf", "--dynamic", folder / "bin/comet").stdout
    with Desktop() as desktop:
        desktop.start(folder / "comet")
        window = desktop.window("comet")
        wait_for(lambda: desktop.look_at(window).colours() > 100, "the game's picture")


def a_game_for_the_facade_needs_no_cpp_library():
    pathlib.Path("meson.build").write_text(
        "project('classic', 'cpp')\nexecutable('classic', 'classic.cpp', dependencies: dependency('hge-compat'))\n")
    shutil.copy(SOURCE / "examples/classic.cpp", ".")
    shutil.copytree(SOURCE / "resources", "resources", ignore=shutil.ignore_patterns("source"))
    folder = bundle(".")
    assert not re.search(r"stdc\+\+|libgcc", run("readelf", "--dynamic", folder / "bin/classic").stdout)
    assert not run(folder / "classic", HGE_HEADLESS=1, HGE_FRAMES=5).stderr


def every_shader_of_a_game_is_drawn():
    folder = bundle(shader_game.write_project())
    assert not re.search(r"stdc\+\+|libgcc", run("readelf", "--dynamic", folder / "bin/libhge-glsl.so").stdout)
    shader_game.check_bundle(folder, folder / "stripes")


def the_last_lantern_plays_in_a_bare_root_as_it_does_here():
    make_debian_root("root", release="bullseye")
    folder = bundle(SOURCE / "examples/quest")
    run("tar", "xf", f"{folder}.tar.gz", "-C", "root/opt")
    shutil.copy(WALKTHROUGH, "root/walk.replay")
    script = {"HGE_HEADLESS": 1, "HGE_REPLAY": "walk.replay", "HGE_SNAPSHOT": "last.bmp"}
    inside = run("chroot", "root", "/usr/bin/env", "-i", "HOME=/root", "PATH=/usr/bin:/bin",
                 *(f"{name}={value}" for name, value in script.items()), f"/opt/{folder.name}/quest")
    outside = run(EXAMPLES / "quest", **{**script, "HGE_REPLAY": WALKTHROUGH})
    assert "left the beacon" in inside.stderr and inside.stderr == outside.stderr, inside.stderr
    assert pathlib.Path("root/last.bmp").read_bytes() == pathlib.Path("last.bmp").read_bytes()


main([(the_template_is_small_plays_in_a_window_and_names_no_path_of_this_machine,),
      (a_game_for_the_facade_needs_no_cpp_library,), (every_shader_of_a_game_is_drawn,),
      (the_last_lantern_plays_in_a_bare_root_as_it_does_here,)])
