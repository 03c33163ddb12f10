// Opening faces, from the game's files and from the system.
#include "helpers/font/truetype/faces.h"

#include "helpers/font/truetype/installed.h"
#include "hge/base/common.h"
#include "hge/base/error.h"

#include <hge/resource.h>

#include <string.h>

bool hge_family_exists(const char *family)
{
    InstalledFont font = hge_installed_family(family);
    bool exists = font.path;
    hge_free(font.path);
    return exists;
}

static void close_face(Face *face)
{
    hb_font_destroy(face->shaper);
    if (face->outlines)
        FT_Done_Face(face->outlines);
    hgeResource_Free(face->bytes);
    hge_free(face->cells);
    hge_free(face->name);
}

static bool open_face(const Faces *faces, const char *filename, int index, Face *face)
{
    size_t size = 0;
    *face = (Face){.name = hge_copy_string(filename), .bytes = hgeResource_Load(filename, &size)};
    bool opened = face->name && face->bytes;
    if (opened && (FT_New_Memory_Face(faces->library, face->bytes, (FT_Long)size, index,
                                      &face->outlines) != 0 ||
                   !FT_IS_SCALABLE(face->outlines) || !FT_IS_SFNT(face->outlines) ||
                   face->outlines->ascender <= face->outlines->descender)) {
        hge_error_in(filename, "not a TrueType or OpenType font with outlines, or damaged");
        opened = false;
    }
    if (!opened || !(face->cells = hge_alloc((size_t)face->outlines->num_glyphs, sizeof(Cell)))) {
        close_face(face);
        return false;
    }
    hb_blob_t *blob =
        hb_blob_create(face->bytes, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, (unsigned)index & 0xFFFF);
    face->shaper = hb_font_create(tables);
    if (index >> 16) // a named style of a variable font, as FreeType and fontconfig number them
        hb_font_set_var_named_instance(face->shaper, (unsigned)(index >> 16) - 1);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    return true;
}

// All faces get the first one's letter size, so that they look alike.
static void note_change(Faces *faces)
{
    FT_Face first = faces->faces.items[0].outlines;
    float unit = faces->height / (float)(first->ascender - first->descender);
    faces->em = clamp_float(unit * (float)first->units_per_EM, 1, faces->height * 2);
    faces->ascent = unit * (float)first->ascender;
    faces->revision++;
}

static void reload(const char *filename, void *user)
{
    Faces *faces = user;
    for (Face *face = faces->faces.items, fresh; face < faces->faces.items + faces->faces.count;
         face++) {
        if (strcmp(face->name, filename) != 0 || !open_face(faces, filename, 0, &fresh))
            continue;
        hge_atlas_clear(faces);
        close_face(face);
        *face = fresh;
        note_change(faces);
    }
}

static bool add_face(Faces *faces, const char *filename, int index, bool from_system)
{
    Face face;
    if (!ARRAY_RESERVE(faces->faces, faces->faces.count + 1) ||
        !open_face(faces, filename, index, &face))
        return false;
    face.from_system = from_system;
    faces->faces.items[faces->faces.count++] = face;
    return true;
}

// Takes the font.
static bool add_installed(Faces *faces, InstalledFont font, bool from_system)
{
    bool added = font.path && add_face(faces, font.path, font.index, from_system);
    hge_free(font.path);
    return added;
}

bool hge_faces_add(Faces *faces, const char *name)
{
    InstalledFont font = hgeResource_Exists(name) ? (InstalledFont){0} : hge_installed_family(name);
    bool is_file = !font.path;
    if (!(is_file ? add_face(faces, name, 0, false) : add_installed(faces, font, false)))
        return false;
    if (is_file)
        hgeResource_Watch(name, reload, faces);
    note_change(faces);
    return true;
}

Faces *hge_faces_create(const char *name, float height)
{
    Faces *faces = NEW(Faces);
    if (!faces)
        return NULL;
    faces->height = height;
    faces->buffer = hb_buffer_create();
    if (FT_Init_FreeType(&faces->library) != 0)
        hge_error_in(name, "FreeType cannot start");
    else if (hge_faces_add(faces, name))
        return faces;
    hge_faces_destroy(faces);
    return NULL;
}

void hge_faces_destroy(Faces *faces)
{
    if (!faces)
        return;
    hgeResource_Unwatch(faces);
    hge_atlas_clear(faces);
    for (int i = 0; i < faces->faces.count; i++)
        close_face(&faces->faces.items[i]);
    FT_Done_FreeType(faces->library);
    hb_buffer_destroy(faces->buffer);
    ARRAY_FREE(faces->faces);
    ARRAY_FREE(faces->nowhere);
    ARRAY_FREE(faces->characters);
    ARRAY_FREE(faces->letters);
    ARRAY_FREE(faces->bidi_types);
    ARRAY_FREE(faces->brackets);
    ARRAY_FREE(faces->levels);
    ARRAY_FREE(faces->breaks);
    hge_free(faces);
}

unsigned hge_faces_revision(const Faces *faces)
{
    return faces->revision;
}

static int first_with(const Faces *faces, uint32_t character, bool from_system)
{
    for (int i = 0; i < faces->faces.count; i++) {
        const Face *face = &faces->faces.items[i];
        if (face->from_system == from_system && FT_Get_Char_Index(face->outlines, character))
            return i;
    }
    return -1;
}

bool hge_faces_have(const Faces *faces, uint32_t character)
{
    return first_with(faces, character, false) >= 0;
}

int hge_face_for(Faces *faces, uint32_t character)
{
    int index = first_with(faces, character, false);
    index = index >= 0 ? index : first_with(faces, character, true);
    for (int i = 0; index < 0 && i < faces->nowhere.count; i++)
        index = faces->nowhere.items[i] == character ? 0 : -1;
    if (index < 0 && add_installed(faces, hge_installed_font_with(character), true))
        index = first_with(faces, character, true);
    if (index < 0)
        (void)ARRAY_PUSH(faces->nowhere, character);
    return max_int(index, 0);
}
