"""The benchmark runs, on small counts. No time is judged here."""
import json
import os
import pathlib
import shutil
import xml.etree.ElementTree

from harness import BUILD, SOURCE, main, run

PROGRAMS = BUILD / "tests/bench"
BRIEFLY = ["--rounds", 1, "--seconds", 0, "--count", 50, "--frames", 4, "--only", "SDL", "facade"]
FRAMES = ["parallax", "zoomed", "pixels", "turning", "sparks", "crowd", "circles"]
SWARMS = ["specks", "bunnies", "hares", "mixed", "tiles", "text", "veils"]


def rows(text):
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in text.splitlines() if line.startswith("| ")]


def one_scene_is_raced_against_one_peer():
    headings, row = rows(run(PROGRAMS / "bench", "bunnies", *BRIEFLY[:-1]).stdout)
    assert headings == ["CPU, ms a frame", "hge", "SDL", "hge, times as fast"], headings
    assert row[0] == "bunnies" and all(float(cell) >= 0 for cell in row[1:]), row


def an_unknown_name_is_answered_with_the_known_ones():
    assert "hares, mixed" in run(PROGRAMS / "bench", "rabbits", status=2).stderr


def another_picture_is_told_from_the_same(program):
    ours = pathlib.Path("ours.bmp").resolve()

    def difference(count):
        options = ["-s", 0, "-w", "GL", "-n", count, "-c", ours]
        return json.loads(run(PROGRAMS / program, *options, "mixed").stdout)["pixel_difference"]

    run(PROGRAMS / "draw_hge", "-s", 0, "-n", 1000, "-o", ours, "mixed")
    assert difference(1000) < 0.5 and difference(800) > 2


def the_page_gets_fresh_tables_and_a_chart_and_keeps_its_prose():
    page = pathlib.Path(shutil.copy(SOURCE / "docs/performance.md", "page.md"))
    before = page.read_text(encoding="utf-8")
    names = ["whole", "cpu", "quest", "first", "particles", "scaling", "shaders", "strings", "world"]
    printed = run(PROGRAMS / "bench", *names, *BRIEFLY, "--write", page).stdout
    after = page.read_text(encoding="utf-8")
    assert [row[0] for row in rows(printed)[1:8] + rows(printed)[10:17]] == FRAMES + SWARMS
    assert all(table in after for table in printed.split("\n\n"))
    assert [line for line in after.splitlines() if not line.startswith("|")] == \
           [line for line in before.splitlines() if not line.startswith("|")]
    labels = [element.text or "" for element in xml.etree.ElementTree.parse("page.svg").iter()]
    assert [label.split(":")[0] for label in labels if ":" in label] == FRAMES


def gl_is_measured_with_a_gpu_or_without():
    headings, row = rows(run(PROGRAMS / "bench", "gl", "mixed", *BRIEFLY).stdout)
    assert headings[0].startswith(("GPU", "GL without drawing")) and row[0] == "mixed" and row[1], (headings, row)


main([(one_scene_is_raced_against_one_peer,), (an_unknown_name_is_answered_with_the_known_ones,)] +
     ([] if os.environ.get("SANITIZED") == "1" else [
         (another_picture_is_told_from_the_same, "draw_sdl"),
         (another_picture_is_told_from_the_same, "draw_floor"),
         (the_page_gets_fresh_tables_and_a_chart_and_keeps_its_prose,),
         (gl_is_measured_with_a_gpu_or_without,),
     ]))
