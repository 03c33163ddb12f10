"""Every allocation of every loader fails in turn: there is an error, no crash and, under ASan, no leak."""
import pathlib
import sys

from harness import BUILD, SOURCE, main, run

sys.path.insert(0, str(SOURCE / "tests/fuzz"))
from seeds import seeds_of, write_seeds

FONT = pathlib.Path("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf")


def other_libraries_formats():
    """Nothing of ours parses these, so they are no seeds for the fuzzer."""
    return {"music": b"==> s.res\nMusic m { filename = m.mod }\n==> m.mod\n" + (SOURCE / "resources/tune.mod").read_bytes(),
            "truetype": b"==> s.res\nFont f { filename = f.ttf }\n==> f.ttf\n" + FONT.read_bytes()}


def survives_each_failed_allocation(target):
    seeds = {**seeds_of(target), **(other_libraries_formats() if target == "script" else {})}
    seeds.pop("variable.ttf", None)  # FreeType 2.12 crashes on freeing a variable font that it half loaded
    done = run(BUILD / "tests/fuzz/starve", *write_seeds(seeds, pathlib.Path.cwd()), FUZZ_TARGET=target,
               TMPDIR=pathlib.Path.cwd(), ASAN_OPTIONS="detect_leaks=1",
               LSAN_OPTIONS=f"suppressions={SOURCE}/tests/support/leaks.txt")
    failures = [int(line.split()[-1]) for line in done.stdout.splitlines()]
    assert len(failures) == len(seeds) and min(failures) > 0, done.stdout
    print(f"# {sum(failures)} allocations in {len(seeds)} inputs")


main([(survives_each_failed_allocation, target)
      for target in ("strings", "markup", "settings", "script", "font", "image", "sound", "pack", "opengex", "maps", "shader", "api")])
