"""Menus, the window's size and the mouse, with an X server's real events."""
import ctypes
import os
import pathlib

from desktop import Desktop, wait_for_text
from harness import BUILD, main, run, wait_for

PROBE = BUILD / "tests/menu_probe"
LOG, RECORDING = pathlib.Path("game.log"), pathlib.Path("run.txt")


class Probe:
    def __init__(self, desktop, *arguments, **variables):
        self.desktop, self.seen = desktop, 0
        self.process = desktop.start(PROBE, os.getcwd(), *arguments, HGE_RECORD=RECORDING, **variables)
        self.window = desktop.window("Probe")
        desktop.do("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)
        self.expect("window 400 300 game 400 300")

    def expect(self, line):
        """Gives the lines that came before it."""
        wait_for(lambda: line in LOG.read_text().splitlines()[self.seen:], f"{line!r} after:\n{LOG.read_text()[-300:]}")
        lines = LOG.read_text().splitlines()
        start, self.seen = self.seen, lines.index(line, self.seen) + 1
        return lines[start:self.seen - 1]

    def keys(self, keys, expected):
        self.desktop.do("key", *keys.split())
        self.expect(expected)

    def move(self, name, across=0.5, down=0.5):
        self.desktop.do("key", "F1")
        places = {line.split()[1]: line.split()[2:] for line in self.expect("that is all") if line.startswith("at ")}
        left, top, right, bottom = map(int, places[name])
        self.desktop.do("mousemove", int(left + (right - left) * across), int(top + (bottom - top) * down))

    def click(self, name, across=0.5, down=0.5, expected=None):
        self.move(name, across, down)
        before = len(RECORDING.read_text())
        self.desktop.do("click", 1)
        # A frame's step is recorded after all of its input.
        wait_for(lambda: " step " in RECORDING.read_text()[before:].partition(" up LBUTTON")[2], "the click's frame to end")
        if expected:
            self.expect(expected)

    def replay_alike(self):
        self.desktop.do("key", "F12")
        assert self.process.wait(30) == 0
        assert run(PROBE, os.getcwd(), HGE_HEADLESS=1, HGE_REPLAY=RECORDING).stdout == LOG.read_text()


def a_real_mouse_and_keys_work_every_control_and_replay():
    with Desktop() as desktop:
        probe = Probe(desktop)
        probe.click("check", expected="changed check 1")
        probe.keys("space", "changed check 0")
        probe.click("slider", 0.98, expected="changed slider 10")
        probe.keys("Left", "changed slider 9")
        probe.click("choice", 0.95, expected="changed choice 1")
        probe.keys("Right", "changed choice 2")
        probe.click("drop", 0.7)
        probe.click("drop", 0.7, 2.5, expected="changed drop 1")
        for press, name in (("click", 8), "Mouse Button 4"), (("click", 4), "Wheel Up"), (("key", 62), "Right Shift"):
            probe.click("binding")
            desktop.do(*press)
            probe.expect(f"changed binding {name}/X")
        probe.click("edit", 0.7)
        probe.keys("h i Return", "chosen edit")
        probe.click("open", expected="chosen open")
        probe.keys("Escape", "cancelled dialog")
        probe.keys("Return", "chosen open")
        probe.click("yes", expected="chosen yes")
        probe.click("tabs", 0.8, 0.03, expected="changed tabs 1")
        probe.click("list", 0.5, 0.4, expected="changed list 1")
        probe.keys("Down Return", "chosen list 2")
        probe.move("scroll")
        desktop.do("click", "--repeat", 5, "--delay", 1, 5)
        probe.click("last", expected="chosen last")
        probe.replay_alike()


def a_wide_window_is_filled_and_a_relative_mouse_has_no_edge(renderer):
    with Desktop() as desktop:
        probe = Probe(desktop, HGE_RENDERER=renderer)
        desktop.do("mousemove", 10, 20)
        probe.keys("F1", "that is all")
        probe.keys("F3", "relative 1")
        probe.keys("F1", "that is all")  # by now the pointer is held
        for total in range(300, 1801, 300):  # further than the display is wide
            desktop.do("mousemove_relative", 300, 0)
            probe.expect(f"moved {total} in all, at 10 20")
        probe.keys("F3", "relative 0")
        wait_for(lambda: desktop.do("getmouselocation").startswith("x:10 y:20 "), "the pointer to come back")

        probe.keys("F2", "window 1200 450 game 800 300")

        def is_filled(width, height):
            picture = desktop.look_at(probe.window)
            return picture.size == (width, height) and picture.at(0, 0) == picture.at(width - 1, height - 1) == "0000FF"

        wait_for(lambda: is_filled(1200, 450), "a picture without bars")
        desktop.do("windowmove", probe.window, 0, 0, "windowsize", probe.window, 803, 777)
        probe.expect("window 803 777 game 400 387")
        wait_for(lambda: is_filled(803, 777), "a picture without a sliver")
        probe.replay_alike()


class CursorImage(ctypes.Structure):
    _fields_ = [*((name, ctypes.c_short) for name in ("x", "y", "width", "height", "hot_x", "hot_y")),
                ("serial", ctypes.c_ulong), ("pixels", ctypes.POINTER(ctypes.c_ulong))]


def cursor_on(desktop):
    xlib, fixes = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXfixes.so.3")
    xlib.XOpenDisplay.restype, fixes.XFixesGetCursorImage.restype = ctypes.c_void_p, ctypes.POINTER(CursorImage)
    display = ctypes.c_void_p(xlib.XOpenDisplay(desktop.display.encode()))
    image = fixes.XFixesGetCursorImage(display).contents
    xlib.XCloseDisplay(display)
    return image.width, image.height, image.hot_x, image.hot_y, image.pixels[0] & 0xFFFFFFFF


def an_image_becomes_the_cursor_and_grows_with_pixel_art():
    run("convert", "-size", "8x6", "xc:#FF8000", "cursor.png")
    with Desktop() as desktop:
        probe = Probe(desktop, "pixel art")
        desktop.do("mousemove", 10, 10)
        probe.keys("F4", "cursor 1")
        wait_for(lambda: cursor_on(desktop) == (8, 6, 3, 2, 0xFFFF8000), "the cursor")
        desktop.do("windowsize", probe.window, 900, 700)
        wait_for_text(LOG, "game 450 350")
        wait_for(lambda: cursor_on(desktop) == (16, 12, 6, 4, 0xFFFF8000), "a cursor of twice the size")


main([(a_real_mouse_and_keys_work_every_control_and_replay,),
      (a_wide_window_is_filled_and_a_relative_mouse_has_no_edge, "cpu"),
      (a_wide_window_is_filled_and_a_relative_mouse_has_no_edge, "gl"),
      (an_image_becomes_the_cursor_and_grows_with_pixel_art,)])
