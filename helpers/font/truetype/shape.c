// From characters to glyphs: directions, scripts and faces, then HarfBuzz for each run that has
// one of each.
#include "helpers/font/truetype/face.h"

#include "helpers/font/truetype/bidi.h"
#include "helpers/font/truetype/installed.h"

#include <hge/system.h>

enum {
    KEYCAP = 0x20E3
};

// What a character is shaped with.
typedef struct Choice {
    int plain_face, face; // without its emphasis, and with it
    hb_script_t script;
} Choice;

// Room for one paragraph.
static hb_buffer_t *buffer;
static ARRAY(Choice) choices;
static ARRAY(signed char) levels;

void hge_shaper_free(void)
{
    hb_buffer_destroy(buffer);
    buffer = NULL;
    ARRAY_FREE(choices);
    ARRAY_FREE(levels);
    hge_bidi_free();
    hge_installed_free();
}

static bool make_room(int count)
{
    buffer = buffer ? buffer : hb_buffer_create();
    return ARRAY_RESERVE(choices, count) && ARRAY_RESERVE(levels, count);
}

static const Face *face_at(const Faces *faces, int index)
{
    return hge_faces_uses(faces)[index].face;
}

static uint32_t character_at(const Paragraph *paragraph, int index)
{
    return index >= 0 && index < paragraph->count ? paragraph->characters.items[index] : 0;
}

static bool is_shown_as_emoji(const Paragraph *paragraph, int index)
{
    uint32_t next = character_at(paragraph, index + 1);
    return next != TEXT_SELECTOR &&
           (next == EMOJI_SELECTOR || next == KEYCAP || is_skin_tone(next) ||
            hge_is_emoji(character_at(paragraph, index)));
}

static bool is_unseen(uint32_t character)
{
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character) <=
               HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
           is_within(character, 0xFE00, 0xFE0F) || is_within(character, 0xE0100, 0xE01EF);
}

// Spaces, punctuation and accents stay in the face of what comes before them. An emoji does not,
// unless it is joined on, and nor does the text that follows one.
static bool stays_in_face(const Face *face, const Paragraph *paragraph, int index)
{
    uint32_t character = character_at(paragraph, index);
    bool is_joined_on = character == KEYCAP || is_skin_tone(character) ||
                        character_at(paragraph, index - 1) == ZERO_WIDTH_JOINER;
    return face_has(face, character) &&
           (is_joined_on || (!face->has_colors && !is_shown_as_emoji(paragraph, index)));
}

// A keycap is a digit and a frame, which must come from one face.
static int face_for(Faces *faces, const Paragraph *paragraph, int index)
{
    uint32_t character = character_at(paragraph, index);
    int frame = index + 1 + (character_at(paragraph, index + 1) == EMOJI_SELECTOR);
    if (character_at(paragraph, frame) == KEYCAP) {
        int face = hge_face_for(faces, KEYCAP, true);
        if (face_has(face_at(faces, face), character))
            return face;
    }
    return hge_face_for(faces, character, is_shown_as_emoji(paragraph, index));
}

static Choice choose(Faces *faces, const Paragraph *paragraph, int index)
{
    const Letter *letter = &paragraph->letters.items[index];
    const Choice *previous = index && !letter[-1].is_icon ? &choices.items[index - 1] : NULL;
    uint32_t character = character_at(paragraph, index);
    if (letter->is_icon || is_unseen(character))
        return previous ? *previous : (Choice){.script = HB_SCRIPT_COMMON};
    Choice choice = {.script = hb_unicode_script(hb_unicode_funcs_get_default(), character)};
    bool is_neutral =
        previous && (choice.script == HB_SCRIPT_COMMON || choice.script == HB_SCRIPT_INHERITED);
    choice.script = is_neutral ? previous->script : choice.script;
    bool stays =
        is_neutral && stays_in_face(face_at(faces, previous->plain_face), paragraph, index);
    if (stays && letter->emphasis == letter[-1].emphasis &&
        face_has(face_at(faces, previous->face), character))
        return *previous;
    choice.plain_face = stays ? previous->plain_face : face_for(faces, paragraph, index);
    choice.face = hge_face_with_emphasis(faces, choice.plain_face, letter->emphasis, character);
    return choice;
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

// Characters that have one face, script and direction.
typedef struct Run {
    int first, end;
    const Face *face;
    bool is_joined;
} Run;

// Leaves the glyphs in the buffer, in reading order.
static void shape_run(const Paragraph *paragraph, const Run *run, bool tracked)
{
    static const hb_feature_t no_ligatures[] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
    bool right_to_left = levels.items[run->first] % 2;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, paragraph->characters.items, paragraph->count, (unsigned)run->first,
                        run->end - run->first);
    hb_buffer_set_direction(buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, choices.items[run->first].script);
    hb_buffer_set_language(buffer, hb_language_from_string(hgeSystem_GetLanguage(), -1));
    // Some emoji fonts make their flags and families with ligatures.
    bool parts_ligatures = tracked && !run->is_joined && !run->face->has_colors;
    hb_shape(run->face->shaper, buffer, no_ligatures, parts_ligatures ? COUNT_OF(no_ligatures) : 0);
    if (right_to_left)
        hb_buffer_reverse(buffer);
}

// A glyph with no size yet, for the characters from `first` up to `end`.
static Placed placed_for(const Paragraph *paragraph, int first, int end)
{
    const Letter *letters = paragraph->letters.items;
    return (Placed){.id = NO_GLYPH,
                    .start = letters[first].offset,
                    .end = letters[end].offset,
                    .face = (uint16_t)choices.items[first].face,
                    .level = (uint8_t)levels.items[first],
                    .break_after = (uint8_t)paragraph->breaks.items[max_int(end, 1) - 1],
                    .is_space = character_at(paragraph, first) == ' ',
                    .is_soft_hyphen = character_at(paragraph, first) == SOFT_HYPHEN,
                    .is_icon = letters[first].is_icon};
}

static float advance_in(const Face *face, hb_position_t units, float em)
{
    return (float)units * (em / face->units_per_em) + (units ? face->thickening * em : 0);
}

static void add_glyphs(const Paragraph *paragraph, const Run *run, float em, PlacedGlyphs *glyphs)
{
    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    float unit = em / run->face->units_per_em;
    for (unsigned i = 0, after = 0; i < count; i++) {
        unsigned cluster = infos[i].cluster;
        while (after < count && (after <= i || infos[after].cluster == cluster))
            after++;
        Placed placed = placed_for(paragraph, (int)cluster,
                                   after < count ? (int)infos[after].cluster : run->end);
        placed.id = infos[i].codepoint;
        placed.advance = advance_in(run->face, positions[i].x_advance, em);
        placed.shift_x = (float)positions[i].x_offset * unit;
        placed.shift_y = -(float)positions[i].y_offset * unit;
        placed.break_after = after == i + 1 ? placed.break_after : BREAK_NEVER;
        placed.is_missing = placed.id == 0;
        placed.is_joined = run->is_joined && is_letter(character_at(paragraph, (int)cluster));
        (void)ARRAY_PUSH(*glyphs, placed);
    }
}

static bool continues_run(const Paragraph *paragraph, int index)
{
    const Choice *choice = &choices.items[index];
    return !paragraph->letters.items[index].is_icon && choice->face == choice[-1].face &&
           choice->script == choice[-1].script && levels.items[index] == levels.items[index - 1];
}

bool hge_faces_shape(Faces *faces, const Paragraph *paragraph, float em, bool tracked,
                     PlacedGlyphs *glyphs)
{
    if (!paragraph->count || !make_room(paragraph->count))
        return false;
    for (int i = 0; i < paragraph->count; i++)
        choices.items[i] = choose(faces, paragraph, i);
    bool right_to_left =
        hge_bidi_find_levels(paragraph->characters.items, paragraph->count, levels.items);
    for (int first = 0, end = 1; first < paragraph->count; first = end++) {
        if (paragraph->letters.items[first].is_icon) {
            (void)ARRAY_PUSH(*glyphs, placed_for(paragraph, first, end));
            continue;
        }
        while (end < paragraph->count && continues_run(paragraph, end))
            end++;
        const Choice *choice = &choices.items[first];
        const Run run = {first, end, face_at(faces, choice->face), letters_touch(choice->script)};
        shape_run(paragraph, &run, tracked);
        add_glyphs(paragraph, &run, em, glyphs);
    }
    return right_to_left;
}

Placed hge_faces_hyphen(Faces *faces, float em, Placed soft_hyphen)
{
    Placed hyphen = soft_hyphen;
    if (!face_has(face_at(faces, hyphen.face), '-'))
        hyphen.face = (uint16_t)hge_face_for(faces, '-', false);
    const Face *face = face_at(faces, hyphen.face);
    hyphen.id = FT_Get_Char_Index(face->glyphs, '-');
    hyphen.advance = advance_in(face, hb_font_get_glyph_h_advance(face->shaper, hyphen.id), em);
    return hyphen;
}
