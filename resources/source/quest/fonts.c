// The game's lettering, at three sizes.
#include "canvas.h"
#include "quest.h"

#include <stdio.h>
#include <string.h>

enum {
    ROWS = 9
};

// A character, then its rows from the top.
static const char *const glyphs[] = {
    "  ..",
    "! # # # # # . #",
    "\" #.# #.#",
    "# .#.#. .#.#. ##### .#.#. ##### .#.#. .#.#.",
    "$ ..#.. .#### #.#.. .###. ..#.# ####. ..#..",
    "% ##..# ##..# ...#. ..#.. .#... #..## #..##",
    "& .##.. #..#. #.#.. .#... #.#.# #..#. .##.#",
    "' # #",
    "( .# #. #. #. #. #. .#",
    ") #. .# .# .# .# .# #.",
    "* ... #.# .#. #.#",
    "+ ..... ..#.. ..#.. ##### ..#.. ..#..",
    ", .. .. .. .. .. .. .# #.",
    "- .... .... .... ####",
    ". . . . . . . #",
    "/ ..# ..# .#. .#. .#. #.. #..",
    "0 .###. #...# #...# #...# #...# #...# .###.",
    "1 ..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
    "2 .###. #...# ....# ...#. ..#.. .#... #####",
    "3 .###. #...# ....# ..##. ....# #...# .###.",
    "4 ...#. ..##. .#.#. #..#. ##### ...#. ...#.",
    "5 ##### #.... ####. ....# ....# #...# .###.",
    "6 .###. #.... #.... ####. #...# #...# .###.",
    "7 ##### ....# ...#. ..#.. ..#.. ..#.. ..#..",
    "8 .###. #...# #...# .###. #...# #...# .###.",
    "9 .###. #...# #...# .#### ....# ....# .###.",
    ": . . # . . . #",
    "; .. .. .# .. .. .. .# #.",
    "< ... ..# .#. #.. .#. ..#",
    "= .... .... #### .... ####",
    "> ... #.. .#. ..# .#. #..",
    "? .###. #...# ....# ..##. ..#.. ..... ..#..",
    "@ .###. #...# #.### #.#.# #.### #.... .###.",
    "A .###. #...# #...# ##### #...# #...# #...#",
    "B ####. #...# #...# ####. #...# #...# ####.",
    "C .###. #...# #.... #.... #.... #...# .###.",
    "D ####. #...# #...# #...# #...# #...# ####.",
    "E ##### #.... #.... ####. #.... #.... #####",
    "F ##### #.... #.... ####. #.... #.... #....",
    "G .###. #...# #.... #..## #...# #...# .####",
    "H #...# #...# #...# ##### #...# #...# #...#",
    "I ### .#. .#. .#. .#. .#. ###",
    "J ...# ...# ...# ...# ...# #..# .##.",
    "K #...# #..#. #.#.. ##... #.#.. #..#. #...#",
    "L #.... #.... #.... #.... #.... #...# #####",
    "M #.....# ##...## #.#.#.# #..#..# #.....# #.....# #.....#",
    "N #...# ##..# #.#.# #..## #...# #...# #...#",
    "O .###. #...# #...# #...# #...# #...# .###.",
    "P ####. #...# #...# ####. #.... #.... #....",
    "Q .###. #...# #...# #...# #.#.# #..#. .##.#",
    "R ####. #...# #...# ####. #.#.. #..#. #...#",
    "S .###. #...# #.... .###. ....# #...# .###.",
    "T ##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
    "U #...# #...# #...# #...# #...# #...# .###.",
    "V #...# #...# #...# #...# .#.#. .#.#. ..#..",
    "W #.....# #.....# #..#..# #..#..# #..#..# #..#..# .##.##.",
    "X #...# #...# .#.#. ..#.. .#.#. #...# #...#",
    "Y #...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
    "Z ##### ....# ...#. ..#.. .#... #.... #####",
    "[ ## #. #. #. #. #. ##",
    "\\ #.. #.. .#. .#. .#. ..# ..#",
    "] ## .# .# .# .# .# ##",
    "_ .... .... .... .... .... .... .... ####",
    "a .... .... .##. ...# .### #..# .###",
    "b #... #... ###. #..# #..# #..# ###.",
    "c .... .... .### #... #... #... .###",
    "d ...# ...# .### #..# #..# #..# .###",
    "e .... .... .##. #..# #### #... .###",
    "f .## #.. ### #.. #.. #.. #..",
    "g .... .... .### #..# #..# #..# .### ...# .##.",
    "h #... #... ###. #..# #..# #..# #..#",
    "i # . # # # # #",
    "j .# .. .# .# .# .# .# .# #.",
    "k #... #... #..# #.#. ##.. #.#. #..#",
    "l #. #. #. #. #. #. .#",
    "m ....... ....... ###.##. #..#..# #..#..# #..#..# #..#..#",
    "n .... .... ###. #..# #..# #..# #..#",
    "o .... .... .##. #..# #..# #..# .##.",
    "p .... .... ###. #..# #..# #..# ###. #... #...",
    "q .... .... .### #..# #..# #..# .### ...# ...#",
    "r .... .... #.## ##.. #... #... #...",
    "s .... .... .### #... .##. ...# ###.",
    "t .#.. .#.. #### .#.. .#.. .#.. ..##",
    "u .... .... #..# #..# #..# #..# .###",
    "v ..... ..... #...# #...# .#.#. .#.#. ..#..",
    "w ..... ..... #...# #...# #.#.# #.#.# .#.#.",
    "x ..... ..... #...# .#.#. ..#.. .#.#. #...#",
    "y .... .... #..# #..# #..# #..# .### ...# .##.",
    "z .... .... #### ...# .##. #... ####",
    "Ä #...# .###. #...# #...# ##### #...# #...#",
    "Ö #...# .###. #...# #...# #...# #...# .###.",
    "Ü #...# ..... #...# #...# #...# #...# .###.",
    "ß .##. #..# #..# #.#. #..# #..# #.#.",
    "ä #..# .... .##. ...# .### #..# .###",
    "ö #..# .... .##. #..# #..# #..# .##.",
    "ü #..# .... #..# #..# #..# #..# .###",
    "é ..#. .#.. .##. #..# #### #... .###",
};

static int width_of(const char *rows)
{
    return (int)strcspn(rows, " ");
}

// Each doubling of the size rounds off the steps of a diagonal.
static bool is_ink(const char *rows, int scale, int x, int y)
{
    if (x < 0 || y < 0)
        return false;
    if (scale == 1) {
        int place = y * (width_of(rows) + 1) + x;
        return x < width_of(rows) && place < (int)strlen(rows) && rows[place] == '#';
    }
    int half = scale / 2, across = x % 2 * 2 - 1, down = y % 2 * 2 - 1;
    x /= 2;
    y /= 2;
    bool beside = is_ink(rows, half, x + across, y), above = is_ink(rows, half, x, y + down);
    bool corner = beside == above && beside != is_ink(rows, half, x - across, y) &&
                  above != is_ink(rows, half, x, y - down);
    return corner ? beside : is_ink(rows, half, x, y);
}

// The larger sizes are bolder too.
static bool is_stroke(const char *rows, int scale, int x, int y)
{
    return is_ink(rows, scale, x, y) || is_ink(rows, scale, x - scale / 2, y);
}

static uint32_t color_at(const char *rows, int scale, int x, int y)
{
    if (is_stroke(rows, scale, x, y)) {
        uint32_t gold = mix(0xFFF0B0, 0xF07828, (float)y / (float)(7 * scale));
        if (!is_stroke(rows, scale, x, y - 1))
            gold = mix(gold, 0xFFFFFF, 0.6f);
        return 0xFF000000 | (scale == 1 ? 0xFFFFFF : gold);
    }
    for (int depth = 1; depth <= scale / 2; depth++) {
        if (is_stroke(rows, scale, x, y - depth))
            return 0xFF802830;
    }
    for (int i = 0; i < 3 * (3 + scale / 2); i++) {
        if (is_stroke(rows, scale, x + i % 3 - 1, y + 1 - i / 3))
            return 0xFF0C0A14;
    }
    return 0;
}

static bool make_font(const char *name, int scale)
{
    char path[32];
    snprintf(path, sizeof path, "%s.fnt", name);
    int height = ROWS * scale + 2 + scale / 2, cell = 8 * scale + 2;
    hgeImage *sheet = hgeImage_Create(16 * cell, (COUNT(glyphs) + 15) / 16 * height);
    FILE *file = sheet ? fopen(path, "w") : NULL;
    snprintf(path, sizeof path, "%s.png", name);
    if (file)
        fprintf(file, "[HGEFONT]\n\nBitmap=%s\n\n", path);
    for (int i = 0; file && i < COUNT(glyphs); i++) {
        const char *rows = strchr(glyphs[i] + 1, ' ') + 1;
        int left = i % 16 * cell, top = i / 16 * height;
        int width = width_of(rows) * scale + scale / 2 + 2;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++)
                sheet->pixels[(top + y) * sheet->width + left + x] =
                    color_at(rows, scale, x - 1, y - 1);
        }
        fprintf(file, "Char=\"%.*s\",%d,%d,%d,%d,0,%d\n", (int)(rows - glyphs[i] - 1), glyphs[i],
                left, top, width, height, scale / 2 - 1);
    }
    bool saved = file && fclose(file) == 0 && hgeImage_Save(sheet, path);
    hgeImage_Destroy(sheet);
    return saved;
}

bool make_fonts(void)
{
    return make_font("small", 1) && make_font("heading", 2) && make_font("logo", 4);
}
