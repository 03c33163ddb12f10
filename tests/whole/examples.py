"""Every example runs without a warning, and draws the picture that tests/pictures/ holds for it.

After a change that is meant to alter a picture, `./dev pictures` stores the new ones.
"""
import os
import pathlib
import shutil
import sys

from harness import BUILD, EXAMPLES, SOURCE, Picture, main, run

STORED = SOURCE / "tests/pictures"
# Pictures are stored small, each pixel the mean of a block. That still shows a missing word, while
# the last bit of another machine's sinf() or FreeType moves a mean by less than the tolerance.
WIDTH, TOLERANCE = 200, 6
# The fonts that ./dev installs, so that other fonts on this machine are not used as fallbacks.
FONTS = """<fontconfig><dir>/usr/share/fonts/truetype/wqy</dir><dir prefix="relative">fonts</dir>
<cachedir prefix="relative">cache</cachedir></fontconfig>"""


def small_picture_of(name):
    pathlib.Path("fonts.conf").write_text(FONTS)
    os.mkdir("fonts")
    for font in "DejaVuSans.ttf", "DejaVuSans-Bold.ttf":
        os.symlink(f"/usr/share/fonts/truetype/dejavu/{font}", f"fonts/{font}")
    # Some examples show the renderer's name or the folder for saves, so those must not vary.
    done = run(EXAMPLES / name, HGE_HEADLESS=1, HGE_FRAMES=20, HGE_SNAPSHOT="last.bmp", HGE_THREADS=2,
               HGE_SAVE_FOLDER="saves", FONTCONFIG_FILE=os.path.abspath("fonts.conf"),
               **{"HGE_SIMD": "none"} if name in ("stress", "window") else {})
    assert "error" not in done.stderr and "warning" not in done.stderr, done.stderr
    run("convert", "last.bmp", "-alpha", "off", "-scale", WIDTH, "-depth", 8, "-strip", "-quality", 95, "small.png")
    return "small.png"


def difference(drawn, stored):
    """The most that any channel of any pixel differs by."""
    if not stored.exists():
        return 255
    one, other = Picture(drawn), Picture(stored)
    return max(abs(a - b) for a, b in zip(one.rgb, other.rgb)) if one.size == other.size else 255


def draws_its_stored_picture(name):
    drawn, stored = small_picture_of(name), STORED / f"{name}.png"
    assert Picture(drawn).colours() > 8
    most = difference(drawn, stored)
    if most and os.environ.get("STORE_PICTURES"):
        shutil.copy(drawn, stored)
    elif most > TOLERANCE:
        kept = shutil.copy(drawn, BUILD / f"tests/drawn-{name}.png")
        raise AssertionError(f"{kept} differs from {stored} by up to {most}; if that is meant, run ./dev pictures")


def every_stored_picture_has_its_example():
    assert {path.stem for path in STORED.glob("*.png")} <= set(sys.argv[1:])


def the_demo_replay_scores_and_repeats():
    for picture in "one.bmp", "two.bmp":
        done = run(EXAMPLES / "rocks", HGE_HEADLESS=1, HGE_FRAMES=400, HGE_SNAPSHOT=picture,
                   HGE_REPLAY=SOURCE / "examples/rock_rush/demo.replay")
        assert int(done.stderr.split("best score:")[1]) > 0
    assert pathlib.Path("one.bmp").read_bytes() == pathlib.Path("two.bmp").read_bytes()


def with_no_display_a_game_says_what_to_do():
    assert "HGE_HEADLESS=1" in run(EXAMPLES / "first", status=1, XDG_RUNTIME_DIR=".").stderr


main([(draws_its_stored_picture, name) for name in sys.argv[1:]]
     + [(every_stored_picture_has_its_example,), (the_demo_replay_scores_and_repeats,),
        (with_no_display_a_game_says_what_to_do,)])
