"""The manual's code compiles, its links lead somewhere, and its names exist."""
import functools
import pathlib
import re
import sys

from harness import SOURCE, main, run

sys.path.append(str(SOURCE / "docs"))
import make_reference

PAGES = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/**/*.md"))]
REFERENCE = [SOURCE / "docs/reference.md", *SOURCE.glob("docs/reference/*.md")]
INCLUDES = [f"-I{SOURCE}/{folder}/include" for folder in ("hge", "helpers")]


def without_code(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text())


@functools.cache
def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", without_code(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", without_code(page))):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def links_lead_somewhere():
    broken = [f"{page.name}: {target.name}#{anchor}" for page in PAGES for target, anchor in links(page)
              if not target.exists() or anchor and anchor not in anchors(target)]
    assert not broken, "\n".join(broken)


def every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    orphans = [path.name for path in SOURCE.glob("docs/**/*") if path.suffix in (".md", ".png", ".svg") and path not in linked]
    assert not orphans, orphans


def names_and_paths_exist():
    code = "".join(path.read_text(errors="replace") for folder in ("hge", "helpers", "compat", "tools", "packaging")
                   for path in (SOURCE / folder).rglob("*") if path.suffix in (".c", ".h", ".cpp", ".frag", ".in", ".js", ".py"))
    known = set(re.findall(r"\w+", code))
    missing = []
    for page in PAGES:
        for quoted in re.findall(r"`([^`\n]+)`", without_code(page)):
            names = re.findall(r"\b(?:hge[A-Z]|HGEK?_)\w*[^\W_]\b(?![*…])", quoted)
            paths = re.findall(r"^(?:hge|helpers|compat|tools|examples)/[\w/.]+$", quoted)
            missing += [f"{page.name}: {name}" for name in names if name not in known]
            missing += [f"{page.name}: {path}" for path in paths
                        if not any((SOURCE / folder / path).exists() for folder in (".", "hge/include", "helpers/include"))]
    assert not missing, "\n".join(missing)


def code_compiles():
    """A fragment goes into a function, after what a comment "given:" above it declares."""
    sources = []
    for page in (page for page in PAGES if page not in REFERENCE):
        text = page.read_text()
        for block in re.finditer(r"(?s)(?:<!-- given: ((?:(?!-->).)*)-->\n)?```c\n(.*?)```", text):
            start = f'#line {text.count(chr(10), 0, block.start(2)) + 1} "{page.name}"\n{block[2]}'
            fragment = f"#include <hge/hge.h>\n#include <hge/helpers.h>\n{block[1] or ''}\nvoid shown(void) {{\n{start}}}\n"
            sources.append(pathlib.Path(f"{len(sources)}.c"))
            sources[-1].write_text(start if "#include" in block[2] else fragment)
    assert len(sources) > 10
    run("clang", "-std=c11", "-Wall", "-Wextra", "-Werror", "-Wno-unused", "-fsyntax-only", *INCLUDES, *sources)


def every_public_function_has_a_comment_of_its_own():
    run(sys.executable, "-B", SOURCE / "docs/make_reference.py", "--check")


def a_comment_goes_only_with_the_declaration_directly_under_it():
    header = SOURCE / "made_up.h"
    entries = make_reference.entries(
        "/* A topic. */\n#pragma once\n\n/** Draws; {no} braces here. */\nHGE_API void hgeA(void (*visit)(int));\n"
        "HGE_API void hgeB(void);\n/** Apart. */\n\nHGE_API void hgeC(void);\n/** These two. */\nHGE_API void hgeD(void);\n"
        "/** A type. */\ntypedef struct hgeE {\n    int a; /**< One; two. */\n} hgeE;\nHGE_API hgeE *\nhgeF(void);\n")
    assert [(entry.name, entry.comment) for entry in entries if entry.code] == [
        ("hgeA", "Draws; {no} braces here."), ("hgeB", ""), ("hgeC", ""), ("hgeD", "These two."), ("hgeE", "A type."), ("hgeF", "")]
    assert list(make_reference.faults({header: entries})) == [
        f"made_up.h:{line}: error: {name} has no comment of its own"
        for line, name in ((6, "hgeB"), (9, "hgeC"), (11, "hgeD"), (16, "hgeF"))]


def the_reference_is_that_of_the_headers():
    headers = make_reference.public_headers()
    made = make_reference.pages(headers)
    assert made == {page: page.read_text() for page in REFERENCE}, "./dev api makes the reference again"
    for header in headers:
        for name in re.findall(r"HGE_API [^(;]*?(hge\w+)\(", header.read_text()):
            assert f"\n## {name}\n" in made[SOURCE / f"docs/reference/{header.stem}.md"], name


main([(test,) for test in (links_lead_somewhere, every_page_and_picture_is_linked_to, names_and_paths_exist,
                           code_compiles, every_public_function_has_a_comment_of_its_own,
                           a_comment_goes_only_with_the_declaration_directly_under_it, the_reference_is_that_of_the_headers)])
