"""Prints how many test cases passed and failed, from Meson's testlog.json."""
import json
import re
import sys


def count(path: str) -> tuple[int, int]:
    passed = failed = 0
    with open(path, encoding="utf-8") as log:
        for line in log:
            program = json.loads(line)
            cases = re.findall(r"^(not )?ok \d+(?!.*# SKIP)", program["stdout"], re.MULTILINE)
            passed += cases.count("")
            # A crash fails a program without failing any of its cases.
            failed += max(cases.count("not "), program["result"] not in ("OK", "SKIP"))
    return passed, failed


print(*count(sys.argv[1]))
