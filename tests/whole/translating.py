"""Translators' files: other engines' sheets, workbooks through LibreOffice, and gettext's tools."""
import csv
import os
import pathlib
import random
import re
import zipfile

from harness import BUILD, main, run

HGE = BUILD / "tools/hge"
HEAD = "[HGESTRINGTABLE]\n"
AWKWARD = ["=1+1", "-5", "007", "1,5", "1/2", "May 5", "TRUE", "'quoted", "@home", "50%", " padded ", "1e5", "a,b;c\td",
           "\t\x1b␉", 'say "hi"', "two\nlines", "ends\n", "C:\\new", "a\\nb", "<b>&amp;", "_x000D_", "#1", "Why??", "日本語", "😀"]


def write(files):
    for name, text in files.items():
        pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(name).write_bytes(text.encode())


def read(name):
    return pathlib.Path(name).read_bytes().decode()


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def table(strings):
    return HEAD + "".join(f"{name} = {quoted(text)}\n" for name, text in strings.items())


def strings_of(name):
    lines = re.findall(r'^(\S+) = "(.*)"$', read(name), re.MULTILINE) if os.path.exists(name) else []
    return {key: re.sub(r"\\(.)", lambda found: found[1].replace("n", "\n"), text) for key, text in lines}


def strings(*arguments, **options):
    return run(HGE, "strings", *arguments, **options)


def outdated(name="t.txt"):
    return sorted(re.findall(r"'(\S+)' is outdated in (\S+):", run(HGE, "check", name).stdout))


def rows_of(name):
    with open(name, encoding="utf-8-sig", newline="") as sheet:
        return list(csv.reader(sheet))


def save_rows(name, rows, encoding="utf-8", **dialect):
    with open(name, "w", encoding=encoding, errors="replace", newline="") as sheet:
        csv.writer(sheet, **dialect).writerows(rows)


def edit_sheet(name, cells):
    rows = rows_of(name)
    for (key, heading), text in cells.items():
        next(row for row in rows if row[0].lstrip("\u2060") == key)[rows[0].index(heading)] = text
    save_rows(name, rows)


def office(*arguments):
    run("soffice", f"-env:UserInstallation=file://{os.getcwd()}/profile", "--headless", *arguments)


def both_sides_change_one_string():
    write({"t.txt": table({"a": "A", "b": "B", "c": "C"}), "t.de.txt": table({"a": "Ah", "b": "Be", "c": "Ce"})})
    strings("export", "t.txt")
    write({"t.txt": table({"a": "A", "b": "B"}), "t.de.txt": table({"a": "Ours", "b": "Be"})})
    edit_sheet("t.csv", {("a", "de"): "Theirs", ("b", "de"): "Neu", ("c", "de"): "Late"})
    done = strings("import", "t.txt", "t.csv")
    assert done.stdout.startswith("1 string changed\n2 conflicts")
    assert re.search(r"t.csv:2:5: warning: conflict: 'a' in de was changed on both sides.*\"Ours\".*\"Theirs\"", done.stderr)
    assert re.search(r"'c' in de has been removed from the table.*\"Late\"", done.stderr)
    assert strings_of("t.de.txt") == {"a": "Ours", "b": "Neu"} and "c" not in strings_of("t.txt")
    assert '"Ours" is replaced' in strings("import", "t.txt", "t.csv", "--force").stderr
    assert strings_of("t.de.txt")["a"] == "Theirs" and "c" not in strings_of("t.txt")


def a_sheet_from_elsewhere_only_adds():
    write({"t.txt": table({"a": "Mended"}), "in.csv": "name,en,de,max\na,Mneded,Heil,12\n"})
    assert strings("import", "t.txt", "in.csv", "--language", "de").stderr == ""
    assert re.search('"Mended".*"Mneded"', strings("import", "t.txt", "in.csv").stderr)
    assert strings_of("t.txt") == {"a": "Mended"} and strings_of("t.de.txt") == {"a": "Heil"}
    assert outdated() == [("a", "de")]


def translations_are_outdated_until_confirmed_or_rewritten():
    names = ["a", "b", "c", "d", "n.other"]
    write({"t.txt": table({name: "5 " + name for name in names} | {"n.one": "One"}),
           "t.ja.txt": table({name: "Go " + name for name in names})})
    strings("export", "t.txt", "old.csv", "--language", "de")
    strings("export", "t.txt", "fr.po")
    assert outdated() == []
    write({"t.txt": read("t.txt").replace("5", "9")})
    assert outdated() == [(name, "ja") for name in names]
    assert 't.ja.txt:2:1: warning: \'a\' is outdated in ja: its original was "5 a" and is now "9 a"' in run(
        HGE, "check", "--strict", "t.txt", status=1).stdout

    write({"t.ja.txt": read("t.ja.txt").replace("Go a", "Kyu a")})
    assert strings("confirm", "t.txt", "n").stdout == "1 translation confirmed\n"
    assert "no translation of x" in strings("confirm", "t.txt", "x", status=1).stderr
    strings("export", "t.txt", "new.csv")
    strings("export", "t.txt", "ja.po")
    assert [row[-2] for row in rows_of("new.csv")[1:5]] == ["", "ja", "ja", "ja"] and '"5 b"' in rows_of("new.csv")[2][-3]
    assert '#, fuzzy\n#| msgid "5 c"\n' in read("ja.po")
    for untouched in "new.csv", "ja.po", "old.csv":
        done = strings("import", "t.txt", untouched)
        assert (done.stdout, done.stderr) == ("0 strings changed\n", "")
    edit_sheet("new.csv", {("b", "outdated"): ""})
    assert "1 translation confirmed" in strings("import", "t.txt", "new.csv").stdout
    write({"ja.po": read("ja.po").replace('#, fuzzy\n#| msgid "5 c"\n', "")})
    strings("import", "t.txt", "ja.po")
    assert outdated() == [("d", "ja")]

    edit_sheet("old.csv", {("a", "de"): "Fünf", ("n.one", "de"): "Eins"})
    write({"fr.po": read("fr.po").replace('"5 b"\nmsgstr ""', '"5 b"\nmsgstr "Cinq"')})
    strings("import", "t.txt", "old.csv")
    strings("import", "t.txt", "fr.po")
    assert outdated() == [("a", "de"), ("b", "fr"), ("d", "ja")]
    strings("confirm", "t.de.txt")
    strings("confirm", "t.txt", "--language", "ja")
    assert outdated() == [("b", "fr")]


def a_po_file_by_an_earlier_original_finds_its_string():
    write({"t.txt": table({"a": "5 gems"}), "t.fr.txt": table({"a": "Cinq"}), "de.po": 'msgid "5 gems"\nmsgstr "Fünf"\n'})
    strings("confirm", "t.txt")
    write({"t.txt": table({"a": "9 gems"})})
    strings("import", "t.txt", "de.po")
    assert strings_of("t.de.txt") == {"a": "Fünf"} and outdated() == [("a", "de"), ("a", "fr")]


def edit_at_random(chance, version, side):
    """Gives the strings by language, with some changed, added and, on our side, removed."""
    edited = {language: dict(texts) for language, texts in version.items()}
    for language, texts in edited.items():
        for name in version["en"]:
            if chance.random() < 0.25:
                texts[name] = f"{chance.choice([side, 'Both'])} {language} {name}" + chance.choice(["", ' "é",\n;'])
            elif side == "Ours" and language != "en" and name != "s0" and chance.random() < 0.1:
                texts.pop(name, None)
    return edited


def save_as_some_program(chance, rows):
    """Moves columns, and sorts the rows in a way that leaves the hidden column behind."""
    body = chance.sample(rows[1:], len(rows) - 1)
    stamps = chance.sample([row[-1] for row in body], len(body))
    body = [row[:-1] + [stamp] for row, stamp in zip(body, stamps)]
    order = [0, *chance.sample(range(1, len(rows[0])), len(rows[0]) - 1)]
    save_rows("out.csv", [[row[i] for i in order] for row in [rows[0], *body]], chance.choice(["utf-8", "utf-8-sig", "utf-16"]),
              delimiter=chance.choice(",;\t"), lineterminator=chance.choice(["\n", "\r\n"]))


def random_edits_on_both_sides_lose_nothing(kind):
    files = {"en": "t.txt", "de": "t.de.txt", "ru": "t.ru.txt"}
    for seed in range(25):
        chance = random.Random(seed)
        sent = {language: {f"s{i}": chance.choice(AWKWARD) for i in range(20) if language == "en" or not i or chance.random() < 0.7}
                for language in files}
        pathlib.Path("t.txt.originals").unlink(missing_ok=True)
        write({files[language]: table(texts) for language, texts in sent.items()})
        strings("export", "t.txt", f"out.{kind}", "--language", "de", "--force")
        ours, theirs = edit_at_random(chance, sent, "Ours"), edit_at_random(chance, sent, "Theirs")
        write({files[language]: table(texts) for language, texts in ours.items()})
        if kind == "po":
            theirs = {**sent, "de": theirs["de"]}
            entries = read("out.po").split("\n\n")
            for i, name in enumerate(sent["en"], 1):
                if theirs["de"].get(name) != sent["de"].get(name):
                    entries[i] = entries[i].split("\nmsgstr")[0].replace("#, fuzzy\n", "") + "\nmsgstr " + quoted(theirs["de"][name])
            write({"out.po": "\n\n".join(entries)})
        else:
            edit_sheet("out.csv", {(name, language): text for language in files for name, text in theirs[language].items()
                                   if text != sent[language].get(name)})
            save_as_some_program(chance, rows_of("out.csv"))

        warnings = strings("import", "t.txt", f"out.{kind}").stderr.splitlines()
        merged, stale = {language: strings_of(name) for language, name in files.items()}, []
        for language, name in ((language, name) for language in files for name in sent["en"]):
            was, mine, yours = (version[language].get(name) for version in (sent, ours, theirs))
            assert merged[language].get(name) == (yours if mine == was else mine), (seed, language, name)
            if len({was, mine, yours}) == 3:
                warnings.remove(next(line for line in warnings if f"'{name}' in {language}" in line and quoted(yours) in line
                                     and (mine is None or quoted(mine) in line)))
            if language != "en" and mine == was and yours:
                seen = theirs["en"][name] if yours != was else sent["en"][name]
                stale.append(((name, language), merged["en"][name] not in (seen, sent["en"][name])))
        assert warnings == [], seed
        marked = outdated()
        assert [pair for pair, is_stale in stale if is_stale != (pair in marked)] == [], seed


def a_sheet_saved_in_a_code_page_loses_nothing():
    files = {"t.txt": table({"a": "5 gems", "b": "Café"}), "t.ru.txt": table({"a": "5 камней", "b": "Я"})}
    write(files)
    strings("export", "t.txt", "--language", "de")
    edit_sheet("t.csv", {("a", "de"): "5 Röcke"})
    save_rows("t.csv", rows_of("t.csv"), "cp1252")
    assert "has turned into" in strings("import", "t.txt", "t.csv", "--encoding", "windows-1252").stderr
    assert {name: read(name) for name in files} == files and strings_of("t.de.txt") == {"a": "5 Röcke"}


def a_workbook_goes_through_libreoffice():
    texts = {f"s{i}": text for i, text in enumerate(AWKWARD)} | {"007": "name", "#hash": "name", "n.other": "{count} cats"}
    files = {"t.txt": table(texts).replace("\ns1 =", '\ns1@box = "90, 30"\n; A debt.\ns1 ='), "t.ru.txt": table(texts | {"s5": "5 maya"})}
    write(files)
    strings("export", "t.txt", "t.xlsx", "--language", "de")
    office("--convert-to", "fods", "t.xlsx")
    document = read("t.fods")
    assert set(re.findall(r'office:value-type="(\w+)"', document)) == {"string"} and "table:formula" not in document
    assert 'table:visibility="collapse"' in document
    for note in "A debt.", "90, 30", "In ru, for 2, 3, 4, 22 and more":
        assert note in document
    write({"t.fods": document.replace("5 maya", "5 мая"), "t.ru.txt": files["t.ru.txt"].replace('"TRUE"', '"Да"')})
    office("--convert-to", "xlsx", "--outdir", "back", "t.fods")
    assert 'state="frozen"' in zipfile.ZipFile("t.xlsx").read("xl/worksheets/sheet1.xml").decode()
    done = strings("import", "t.txt", "back/t.xlsx")
    assert (done.stdout, done.stderr) == ("1 string changed\n", ""), done
    assert strings_of("t.ru.txt") == texts | {"s5": "5 мая", "s6": "Да"} and read("t.txt") == files["t.txt"]
    for name, text in texts.items():
        assert strings("get", "back/t.xlsx", name).stdout == text + "\n"


def write_workbook(name, worksheets, shared=""):
    relationship = '<Relationship Id="{}" Type="http://x/{}" Target="{}"/>'.format
    with zipfile.ZipFile(name, "w") as book:
        book.writestr("_rels/.rels", f"<Relationships>{relationship('w', 'officeDocument', '/xl/book.xml')}</Relationships>")
        parts = [relationship("s", "sharedStrings", "s.xml"), relationship("y", "styles", "y.xml")]
        tabs = ""
        for i, (title, rows) in enumerate(worksheets.items()):
            parts.append(relationship(i, "worksheet", f"{i}.xml"))
            tabs += f'<sheet name="{title}" r:id="{i}"/>'
            cells = [[cell if cell[:1] == "<" else f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row] for row in rows]
            book.writestr(f"xl/{i}.xml", "<worksheet>" + "".join(f"<row>{''.join(row)}</row>" for row in cells) + "</worksheet>")
        book.writestr("xl/book.xml", f"<workbook>{tabs}</workbook>")
        book.writestr("xl/_rels/book.xml.rels", f"<Relationships>{''.join(parts)}</Relationships>")
        book.writestr("xl/s.xml", f"<sst>{shared}</sst>")
        book.writestr("xl/y.xml", '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/></cellXfs></styleSheet>')


def a_workbook_gives_what_its_cells_show():
    cells = {"rich": '<c t="s"><v>0</v></c>', "tenth": "<c><v>0.10000000000000001</v></c>", "half": '<c s="2"><v>0.5</v></c>',
             "sum": '<c t="str"><f>A1</f><v>Key</v></c>', "date": '<c s="1"><v>45000</v></c>', "bad": '<c t="e"><v>#NAME?</v></c>'}
    write_workbook("t.xlsx", {"Menu": [["Key", "English"], *cells.items()], "Items": [["Key", "English"], ["axe", "Axe"]]},
                   "<si><r><t>Bold_x000D_\n</t></r><r><t>text</t></r><rPh><t>unspoken</t></rPh></si>")
    for name, text in {"rich": "Bold\ntext", "tenth": "0.1", "half": "50%", "sum": "Key", "axe": "Axe"}.items():
        assert (done := strings("get", "t.xlsx", name)).stdout == text + "\n"
    assert "t.xlsx[Menu]:6:2: error: the spreadsheet has made a date" in done.stderr and "t.xlsx[Menu]:7:2: error" in done.stderr
    os.mkdir("game")
    write_workbook("game/balance.xlsx", {"Sums": [["Level", "Gold"], ["1", "2"]]})
    write({"game/~$t.xlsx": "lock", "game/t.txt": HEAD, "csv.xlsx": "name,en\n"})
    assert run(HGE, "check", "--strict", "game").stdout == ""
    assert "no .xlsx workbook" in strings("import", "game/t.txt", "csv.xlsx", status=1).stderr
    assert "does not write .ods" in strings("export", "game/t.txt", "t.ods", status=1).stderr


def sheets_from_elsewhere_load_and_import():
    for sheet in [
        "keys,en,de\nLoad Game,Load,Laden",
        "Key,Id,Shared Comments,English(en),German(de),German(de) Comments\nLoad Game,80516,Verb,Load,Laden,ok",
        "Key,Id,English (United States)(en-US),German(de)\nLoad Game,1,Load,Laden",
        "Our game,,\n,,\nString ID;English;Deutsch\nLoad Game;Load;Laden",
        "No,Nr,Label,EN,DE,QA\n1,1,Load Game,Load,Laden,done",
        "\tenglish\tGerman (de)\nLoad Game\tLoad\tLaden",
        "Id|English|German\nLoad Game|Load|Laden",
        "key, en, German （de）\nLoad Game, Load, \"Laden\"",
        "Term,Type,Desc,English,German\nLoad Game,Text,,Load,Laden",
    ]:
        write({"in.csv": sheet, "t.txt": HEAD})
        done = strings("import", "t.txt", "in.csv")
        assert done.stderr == "" and sorted(os.listdir()) == ["in.csv", "t.de.txt", "t.txt", "t.txt.originals"], (sheet, done)
        for name in "in.csv", "t.txt":
            assert strings("get", name, "Load Game").stdout == "Load\n", sheet
            assert strings("get", name, "Load Game", "--language", "de").stdout == "Laden\n", sheet
        assert 'Load\\x20Game = "Laden"' in read("t.de.txt")
        os.remove("t.de.txt")


def a_doubtful_column_is_named():
    for sheet, message in [("name,en,Elvish\na,A,Ai", "1:9: warning: the column 'Elvish' is no language"),
                           ("name,en,No\na,A,Nei", "the column 'No' could be a language or notes"),
                           ("name,en,de,German\na,A,B,C", "the column 'German' is a second one"),
                           ("name,en,\na,A,B", "the column 'C' has no heading"),
                           ("name,en,Translation\na,A,B", "the column 'Translation' does not say its language")]:
        write({"in.csv": sheet})
        assert message in strings("get", "in.csv", "a").stderr
    write({"t.txt": HEAD, "in.csv": "No,Term,en,Deutsch,QA\n1,a,A,Ah,done"})
    assert strings("import", "t.txt", "in.csv").stdout.splitlines() == [
        "The column 'No' is not read", "The column 'Term' is taken as names", "The column 'Deutsch' is taken as de",
        "The column 'QA' is not read", "2 strings changed"]
    write({"in.csv": "name,en,no,id\na,Yes,Ja,Ya"})
    assert [strings("get", "in.csv", "a", "--language", tag).stdout for tag in ("nb", "id")] == ["Ja\n", "Ya\n"]


def every_language_of_an_export_comes_back():
    files = {f"t.{tag}.txt": table({"a": "12"}) for tag in ("id", "no", "nr", "new", "qaa", "fil", "deu", "en")}
    write({"t.txt": table({"a": "A"}), **files})
    strings("export", "t.txt")
    for name in files:
        os.remove(name)
    assert strings("import", "t.txt", "t.csv").stderr == ""
    assert {name: strings_of(name) for name in files} == dict.fromkeys(files, {"a": "12"}) and strings_of("t.txt") == {"a": "A"}


def of_two_rows_with_one_name_the_last_is_taken():
    write({"t.txt": table({"a": "A"}), "in.csv": "name,de\na,Erst\na,Dann\n"})
    assert '"Dann" is used, and not the earlier "Erst"' in strings("import", "t.txt", "in.csv").stderr
    assert read("t.de.txt") == HEAD + '\na = "Dann"\n'


def a_sheet_may_go_by_the_original():
    write({"t.txt": table({"load": "Load Game"}), "in.csv": "English,French\nLoad Game,Charger\n"})
    assert strings("import", "t.txt", "in.csv").stderr == ""
    assert strings_of("t.txt") == {"load": "Load Game"} and strings_of("t.fr.txt") == {"load": "Charger"}


def po_files_go_through_gettexts_tools():
    write({"game.c": '_("Size"); pgettext("verb", "Open"); pgettext("state", "Open"); _("Left out"); _("a = \\"b\\";\\n");\n'
                     'ngettext("%d key", "%d keys", n);'})
    run("xgettext", "-k_", "game.c", "-o", "game.pot")
    run("msginit", "--no-translator", "--locale=lv_LV.UTF-8", "-i", "game.pot", "-o", "lv.po")
    # gettext's Latvian has zero last, and the CLDR's has it first.
    texts = iter(["Izmērs", "Atvērt", "Atvērts", "", "c\\n", "%d atslēga", "%d atslēgas", "%d atslēgu"])
    header, body = read("lv.po").split("\n\n", 1)
    body = re.sub(r'^(msgstr\S*) ""$', lambda found: f'{found[1]} "{next(texts)}"', body, flags=re.MULTILINE)
    write({"lv.po": re.sub(r"charset=\S+?\\", r"charset=UTF-8\\", header) + "\n\n" + body})
    run("msgconv", "--to-code=ISO-8859-13", "--escape", "lv.po", "-o", "escaped.po")
    assert read("escaped.po").isascii()
    write({"t.txt": HEAD})
    assert strings("import", "t.txt", "escaped.po").stderr == ""
    expected = {"Size": "Izmērs", "verb|Open": "Atvērt", "state|Open": "Atvērts", "Left out": "Left out", 'a = "b";\n': "c\n",
                "%d key.one": "%d atslēga", "%d key.other": "%d atslēgas"}
    for source in "t.txt", "game.pot", "escaped.po":
        assert {name: strings("get", source, name, "--language", "lv").stdout[:-1] for name in expected} == expected
    assert strings("get", "lv.po", "Size").stdout == "Izmērs\n" and strings("get", "game.pot", "Size").stdout == "Size\n"


def a_po_file_finds_names_originals_and_forms():
    write({"t.txt": table({"door": "Door", "ok": "OK", "yes": "OK", "menu": "Menu", "n.one": "A key", "n.other": "Keys"}),
           "cs.po": '# Translator\n' * 50 + 'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=n>4 || !n ? 0 : n==1 ? 2 : 1;\\n"\n\n'
                    'msgid "door"\nmsgstr "Dve\\xC5\\x99e"\n\nmsgctxt "menu"\nmsgid "OK"\nmsgstr "Ano"\n\n'
                    '#, fuzzy\n#~ msgid "Old"\n#~ msgstr "x"\n\n'
                    'msgid "A key"\nmsgid_plural "Keys"\nmsgstr[0] "5"\nmsgstr[1] "2"\nmsgstr[2] "1"\n'})
    assert strings("import", "t.txt", "cs.po").stderr == ""
    assert strings_of("t.cs.txt") == {"door": "Dveře", "ok": "Ano", "yes": "Ano", "n.one": "1", "n.few": "2", "n.other": "5"}
    for text, message in [(read("cs.po").replace("n>4", "n>>4"), "52:1: error: the header's Plural-Forms"),
                          ('msgid "door"\nmsgstr "\\303"', "2:8: error: the escaped bytes"),
                          ('msgid "door"\nmsgstr "a\\0"', "cannot have the byte"),
                          ('msgid "door"\nmsgstr "open', "expected a closing quote")]:
        write({"cs.po": text})
        assert message in strings("import", "t.txt", "cs.po", status=1).stderr
    write({"game.po": 'msgid "door"\nmsgstr "Tür"', "nb.po": 'msgid ""\nmsgstr "Language: nn"'})
    assert "names no language" in strings("import", "t.txt", "game.po", status=1).stderr
    assert "name says nb, but it is taken as nn" in strings("import", "t.txt", "nb.po").stderr


main([
    (both_sides_change_one_string,),
    (a_sheet_from_elsewhere_only_adds,),
    (translations_are_outdated_until_confirmed_or_rewritten,),
    (a_po_file_by_an_earlier_original_finds_its_string,),
    (random_edits_on_both_sides_lose_nothing, "csv"),
    (random_edits_on_both_sides_lose_nothing, "po"),
    (a_sheet_saved_in_a_code_page_loses_nothing,),
    (a_workbook_goes_through_libreoffice,),
    (a_workbook_gives_what_its_cells_show,),
    (sheets_from_elsewhere_load_and_import,),
    (a_doubtful_column_is_named,),
    (every_language_of_an_export_comes_back,),
    (of_two_rows_with_one_name_the_last_is_taken,),
    (a_sheet_may_go_by_the_original,),
    (po_files_go_through_gettexts_tools,),
    (a_po_file_finds_names_originals_and_forms,),
])
