"""Keys and text under a real Korean input method, and with a Steam Deck's on-screen keyboard."""
import os
import pathlib

from desktop import Desktop, wait_for_text
from harness import BUILD, main, wait_for


def expect(text):
    wait_for_text("game.log", text)


def start_probe(desktop, **variables):
    desktop.start(BUILD / "tests/window_probe", HGE_RENDERER="cpu", **variables)
    expect("ready")
    desktop.do("windowfocus", "--sync", desktop.window("Probe"))


def start_ibus(desktop):
    """Starts it on a session bus of this test's own. Gives the variables that lead a game to it."""
    here = pathlib.Path.cwd()
    settings = here / "config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text("[org/freedesktop/ibus/engine/hangul]\ninitial-input-mode='hangul'\n")
    variables = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={here}/bus", "XMODIFIERS": "@im=ibus", "HOME": here,
                 "GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": here / "config", "XDG_CACHE_HOME": here / "cache",
                 "NO_AT_BRIDGE": 1, "GIO_USE_VFS": "local"}
    desktop.start("dbus-daemon", "--session", "--address", variables["DBUS_SESSION_BUS_ADDRESS"], log="bus.log")
    wait_for((here / "bus").exists, "the session bus")
    desktop.start("ibus-daemon", "--xim", "--panel=disable", "--emoji-extension=disable", log="ibus.log", **variables)

    def has_engine():
        desktop.start("ibus", "engine", "hangul", log="engine.log", **variables).wait()
        desktop.start("ibus", "engine", log="engine.log", **variables).wait()
        return pathlib.Path("engine.log").read_text().strip() == "hangul"

    wait_for(has_engine, "the Hangul engine")
    return variables


def keys_reach_the_game_except_during_text_entry():
    with Desktop() as desktop:
        # SDL3 reaches IBus through Xlib, which can take Korean only in a UTF-8 locale.
        start_probe(desktop, **start_ibus(desktop), LC_ALL="C.UTF-8")
        desktop.do("key", "w", "a", "Left", "shift+2")
        for line in "down W chr 119", "text ? chr 119", "up W", "down A chr 97", "down Left Arrow", "down 2 chr 64":
            expect(line)

        desktop.do("key", "F4")
        expect("typing 1")
        desktop.do("key", "g", "k", "s")
        expect("composing 한")
        desktop.do("key", "space")
        expect("typed 한")
        # The engine takes these too, though it has no use for them.
        expect("text ? chr 32")
        for key, line in ("7", "typed 7"), ("BackSpace", "up Backspace"), ("Return", "up Enter"), ("ctrl+v", "down V"):
            desktop.do("key", key)
            expect(line)
        desktop.do("key", "r")
        expect("composing ㄱ")
        desktop.do("key", "BackSpace", "sleep", 0.3, "key", "Escape")
        expect("down Escape")
        log = pathlib.Path("game.log").read_text()
        assert log.index("down Ctrl") < log.index("down V") and "up Ctrl" in log
        assert "down G" not in log and log.count("down Backspace") == 1 and log.count("text ? chr 32") == 1

        desktop.do("key", "F4")
        expect("typing 0")
        desktop.do("key", "d")
        expect("down D chr 100")


def dead_keys_work_outside_text_entry():
    with Desktop() as desktop:
        desktop.run("setxkbmap", "de")
        start_probe(desktop, LC_ALL="C.UTF-8")
        desktop.do("key", 21, 26, 47)  # the acute accent, E and Ö
        expect("text ? chr 233")
        expect("text ? chr 246")


def a_steam_deck_types_and_shows_its_keyboard_for_text_entry():
    opener = pathlib.Path("bin/xdg-open").absolute()  # which is how SDL asks Steam
    opener.parent.mkdir()
    opener.write_text('#!/bin/sh\necho "$1" >> opened.log\n')
    opener.chmod(0o755)
    with Desktop() as desktop:
        # SDL 3.4 goes by the second of Steam's variables.
        start_probe(desktop, SteamDeck=1, SDL_ENABLE_STEAM_SCREEN_KEYBOARD=1, PATH=f"{opener.parent}:{os.environ['PATH']}")
        desktop.do("key", "w")
        expect("text ? chr 119")
        assert not pathlib.Path("opened.log").exists() or "open/" not in pathlib.Path("opened.log").read_text()
        desktop.do("key", "F4")
        wait_for_text("opened.log", "steam://open/keyboard")
        desktop.do("key", "x")
        expect("typed x")
        desktop.do("key", "F4")
        wait_for_text("opened.log", "Mode=1\nsteam://close/keyboard")


main([
    (keys_reach_the_game_except_during_text_entry,),
    (dead_keys_work_outside_text_entry,),
    (a_steam_deck_types_and_shows_its_keyboard_for_text_entry,),
])
