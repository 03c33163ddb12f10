"""The hge command, with a real LibreOffice and gettext on the other side."""
import csv
import json
import os
import pathlib
import shutil

from desktop import Desktop
from harness import BUILD, EXAMPLES, SOURCE, Picture, main, run, wait_for

HGE = BUILD / "tools/hge"
HEAD = "[HGESTRINGTABLE]\n"
AWKWARD = ["=1+1", "-5", "007", "1,5", "1/2", "May 5", "TRUE", "'quoted", "@home", "50%", " padded ", "1e5",
           "a,b;c\td", "\t\x1b␉", "say \\\"hi\\\"", "two\\nlines", "back\\\\slash", "Привет", "日本語", "مرحبا", "😀"]


def write(files):
    for name, text in files.items():
        pathlib.Path(name).parent.mkdir(exist_ok=True)
        pathlib.Path(name).write_bytes(text.encode())


def read(name):
    return pathlib.Path(name).read_bytes().decode()


def write_awkward_table():
    lines = "".join(f's{number} = "{value}"\n' for number, value in enumerate(AWKWARD))
    files = {"t.txt": f"{HEAD}; kept\n{lines}007 = \"name\"\n", "t.ru.txt": f"{HEAD}\n{lines}"}
    write(files)
    return files


def it_has_help_and_a_version():
    assert "hge check" in run(HGE, "--help").stdout and run(HGE, "--version").stdout.startswith("hge 0.")
    for wrong in ["chek"], ["check"], ["check", "--what"], ["strings", "get"], []:
        assert "hge" in run(HGE, *wrong, status=2).stderr


def check_passes_on_the_examples_files():
    assert run(HGE, "check", "--strict", SOURCE / "resources").stdout == ""


def check_finds_each_kind_of_mistake():
    write({
        "game/menu.txt": HEAD + '@font = "DejaVu Sans"\nplay = "Play"\nplay@box = "60, 30"\nhi = "Hi {name}"\n'
                                'n.one = "{count} cat"\nn.other = "{count} cats"\nold = "%d of %s"\nhi = "Hi, {name}"\nbad "x"\n',
        "game/menu.ru.txt": HEAD + 'play = "Начать новую игру"\nhi = "{nmae} 語"\npaly = "x"\nn.one = "кот"\nold = "%s из %d"\n',
        "game/data/main.res": "Include data/more.res\nTexture ball { filename=art/ball.png }\nSound s { filename=art/bal.png }\n"
                              "Particle p { filename=art/short.psi sprite=bll }\n",
        "game/data/more.res": "Sprite ball { texture=ball rect=16,0,32,32 }\n"
                              "Animation a { texture=ball rect=0,0,16,16 frames=5 }\nSprite b { texture=bal colour=FFFFFFFF }\n",
        "game/art/short.psi": "short",
        "game/art/a.fnt": "[HGEFONT]\nBitmap=ball.png\nChar=41,30,0,8,8,0,0\n",
        "game/notes.txt": "Not a file of ours.",
    })
    shutil.copy(SOURCE / "resources/ball.png", "game/art")
    expected = [
        "game/art/short.psi: error: a particle preset has 128 bytes",
        "game/art/a.fnt:3:1: error: this glyph reaches outside",
        "game/menu.txt:9:1: warning: 'hi' is already defined on line 5",
        "game/menu.txt:10:5: error: expected '=' after 'bad'",
        "game/menu.ru.txt:2:1: error: 'play' overflows its box of 60x30",
        "game/menu.ru.txt:3:1: error: 'hi' has the placeholder {nmae}",
        "game/menu.ru.txt:3:1: error: 'hi' lacks the placeholder {name}",
        "game/menu.ru.txt:3:1: error: 'hi' has '語' (U+8A9E), which is not in DejaVu Sans",
        "game/menu.ru.txt:4:1: warning: 'paly' is stray: the default language has no such string; did you mean 'play'?",
        "game/menu.ru.txt:6:1: error: 'old' must have the original's % placeholders",
        "game/menu.ru.txt:5:1: error: 'n.one' lacks the placeholder {count}",
        "game/menu.txt:7:1: warning: 'n.few' is untranslated in ru",
        "game/menu.txt:7:1: warning: 'n.many' is untranslated in ru",
        "zorder; did you mean 'color'?",
        "game/data/more.res:3:20: error: 'bal' is neither a declared Texture nor a file; did you mean 'ball'?",
        "game/data/main.res:3:20: error: the file of Sound 's', art/bal.png, is missing; did you mean 'ball.png'?",
        "game/data/main.res:4:44: error: the script declares no Sprite 'bll'; did you mean 'ball'?",
        "game/data/more.res:1:1: error: the rectangle of 'ball' (16, 0, 32, 32) reaches outside its texture of 32x32",
        "game/data/more.res:2:1: error: the last frame of 'a'",
    ]
    output = run(HGE, "check", "game", status=1).stdout
    assert [line for line in expected if line not in output] == [], output
    assert len(output.splitlines()) == len(expected), output
    faults = json.loads(run(HGE, "check", "--json", "game/", status=1).stdout)
    assert len(faults) == len(expected)
    assert {"file": "game/menu.txt", "line": 10, "column": 5, "severity": "error",
            "message": "expected '=' after 'bad'"} in faults
    assert "lacks the placeholder" in run(HGE, "check", "game/menu.ru.txt", status=1).stdout
    assert "game/notes.txt:1:1: error" in run(HGE, "check", "game/notes.txt", "absent", status=1).stdout


def get_prints_one_value():
    write({"t.txt": HEAD + 'a = "%s one\\ntwo" b = "own"', "t.de.txt": HEAD + 'b = "de"'})
    assert run(HGE, "strings", "get", "t.txt", "a").stdout == "%s one\ntwo\n"
    assert run(HGE, "strings", "get", "t.txt", "b", LANG="de_DE.UTF-8").stdout == "own\n"
    assert run(HGE, "strings", "get", "t.txt", "b", "--language=de-AT").stdout == "de\n"
    assert "no string 'c'" in run(HGE, "strings", "get", "t.txt", "c", status=1).stderr


def a_table_goes_through_libreoffice_unchanged():
    files = write_awkward_table()
    run(HGE, "strings", "export", "t.txt")
    assert "--force" in run(HGE, "strings", "export", "t.txt", status=1).stderr
    office = ["soffice", f"-env:UserInstallation=file://{os.getcwd()}/profile", "--headless"]
    run(*office, "--infilter=CSV:44,34,76", "--convert-to", "ods", "t.csv")
    run(*office, "--convert-to", "csv:Text - txt - csv (StarCalc):59,34,76", "--outdir", "back", "t.ods")
    with open("back/t.csv", encoding="utf-8", newline="") as sheet:
        cells = [row[1].lstrip("\u2060") for row in csv.reader(sheet, delimiter=";")]
    assert cells[1:4] == ["=1+1", "-5", "007"]
    os.remove("t.ru.txt")
    assert run(HGE, "strings", "import", "t.txt", "back/t.csv").stdout == f"{len(AWKWARD)} strings changed\n"
    assert {name: read(name) for name in files} == files


def gettext_accepts_our_po_and_we_read_its_own():
    files = write_awkward_table()
    run(HGE, "strings", "export", "t.txt", "ru.po", "--language", "ru")
    assert run("msgfmt", "--check", "ru.po").stderr == ""
    run(HGE, "strings", "export", "t.txt", "t.pot")
    run("msgmerge", "--quiet", "--width=20", "--indent", "ru.po", "t.pot", "-o", "merged.po")
    run("msgconv", "--to-code=GB18030", "merged.po", "-o", "back.po")
    os.remove("t.ru.txt")
    run(HGE, "strings", "import", "t.txt", "back.po")
    assert {name: read(name) for name in files} == files
    run("msgfilter", "--keep-header", "-i", "ru.po", "-o", "changed.po", "sed", "s/007/008/", LC_ALL="C.UTF-8")
    run("msgattrib", "--set-fuzzy", "changed.po", "-o", "fuzzy.po")
    assert "is marked fuzzy" in run(HGE, "strings", "import", "t.txt", "fuzzy.po").stderr
    assert run(HGE, "strings", "import", "t.txt", "changed.po").stdout == "1 string changed\n"


def import_keeps_the_tables_form_and_refuses_lost_text():
    write({"t.txt": "\ufeff[HGESTRINGTABLE]\r\n; first\r\nb = \"B\" ; why\r\n\r\na   = \"A\r\n  too\"",
           "t.ru.txt": HEAD + 'a = "Да"\nb = "Нет"\n',
           "in.csv": "Our game\n\nname\ten\tru\tde\na\tA too\t??\tJa\n\t\t\t\nb\tBee\t\t\nc\tSea\t\t\n"})
    warnings = run(HGE, "strings", "import", "t.txt", "in.csv", "--force").stderr
    assert "in.csv:4:9: warning: 'a' has turned into '??'" in warnings and "'c' is new" in warnings
    assert read("t.txt") == "\ufeff[HGESTRINGTABLE]\r\n; first\r\nb = \"Bee\" ; why\r\n\r\na   = \"A\r\n  too\"\r\nc = \"Sea\"\r\n"
    assert read("t.ru.txt") == HEAD + 'a = "Да"\nb = "Нет"\n' and read("t.de.txt") == HEAD + '\na = "Ja"\n'


def an_import_that_fails_writes_nothing():
    files = {"t.txt": HEAD + 'a = "A"\n', "t.ru.txt": HEAD + '; encoding: windows-1251\na = "x"\n'}
    write(files)
    for sheet, cause in (("name,en\na,New\n,x\n", "in.csv:3:1: error"), ("name,en,ru\na,New,語\n", "lacks a character")):
        write({"in.csv": sheet})
        assert cause in run(HGE, "strings", "import", "t.txt", "in.csv", "--force", status=1).stderr
        assert {name: read(name) for name in files} == files
    pathlib.Path("in.csv").write_bytes(b"name;en\r\na;caf\xe9\r\n")
    assert "is not UTF-8" in run(HGE, "strings", "import", "t.txt", "in.csv", status=1).stderr
    run(HGE, "strings", "import", "t.txt", "in.csv", "--force", "--encoding", "windows-1252")
    assert "café" in read("t.txt")


def a_translations_name_stands_for_its_table():
    files = {"t.txt": HEAD + 'a = "A"\n', "t.pt_BR.txt": HEAD + 'a = "Um"\n'}
    write(files)
    run(HGE, "strings", "export", "t.pt_BR.txt", "all.csv")
    assert read("all.csv").startswith('\ufeffname,"en","pt-BR",') and '\r\n"a","A","Um",' in read("all.csv")
    assert run(HGE, "strings", "import", "t.pt_BR.txt", "all.csv").stdout == "0 strings changed\n"
    assert {name: read(name) for name in files} == files and set(os.listdir()) == {*files, "all.csv", "t.txt.originals"}
    run(HGE, "strings", "export", "t.txt", "pt-BR.po")
    assert 'msgstr "Um"' in read("pt-BR.po")


def check_finds_no_fault_in_what_is_right():
    os.makedirs("game/resources/fonts")
    shutil.copy(run("fc-match", "--format=%{file}", "DejaVu Sans").stdout, "game/resources/fonts/ui.ttf")
    shutil.copy(SOURCE / "resources/ripple.frag", "game")
    write({
        "game/resources/text/t.txt": HEAD + 'a = "100% safe" b = "{number_of_lives}" b@box = "60, 30"\n'
                                            'n.one = "A cat" n.other = "{count} cats"',
        "game/resources/text/t.fr.txt": HEAD + '@font = "fonts/ui.ttf" a = "100%sûr" b = "{number_of_lives}"\n'
                                               'n.one = "Un chat" n.other = "{count} chats"',
    })
    for path in "game", "game/resources/text/t.fr.txt", "game/ripple.frag":
        assert run(HGE, "check", "--strict", path).stdout == ""
    assert run(HGE, "view", "game/resources/text/t.fr.txt", HGE_HEADLESS=1, HGE_FRAMES=2).stderr == ""


def check_knows_what_a_new_games_font_lacks():
    run(HGE, "new", "comet")
    write({"comet/resources/strings.ru.txt": HEAD + 'title = "Комета"'})
    assert "'К' (U+041A), which is not in the built-in font" in run(HGE, "check", "comet", status=1).stdout


def the_pseudo_language_is_longer_and_keeps_placeholders():
    write({"t.txt": HEAD + 'a = "Hello {name}, %5u"\na@box = "500, 30"'})
    run(HGE, "strings", "pseudo", "t.txt")
    assert run(HGE, "strings", "get", "t.txt", "a", "--language", "en-XA").stdout == "[Héllö {name}, %5u ~~~~~]\n"
    assert run(HGE, "check", "--strict", "t.txt").stdout == ""
    run(HGE, "strings", "pseudo", "t.txt")
    write({"t.en-XA.txt": HEAD + 'a = "Mine"'})
    assert "written by hand" in run(HGE, "strings", "pseudo", "t.txt", status=1).stderr and "Mine" in read("t.en-XA.txt")


def view_shows(name):
    done = run(HGE, "view", SOURCE / "resources" / name, HGE_HEADLESS=1, HGE_FRAMES=12, HGE_SNAPSHOT="view.bmp")
    run("convert", "view.bmp", "-chop", "0x40", "body.bmp")
    assert done.stderr == "" and Picture("body.bmp").colours() > 20


def view_plays_animations_and_sounds_and_names_what_it_cannot_read():
    run("convert", "-delay", "20", "-size", "8x8", "xc:red", "xc:blue", "a.gif")
    for frames, colour in (2, "FF0000"), (18, "0000FF"):
        run(HGE, "view", "a.gif", HGE_HEADLESS=1, HGE_FRAMES=frames, HGE_SNAPSHOT="view.bmp")
        assert Picture("view.bmp").at(480, 340) == colour
    run("sox", "-n", "a.flac", "synth", "1", "sine", "440")
    write({"play.replay": "2 down SPACE\n", "a.psd": "8BPS"})
    done = run(HGE, "view", "a.flac", HGE_HEADLESS=1, HGE_FRAMES=9, HGE_REPLAY="play.replay", HGE_AUDIO_OUT="mix.wav")
    assert done.stderr == "" and any(pathlib.Path("mix.wav").read_bytes()[44:])
    assert "a Photoshop document" in run(HGE, "view", "a.psd", HGE_HEADLESS=1, status=1).stderr


def the_example_looks_different_in_each_language():
    pictures = set()
    for language in "en", "ru", "ja", "ar":
        done = run(EXAMPLES / "languages", HGE_HEADLESS=1, HGE_FRAMES=3, HGE_SNAPSHOT="a.bmp", LANG=f"{language}.UTF-8")
        assert done.stderr == ""
        pictures.add(Picture("a.bmp").rgb)
    assert len(pictures) == 4


def a_saved_table_shows_in_a_window_without_the_focus():
    write({"t.txt": HEAD + 'a = "i"'})
    with Desktop(window_manager=True) as desktop:
        desktop.start(HGE, "view", "t.txt")
        window = desktop.window("t.txt")
        first = wait_for(lambda: (picture := desktop.look_at(window)).colours() > 8 and picture, "the table")
        desktop.start("xlogo", "-geometry", "20x20+0+0", log="xlogo.log")
        desktop.do("windowactivate", "--sync", desktop.window("xlogo"))
        write({"t.txt": HEAD + 'a = "WWWWWWWW"'})
        wait_for(lambda: desktop.look_at(window).rgb != first.rgb, "the new text")
        write({"t.txt": HEAD + 'a = "WW'})
        wait_for(lambda: desktop.look_at(window).at(2, 2) == "B01020", "the error")


main([
    (it_has_help_and_a_version,),
    (check_passes_on_the_examples_files,),
    (check_finds_each_kind_of_mistake,),
    (get_prints_one_value,),
    (a_table_goes_through_libreoffice_unchanged,),
    (gettext_accepts_our_po_and_we_read_its_own,),
    (import_keeps_the_tables_form_and_refuses_lost_text,),
    (an_import_that_fails_writes_nothing,),
    (a_translations_name_stands_for_its_table,),
    (check_finds_no_fault_in_what_is_right,),
    (check_knows_what_a_new_games_font_lacks,),
    (the_pseudo_language_is_longer_and_keeps_placeholders,),
    (view_plays_animations_and_sounds_and_names_what_it_cannot_read,),
    *[(view_shows, name) for name in ("text/inn.txt", "title.fnt", "ship.png", "fire.psi", "camp.res")],
    (the_example_looks_different_in_each_language,),
    (a_saved_table_shows_in_a_window_without_the_focus,),
])
