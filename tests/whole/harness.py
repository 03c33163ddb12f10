"""What the tests of whole programs share: running them, pictures, and reporting as TAP."""
import os
import pathlib
import re
import subprocess
import sys
import tempfile
import time
import traceback

BUILD = pathlib.Path(os.environ["BUILD_FOLDER"])
SOURCE = pathlib.Path(__file__).resolve().parents[2]
EXAMPLES = BUILD / "examples"
KITS = os.environ.get("HGE_KITS") or f"{os.environ.get('XDG_DATA_HOME') or pathlib.Path.home() / '.local/share'}/hge/kits"


def environment(**variables):
    kept = {name: value for name, value in os.environ.items()
            if not name.startswith(("HGE_", "SDL_", "LANG", "LC_")) and name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return {**kept, "XDG_DATA_HOME": os.getcwd(), **{name: str(value) for name, value in variables.items()}}


def run(*command, status=0, timeout=300, **variables):
    done = subprocess.run([str(part) for part in command], env=environment(**variables), capture_output=True,
                          text=True, errors="replace", timeout=timeout, check=False)
    assert done.returncode == status, f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}"
    return done


def wait_for(condition, what):
    """Gives the condition's first true value."""
    deadline = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.03)
    return value


def apply_diff(diff, folder):
    """A change is a line "--- FILE" or "@@", and then lines that are in the file exactly once."""
    for start, name, lines in re.findall(r"^(--- (.*)|@@)\n((?:(?!--- |@@).*\n)*)", diff, re.MULTILINE):
        path = path if start == "@@" else pathlib.Path(folder, name)
        old, new = ("".join(line[1:] + "\n" for line in lines.splitlines() if line[:1] != skipped) for skipped in "+-")
        text = path.read_text() if old else ""
        assert text.count(old) == 1, f"{path} does not have this once:\n{old}"
        path.write_text(text.replace(old, new))


def make_debian_root(folder, *options, release=None):
    """The least of a release of Debian, by default this system's, from this system's mirror."""
    targets = run("apt-get", "indextargets", "--format", "$(RELEASE) $(REPO_URI)", "Origin: Debian", "Label: Debian").stdout
    own, mirror = min(line.split() for line in targets.splitlines())
    run("debootstrap", "--variant=minbase", *options, release or own, folder, mirror, timeout=None)


class Picture:
    def __init__(self, path):
        ppm = subprocess.check_output(["convert", str(path), "-strip", "-depth", "8", "ppm:-"])
        _, size, _, self.rgb = ppm.split(b"\n", 3)
        self.size = tuple(map(int, size.split()))

    def at(self, x, y):
        start = (y * self.size[0] + x) * 3
        return self.rgb[start:start + 3].hex().upper()

    def colours(self):
        return len(set(zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3])))


def main(tests):
    """Runs each (function, arguments...) in an empty folder of its own."""
    print(f"1..{len(tests)}")
    failed = False
    for number, (test, *arguments) in enumerate(tests, 1):
        name = " ".join([test.__name__, *map(str, arguments)])
        with tempfile.TemporaryDirectory(prefix="hge-test-") as folder:
            os.chdir(folder)
            try:
                test(*arguments)
                print(f"ok {number} - {name}", flush=True)
            except Exception:
                traceback.print_exc()
                print(f"not ok {number} - {name}", flush=True)
                failed = True
            os.chdir("/")
    sys.exit(failed)
