"""Makes the designers' pictures again: make_pictures.py BUILD_FOLDER"""
import os
import pathlib
import shutil
import sys
import tempfile
import time

DOCS = pathlib.Path(__file__).resolve().parent
os.environ["BUILD_FOLDER"] = os.path.abspath(sys.argv[1])
sys.path.append(str(DOCS.parent / "tests/whole"))
from desktop import Desktop, wait_for_text
from harness import BUILD, EXAMPLES, SOURCE, run


def store(name: str, *steps: object) -> None:
    run("convert", *steps, "+repage", "-strip", "+dither", "-colors", 255, f"PNG8:{DOCS / name}")


def make_markup() -> None:
    for language in "en", "de":
        run(EXAMPLES / "markup", HGE_HEADLESS=1, HGE_FRAMES=1, HGE_LANGUAGE=language, HGE_SNAPSHOT=f"{language}.png")
    store("markup.png", "(", "en.png", "-crop", "420x250+0+0", "+repage", ")",
          "(", "de.png", "-crop", "440x250+0+0", "+repage", ")", "+append")


def make_menus() -> None:
    to_options = "DOWN " * 6 + "RIGHT ENTER "
    shots = [("en", "DOWN DOWN ENTER DOWN"), ("en", "DOWN DOWN DOWN RIGHT DOWN"), ("de", "RIGHT DOWN DOWN"),
             ("ar", "DOWN " * 4), ("en", to_options + "DOWN" + " LEFT" * 6), ("en", to_options + "RIGHT DOWN DOWN")]
    for number, (language, keys) in enumerate(shots):
        pathlib.Path("keys.txt").write_text("version 2\n" + "".join(
            f"{frame} down {key}\n{frame} up {key}\n" for frame, key in enumerate(keys.split(), 2)))
        run(EXAMPLES / "menus", HGE_HEADLESS=1, HGE_FRAMES=80, HGE_LANGUAGE=language, HGE_REPLAY="keys.txt",
            HGE_SNAPSHOT=f"{number}.png")

    def side_by_side(first: int) -> list[str]:
        return ["(", f"{first}.png", f"{first + 1}.png", "-crop", "660x440+150+80", "+repage", "+append", ")"]

    store("menus.png", *side_by_side(0), *side_by_side(2), "-append")
    store("options.png", *side_by_side(4))


def make_guides() -> None:
    for name, frames, crop in ("loading", 28, "600x240+100+165"), ("mixing", 340, "800x510+0+70"):
        run(EXAMPLES / name, HGE_HEADLESS=1, HGE_FRAMES=frames, HGE_SNAPSHOT="last.png")
        store(f"{name}.png", "last.png", "-crop", crop)


def make_pointing() -> None:
    with Desktop() as desktop:
        desktop.start(EXAMPLES / "quest", HGE_RELOAD=1)
        window = desktop.window("The Last Lantern")
        width, height = desktop.look_at(window).size
        desktop.do("windowfocus", "--sync", window, "mousemove", "--window", window, width // 2, height * 199 // 270)
        time.sleep(1)
        desktop.do("key", "F8")
        wait_for_text("game.log", ": options.title\n")
        time.sleep(0.5)
        desktop.look_at(window)
    store("pointing.png", "window.xwd")


def make_workbook() -> None:
    shutil.copytree(SOURCE / "resources/quest", "sheet")
    run(BUILD / "tools/hge", "strings", "export", "sheet/words.txt", "words.xlsx")
    run("soffice", f"-env:UserInstallation={pathlib.Path('office').resolve().as_uri()}", "--headless",
        "--convert-to", "html", "words.xlsx")
    photograph(pathlib.Path("words.html"), "1200,420")
    store("workbook.png", "page.png")


def photograph(page: pathlib.Path, size: str) -> None:
    run("chromium", "--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update",
        "--user-data-dir=profile", *["--no-sandbox"] * (os.geteuid() == 0), "--hide-scrollbars",
        f"--window-size={size}", "--screenshot=page.png", page.resolve().as_uri())


def make_review() -> None:
    shutil.copytree(SOURCE / "resources/quest", "resources/quest")
    shutil.copy(EXAMPLES / "quest", "quest")
    strings, table = (BUILD / "tools/hge", "strings"), "resources/quest/words.txt"
    run(*strings, "pseudo", table)
    print(run(*strings, "review", table, "--replay", SOURCE / "examples/quest/walkthrough.replay", "--out", "out",
              "--", "./quest", status=1, LD_LIBRARY_PATH=BUILD).stdout)
    page = pathlib.Path("out/index.html").resolve()
    scroll = '<script>onload = () => document.querySelector("main").scrollTop = ' \
             'rows.find(row => row.name == "beacon").element.offsetTop - 36</script>'
    page.write_text(page.read_text(encoding="utf-8").replace("</body>", scroll), encoding="utf-8")
    photograph(page, "1300,900")
    store("review.png", "page.png")


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    make_guides()
    make_markup()
    make_menus()
    make_pointing()
    make_workbook()
    make_review()
