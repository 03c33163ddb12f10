"""Writes the API reference: docs/reference.md, and a page in docs/reference/ for each public header.

It fails if a function has no comment of its own, directly above it. With --check it writes nothing.
"""
import dataclasses
import pathlib
import re
import sys
from collections.abc import Iterator

ROOT = pathlib.Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
PARTS = {"The core": "hge", "The helpers": "helpers"}
NOT_TOPICS = {"api.h", "hge.h", "helpers.h"}
INTRODUCTION = """\
There is a page for each header, which `./dev api` makes from its comments. Call everything from the
main thread, unless its comment says otherwise. [The API's rules](architecture.md#the-apis-rules)
apply throughout."""

TOKEN = re.compile(r"/\*.*?\*/|//[^\n]*|^#(?:\\\n|[^\n])*|[{};]", re.DOTALL | re.MULTILINE)
CODE_IN_PROSE = re.compile(r"`[^`]*`|<?\bhge/(\w+)\.h>?|\bdocs/([\w-]+\.md)|\b(?:hge[A-Z]|HGEK?_)[\w.]*[\w*](?:\(\)|=1)?")
SHARED_COMMENT = re.compile(r"(These|Those|Both of these|Each of these)\b")


@dataclasses.dataclass
class Entry:
    """A declaration with the comment directly above it. Either may be empty."""
    comment: str
    code: str
    line: int

    @property
    def is_function(self) -> bool:
        return self.code.startswith(("HGE_API", "static inline"))

    @property
    def name(self) -> str:
        bare = re.sub(r"(?s)/\*.*?\*/", "", self.code)
        pattern = r"(\w+)\(" if self.is_function else r"\A(?:typedef [^{(]*\(\*|#define |static const \w+ )(\w+)|(\w+);\Z"
        found = re.search(pattern, bare.strip())
        return found[found.lastindex] if found else ""


def comment_text(comment: str) -> str:
    margin = r"(?m)^ \* {0,2}" if comment.startswith("/**") else r"(?m)^ \* ?"
    return re.sub(margin, "", re.sub(r"\A/\*\*?|\*/\Z", "", comment).strip())


def top_level(text: str) -> Iterator[tuple[int, int]]:
    """Where each comment, directive and declaration outside braces starts and ends."""
    start = depth = 0
    for token in TOKEN.finditer(text):
        start += len(text[start:]) - len(text[start:].lstrip())
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        ends_body = token[0] == "}" and text.startswith("static inline", start)
        if depth == 0 and (token[0] == ";" or ends_body or token.start() == start):
            yield start, token.end()
            start = token.end()


def entries(text: str) -> list[Entry]:
    found: list[Entry] = []
    comment_end = -1
    for start, end in top_level(text):
        piece, line = text[start:end], text.count("\n", 0, start) + 1
        if piece.startswith("/**<"):
            found[-1].code += " " + piece
        elif piece.startswith("/*"):
            found.append(Entry(comment_text(piece), "", line))
            comment_end = end
        elif piece.startswith(("#", "//")) and not piece.startswith("#define"):
            continue
        elif text[comment_end:start] == "\n":
            found[-1].code, found[-1].line = piece, line
        else:
            found.append(Entry("", piece, line))
    return found


def public_headers() -> dict[pathlib.Path, list[Entry]]:
    """The first entry of each is its opening comment."""
    return {path: entries(path.read_text(encoding="utf-8")) for folder in PARTS.values()
            for path in sorted(ROOT.glob(f"{folder}/include/hge/*.h")) if path.name not in NOT_TOPICS}


def faults(headers: dict[pathlib.Path, list[Entry]]) -> Iterator[str]:
    for path, found in headers.items():
        if found[0].code:
            yield f"{path.relative_to(ROOT)}:1: error: the header does not open with a comment"
        for entry in found:
            if entry.is_function and (not entry.comment or SHARED_COMMENT.match(entry.comment)):
                yield f"{path.relative_to(ROOT)}:{entry.line}: error: {entry.name} has no comment of its own"


def prose(comment: str, pages_of_names: dict[str, str], folder: str = "") -> str:
    """`folder` leads from the page that gets the text to the reference's pages."""
    def mark_code(found: re.Match[str]) -> str:
        word, name = found[0], found[0].removesuffix("()")
        if found[1] and f"{found[1]}.h" not in NOT_TOPICS:
            return f"[`{word}`]({folder}{found[1]}.md)"
        if found[2]:
            return f"[{word}]({'' if folder else '../'}{found[2]})"
        if name in pages_of_names:
            return f"[`{word}`]({folder}{pages_of_names[name]}#{name.lower()})"
        return word if word.startswith("`") else f"`{word}`"

    text = re.sub(r"\s*@return (.*)", lambda found: "\n\n**Returns** " + re.sub(r"\n +", "\n", found[1]),
                  comment, flags=re.DOTALL)
    # An indented paragraph is an example.
    return "\n\n".join(part if part.startswith("    ") else CODE_IN_PROSE.sub(mark_code, part)
                       for part in text.strip().split("\n\n"))


def code(declaration: str) -> str:
    text = re.sub(r"\s+HGE_PRINTF\(.*?\)", "", declaration)
    if text.startswith("HGE_API "):
        text = re.sub(r"\n {8}(?= )", "\n", text.removeprefix("HGE_API "))
    return f"```c\n{text}\n```"


def page(header: pathlib.Path, found: list[Entry], pages_of_names: dict[str, str]) -> str:
    parts = [f"# hge/{header.name}", "[API reference](../reference.md)"]
    for entry in found:
        if entry.code:
            parts += [f"## {entry.name or 'Constants'}", code(entry.code)]
        if entry.comment:
            parts.append(prose(entry.comment, pages_of_names))
    return "\n\n".join(parts) + "\n"


def index(headers: dict[pathlib.Path, list[Entry]]) -> str:
    parts = ["# API reference", INTRODUCTION]
    for title, folder in PARTS.items():
        rows = ["| Header | Topic |", "|---|---|"]
        for path, found in headers.items():
            if path.is_relative_to(ROOT / folder):
                first_sentence = re.split(r"(?<=\.) (?=[A-Z<`]|hge)", " ".join(found[0].comment.split()))[0]
                rows.append(f"| [{path.name}](reference/{path.stem}.md) | {prose(first_sentence, {}, 'reference/')} |")
        parts += [f"## {title}", f"`#include <hge/{folder}.h>` includes all that a game needs of these.", "\n".join(rows)]
    return "\n\n".join(parts) + "\n"


def pages(headers: dict[pathlib.Path, list[Entry]]) -> dict[pathlib.Path, str]:
    pages_of_names = {entry.name: f"{path.stem}.md" for path, found in headers.items() for entry in found if entry.name}
    made = {DOCS / f"reference/{path.stem}.md": page(path, found, pages_of_names) for path, found in headers.items()}
    return {DOCS / "reference.md": index(headers), **made}


def main() -> int:
    headers = public_headers()
    if "--check" not in sys.argv[1:]:
        (DOCS / "reference").mkdir(exist_ok=True)
        for old in DOCS.glob("reference/*.md"):
            old.unlink()
        for path, text in pages(headers).items():
            path.write_bytes(text.encode())
    found = list(faults(headers))
    sys.stderr.writelines(fault + "\n" for fault in found)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
