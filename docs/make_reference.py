"""Prints the API reference, which is the public headers' comments and declarations as Markdown."""
import pathlib
import re
import sys
from collections.abc import Iterator

ROOT = pathlib.Path(__file__).resolve().parents[1]
PARTS = {"The core": "hge", "The helpers": "helpers"}
NOT_TOPICS = {"api.h", "hge.h", "helpers.h"}
COMMENT = re.compile(r"^/\*\*?(?!<)(.*?)\*/\n", re.DOTALL | re.MULTILINE)
CODE_IN_PROSE = re.compile(r"`[^`]*`|\b(?:hge[A-Z]|HGEK?_)[\w.]*[\w*](?:\(\)|=1)?|\bhge/(\w+)\.h")


def mark_code(found: re.Match[str]) -> str:
    if found[1]:
        return f"[`{found[0]}`](#{found[1]}h)"
    return found[0] if found[0].startswith("`") else f"`{found[0]}`"


def prose(comment: str) -> str:
    text = re.sub(r"^ \* {0,2}", "", comment.strip(), flags=re.MULTILINE)
    lines = text.replace("@return", "**Returns**").splitlines()
    return "\n".join(line if line.startswith("    ") else CODE_IN_PROSE.sub(mark_code, line) for line in lines)


def code(declarations: str) -> str:
    text = re.sub(r" HGE_PRINTF\(.*?\)", "", re.sub(r"\n {4}HGE_PRINTF", " HGE_PRINTF", declarations))
    text = re.sub(r"(?m)^HGE_API (.*(?:\n {8,}.*)*)", lambda found: found[1].replace("\n" + " " * 8, "\n"), text)
    return f"```c\n{text.strip()}\n```"


def entries(body: str) -> Iterator[str]:
    """Each group of declarations, and then the comment that stands above it in the header."""
    pieces = COMMENT.split(re.sub(r"(?m)^#.*\n", "", body))
    for comment, declarations in zip(["", *pieces[1::2]], pieces[0::2]):
        described, *rest = re.split(r"\n\n(?=\S)", "\n" + declarations, maxsplit=1)
        yield from [code(described)] * bool(described.strip())
        yield from [prose(comment)] * bool(comment)
        yield from (code(part) for part in rest if part.strip())


def section(header: pathlib.Path) -> str:
    _, summary, body = COMMENT.split(header.read_text(encoding="utf-8"), maxsplit=1)
    return "\n\n".join([f"### {header.name}", prose(summary), *entries(body)])


def reference() -> str:
    contents, sections = [], []
    for title, folder in PARTS.items():
        headers = [path for path in sorted(ROOT.glob(f"{folder}/include/hge/*.h")) if path.name not in NOT_TOPICS]
        links = ", ".join(f"[{path.stem}](#{path.stem}h)" for path in headers)
        contents.append(f"- {title}, all in `<hge/{folder}.h>`: {links}")
        sections += [f"## {title}", *map(section, headers)]
    introduction = (
        "`./dev api` makes this page from the headers. Call everything from the main thread, unless it says\n"
        "otherwise. [The API's rules](architecture.md#the-apis-rules) hold throughout."
    )
    return "\n\n".join(["# API reference", introduction, "\n".join(contents), *sections]) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(reference().encode())
