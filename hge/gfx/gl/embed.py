"""Writes a shader's text as a C array, named after its file: embed.py lit.frag lit.frag.h"""
import pathlib
import sys


def main(source: pathlib.Path, header: pathlib.Path) -> None:
    values = ", ".join(str(byte) for byte in source.read_bytes() + b"\0")
    header.write_text(f"static const char {source.name.replace('.', '_')}[] = {{{values}}};\n")


main(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]))
