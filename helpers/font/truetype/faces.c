// The faces of one font: those that the game named, their bold and italic styles, and those that
// are borrowed from the system.
#include "helpers/font/truetype/face.h"

#include "helpers/font/font.h"
#include "helpers/font/truetype/installed.h"
#include "hge/base/error.h"

#include <hge/resource.h>
#include <hge/system.h>

#include <math.h>

enum {
    MOST_FACES = 1024,
    LOANS = 4096
};

// Which installed face a character was last found in.
typedef struct Loan {
    uint32_t key; // 0 if there is none
    int use;
} Loan;

struct Faces {
    int users;
    uint32_t serial;
    FaceStyle style;
    ARRAY(FaceUse) uses;
    int named; // the first so many. The others are found again whenever these change.
    Loan *loans;
    uint64_t language; // a hash of the one that the loans suit
};

bool hge_family_exists(const char *family)
{
    InstalledFont font = hge_installed_family(family, (FaceStyle){0});
    bool exists = font.path;
    hge_free(font.path);
    return exists;
}

// Takes the bytes, which may be NULL.
static Face *open_bytes(const char *name, void *bytes, size_t size, int index, FaceStyle style)
{
    FontData *data = bytes ? hge_font_data_create(name, bytes, size) : NULL;
    Face *face = data ? hge_face_open(name, data, index, style) : NULL;
    hge_font_data_release(data);
    return face;
}

static Face *open_file(const char *filename, int index, FaceStyle style)
{
    size_t size = 0;
    void *bytes = hgeResource_Load(filename, &size);
    return open_bytes(filename, bytes, size, index, style);
}

static Face *open_family(const char *family, FaceStyle style)
{
    InstalledFont font = hge_installed_family(family, style);
    Face *face = font.path ? open_file(font.path, font.index, style) : NULL;
    hge_free(font.path);
    return face;
}

static void set_face(FaceUse *use, Face *face)
{
    use->face = face;
    use->serial = face->serial;
    use->has_layers = face->has_colors && FT_IS_SCALABLE(face->glyphs);
}

// Takes the face, which may be NULL. Returns its index, or -1.
static int add_use(Faces *faces, Face *face, const char *name, FaceOrigin origin)
{
    FaceUse use = {.name = face ? hge_copy_string(name) : NULL, .origin = origin};
    if (use.name && faces->uses.count < MOST_FACES) {
        set_face(&use, face);
        if (ARRAY_PUSH(faces->uses, use))
            return faces->uses.count - 1;
    }
    hge_free(use.name);
    hge_face_release(face);
    return -1;
}

static void keep_first(Faces *faces, int count)
{
    while (faces->uses.count > count) {
        FaceUse *use = &faces->uses.items[--faces->uses.count];
        hge_face_release(use->face);
        hge_free(use->name);
    }
    for (FaceUse *use = faces->uses.items; count && use < faces->uses.items + count; use++)
        memset(use->variants, 0, sizeof use->variants);
    hge_free(faces->loans);
    faces->loans = NULL;
    faces->serial = hge_font_next_serial();
}

static void reload(const char *filename, void *user)
{
    Faces *faces = user;
    for (int i = 0; i < faces->named; i++) {
        FaceUse *use = &faces->uses.items[i];
        Face *fresh = use->origin == FACE_FROM_FILE && strcmp(use->name, filename) == 0
                          ? open_file(filename, 0, faces->style)
                          : NULL;
        if (!fresh)
            continue;
        hge_face_release(use->face);
        set_face(use, fresh);
        keep_first(faces, faces->named);
    }
}

// Takes the face, which may be NULL.
static bool add_named(Faces *faces, Face *face, const char *name, FaceOrigin origin)
{
    for (int i = 0; face && i < faces->named; i++) {
        if (faces->uses.items[i].face == face && strcmp(faces->uses.items[i].name, name) == 0) {
            hge_face_release(face);
            return true;
        }
    }
    keep_first(faces, faces->named);
    if (add_use(faces, face, name, origin) < 0)
        return false;
    faces->named++;
    if (origin == FACE_FROM_FILE)
        hgeResource_Watch(name, reload, faces);
    return true;
}

bool hge_faces_add(Faces *faces, const char *name)
{
    if (!hgeResource_Exists(name) && hge_family_exists(name))
        return add_named(faces, open_family(name, faces->style), name, FACE_FROM_FAMILY);
    return add_named(faces, open_file(name, 0, faces->style), name, FACE_FROM_FILE);
}

Faces *hge_faces_create(const char *name, void *bytes, size_t size, FaceStyle style)
{
    FaceOrigin origin = bytes ? FACE_FROM_FILE : FACE_FROM_FAMILY;
    Face *face = bytes ? open_bytes(name, bytes, size, 0, style) : open_family(name, style);
    Faces *faces = face ? NEW(Faces) : NULL;
    if (!faces) {
        hge_face_release(face);
        return NULL;
    }
    *faces = (Faces){.users = 1, .style = style};
    if (add_named(faces, face, name, origin))
        return faces;
    hge_faces_release(faces);
    return NULL;
}

Faces *hge_faces_share(Faces *faces)
{
    faces->users++;
    return faces;
}

void hge_faces_release(Faces *faces)
{
    if (!faces || --faces->users)
        return;
    hgeResource_Unwatch(faces);
    keep_first(faces, 0);
    ARRAY_FREE(faces->uses);
    hge_free(faces);
}

uint32_t hge_faces_serial(const Faces *faces)
{
    return faces->serial;
}

const FaceUse *hge_faces_uses(const Faces *faces)
{
    return faces->uses.items;
}

static bool is_whole_multiple(float size, float unit)
{
    return size > unit / 2 && fabsf(remainderf(size, unit)) < unit / 100;
}

// Each of the font's pixels must cover whole pixels of the game. A pixel font is sold by its em,
// as "8 px", so a height that is such a size is taken for the em. `height` is 0 if none was given.
static FontSize on_pixel_grid(const Face *face, float height, float em)
{
    float grid = face->pixels_per_em;
    em = fmaxf(ceilf((is_whole_multiple(height, grid) ? height : em) / grid - 0.5f), 1) * grid;
    float line = fmaxf(roundf(em * (face->ascent + face->descent)), 1);
    height = fmaxf(roundf(height), line);
    return (FontSize){height, em, roundf(em * face->ascent) + floorf((height - line) / 2)};
}

// All faces get the first one's letter size, so that they look alike.
FontSize hge_faces_size(const Faces *faces, float height, float em)
{
    const Face *face = faces->uses.items[0].face;
    float line = face->ascent + face->descent;
    FontSize size = em != 0 ? (FontSize){em * line, em, em * face->ascent}
                            : (FontSize){height, clamp_float(height / line, 1, height * 2),
                                         height / line * face->ascent};
    if (face->pixels_per_em == 0 || hgeSystem_GetScaling() != HGE_SCALING_PIXEL_ART ||
        (em == 0 && is_whole_multiple(size.em, face->pixels_per_em)))
        return size;
    return on_pixel_grid(face, em != 0 ? 0 : height, size.em);
}

bool hge_faces_have(const Faces *faces, uint32_t character)
{
    for (int i = 0; i < faces->named; i++) {
        if (face_has(faces->uses.items[i].face, character))
            return true;
    }
    return false;
}

// A fault in a font that the game never asked for is not the game's to hear of.
static int borrow(Faces *faces, uint32_t character, bool as_emoji)
{
    InstalledFont font = hge_installed_font_with(character, hgeSystem_GetLanguage(), as_emoji);
    int found = font.path ? -1 : 0;
    for (int i = faces->named; found < 0 && i < faces->uses.count; i++) {
        const FaceUse *use = &faces->uses.items[i];
        if (use->face->index == font.index && strcmp(use->name, font.path) == 0)
            found = i;
    }
    if (found < 0) {
        Attempt quiet = {.quiet = true};
        hge_attempt_begin(&quiet);
        found = add_use(faces, open_file(font.path, font.index, faces->style), font.path,
                        FACE_BORROWED);
        hge_attempt_end(&quiet);
    }
    hge_free(font.path);
    return found > 0 && face_has(faces->uses.items[found].face, character) ? found : 0;
}

static int borrowed_face_for(Faces *faces, uint32_t character, bool as_emoji)
{
    const char *tag = hgeSystem_GetLanguage();
    uint64_t language = hash_bytes(0, tag, strlen(tag));
    if (!faces->loans && !(faces->loans = hge_alloc(LOANS, sizeof(Loan))))
        return 0;
    if (language != faces->language)
        memset(faces->loans, 0, LOANS * sizeof(Loan));
    faces->language = language;
    Loan *loan = &faces->loans[character % LOANS];
    uint32_t key = character << 2 | (uint32_t)as_emoji << 1 | 1;
    if (loan->key != key)
        *loan = (Loan){key, borrow(faces, character, as_emoji)};
    return loan->use;
}

// An emoji font has digits and a space of its own, which are not meant for text.
int hge_face_for(Faces *faces, uint32_t character, bool as_emoji)
{
    int second_best = -1;
    for (int i = 0; i < faces->named; i++) {
        const Face *face = faces->uses.items[i].face;
        if (!face_has(face, character))
            continue;
        if (as_emoji ? face->has_colors : i == 0 || !face->has_colors)
            return i;
        second_best = second_best < 0 ? i : second_best;
    }
    return second_best >= 0 ? second_best : borrowed_face_for(faces, character, as_emoji);
}

static bool is_same_family(const Face *a, const Face *b)
{
    const char *first = a->glyphs->family_name, *second = b->glyphs->family_name;
    return first && second && strcmp(first, second) == 0;
}

// How much of a style a face has by design. -1 if it is bold or italic where that is not wanted.
static int likeness(const Face *face, FaceStyle style)
{
    if ((face->is_bold && style.weight < LIGHTEST_BOLD) || (face->is_italic && !style.italic))
        return -1;
    return 2 * face->is_italic + face->is_bold;
}

// The face of the same family whose design is nearest to the style.
static Face *open_relative(const Faces *faces, const FaceUse *plain, FaceStyle style)
{
    const char *family =
        plain->origin == FACE_BORROWED ? plain->face->glyphs->family_name : plain->name;
    Face *installed = plain->origin != FACE_FROM_FILE && family ? open_family(family, style) : NULL;
    if (installed)
        return installed;
    const Face *best = plain->face;
    for (int i = 0; i < faces->named; i++) {
        const Face *face = faces->uses.items[i].face;
        if (is_same_family(face, plain->face) && likeness(face, style) > likeness(best, style))
            best = face;
    }
    return hge_face_open(plain->name, best->data, best->index, style);
}

static int variant_of(Faces *faces, int plain, unsigned emphasis, bool from_same_file)
{
    const FaceUse use = faces->uses.items[plain];
    if (use.variants[from_same_file][emphasis])
        return use.variants[from_same_file][emphasis] - 1;
    FaceStyle style = faces->style;
    style.italic |= (emphasis & EMPHASIS_ITALIC) != 0;
    if (emphasis & EMPHASIS_BOLD)
        style.weight = style.weight < LIGHTEST_BOLD ? BOLD_WEIGHT : max_int(style.weight, 900);
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    Face *face = from_same_file ? hge_face_open(use.name, use.face->data, use.face->index, style)
                                : open_relative(faces, &use, style);
    int found = add_use(faces, face, "", use.origin);
    hge_attempt_end(&quiet);
    found = found < 0 ? plain : found;
    faces->uses.items[plain].variants[from_same_file][emphasis] = (int16_t)(found + 1);
    return found;
}

// A family's italic often has fewer scripts than its regular face.
int hge_face_with_emphasis(Faces *faces, int plain, unsigned emphasis, uint32_t character)
{
    const Face *face = faces->uses.items[plain].face;
    if (!emphasis || face->has_colors)
        return plain;
    int variant = variant_of(faces, plain, emphasis, false);
    return face_has(faces->uses.items[variant].face, character) || !face_has(face, character)
               ? variant
               : variant_of(faces, plain, emphasis, true);
}
