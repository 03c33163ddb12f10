// A sheet's life, and looking things up in it.
#include "helpers/maps/sheet.h"

#include "hge/base/suggest.h"

#include <string.h>

struct hgeAseprite {
    const char *filename, *normal_map;
    Arena memory;
    Watched watched;
    Sheet now;
    ARRAY(Tag *) handed_out; // every tag that there has been, each at one address for good
};

static Tag *find_tag(const hgeAseprite *sheet, const char *name)
{
    for (int i = 0; i < sheet->handed_out.count; i++) {
        Tag *tag = sheet->handed_out.items[i];
        if (name && tag->name ? strcmp(tag->name, name) == 0 : tag->name == name)
            return tag;
    }
    return NULL;
}

// A tag that is gone shows the whole sheet, as its own frames may be gone too.
static bool hand_out_tags(hgeAseprite *sheet)
{
    Tag *tags = sheet->now.tags;
    for (int i = 0; i < sheet->now.tag_count; i++)
        tags[i].clip.texture = sheet->now.colours.texture;
    for (int i = 0; i < sheet->handed_out.count; i++)
        sheet->handed_out.items[i]->clip = tags[0].clip;
    // Backwards, so that the first of two with one name wins.
    for (int i = sheet->now.tag_count - 1; i >= 0; i--) {
        Tag *known = find_tag(sheet, tags[i].name);
        if (known)
            known->clip = tags[i].clip;
        else if (!ARRAY_PUSH(sheet->handed_out, &tags[i]))
            return false;
    }
    return true;
}

static void free_pictures(Sheet *sheet)
{
    hge_picture_free(&sheet->colours);
    hge_picture_free(&sheet->normals);
}

static void reload(const char *filename, void *user);

static bool load(hgeAseprite *sheet)
{
    Reading reading = {.kept = &sheet->memory};
    Sheet fresh = {0};
    const Node *root = hge_document_load(&reading, NULL, sheet->filename);
    if (root)
        hge_read_sheet(&reading, root, sheet->normal_map, &fresh);
    bool loaded = !reading.failed && fresh.tags &&
                  hge_picture_upload(&fresh.normals, &sheet->now.normals) &&
                  hge_picture_upload(&fresh.colours, &sheet->now.colours);
    hge_watch_files(&sheet->watched, &reading, loaded, reload, sheet);
    hge_reading_free(&reading);
    free_pictures(loaded ? &sheet->now : &fresh);
    if (loaded)
        sheet->now = fresh;
    return loaded && hand_out_tags(sheet);
}

static void reload(const char *filename, void *user)
{
    (void)filename;
    load(user);
}

hgeAseprite *hgeAseprite_CreateEx(const char *filename, const hgeAsepriteOptions *options)
{
    hgeAseprite *sheet = hge_require(filename, "the sheet's file name") ? NEW(hgeAseprite) : NULL;
    if (!sheet)
        return NULL;
    Reading names = {.kept = &sheet->memory};
    sheet->filename = hge_keep_string(&names, filename);
    if (options && options->normal_map)
        sheet->normal_map = hge_keep_string(&names, options->normal_map);
    if (!names.failed && load(sheet))
        return sheet;
    hgeAseprite_Destroy(sheet);
    return NULL;
}

hgeAseprite *hgeAseprite_Create(const char *filename)
{
    return hgeAseprite_CreateEx(filename, NULL);
}

void hgeAseprite_Destroy(hgeAseprite *sheet)
{
    if (!sheet)
        return;
    hge_unwatch_files(&sheet->watched, sheet);
    free_pictures(&sheet->now);
    ARRAY_FREE(sheet->handed_out);
    hge_arena_free(&sheet->memory);
    hge_free(sheet);
}

const hgeAnimationClip *hgeAseprite_GetClip(const hgeAseprite *sheet, const char *tag)
{
    const Tag *found = sheet ? find_tag(sheet, tag) : NULL;
    if (found || !sheet || !tag)
        return found ? &found->clip : NULL;
    Suggestion suggestion = hge_suggestion_for(tag);
    for (int i = 1; i < sheet->now.tag_count; i++)
        hge_suggestion_consider(&suggestion, sheet->now.tags[i].name);
    hge_error_in(sheet->filename, "the sheet has no tag '%s'%s", tag, suggestion.text);
    return NULL;
}

const char *hgeAseprite_GetTagName(const hgeAseprite *sheet, int index)
{
    return sheet && index >= 0 && index < sheet->now.tag_count - 1 ? sheet->now.tags[index + 1].name
                                                                   : NULL;
}

int hgeAseprite_GetFrameCount(const hgeAseprite *sheet)
{
    return sheet ? sheet->now.tags[0].clip.frame_count : 0;
}

hgeSprite hgeAseprite_GetSprite(const hgeAseprite *sheet, int frame)
{
    if (frame < 0 || frame >= hgeAseprite_GetFrameCount(sheet))
        return hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 0, 0);
    const hgeAnimationClip *all = &sheet->now.tags[0].clip;
    return hgeSprite_Make(all->texture, all->frames[frame].x, all->frames[frame].y, all->width,
                          all->height);
}

hgeTexture hgeAseprite_GetNormalMap(const hgeAseprite *sheet)
{
    return sheet ? sheet->now.normals.texture : HGE_NO_TEXTURE;
}

bool hgeAseprite_GetSlice(const hgeAseprite *sheet, const char *name, int frame,
                          hgeAsepriteSlice *slice)
{
    // A key holds until the next. One of no size ends the slice.
    const SliceKey *found = NULL;
    for (int i = 0; sheet && name && i < sheet->now.key_count; i++) {
        const SliceKey *key = &sheet->now.keys[i];
        if (key->frame <= frame && (!found || key->frame > found->frame) &&
            strcmp(key->name, name) == 0)
            found = key;
    }
    if (!found || found->slice.bounds.x1 == found->slice.bounds.x2)
        return false;
    if (slice)
        *slice = found->slice;
    return true;
}
