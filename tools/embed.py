"""Writes the C file that holds the files of embedded.h. usage: embed.py OUTPUT FILE..."""
import pathlib
import sys


def as_c(paths: list[pathlib.Path]) -> str:
    arrays = [f"static const unsigned char file_{number}[] = {{{''.join(f'{byte},' for byte in path.read_bytes())}0}};"
              for number, path in enumerate(paths)]
    entries = [f'{{"{path.name}", (const char *)file_{number}, sizeof file_{number} - 1}},'
               for number, path in enumerate(paths)]
    return "\n".join(['#include "embedded.h"', *arrays, "const Embedded embedded_files[] = {", *entries, "{0}};", ""])


pathlib.Path(sys.argv[1]).write_text(as_c([pathlib.Path(name) for name in sys.argv[2:]]), encoding="utf-8")
