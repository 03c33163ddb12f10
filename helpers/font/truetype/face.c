// Opening a face in a weight and slant, which come from its axes if it is variable.
#include "helpers/font/truetype/face.h"

#include "helpers/font/font.h"
#include "hge/base/error.h"

#include FT_MULTIPLE_MASTERS_H
#include FT_TRUETYPE_TABLES_H

#include <math.h>

#define BOLD_THICKENING (1.0f / 24) // ems
#define ITALIC_DEGREES 12

enum {
    MOST_AXES = 64,
    FIXED_ONE = 1 << 16
};

static Face *all_faces;

static void close_face(Face *face)
{
    hb_blob_destroy(face->colr);
    hb_font_destroy(face->shaper);
    if (face->glyphs)
        FT_Done_Face(face->glyphs);
    hge_font_data_release(face->data);
    hge_free(face);
}

void hge_face_release(Face *face)
{
    if (!face || --face->users)
        return;
    Face **link = &all_faces;
    while (*link != face)
        link = &(*link)->next;
    *link = face->next;
    close_face(face);
}

static FT_Fixed on_axis(const FT_Var_Axis *axis, int value)
{
    FT_Fixed fixed = (FT_Fixed)value * FIXED_ONE;
    return fixed < axis->minimum ? axis->minimum : (fixed > axis->maximum ? axis->maximum : fixed);
}

// Moves `value` along the axis to the face's style.
static void choose_on_axis(Face *face, const FT_Var_Axis *axis, FT_Fixed *value)
{
    bool is_named_style = face->index >> 16; // as FreeType and fontconfig number them
    bool has_css_weights = axis->maximum >= 100L * FIXED_ONE; // Apple's old fonts count from 1
    if (axis->tag == FT_MAKE_TAG('w', 'g', 'h', 't') && has_css_weights) {
        if (face->style.weight || !is_named_style)
            *value = on_axis(axis, face->style.weight ? face->style.weight : REGULAR_WEIGHT);
        face->is_bold = *value >= (FT_Fixed)LIGHTEST_BOLD * FIXED_ONE;
    } else if (face->style.italic && !face->is_italic) {
        FT_Fixed upright = *value;
        if (axis->tag == FT_MAKE_TAG('i', 't', 'a', 'l'))
            *value = on_axis(axis, 1);
        else if (axis->tag == FT_MAKE_TAG('s', 'l', 'n', 't'))
            *value = on_axis(axis, -ITALIC_DEGREES);
        face->is_italic = *value != upright;
    }
}

static void set_axes(Face *face)
{
    FT_MM_Var *variable = NULL;
    if (!FT_HAS_MULTIPLE_MASTERS(face->glyphs) || FT_Get_MM_Var(face->glyphs, &variable) != 0)
        return;
    FT_UInt count = variable->num_axis < MOST_AXES ? variable->num_axis : MOST_AXES;
    FT_UInt named = (FT_UInt)face->index >> 16;
    FT_Fixed values[MOST_AXES];
    float for_shaper[MOST_AXES];
    for (FT_UInt i = 0; i < count; i++) {
        values[i] = named && named <= variable->num_namedstyles
                        ? variable->namedstyle[named - 1].coords[i]
                        : variable->axis[i].def;
        choose_on_axis(face, &variable->axis[i], &values[i]);
        for_shaper[i] = (float)values[i] / FIXED_ONE;
    }
    FT_Set_Var_Design_Coordinates(face->glyphs, count, values);
    hb_font_set_var_coords_design(face->shaper, for_shaper, count);
    FT_Done_MM_Var(hge_freetype(), variable);
}

static void make_shaper(Face *face)
{
    hb_blob_t *blob = hb_blob_create((const char *)face->data->bytes, (unsigned)face->data->size,
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, (unsigned)face->index & 0xFFFF);
    face->shaper = hb_font_create(tables);
    face->units_per_em = (float)hb_face_get_upem(tables);
    face->colr = hb_face_reference_table(tables, HB_TAG('C', 'O', 'L', 'R'));
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
}

// FreeType leaves the metrics out for a font that has only bitmaps.
static bool measure(Face *face)
{
    const TT_HoriHeader *header = FT_Get_Sfnt_Table(face->glyphs, FT_SFNT_HHEA);
    bool is_scalable = FT_IS_SCALABLE(face->glyphs);
    if (!is_scalable && !(header && FT_HAS_FIXED_SIZES(face->glyphs)))
        return false;
    face->ascent = (float)(is_scalable ? face->glyphs->ascender : header->Ascender);
    face->descent = (float)-(is_scalable ? face->glyphs->descender : header->Descender);
    face->ascent /= face->units_per_em;
    face->descent /= face->units_per_em;
    return face->ascent + face->descent > 0;
}

static void find_colors(const char *name, Face *face)
{
    face->has_colors = hb_blob_get_length(face->colr) > 0 ||
                       (FT_HAS_COLOR(face->glyphs) && FT_HAS_FIXED_SIZES(face->glyphs));
    FT_ULong length = 0;
    if (!face->has_colors &&
        FT_Load_Sfnt_Table(face->glyphs, FT_MAKE_TAG('S', 'V', 'G', ' '), 0, NULL, &length) == 0) {
        hge_warning_at((Place){.file = name}, "this font's colours are left out, as they are in "
                                              "SVG; look for a COLR or CBDT version of the font");
    }
}

static bool load(const char *name, Face *face)
{
    if (FT_New_Memory_Face(hge_freetype(), face->data->bytes, (FT_Long)face->data->size,
                           face->index, &face->glyphs) != 0 ||
        !FT_IS_SFNT(face->glyphs))
        return false;
    const TT_OS2 *os2 = FT_Get_Sfnt_Table(face->glyphs, FT_SFNT_OS2);
    face->is_bold = (face->glyphs->style_flags & FT_STYLE_FLAG_BOLD) ||
                    (os2 && os2->usWeightClass >= LIGHTEST_BOLD);
    face->is_italic = face->glyphs->style_flags & FT_STYLE_FLAG_ITALIC;
    make_shaper(face);
    set_axes(face);
    if (!measure(face))
        return false;
    find_colors(name, face);
    face->pixels_per_em = hge_find_pixel_grid(face->glyphs);
    face->is_slanted = face->style.italic && !face->is_italic && !face->has_colors;
    if (face->style.weight >= LIGHTEST_BOLD && !face->is_bold && !face->has_colors)
        face->thickening = face->pixels_per_em > 0 ? 1 / face->pixels_per_em : BOLD_THICKENING;
    return true;
}

Face *hge_face_open(const char *name, FontData *data, int index, FaceStyle style)
{
    for (Face *face = all_faces; face; face = face->next) {
        if (face->data == data && face->index == index && face->style.weight == style.weight &&
            face->style.italic == style.italic) {
            face->users++;
            return face;
        }
    }
    Face *face = NEW(Face);
    if (!face)
        return NULL;
    *face = (Face){data, index, style, hge_font_next_serial(), 1, .next = all_faces};
    data->users++;
    if (load(name, face))
        return all_faces = face;
    hge_error_in(name, "not a TrueType or OpenType font, or damaged");
    close_face(face);
    return NULL;
}
