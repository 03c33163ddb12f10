// From characters to glyphs: directions, scripts and faces, then HarfBuzz for each run that has
// one of each.
#include "helpers/font/truetype/faces.h"

#include "helpers/font/truetype/line_breaks.h"
#include "hge/base/common.h"
#include "hge/base/utf8.h"

#include <hge/system.h>

#include <fribidi.h>

enum {
    SOFT_HYPHEN = 0xAD,
    ZERO_WIDTH_SPACE = 0x200B
};

static bool make_room(Faces *faces, int count)
{
    return ARRAY_RESERVE(faces->characters, count) && ARRAY_RESERVE(faces->letters, count) &&
           ARRAY_RESERVE(faces->bidi_types, count) && ARRAY_RESERVE(faces->brackets, count) &&
           ARRAY_RESERVE(faces->levels, count) && ARRAY_RESERVE(faces->breaks, count);
}

// Spaces, punctuation and accents belong with what comes before them, if its face has them.
static Letter classify(Faces *faces, uint32_t character, const Letter *previous)
{
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    hb_script_t script = hb_unicode_script(unicode, character);
    bool neutral = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
    bool unseen =
        hb_unicode_general_category(unicode, character) <= HB_UNICODE_GENERAL_CATEGORY_FORMAT;
    if (previous &&
        (unseen ||
         (neutral && FT_Get_Char_Index(faces->faces.items[previous->face].outlines, character))))
        return *previous;
    return (Letter){.face = unseen ? 0 : hge_face_for(faces, character),
                    .script = neutral && previous ? previous->script : script};
}

// HarfBuzz hides the characters that only format text, but gives control characters a box.
static uint32_t without_controls(uint32_t character)
{
    if (character == '\t')
        return ' ';
    return is_control_character(character) ? ZERO_WIDTH_SPACE : character;
}

static int read_letters(Faces *faces, const char *text, int start, int end)
{
    Letter *letters = faces->letters.items;
    int count = 0;
    for (const char *at = text + start; at < text + end; count++) {
        int offset = (int)(at - text);
        uint32_t character = hge_utf8_next(&at);
        faces->characters.items[count] = without_controls(character);
        letters[count] =
            classify(faces, faces->characters.items[count], count ? &letters[count - 1] : NULL);
        letters[count].offset = offset;
    }
    letters[count].offset = end;
    return count;
}

static bool find_levels(Faces *faces, int count)
{
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(faces->characters.items, count, faces->bidi_types.items);
    // FriBidi allocates, which text with no right-to-left letter in it can do without.
    uint32_t all_types = 0;
    for (int i = 0; i < count; i++) {
        all_types |= faces->bidi_types.items[i];
        faces->levels.items[i] = 0;
    }
    if (!FRIBIDI_IS_RTL(all_types))
        return false;
    fribidi_get_bracket_types(faces->characters.items, count, faces->bidi_types.items,
                              faces->brackets.items);
    return fribidi_get_par_embedding_levels_ex(faces->bidi_types.items, faces->brackets.items,
                                               count, &direction, faces->levels.items) &&
           FRIBIDI_IS_RTL(direction);
}

static bool letters_touch(hb_script_t script)
{
    static const hb_script_t scripts[] = {
        HB_SCRIPT_ARABIC,     HB_SCRIPT_SYRIAC,   HB_SCRIPT_NKO,     HB_SCRIPT_MANDAIC,
        HB_SCRIPT_MONGOLIAN,  HB_SCRIPT_PHAGS_PA, HB_SCRIPT_ADLAM,   HB_SCRIPT_HANIFI_ROHINGYA,
        HB_SCRIPT_DEVANAGARI, HB_SCRIPT_BENGALI,  HB_SCRIPT_GURMUKHI};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        if (scripts[i] == script)
            return true;
    }
    return false;
}

static bool is_letter(uint32_t character)
{
    hb_unicode_general_category_t category =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return category >= HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER &&
           category <= HB_UNICODE_GENERAL_CATEGORY_UPPERCASE_LETTER;
}

static void shape_run(Faces *faces, int first, int end, int count, bool tracked,
                      PlacedGlyphs *glyphs)
{
    const Letter *letters = faces->letters.items;
    const Face *face = &faces->faces.items[letters[first].face];
    int level = (unsigned char)faces->levels.items[first];
    hb_buffer_t *buffer = faces->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, faces->characters.items, count, (unsigned)first, end - first);
    hb_buffer_set_direction(buffer, level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, letters[first].script);
    hb_buffer_set_language(buffer, hb_language_from_string(hgeSystem_GetLanguage(), -1));
    static const hb_feature_t no_ligatures[] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
    bool joined = letters_touch(letters[first].script);
    hb_shape(face->shaper, buffer, no_ligatures, tracked && !joined ? COUNT_OF(no_ligatures) : 0);
    if (level % 2)
        hb_buffer_reverse(buffer);

    unsigned glyph_count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &glyph_count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    float unit = faces->em / (float)face->outlines->units_per_EM;
    for (unsigned i = 0, after = 0; i < glyph_count; i++) {
        unsigned cluster = infos[i].cluster;
        while (after < glyph_count && (after <= i || infos[after].cluster == cluster))
            after++;
        int next = after < glyph_count ? (int)infos[after].cluster : end;
        uint32_t character = faces->characters.items[cluster];
        (void)ARRAY_PUSH(*glyphs, (Placed){.id = infos[i].codepoint,
                                           .face = letters[first].face,
                                           .start = letters[cluster].offset,
                                           .end = letters[next].offset,
                                           .level = level,
                                           .advance = (float)positions[i].x_advance * unit,
                                           .shift_x = (float)positions[i].x_offset * unit,
                                           .shift_y = (float)-positions[i].y_offset * unit,
                                           .may_break_after = after == i + 1 && next > 0 &&
                                                              faces->breaks.items[next - 1],
                                           .is_space = character == ' ',
                                           .is_soft_hyphen = character == SOFT_HYPHEN,
                                           .is_joined = joined && is_letter(character)});
    }
}

bool hge_faces_shape(Faces *faces, const char *text, int start, int end, bool tracked,
                     PlacedGlyphs *glyphs)
{
    if (start == end || !make_room(faces, end - start + 1))
        return false;
    int count = read_letters(faces, text, start, end);
    bool right_to_left = find_levels(faces, count);
    hge_find_line_breaks(faces->characters.items, count, faces->breaks.items);
    const Letter *letters = faces->letters.items;
    for (int first = 0, next = 1; first < count; first = next++) {
        while (next < count && letters[next].face == letters[first].face &&
               letters[next].script == letters[first].script &&
               faces->levels.items[next] == faces->levels.items[first])
            next++;
        shape_run(faces, first, next, count, tracked, glyphs);
    }
    return right_to_left;
}

Placed hge_faces_hyphen(Faces *faces, Placed soft_hyphen)
{
    Placed hyphen = soft_hyphen;
    if (!FT_Get_Char_Index(faces->faces.items[hyphen.face].outlines, '-'))
        hyphen.face = hge_face_for(faces, '-');
    const Face *face = &faces->faces.items[hyphen.face];
    hyphen.id = FT_Get_Char_Index(face->outlines, '-');
    hyphen.advance = (float)hb_font_get_glyph_h_advance(face->shaper, hyphen.id) * faces->em /
                     (float)face->outlines->units_per_EM;
    return hyphen;
}
