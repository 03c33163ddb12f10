"""Writes a file as a C array with a zero after it, named after the file: embed.py lit.frag lit.frag.h"""
import pathlib
import sys


def main(source: pathlib.Path, header: pathlib.Path) -> None:
    values = ", ".join(str(byte) for byte in source.read_bytes() + b"\0")
    element = "unsigned char" if source.suffix == ".compiled" else "char"
    header.write_text(f"static const {element} {source.name.replace('.', '_')}[] = {{{values}}};\n")


main(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]))
