"""The two conformance programs, against what the original HGE did."""
import pathlib
import sys

from harness import BUILD, SOURCE, main, run

RECORDED = SOURCE / "tests/conformance"
PROGRAMS = BUILD / "tests"


def compare(expected, actual):
    run(sys.executable, RECORDED / "compare", RECORDED / "expected" / expected, actual)


def scene(name, renderer):
    run(PROGRAMS / "conformance_pictures", name, HGE_HEADLESS=1, HGE_RENDERER=renderer)
    compare(f"{name}.png", f"{name}.bmp")


def group(name):
    pathlib.Path("values.tsv").write_text(run(PROGRAMS / "conformance_values", name, HGE_HEADLESS=1).stdout)
    compare(f"{name}.tsv", "values.tsv")


scenes = run(PROGRAMS / "conformance_pictures").stdout.split()
groups = run(PROGRAMS / "conformance_values").stdout.split()
assert (len(scenes), len(groups)) == (24, 17)
main([(scene, name, renderer) for name in scenes for renderer in ("cpu", "gl")] + [(group, name) for name in groups])
