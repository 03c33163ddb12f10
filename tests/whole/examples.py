"""Every example runs without a word of complaint, and draws something."""
import pathlib
import sys

from harness import EXAMPLES, SOURCE, Picture, main, run


def draws(name):
    done = run(EXAMPLES / name, HGE_HEADLESS=1, HGE_FRAMES=6, HGE_SNAPSHOT="last.bmp")
    assert "error" not in done.stderr and "warning" not in done.stderr, done.stderr
    assert Picture("last.bmp").colours() > 8


def the_demo_replay_scores_and_repeats():
    for picture in "one.bmp", "two.bmp":
        done = run(EXAMPLES / "rocks", HGE_HEADLESS=1, HGE_FRAMES=400, HGE_SNAPSHOT=picture,
                   HGE_REPLAY=SOURCE / "examples/rock_rush/demo.replay")
        assert int(done.stderr.split("best score:")[1]) > 0
    assert pathlib.Path("one.bmp").read_bytes() == pathlib.Path("two.bmp").read_bytes()


def with_no_display_a_game_says_what_to_do():
    assert "HGE_HEADLESS=1" in run(EXAMPLES / "first", status=1, XDG_RUNTIME_DIR=".").stderr


main([(draws, name) for name in sys.argv[1:]]
     + [(the_demo_replay_scores_and_repeats,), (with_no_display_a_game_says_what_to_do,)])
