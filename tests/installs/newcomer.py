"""The README and the tutorial, word for word, by a user of a bare Debian system. Needs root and the network."""
import re
import shutil

from harness import BUILD, SOURCE, Picture, apply_diff, make_debian_root, main, run

ROOT = BUILD / "debian"
HOME = ROOT / "home/new"
# The mounts last only as long as the command.
ENTER = 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"'


def inside(*command):
    return run("unshare", "--mount", "sh", "-c", ENTER, ROOT, "/usr/bin/env", "-i", "PATH=/usr/sbin:/usr/bin", *command,
               timeout=None)


def type_in(folder, commands, headless=True):
    """A game would wait at its window for a player, so it is given none."""
    inside("chown", "-R", "new:", "/home/new")
    start = "export HGE_HEADLESS=1 HGE_FRAMES=30 HGE_SNAPSHOT=~/last.png\n" if headless else ""
    return inside("su", "--login", "new", "--command", f"set -e; cd {folder}\n{start}{commands}")


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", (HOME / "hge" / page).read_text(), re.DOTALL)


def readme_line(start):
    return next(line for _, code in blocks("README.md") for line in code.splitlines() if line.startswith(start))


def the_system_is_bare():
    shutil.rmtree(ROOT, ignore_errors=True)
    make_debian_root(ROOT, "--include=sudo")
    inside("useradd", "--create-home", "--shell", "/bin/bash", "new")
    (ROOT / "etc/sudoers.d/new").write_text("new ALL=(ALL) NOPASSWD: ALL\n")
    run("git", "-C", SOURCE, "archive", "--prefix=hge/", "--output", HOME / "hge.tar", "HEAD")
    run("tar", "xf", HOME / "hge.tar", "-C", HOME)
    assert not (ROOT / "usr/bin/cc").exists() and not list(ROOT.glob("usr/lib/*/libSDL*"))


def the_readmes_first_command_plays_the_game():
    done = type_in("hge", readme_line("./dev run"), headless=False)
    assert "error" not in done.stderr and Picture(HOME / "hge/build/quest.png").colours() > 100


def the_readmes_first_program_runs():
    readme = blocks("README.md")
    program = next(index for index, (kind, _) in enumerate(readme) if kind == "c")
    (HOME / "hge/ball.c").write_text(readme[program][1])
    shutil.copy(HOME / "hge/resources/ball.png", HOME / "hge")
    done = type_in("hge", readme[program + 1][1])
    assert "error" not in done.stderr and Picture(HOME / "last.png").at(10, 10) == "203040", done.stderr


def the_tutorial_ends_with_a_game():
    for kind, code in blocks("docs/tutorial.md"):
        if kind == "diff":
            apply_diff(code, HOME / "comet")
        else:
            for system in re.findall(r"--for (\w+)", code):
                type_in("hge", f"./dev kit {system}", headless=False)
            done = type_in("comet" if (HOME / "comet").exists() else ".", code)
            assert "error" not in done.stderr and "warning" not in done.stderr, done.stderr
    assert Picture(HOME / "last.png").at(400, 400) == "405888"  # the wall
    assert len([*HOME.glob("comet/dist/*.tar.gz"), *HOME.glob("comet/dist/*.zip")]) == 3


def the_readmes_second_command_passes():
    assert re.search(r"^Fail: +0\b", type_in("hge", readme_line("./dev test"), headless=False).stdout, re.MULTILINE)


main([(the_system_is_bare,), (the_readmes_first_command_plays_the_game,), (the_readmes_first_program_runs,),
      (the_tutorial_ends_with_a_game,), (the_readmes_second_command_passes,)])
