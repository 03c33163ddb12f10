#!/bin/sh
# Prints a linker script that leaves room around each global of libraries compiled with
# -fdata-sections, so that overrunning one harms no other.
set -eu
symbols=$(nm --defined-only "$@")

place() {
    echo "SECTIONS { .game$1 : {"
    echo '  . += 16384;'
    echo "$symbols" | awk -v kind="$2" -v section="$1" '
        NF == 3 && toupper($2) == kind && !seen[$3]++ { printf "  *(\"%s.%s\") . += 4096;\n", section, $3 }'
    echo "  . += 65536; $3"
    echo "} } INSERT AFTER $1;"
}

place .data D ''
place .bss B 'hge_program_end = .;'
