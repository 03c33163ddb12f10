"""Games that hge bundle makes for the web, played in Chromium. Arguments choose tests by their names."""
import array
import functools
import pathlib
import re
import shutil
import sys
import time

import shader_game
from chromium import CTRL, Chromium, serve
from harness import BUILD, EXAMPLES, KITS, SOURCE, Picture, main, run, wait_for

HGE = BUILD / "tools/hge"
WORK = BUILD.parent / "browser"
WALKTHROUGH = SOURCE / "examples/quest/walkthrough.replay"
SITE = f"http://localhost:{serve(WORK)}"

# Keeps what is given to the browser to play: each buffer's start, and its left samples.
LISTEN = """window.heard = []; {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function(time) {
        heard.push({time, now: this.context.currentTime, samples: this.buffer.getChannelData(0).slice()});
        start.call(this, time);
    };
}"""
# The page's clock then moves only at step(), by a frame of the walkthrough's length.
LOCKSTEP = """{
    let time = 0, waiting = [];
    performance.now = () => time;
    window.requestAnimationFrame = wake => waiting.push(wake);
    window.step = async () => {
        time += 100.001;
        waiting.splice(0).forEach(wake => wake(time));
        while (!waiting.length) await new Promise(wake => setTimeout(wake));
    };
}"""
# A gamepad of the standard kind, whose first button is held while `padHeld` is true.
GAMEPAD = """{
    const pad = () => ({id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: performance.now(),
        axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, (_, i) => i || !window.padHeld ?
            {pressed: false, value: 0} : {pressed: true, value: 1})});
    navigator.getGamepads = () => [pad()];
}"""


def bundle(folder, *options):
    done = run(HGE, "bundle", folder, "--for", "web", "--output", WORK, "--force", *options, HGE_KITS=KITS, timeout=900)
    assert "warning" not in done.stderr, done.stderr


@functools.cache
def lantern():
    bundle(SOURCE / "examples/quest")
    return f"{SITE}/quest-web/"


@functools.cache
def probe():
    project = WORK / "probe"
    files = project / "resources"
    shutil.rmtree(files, ignore_errors=True)
    shutil.copytree(SOURCE / "resources/maps", files / "maps")
    shutil.copy2(SOURCE / "tests/browser/probe.c", project)
    (project / "meson.build").write_text("project('probe', 'c')\nexecutable('probe', 'probe.c', dependencies: dependency('hge'))\n")
    (files / "tint.frag").write_text("vec4 effect(vec4 color, vec2 uv) { return hge_texel(uv).gbra * vec4(uv, 1, 1); }")
    for name in "ball.png", "tune.mod":
        shutil.copy(SOURCE / "resources" / name, files)
    shutil.copy(run("fc-match", "--format=%{file}", "DejaVu Sans").stdout, files)
    (files / "<script>.txt").touch()
    run("sox", "-r", 44100, "-n", "-b", 16, files / "tone.wav", "synth", 1, "sine", 441, "vol", 0.5)
    run("sox", files / "tone.wav", files / "tone.ogg")
    run("sox", files / "tone.wav", files / "tone.flac")
    run("lame", files / "tone.wav", files / "tone.mp3")
    run("opusenc", files / "tone.wav", files / "tone.opus")
    pathlib.Path("packed").mkdir()
    run("cwebp", "-lossless", files / "ball.png", "-o", "packed/packed.webp")
    run(HGE, "pack", files / "data.zip", "packed", "--password", "secret")
    bundle(project)
    return f"{SITE}/probe-web/"


def assert_quiet(browser):
    browser.ask("0")
    assert not [line for line in browser.console if re.search("error|exception", line)]


def loudness(browser):
    return browser.ask("Math.max(0, ...heard.slice(-8).map(buffer => Math.max(...buffer.samples)))")


def facts(browser):
    browser.press("i")
    return browser.hear("scale")


def mean_difference(a, b):
    assert a.size == b.size
    return sum(abs(x - y) for x, y in zip(a.rgb, b.rgb)) / len(a.rgb)


def the_last_lantern_draws_sounds_saves_and_goes_on_after_a_reload():
    lines = WALKTHROUGH.read_text().splitlines()
    end = lines.index("; the cistern")
    names = {"UP": ("ArrowUp", "ArrowUp", 38), "ENTER": ("Enter", "Enter", 13), "SPACE": (" ", "Space", 32),
             "SHIFT": ("Shift", "ShiftLeft", 16)}
    events = [line.split() for line in lines[:end] if re.match(r"\d+ (down|up) ", line)]

    def send(kind, name):
        key, code, number = names.get(name) or (name.lower(), f"Key{name}", ord(name))
        browser.send("Input.dispatchKeyEvent", type=f"key{kind.title()}", key=key, code=code, windowsVirtualKeyCode=number)

    def settle():
        for _ in range(8):
            browser.ask("step()")

    with Chromium() as browser:
        browser.before_load(LISTEN + LOCKSTEP)
        browser.resize(480, 270)
        browser.open(lantern())
        assert browser.ask("document.title") == "The Last Lantern"
        loudest = 0
        for frame in range(1, int(lines[end + 1].split()[0])):
            for _, kind, name in (event for event in events if int(event[0]) == frame):
                send(kind, name)
            browser.ask("step()")
            loudest = max(loudest, loudness(browser))
        browser.hear("left the gatehouse")
        assert loudest > 0.05
        settle()
        arrival = browser.look(WORK / "arrival.png")
        assert arrival.colours() > 1000

        browser.open(lantern())
        settle()
        title = browser.look(WORK / "title.png")
        send("down", "ENTER")
        settle()
        from_arrival, from_title = (mean_difference(browser.look(WORK / "continued.png"), seen) for seen in (arrival, title))
        assert from_arrival < from_title / 3, (from_arrival, from_title)
        assert_quiet(browser)


def its_walkthrough_ends_on_the_same_pixels_as_on_linux():
    run(EXAMPLES / "quest", HGE_HEADLESS=1, HGE_REPLAY=WALKTHROUGH, HGE_SNAPSHOT="linux.bmp")
    with Chromium() as browser:
        browser.before_load(f"""window.hgeVariables = {{HGE_HEADLESS: "1", HGE_REPLAY: "/walk", HGE_SNAPSHOT: "/last.bmp"}};
            Object.defineProperty(window, "Module", {{configurable: true, set(module) {{
                Object.defineProperty(window, "Module", {{value: module, writable: true}});
                module.preRun.push(() => module.FS.writeFile("/walk", {WALKTHROUGH.read_text()!r}));
            }}}});""")
        browser.open(lantern(), None)
        wait_for(lambda: browser.ask("window.Module?.FS?.analyzePath('/last.bmp').exists"), "the ending")
        browser.hear("left the beacon")
        pathlib.Path("web.bmp").write_bytes(array.array("B", browser.ask("[...Module.FS.readFile('/last.bmp')]")))
    assert Picture("web.bmp").rgb == Picture("linux.bmp").rgb


def moth_hollow_loads_and_plays():
    bundle(SOURCE / "examples/platformer")
    with Chromium() as browser:
        browser.resize(640, 360)
        browser.open(f"{SITE}/platformer-web/")
        title = wait_for(lambda: (seen := browser.look()).colours() > 5000 and seen, "the title")
        browser.press("Enter")
        browser.press("x")
        browser.press("ArrowRight", frames=40)
        assert mean_difference(browser.look(WORK / "platformer.png"), title) > 2
        assert_quiet(browser)


def small_games_stay_small_and_carry_nothing_under_the_lgpl():
    run(HGE, "new", "comet")
    bundle("comet")
    lantern()
    assert (WORK / "comet-web.zip").stat().st_size <= 1_000_000
    assert (WORK / "quest-web.zip").stat().st_size <= 1_500_000
    probe()
    for name in "comet", "quest", "probe":
        assert "GPL" not in (WORK / f"{name}-web/licenses/README.txt").read_text()
        assert not re.search(rb"(?i)fribidi|mpg123 ", (WORK / f"{name}-web/game.wasm").read_bytes()
                             .replace(b"HarfBuzz, FriBidi", b""))
    assert "FreeType" in (WORK / "probe-web/licenses/README.txt").read_text()
    assert "./dev kit web" in run(HGE, "bundle", "comet", "--for", "web", status=1).stderr


def text_maps_packs_and_shaders_draw_as_on_linux(renderer):
    address = probe()
    run("cc", SOURCE / "tests/browser/probe.c", f"-I{SOURCE}/hge/include", f"-I{SOURCE}/helpers/include",
        f"-L{BUILD}", "-lhge", "-o", WORK / "probe/native")
    pathlib.Path("keys").write_text("1 down P")
    run(WORK / "probe/native", LD_LIBRARY_PATH=BUILD, HGE_HEADLESS=1, HGE_FRAMES=1, HGE_REPLAY="keys",
        HGE_SNAPSHOT="linux.png", HGE_RENDERER=renderer)
    with Chromium() as browser:
        browser.resize(400, 300)
        browser.open(address + "?HGE_RENDERER=gl" * (renderer == "gl"))
        assert f"on {renderer} (" in facts(browser)
        browser.press("p")
        assert mean_difference(browser.look(), Picture("linux.png")) < 0.5
        assert_quiet(browser)


def shaders_in_strings_need_no_compiler_and_one_that_is_put_together_says_so():
    done = run(HGE, "bundle", shader_game.write_project(), "--for", "web", "--output", WORK, "--force", HGE_KITS=KITS)
    assert done.stderr.count("shader_game.c: warning: a string defines effect() but does not compile") == 1, done.stderr
    for renderer, last, fault in ("cpu", "000000", "error: the CPU renderer cannot"), ("gl", "FF00FF", "warning: players"):
        with Chromium() as browser:
            browser.resize(300, 100)
            browser.open(f"{SITE}/stripes-web/?HGE_RENDERER={renderer}")
            wait_for(lambda: shader_game.colours(browser.look()) == [*shader_game.COLOURS[:-1], last], "the stripes")
            faults = [line for line in browser.console if "compiled form" in line]
            assert len(faults) == 1 and fault in faults[0], browser.console


def the_canvas_follows_its_page_and_full_screen_works():
    with Chromium("--accept-lang=de-AT,fr") as browser:
        browser.open(probe())
        assert browser.ask("document.title") == 'A <b> & "probe"' == browser.ask("document.querySelector('h1').textContent")
        assert re.match(r"scale 2, language de-AT.*fr", facts(browser))
        browser.resize(400, 700, density=3)
        wait_for(lambda: facts(browser).startswith("scale 3,"), "the new size")
        page = browser.look()
        assert (page.at(600, 20), page.at(600, 1050), page.at(1199, 1050)) == ("000000", "204060", "204060")
        browser.click(100, 350)
        browser.hear("click at 100 150")
        for wanted in True, False:
            browser.press("f")
            wait_for(lambda: browser.ask("Boolean(document.fullscreenElement)") == wanted, "full screen to change")


def fingers_a_gamepad_typing_and_the_clipboard_reach_the_game():
    with Chromium() as browser:
        browser.before_load(GAMEPAD)
        browser.resize(400, 300, mobile=True)
        browser.send("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        browser.open(probe())
        browser.touch("touchStart", (4, 50, 60))
        browser.touch("touchStart", (4, 50, 60), (9, 200, 100))
        browser.touch("touchMove", (4, 50, 60), (9, 250, 150))
        browser.touch("touchEnd")
        for line in "finger 1 does 0 at 50 60", "click at 50 60", "finger 2 does 0", "finger 2 does 1 at 250 150", "does 2":
            browser.hear(line)
        browser.ask("padHeld = true")
        browser.hear("pad south")

        browser.ask("document.body.append(Object.assign(document.createElement('input'), {id: 'own', value: 'Grüße'}));"
                    "own.select()")
        browser.send("Input.dispatchKeyEvent", type="keyDown", commands=["copy"])
        browser.ask("own.remove(); canvas.focus()")
        browser.press("v", CTRL, commands=["paste"])
        browser.hear("clipboard Grüße")

        browser.press("t")
        browser.press("q")
        assert browser.hear("typed") == "typed q"
        browser.send("Input.imeSetComposition", text="にほ", selectionStart=2, selectionEnd=2)
        browser.hear("composing にほ")
        browser.send("Input.insertText", text="日本")
        assert browser.hear("typed") == "typed 日本"
        browser.press("Escape")
        wait_for(lambda: browser.ask("document.activeElement.id") == "canvas", "text entry to end")
        assert not [line for line in browser.console if "typed" in line or "click" in line]


def every_format_sounds_and_a_tone_runs_on_without_a_break():
    with Chromium() as browser:
        browser.before_load(LISTEN)
        browser.resize(400, 300)
        browser.open(probe())
        for key in "654321":
            browser.press(key)
            assert browser.hear("playing").endswith(" 1")
            browser.ask("heard = []")
            wait_for(lambda: browser.ask("heard.length") > 12 and loudness(browser) > 0.02, f"sound {key}")
        browser.ask("heard = []")
        wait_for(lambda: browser.ask("heard.length") > 90, "two seconds of the tone")
        # A sine of 100 samples to a turn is known from its last two samples.
        assert browser.ask("""{
            const all = heard.flatMap(buffer => [...buffer.samples]), turn = 2 * Math.cos(2 * Math.PI / 100);
            all.slice(2).reduce((worst, sample, i) => Math.max(worst, Math.abs(sample - turn * all[i + 1] + all[i])), 0)
        }""") < 0.001
        # A buffer follows the last exactly, unless this machine kept the page waiting past that time.
        assert browser.ask("""heard.slice(1).every((buffer, i) => buffer.now > heard[i].time + 1024 / 44100 ||
                                                   Math.round((buffer.time - heard[i].time) * 44100) == 1024)""")
        assert_quiet(browser)


def a_save_outlives_the_page_and_a_refused_one_is_an_error():
    with Chromium() as browser:
        browser.send("Storage.overrideQuotaForOrigin", origin=SITE, quotaSize=1000000)
        browser.open(probe())
        browser.press("s")
        browser.hear("saved 1")
        browser.press("b")
        browser.hear("error: cannot write the file")
        browser.hear("saved 0")
        for _ in range(2):
            browser.press("r")
            assert browser.hear("save of") == "save of 100"
            browser.open(probe())
        browser.press("d")
        browser.hear("deleted 1")
        browser.open(probe())
        browser.press("r")
        assert browser.hear("save of") == "save of 0"

        browser.before_load("Object.defineProperty(window, 'indexedDB', {get() { throw new Error('denied'); }})")
        browser.open(probe())
        browser.press("s")
        browser.hear("saved 0")


def a_hidden_tab_pauses_and_a_lost_context_recovers():
    with Chromium() as browser:
        browser.resize(400, 300)
        browser.open(probe() + "?HGE_RENDERER=gl")
        browser.press("1")
        browser.press("p")
        before = browser.look()
        other = browser.send("Target.createTarget", url="about:blank")["targetId"]
        wait_for(lambda: browser.ask("document.hidden && hge.sound.context.state") == "suspended", "the sound to pause")
        refresh = browser.ask("hge.screen.lastRefresh")
        time.sleep(0.3)
        assert browser.ask("hge.screen.lastRefresh") == refresh
        browser.send("Target.closeTarget", targetId=other)
        browser.send("Page.bringToFront")
        wait_for(lambda: browser.ask("hge.sound.context.state") == "running", "the sound to go on")

        browser.ask("window.loss = canvas.getContext('webgl2').getExtension('WEBGL_lose_context'); loss.loseContext();"
                    "setTimeout(() => loss.restoreContext(), 200)")
        browser.hear("a new one has been made")
        assert "on gl" in facts(browser) and mean_difference(browser.look(), before) < 0.5
        browser.ask("loss = canvas.getContext('webgl2').getExtension('WEBGL_lose_context'); loss.loseContext()")
        browser.hear("the CPU renderer takes over")
        assert "on cpu" in facts(browser) and browser.look().colours() > 100


def a_game_runs_in_another_sites_iframe():
    (WORK / "host.html").write_text(f'<body style="margin: 0; height: 3000px"><iframe src="{probe()}" width="400" '
                                    'height="300" style="border: 0"></iframe>')
    with Chromium("--disable-site-isolation-trials") as browser:  # so that its console is this page's
        browser.open(SITE.replace("localhost", "127.0.0.1") + "/host.html", None)
        wait_for(lambda: browser.look().at(5, 5) == "204060", "the game's picture")
        browser.click(30, 40)
        browser.hear("click at 30 40")
        browser.press("ArrowDown")
        browser.press("s")
        browser.hear("saved 1")
        assert browser.ask("scrollY") == 0


def the_page_says_why_a_game_has_stopped():
    def message():
        return browser.ask("cover.hidden ? '' : cover.innerText")

    with Chromium() as browser:
        for key, words in ("x", "The game has ended"), ("c", "because of an error"):
            browser.open(probe())
            browser.press(key)
            wait_for(lambda: words in message(), words)
        browser.open((WORK / "probe-web/index.html").as_uri(), "failed")
        assert "web server" in message()
        shutil.copytree(WORK / "probe-web", WORK / "cut-web", ignore=shutil.ignore_patterns("*.data"), dirs_exist_ok=True)
        browser.open(f"{SITE}/cut-web/", "failed")
        assert "game.data could not be loaded (404" in message()
        browser.before_load("window.hgeVariables = {PROBE_FAILS: '1'}")
        browser.open(probe(), "failed")
        assert "cannot start" in message() and "error:" in message()


def a_game_for_the_facade_plays():
    pathlib.Path("meson.build").write_text(
        "project('classic', 'cpp')\nexecutable('classic', 'classic.cpp', dependencies: dependency('hge-compat'))\n")
    shutil.copy(SOURCE / "examples/classic.cpp", ".")
    bundle(".", SOURCE / "resources")
    with Chromium() as browser:
        browser.open(f"{SITE}/classic-web/")
        wait_for(lambda: browser.look().colours() > 100, "its picture")
        assert_quiet(browser)


WORK.mkdir(exist_ok=True)
main([test for test in [
    (the_last_lantern_draws_sounds_saves_and_goes_on_after_a_reload,),
    (its_walkthrough_ends_on_the_same_pixels_as_on_linux,),
    (moth_hollow_loads_and_plays,),
    (small_games_stay_small_and_carry_nothing_under_the_lgpl,),
    (text_maps_packs_and_shaders_draw_as_on_linux, "cpu"),
    (text_maps_packs_and_shaders_draw_as_on_linux, "gl"),
    (shaders_in_strings_need_no_compiler_and_one_that_is_put_together_says_so,),
    (the_canvas_follows_its_page_and_full_screen_works,),
    (fingers_a_gamepad_typing_and_the_clipboard_reach_the_game,),
    (every_format_sounds_and_a_tone_runs_on_without_a_break,),
    (a_save_outlives_the_page_and_a_refused_one_is_an_error,),
    (a_hidden_tab_pauses_and_a_lost_context_recovers,),
    (a_game_runs_in_another_sites_iframe,),
    (the_page_says_why_a_game_has_stopped,),
    (a_game_for_the_facade_plays,),
] if len(sys.argv) == 1 or any(word in test[0].__name__ for word in sys.argv[1:])])
