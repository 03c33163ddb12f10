"""Moth Hollow, as a player meets it."""
import os
import pathlib

from harness import EXAMPLES, SOURCE, Picture, main, run

WALKTHROUGH = SOURCE / "examples/platformer/walkthrough.replay"
LINES = WALKTHROUGH.read_text(encoding="utf-8").splitlines()
RESULT, LAST_FRAME = LINES[-2].removeprefix("; "), int(LINES[-1].split()[0])
LOADED = 40


def play(replay, frames, **variables):
    """Draws only the last frame. Gives that and the log, which must hold no complaint."""
    if isinstance(replay, str):
        pathlib.Path("run.replay").write_text(replay, encoding="utf-8")
        replay = "run.replay"
    done = run(EXAMPLES / "platformer", HGE_HEADLESS=1, HGE_REPLAY=replay, HGE_FRAMES=frames, HGE_DRAW_FROM=frames,
               HGE_SAVE_FOLDER=os.path.abspath("saves"), HGE_SNAPSHOT="last.bmp", **variables)
    assert "error" not in done.stderr and "warning" not in done.stderr and not done.stdout, done
    return pathlib.Path("last.bmp").read_bytes(), done.stderr


def taps(buttons):
    return "".join(f"{frame} down {button}\n{frame} up {button}\n"
                   for frame, button in enumerate(buttons.split(), LOADED))


def the_walkthrough_ends_on_the_same_frame_however_it_is_drawn():
    flags = pathlib.Path("/proc/cpuinfo").read_text(encoding="utf-8").split()
    levels = [level for level, flag in [("sse2", "sse2"), ("avx2", "avx2"), ("avx512", "avx512bw"), ("neon", "asimd")]
              if flag in flags and os.environ["SANITIZED"] != "1"]
    frames = set()
    for threads, level in enumerate([*levels, "none"], 1):
        frame, log = play(WALKTHROUGH, LAST_FRAME, HGE_SIMD=level, HGE_THREADS=threads)
        assert RESULT.startswith("won with") and RESULT in log, log
        frames.add(frame)
    assert len(frames) == 1 and Picture("last.bmp").size == (1920, 1080)


def the_language_is_chosen_in_the_options_and_remembered():
    english, _ = play("", LOADED)
    play(taps("PAD_DOWN PAD_SOUTH PAD_DOWN PAD_DOWN PAD_DOWN PAD_DOWN PAD_RIGHT PAD_EAST"), LOADED + 9)
    assert "language=de" in pathlib.Path("saves/options.ini").read_text(encoding="utf-8")
    assert play("", LOADED)[0] != english


def starting_again_loads_a_fresh_level():
    title = 2 * LOADED
    again, _ = play(taps("ENTER X ESCAPE DOWN ENTER"), title)
    assert again == play("", title)[0]


main([(the_walkthrough_ends_on_the_same_frame_however_it_is_drawn,),
      (the_language_is_chosen_in_the_options_and_remembered,), (starting_again_loads_a_fresh_level,)])
