"""The whole game, as a player meets it."""
import os
import pathlib

from desktop import Desktop, wait_for_text
from harness import EXAMPLES, SOURCE, Picture, main, run, wait_for

WALKTHROUGH = SOURCE / "examples/quest/walkthrough.replay"
LEVELS = ["gatehouse", "cistern", "forge", "beacon"]
SAVES = pathlib.Path("saves")


def play(replay, **variables):
    """Gives the log, which must hold no complaint."""
    if isinstance(replay, str):
        pathlib.Path("run.replay").write_text(replay, encoding="utf-8")
        replay = "run.replay"
    log = run(EXAMPLES / "quest", HGE_HEADLESS=1, HGE_REPLAY=replay, HGE_SAVE_FOLDER=SAVES.absolute(),
              HGE_SNAPSHOT="last.bmp", **variables).stderr
    assert "error" not in log and "warning" not in log, log
    return log


def taps(buttons, first=2):
    return "".join(f"{frame} down {button}\n{frame} up {button}\n"
                   for frame, button in enumerate(buttons.split(), first))


def levels_left(log):
    return [line.split()[2] for line in log.splitlines() if line.startswith("left the ")]


def last_frame():
    return Picture("last.bmp").rgb


def a_replay_plays_from_the_title_to_the_ending():
    assert levels_left(play(WALKTHROUGH, HGE_FRAMES=2000)) == LEVELS
    dawn = last_frame()
    assert not (SAVES / "journey.txt").exists()
    play("", HGE_FRAMES=1)
    assert sum(dawn) > sum(last_frame()) * 1.2


def a_saved_game_goes_on_from_its_level():
    lines = WALKTHROUGH.read_text(encoding="utf-8").splitlines()
    start = int(lines[lines.index("; the cistern") + 1].split()[0])
    assert levels_left(play(WALKTHROUGH, HGE_FRAMES=start + 5)) == LEVELS[:1]
    assert (SAVES / "journey.txt").read_text().splitlines()[1].startswith("version 1 level 1 gems ")
    moves = [line.split(" ", 1) for line in lines[lines.index("; the cistern") + 1:lines.index("; the forge")]]
    replay = "1 step 0.1000001\n" + taps("PAD_SOUTH") + "400 end\n" + "".join(
        f"{int(frame) - start + 3} {event}\n" for frame, event in moves)
    assert levels_left(play(replay, HGE_FRAMES=400)) == ["cistern"]


def a_damaged_save_is_kept_and_not_offered():
    play("", HGE_FRAMES=2)
    without = last_frame()
    SAVES.mkdir(exist_ok=True)
    (SAVES / "journey.txt").write_text("version 1 level 9 gems 0 seconds 0")
    assert "not a saved game" in play("", HGE_FRAMES=2)
    assert last_frame() == without and (SAVES / "journey.txt").exists()


def options_are_set_from_a_gamepad_and_remembered():
    play("", HGE_FRAMES=1)
    english = last_frame()
    play(taps("PAD_DOWN PAD_SOUTH PAD_DOWN PAD_LEFT PAD_LEFT PAD_DOWN PAD_RIGHT PAD_RIGHT PAD_DOWN PAD_DOWN PAD_SOUTH "
              "PAD_RSHOULDER PAD_DOWN PAD_SOUTH PAD_NORTH PAD_SOUTH I PAD_SOUTH ESCAPE PAD_EAST PAD_DOWN PAD_SOUTH"))
    assert (SAVES / "options.ini").read_text().split() == [
        "[sound]", "music=50", "effects=90", "[text]", "language=de"]
    assert "up = I, UP, PAD_NORTH, PAD_UP\n" in (SAVES / "controls.txt").read_text()
    play("", HGE_FRAMES=1)
    german = last_frame()
    (SAVES / "options.ini").unlink()
    play("", HGE_FRAMES=1, HGE_LANGUAGE="de")
    assert german == last_frame() != english


def the_menus_take_the_mouse():
    play("2 move 240 198\n5 move 282 99\n" + taps("LBUTTON", 3) + taps("LBUTTON", 6), HGE_FRAMES=7)
    assert "music=70" in (SAVES / "options.ini").read_text()


def after_a_defeat_the_level_starts_again():
    SAVES.mkdir()
    (SAVES / "journey.txt").write_text("version 1 level 3 gems 7 seconds 55")
    # She stands still until the Gloom has had all her hearts.
    waiting = "1 step 0.2\n" + taps("ENTER") + "199 end\n"
    play(waiting, HGE_FRAMES=5)
    lit = sum(last_frame())
    play(waiting, HGE_FRAMES=150)
    assert sum(last_frame()) < lit * 0.6
    play(waiting + taps("ENTER", 150), HGE_FRAMES=153)
    assert abs(sum(last_frame()) / lit - 1) < 0.05


def the_demo_repeats():
    frames = []
    for _ in range(2):
        play(SOURCE / "examples/quest/demo.replay", HGE_FRAMES=150)
        frames.append(last_frame())
    assert frames[0] == frames[1]


def on_a_french_keyboard_keys_are_bound_by_their_place():
    with Desktop() as desktop:
        desktop.run("setxkbmap", "fr")
        desktop.start(EXAMPLES / "quest", HGE_SAVE_FOLDER=SAVES.absolute(), HGE_RECORD="run.replay")
        window = desktop.window("The Last Lantern")
        wait_for(lambda: desktop.look_at(window).colours() > 100, "the title")
        assert desktop.look_at(window).size == (960, 540)
        desktop.do("mousemove", "--window", window, 5, 5, "windowfocus", window)
        # The key with the code 24 is Q on a US keyboard, and A on this one.
        for count, key in enumerate("Down Return Right Down Return 24".split(), 1):
            desktop.do("key", key)
            wait_for(lambda: pathlib.Path("run.replay").read_text().count(" up ") == count, key)
        wait_for_text(SAVES / "controls.txt", "up = Q,")
        wait_for_text("run.replay", "down A at Q")


tests = [(a_damaged_save_is_kept_and_not_offered,), (the_menus_take_the_mouse,),
         (options_are_set_from_a_gamepad_and_remembered,),
         (on_a_french_keyboard_keys_are_bound_by_their_place,)]
if os.environ["SANITIZED"] != "1":
    tests += [(a_saved_game_goes_on_from_its_level,), (after_a_defeat_the_level_starts_again,), (the_demo_repeats,)]
main([(a_replay_plays_from_the_title_to_the_ending,)] + tests)
