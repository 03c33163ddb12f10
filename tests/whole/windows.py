"""Real windows under Xvfb, with real key and mouse events."""
import os
import pathlib
import re
import tempfile

from desktop import Desktop, wait_for_text
from harness import BUILD, EXAMPLES, Picture, main, run, wait_for

SHARP, STRETCH, PIXEL_ART = "012"


def expect(text):
    wait_for_text("game.log", text)


def start_probe(desktop, scaling=SHARP, **variables):
    game = desktop.start(BUILD / "tests/window_probe", scaling, **variables)
    expect("ready")
    window = desktop.window("Probe")
    desktop.do("windowfocus", "--sync", window)
    return game, window


def a_resized_window_is_letterboxed(renderer, scaling):
    with Desktop() as desktop:
        _, window = start_probe(desktop, scaling, HGE_RENDERER=renderer)
        expect(f"ready on {renderer}")
        desktop.do("windowmove", window, 0, 0, "windowsize", "--sync", window, 500, 450)
        left, top = (50, 125) if scaling == PIXEL_ART else (0, 100)
        expected = {(left, top): "FF0000", (left, top - 1): "000000", (499 - left, 449 - top): "0000FF",
                    (499 - left, 450 - top): "000000", (245, 200): "FF0000", (255, 200): "0000FF"}

        def is_shown():
            picture = desktop.look_at(window)
            return picture.size == (500, 450) and all(picture.at(*at) == rgb for at, rgb in expected.items())

        wait_for(is_shown, "the letterboxed picture")
        desktop.do("mousemove", "--window", window, 250, 225, "click", 1, "key", "F1")
        expect("press Left Mouse Button chr 0 wheel 0 at 100 50")
        expect("scale 2.50" if scaling == SHARP else "scale 1.00")


def a_window_opens_no_larger_than_the_desktop(renderer, size, expected):
    with Desktop(window_manager=True) as desktop:
        desktop.start(BUILD / "tests/window_probe", SHARP, *map(str, size), HGE_RENDERER=renderer)
        expect("ready")
        assert desktop.look_at(desktop.window("Probe")).size == expected


def a_hidpi_display_gets_its_real_pixels(renderer):
    with tempfile.TemporaryDirectory() as sockets, Desktop() as desktop:
        desktop.start("weston", "--backend=x11-backend.so", "--use-pixman", "--scale=2", "--width=400", "--height=200",
                      "--shell=kiosk-shell.so", "--socket=screen", "--no-config", log="weston.log", XDG_RUNTIME_DIR=sockets)
        wait_for(lambda: os.path.exists(f"{sockets}/screen"), "weston")
        window = desktop.do("search", "--sync", "--onlyvisible", "--class", "weston")
        desktop.start(BUILD / "tests/window_probe", SHARP, "400", "200", HGE_RENDERER=renderer, SDL_VIDEODRIVER="wayland",
                      WAYLAND_DISPLAY="screen", XDG_RUNTIME_DIR=sockets)
        expect("ready")
        wait_for(lambda: desktop.look_at(window).at(799, 399) == "0000FF", "the picture to fill the display")
        desktop.do("windowfocus", "--sync", window, "mousemove", "--window", window, 600, 100, "click", 1, "key", "F1", "F4")
        expect("press Left Mouse Button chr 0 wheel 0 at 300 50")
        expect("scale 2.00")
        wait_for(lambda: [desktop.look_at(window).at(x, 50) for x in (39, 40, 41)] == ["FF0000", "00FF00", "FF0000"],
                 "a line of one real pixel")


def keys_text_and_the_wheel_arrive():
    with Desktop() as desktop:
        _, window = start_probe(desktop)
        expect(f"native {window}\n")
        desktop.do("mousemove", "--window", window, 20, 30, "click", 4, "key", "shift+q", "Left", "Return", "KP_Add")
        for line in ("wheel ? chr 0 wheel 1 at 20 30", "down Q chr 81", "text ? chr 81", "up Left Arrow",
                     "down Enter chr 13", "down Add chr 43"):
            expect(line)
        desktop.do("key", "F2")
        wait_for(lambda: desktop.do("getmouselocation").startswith("x:650 y:460"), "the mouse to be moved")
        desktop.run("setxkbmap", "ru")
        desktop.do("key", 25)
        expect("down W chr 1094")
        expect("text ? chr 1094")


def focus_full_screen_and_closing_work_under_a_window_manager(renderer):
    with Desktop(window_manager=True) as desktop:
        game, window = start_probe(desktop, HGE_RENDERER=renderer)
        desktop.do("keydown", "w")
        expect("down W")
        other = desktop.start("xlogo", log="xlogo.log")
        desktop.do("windowactivate", "--sync", desktop.window("xlogo"))
        expect("focus 0 held 0")
        desktop.do("keyup", "w")
        other.terminate()
        desktop.do("windowactivate", "--sync", window)
        expect("focus 1")
        expect("up W")
        assert "without the focus" not in pathlib.Path("game.log").read_text()

        desktop.do("key", "alt+Return")
        wait_for(lambda: desktop.look_at(window).size == (1400, 900), "full screen")
        wait_for(lambda: desktop.look_at(window).at(1399, 799) == "0000FF", "the picture to fill it")
        desktop.do("key", "F1", "F3")
        expect("scale 7.00 fullscreen 1")
        expect("displays 1, on a ninth 0")
        desktop.do("key", "alt+Return")
        wait_for(lambda: desktop.look_at(window).size == (200, 100), "the window to come back")

        desktop.run("wmctrl", "-i", "-c", window)
        expect("close 1")
        assert game.poll() is None
        desktop.run("wmctrl", "-i", "-c", window)
        assert game.wait(30) == 0


def frames_recorded():
    numbers = re.findall(r"^(\d+) ", pathlib.Path("run.txt").read_text(), re.MULTILINE)
    return int(numbers[-1]) if numbers else 0


def let_frames_pass(count):
    until = frames_recorded() + count
    wait_for(lambda: frames_recorded() >= until, "frames to pass")


def the_game_is_played_and_its_recording_replays():
    with Desktop() as desktop:
        game = desktop.start(EXAMPLES / "rocks", HGE_RENDERER="cpu", HGE_RECORD="run.txt", HGE_SNAPSHOT="played.bmp")
        window = desktop.window("Rock Rush")
        desktop.do("windowfocus", "--sync", window, "windowmove", window, 0, 0)
        desktop.do("mousemove", "--window", window, 900, 100, "mousedown", 1, "keydown", "Left")
        let_frames_pass(20)
        desktop.do("keyup", "Left", "windowsize", "--sync", window, 480, 500)
        let_frames_pass(5)
        for x, y in (240, 110), (20, 150), (10, 380), (240, 390), (470, 380), (470, 110):
            desktop.do("mousemove", "--window", window, x, y)
            let_frames_pass(12)
        desktop.do("mouseup", 1, "windowsize", "--sync", window, 960, 600)
        let_frames_pass(5)
        desktop.do("key", "Escape")
        assert game.wait(30) == 0
    recording = pathlib.Path("run.txt").read_text()
    assert " down LEFT" in recording and " move 900 100" in recording and " move 480 20" in recording
    replay = run(EXAMPLES / "rocks", HGE_HEADLESS=1, HGE_REPLAY="run.txt", HGE_SNAPSHOT="replayed.bmp")
    assert replay.stderr.splitlines()[-1] == pathlib.Path("game.log").read_text().splitlines()[-1]
    assert Picture("replayed.bmp").rgb == Picture("played.bmp").rgb
    run(EXAMPLES / "rocks", HGE_HEADLESS=1, HGE_FRAMES=1, HGE_SNAPSHOT="title.bmp")
    assert Picture("title.bmp").at(5, 300) != Picture("played.bmp").at(5, 300), "the title is still up"


main([
    *[(a_resized_window_is_letterboxed, renderer, scaling)
      for renderer in ("cpu", "gl") for scaling in (SHARP, STRETCH, PIXEL_ART)],
    (a_window_opens_no_larger_than_the_desktop, "cpu", (1920, 1080), (1260, 709)),
    (a_window_opens_no_larger_than_the_desktop, "gl", (600, 900), (540, 810)),
    (a_window_opens_no_larger_than_the_desktop, "cpu", (1380, 800), (1380, 800)),
    (a_hidpi_display_gets_its_real_pixels, "cpu"),
    (a_hidpi_display_gets_its_real_pixels, "gl"),
    (keys_text_and_the_wheel_arrive,),
    (focus_full_screen_and_closing_work_under_a_window_manager, "cpu"),
    (focus_full_screen_and_closing_work_under_a_window_manager, "gl"),
    (the_game_is_played_and_its_recording_replays,),
])
