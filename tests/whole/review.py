"""hge strings review, its page in a browser, and pointing at text in a window."""
import html
import json
import os
import pathlib
import re
import shutil

from desktop import Desktop, wait_for_text
from harness import BUILD, EXAMPLES, SOURCE, Picture, main, run, wait_for

HGE = BUILD / "tools/hge"
GAME = BUILD / "tests/review_game"
CLASSIC = BUILD / "tests/review_classic"
PLAIN = {"boxed": "Play", "edge": "Exit", "other": "Options", "unused": "Credits"}


def write_table(name, strings):
    lines = "".join(f"{key} = {json.dumps(text, ensure_ascii=False)}\n" for key, text in strings.items())
    pathlib.Path(name).write_text("[HGESTRINGTABLE]\n" + lines, encoding="utf-8")


def review(scene, *options, status, frames=3, font=()):
    pathlib.Path("r.replay").write_text(f"{frames} end\n")
    return run(HGE, "strings", "review", "t.txt", "--replay", "r.replay", "--out", "out", *options,
               "--", GAME, scene, os.getcwd(), *font, status=status)


def faults(done):
    """Each without its frame and its measure, which depend on the font."""
    return sorted(re.sub(r" by \d+ pixels?|, frame \d+", "", line) for line in done.stdout.splitlines()[:-1])


def expect(found, wanted):
    assert found == wanted, json.dumps(found, indent=1, ensure_ascii=False)


def row(name):
    return re.search(rf'<tr><th scope="row"><p class="name[^"]*">{name}</p>.*?</tr>',
                     pathlib.Path("out/index.html").read_text(encoding="utf-8"), re.DOTALL)[0]


def drawn(name):
    return [html.unescape(text) for text in re.findall(r'<p class="text" [^>]*>([^<]*)', row(name))]


def marked(name):
    """The left, top, right and bottom of a string's first mark, and its screenshot."""
    points = [int(number) for number in re.split("[ ,]", re.search(r'class="mark[^"]*" points="(.*?)"', row(name))[1])]
    return min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2]), \
        Picture("out/" + re.search(r'href="(.*?)"', row(name))[1])


def write_faulty_translation():
    write_table("t.txt", PLAIN)
    write_table("t.de.txt", {"boxed": "Ein neues Spiel beginnen", "edge": "Das Spiel verlassen"})
    write_table("t.ja.txt", {"boxed": "<img src=x>", "edge": "Exit", "other": "設定 @ROWS@ </script>&lt;"})


def finds_each_kind_of_fault():
    write_faulty_translation()
    write_table("t.ja.txt", {"boxed": "Go", "edge": "Exit", "other": "設定"})
    expect(faults(review("plain", status=1)), [
        "t.de.txt:2:1: error: 'boxed' overflows its box of 100x24 at the bottom (de)",
        "t.de.txt:3:1: error: 'edge' leaves the screen on the right (de)",
        "t.ja.txt:4:1: error: 'other' has '設' (U+8A2D), a missing glyph: the font that draws it lacks that (ja)",
        't.txt:1:1: warning: the drawn text "Lives: 1" comes from no table (en)',
        "t.txt:4:1: warning: 'other' falls back to the default language (de)",
        "t.txt:5:1: warning: 'unused' is never shown in the replay"])
    assert drawn("boxed") == ["Play", "Ein neues Spiel beginnen", "Go"]
    left, top, right, bottom, shot = marked("other")
    lit = [(x, y) for x in range(400) for y in range(90, 135) if shot.at(x, y) != "000000"]
    xs, ys = zip(*lit)
    assert all(0 <= gap <= 8 for gap in (min(xs) - left, right - max(xs), min(ys) - top, bottom - max(ys)))


def warnings_alone_pass_and_a_truetype_font_is_seen_too():
    write_table("t.txt", PLAIN)
    write_table("t.ru.txt", {"boxed": "Игра", "edge": "Выход", "other": "Настройки"})
    write_table("t.en-GB.txt", {"other": "Settings"})
    done = review("plain", status=0, font=["DejaVu Sans"])
    assert len(faults(done)) == 2 and "Saw 3 of 4 strings in 3 languages" in done.stdout, done.stdout
    assert drawn("other") == ["Options", "Settings", "Настройки"]


def a_sheet_is_reviewed_like_a_table():
    pathlib.Path("t.csv").write_text("name,en,de\nboxed,Play,Ein neues Spiel beginnen\nedge,Exit,\nother,Help,Hilfe\n")
    pathlib.Path("r.replay").write_text("")
    done = run(HGE, "strings", "review", "t.csv", "--replay", "r.replay", "--out", "out", "--", GAME, "plain", os.getcwd(),
               status=1)
    expect([re.sub(r":\d+: ", ": ", fault) for fault in faults(done) if "Lives" not in fault], [
        "t.csv:2: error: 'boxed' overflows its box of 100x24 at the bottom (de)",
        "t.csv:3: warning: 'edge' falls back to the default language (de)"])


def knows_strings_that_the_game_has_reworked():
    write_table("t.txt", {
        "found.one": "{who} has {count} {item}", "found.other": "{who} has {count} of the {item}", "sword": "sword",
        "printed": "%d points for %s", "left": "Sound", "right": "On", "shouted": "Game over",
        "typed": "Yes, it comes letter by letter.", "revealed": "And so does this.", "wavy": "Hello, wave",
        "wrapped": "broken into lines", "twin_a": "Back", "twin_b": "Back", "only_asked": "Yes"})
    expect(faults(review("reworked", status=0, frames=40)), [
        "t.txt:13:1: warning: 'twin_a' is never shown in the replay",
        "t.txt:15:1: warning: 'only_asked' is never shown in the replay",
        't.txt:1:1: warning: the drawn text "(beta)" comes from no table (en)',
        't.txt:1:1: warning: the drawn text "Back Door" comes from no table (en)'])
    assert drawn("typed") == ["Yes, it comes letter by letter._"]
    assert drawn("shouted") == ["GAME OVER"] and drawn("wrapped") == ["broken into lines"]
    assert drawn("wavy") == ["Hello, wave"] and drawn("right") == ["Sound: On (beta)"]
    assert len(drawn("found")) == 2 and marked("revealed")[2] > 120


def moving_text_is_at_fault_only_where_it_stays_cut_off():
    write_table("t.txt", {"slides_in": "Slides in", "slides_too_far": "Slides too far", "credits": "Credits roll",
                          "ticker": "A ticker that is far wider than the screen, as they mostly are",
                          "bobs": "Bobs about", "parked": "Parked"})
    expect(faults(review("moving", status=1, frames=70)), [
        "t.txt:3:1: error: 'slides_too_far' leaves the screen on the right (en)",
        "t.txt:6:1: error: 'bobs' leaves the screen on the right (en)",
        "t.txt:7:1: warning: 'parked' leaves the screen: it is drawn only where it cannot be seen (en)"])
    assert marked("slides_in")[0] < 24


def says_when_a_screen_has_more_texts_than_it_can_see():
    write_table("t.txt", PLAIN)
    done = review("crowd", status=0, frames=1)
    assert "a review sees only the first 8192 texts on one screen" in done.stdout + done.stderr, done


def follows_text_through_targets_transforms_and_clips():
    write_table("t.txt", {"on_target": "Target", "off_target": "Off the target", "never_shown": "Unseen",
                          "zoomed_fits": "Fits", "zoomed_out": "Zoomed", "turned": "Turned", "clipped": "Clipped off"})
    expect(faults(review("surfaces", status=1)), [
        "t.txt:3:1: error: 'off_target' leaves its render target of 100x50 on the right (en)",
        "t.txt:4:1: warning: 'never_shown' is never shown in the replay",
        "t.txt:6:1: error: 'zoomed_out' leaves the screen on the right (en)",
        "t.txt:8:1: error: 'clipped' overflows its clip of 40x30 on the right (en)"])
    left, top, right, bottom, _ = marked("on_target")
    assert 212 <= left <= 224 and 194 <= top <= 212 and 300 < right < 360 and 230 < bottom <= 246
    left, top, right, bottom, _ = marked("turned")
    assert 55 <= left and right <= 85 and top < 205 and bottom <= 255


def controls_and_panels_are_boxes():
    write_table("t.txt", {"label": "A long label", "short_item": "Short", "long_item": "A long item here",
                          "on_panel": "Wider than its panel", "key": "Master volume", "value": "Loud"})
    expect(faults(review("controls", status=1)), [
        "t.txt:2:1: error: 'label' overflows its GUI control of 60x24 on the right (en)",
        "t.txt:4:1: error: 'long_item' overflows its GUI control of 80x60 on the right (en)",
        "t.txt:5:1: error: 'on_panel' overflows its panel of 100x40 on the right (en)",
        "t.txt:6:1: warning: 'key' runs into the text \"Loud\" (en)"])


def markup_is_not_measured_and_an_unknown_icon_is_a_fault():
    write_table("t.txt", {"@markup": "on", "boxed": "<color=red><b>Go</b></color> <icon=pad_start>",
                          "edge": "<i>Exit</i>", "other": "Press <icon=jump>"})
    assert [fault for fault in faults(review("plain", status=1)) if "Lives" not in fault] == [
        "t.txt:5:1: error: 'other' has an icon that neither the game nor an @icon line defines (en)"]
    assert drawn("boxed") == ["Go ▣"]


def an_old_game_is_reviewed_in_its_translations():
    write_table("t.txt", {"boxed": "Play", "score": "Score %d"})
    pathlib.Path("t.de.txt").write_bytes(b'[HGESTRINGTABLE]\nboxed = "Spielstandsverwaltungsfenster"\nscore = "Z\xe4hler %d"\n')
    pathlib.Path("r.replay").write_text("3 down ESCAPE\n")
    done = run(HGE, "strings", "review", "t.txt", "--replay", "r.replay", "--out", "out", "--",
               CLASSIC, pathlib.Path("t.txt").resolve(), SOURCE / "resources/title.fnt", status=1)
    expect(faults(done), [
        "t.de.txt:2:1: error: 'boxed' leaves the screen on the right (de)",
        "t.de.txt:2:1: error: 'boxed' overflows its box of 200x80 on the right (de)",
        "t.de.txt:3:1: error: 'score' has 'ä' (U+00E4), a missing glyph: the font that draws it lacks that (de)"])
    assert drawn("score") == ["Score 7", "Zähler 7"]


def says_what_went_wrong_and_spares_other_files():
    write_table("t.txt", PLAIN)
    assert "ended with status 3" in review("failing", status=1, frames=9).stderr
    assert drawn("boxed") == ["Play"]
    pathlib.Path("out/screenshots/mine.png").write_text("mine")
    write_table("t.de.txt", PLAIN)
    review("plain", status=0)
    os.remove("t.de.txt")
    review("plain", status=0)
    page = pathlib.Path("out/index.html").read_text()
    assert {str(path.relative_to("out")) for path in pathlib.Path("out").rglob("*.*")} == \
        {"index.html", "screenshots/mine.png", *re.findall(r'<image href="(.*?)"', page)}
    assert "'hge strings pseudo'" in review("plain", "--language", "en-XA", status=1).stderr
    assert "r.replay:1:" in review("plain", status=1, frames="soon").stdout
    pathlib.Path("r.replay").write_text("1 end\n")
    start = HGE, "strings", "review", "t.txt", "--replay", "r.replay"
    assert "wrote no findings" in run(*start, "--out", "out", "--", "true", status=1).stderr
    assert "--out DIR" in run(*start, "--", "true", status=2).stderr
    pathlib.Path("out/index.html").write_text("My site")
    assert "--force" in review("plain", status=1).stderr
    assert pathlib.Path("out/index.html").read_text() == "My site"


USE_THE_PAGE = """<script>
const shown = () => all("tbody tr").filter(row => row.offsetParent).map(row => row.querySelector(".name").textContent);
const type = text => { search.value = text; search.dispatchEvent(new Event("input")); return shown(); };
const click = selector => { document.querySelector(selector).click(); return shown(); };
addEventListener("load", async () => {
  const seen = {all: shown(), searched: type("VERLÄSSEN"), nothing: type("no such"), again: type(""),
    untranslated: click("[data-kinds=fallback]"), withoutGerman: click("input[value=de]"),
    unseen: click("[data-kinds=unseen]"), texts: all("[lang=ja]").map(p => p.textContent), images: all("img").length};
  click("[data-kinds='']");
  click(".picture");
  seen.whole = dialog.open && dialog.querySelector("svg").getAttribute("viewBox");
  document.body.textContent = JSON.stringify(seen);
});
</script>"""


def the_page_works_in_a_browser():
    write_faulty_translation()
    review("plain", status=1)
    page = pathlib.Path("out/index.html").resolve()
    page.write_text(page.read_text(encoding="utf-8").replace("</body>", USE_THE_PAGE), encoding="utf-8")
    dom = run("chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
              "--disable-background-networking", "--disable-component-update", "--user-data-dir=profile",
              *["--no-sandbox"] * (os.geteuid() == 0), "--dump-dom", page.as_uri(), HOME=os.getcwd()).stdout
    everything = ["boxed", "edge", "other", "Lives: 1", "unused"]
    expect(json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.DOTALL)[1])), {
        "all": everything, "searched": ["edge"], "nothing": [], "again": everything, "untranslated": ["other"],
        "withoutGerman": [], "unseen": ["unused"], "images": 0, "whole": "0 0 400 300",
        "texts": ["<img src=x>", "Exit", "設定 @ROWS@ </script>&lt;", "Lives: 1", "Credits"]})


def the_last_lanterns_menus_fit_in_every_language():
    shutil.copytree(SOURCE / "resources/quest", "resources/quest")
    shutil.copy(EXAMPLES / "quest", "quest")
    run(HGE, "strings", "pseudo", "resources/quest/words.txt")
    done = run(HGE, "strings", "review", "resources/quest/words.txt", "--replay", SOURCE / "examples/quest/menus.replay",
               "--out", "out", "--", "./quest", LD_LIBRARY_PATH=BUILD)
    assert not [fault for fault in faults(done) if "never shown" not in fault and "no table" not in fault], done.stdout
    assert drawn("options.reset")[::2] == ["Reset all", "[Rését áll ~~]"]


def what_a_menu_scrolls_out_of_view_is_no_fault():
    pathlib.Path("resources/menus").mkdir(parents=True)
    shutil.copy(SOURCE / "resources/menus/menus.res", "resources/menus")
    shutil.copy(EXAMPLES / "menus", "menus")
    words = (SOURCE / "resources/menus/words.txt").read_text(encoding="utf-8")
    pathlib.Path("resources/menus/words.txt").write_text(words.replace('story = "', 'story = "' + "Long. " * 300))
    pathlib.Path("keys.txt").write_text("2 down RIGHT\n30 end\n")
    done = run(HGE, "strings", "review", "resources/menus/words.txt", "--replay", "keys.txt", "--out", "out", "--", "./menus",
               LD_LIBRARY_PATH=BUILD)
    assert "'story'" not in done.stdout + done.stderr and drawn("story"), done.stdout


def a_key_lets_a_designer_point_at_text():
    write_table("t.txt", PLAIN)
    with Desktop() as desktop:
        desktop.start(GAME, "plain", os.getcwd(), HGE_RELOAD=1)
        window = desktop.window("reviewed")
        desktop.do("windowfocus", "--sync", window, "mousemove", "--window", window, 40, 110)
        wait_for(lambda: desktop.look_at(window).colours() > 2, "the first frame")
        assert b"\xff\xd0\x40" not in desktop.look_at(window).rgb
        desktop.do("key", "F8")
        wait_for_text("game.log", f"{os.getcwd()}/t.txt:4:1: other\n")
        wait_for(lambda: b"\xff\xd0\x40" in desktop.look_at(window).rgb, "the note")
        desktop.do("key", "F8")
        wait_for(lambda: b"\xff\xd0\x40" not in desktop.look_at(window).rgb, "the note to go")


main([(test,) for test in (
    finds_each_kind_of_fault,
    warnings_alone_pass_and_a_truetype_font_is_seen_too,
    a_sheet_is_reviewed_like_a_table,
    knows_strings_that_the_game_has_reworked,
    moving_text_is_at_fault_only_where_it_stays_cut_off,
    follows_text_through_targets_transforms_and_clips,
    says_when_a_screen_has_more_texts_than_it_can_see,
    controls_and_panels_are_boxes,
    markup_is_not_measured_and_an_unknown_icon_is_a_fault,
    *[an_old_game_is_reviewed_in_its_translations] * CLASSIC.exists(),
    says_what_went_wrong_and_spares_other_files,
    the_page_works_in_a_browser,
    the_last_lanterns_menus_fit_in_every_language,
    what_a_menu_scrolls_out_of_view_is_no_fault,
    a_key_lets_a_designer_point_at_text,
)])
