// The order of text in web games that leave out FriBidi, against FriBidi itself.
#include "helpers/font/truetype/bidi.h"

#include <hge/random.h>

#include <fribidi.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static void controls_embed_override_and_isolate_text(void **state)
{
    (void)state;
    // [ and ] stand for RLE and PDF, ! for RLO, < > and ? for LRI, RLI and FSI, and / for PDI.
    static const char controls[] = "[]!<>?/A";
    static const uint32_t meanings[] = {0x202B, 0x202C, 0x202E, 0x2066,
                                        0x2067, 0x2068, 0x2069, 0x5D0};
    static const char *const cases[][2] = {
        {"?A/: 3 a", "01000000"}, // a player's name does not take the number with it
        {"A <a b./ A", "1112222111"}, {"a!bc]d", "001110"},     {"a [b.] c", "00021100"},
        {"a>b./.", "002100"},         {"a>[A/b]c", "00030000"}, {"/]A.", "1111"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        uint32_t text[16];
        signed char levels[16];
        char shown[16] = "";
        const int count = (int)strlen(cases[i][0]);
        for (int at = 0; at < count; at++) {
            const char *control = strchr(controls, cases[i][0][at]);
            text[at] = control ? meanings[control - controls] : (uint32_t)cases[i][0][at];
        }
        hge_bidi_find_levels(text, count, levels);
        for (int at = 0; at < count; at++)
            shown[at] = (char)('0' + levels[at]);
        assert_string_equal(shown, cases[i][1]);
    }
    hge_bidi_free();
}

static void random_text_gets_the_same_levels_as_from_fribidi(void **state)
{
    (void)state;
    static const uint32_t alphabet[] =
        U"aZé漢אבبيދ012٣٤۵ +-,.:/%$€#!?\"…[]()\u064E\u0301\u200E\u200F😀    ";
    hgeRandom random = hgeRandom_Make(18);
    for (int round = 0; round < 50000; round++) {
        uint32_t text[24], types[24], brackets[24];
        signed char ours[24], theirs[24];
        const int count = hgeRandom_NextInt(&random, 1, 24);
        bool has_right = false;
        for (int i = 0; i < count; i++) {
            text[i] = alphabet[hgeRandom_NextInt(&random, 0, (int)(sizeof alphabet / 4) - 2)];
            types[i] = fribidi_get_bidi_type(text[i]);
            if (types[i] == FRIBIDI_TYPE_NSM && (!i || !FRIBIDI_IS_LETTER(types[i - 1])))
                types[i] = fribidi_get_bidi_type(text[i] = 'a'); // accents stand on letters
            has_right |= FRIBIDI_IS_RTL(types[i]) != 0;
        }
        FriBidiParType direction = FRIBIDI_PAR_ON;
        fribidi_get_bracket_types(text, count, types, brackets);
        assert_true(
            fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, theirs));
        assert_int_equal(hge_bidi_find_levels(text, count, ours), FRIBIDI_IS_RTL(direction) != 0);
        for (int i = 0; has_right && i < count; i++) {
            if (ours[i] != theirs[i])
                fail_msg("round %d: level %d, not %d, at %d of %d", round, ours[i], theirs[i], i,
                         count);
        }
    }
    hge_bidi_free();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_embed_override_and_isolate_text),
        cmocka_unit_test(random_text_gets_the_same_levels_as_from_fribidi)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
