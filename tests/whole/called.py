"""Every public function is called by a test.

The compiled tests are asked which symbols they need, so a name in a comment, or in a test that is
never run and therefore dropped by the compiler, does not count. Nor do calls from within the library.
"""
import json
import sys

from harness import BUILD, SOURCE, main, run

sys.path.append(str(SOURCE / "docs"))
import make_reference

TEST_FOLDERS = [SOURCE / "tests" / name for name in ("unit", "support", "whole")]


def every_public_function_is_called_by_a_test():
    objects = [BUILD / step["output"] for step in json.loads((BUILD / "compile_commands.json").read_text())
               if (BUILD / step["file"]).resolve().parent in TEST_FOLDERS]
    called = set(run("nm", "--undefined-only", *objects).stdout.split())
    public = {entry.name: header.name for header, entries in make_reference.public_headers().items()
              for entry in entries if entry.code.startswith("HGE_API")}
    assert len(public) > 500
    untested = [f"{header}: {name}" for name, header in public.items() if name not in called]
    assert not untested, f"no test calls these {len(untested)}:\n" + "\n".join(untested)


main([(every_public_function_is_called_by_a_test,)])
