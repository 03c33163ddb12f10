// A script's resources against their files.
#include "helpers/check/check.h"

#include "helpers/script/manager.h"

#include <hge/resource.h>

#include <math.h>
#include <string.h>

static bool is_texture_file(const Script *script, Reference need)
{
    return need.name && need.type == HGE_RESOURCE_TEXTURE &&
           !hge_map_get(&script->names[need.type], need.name) && hgeResource_Exists(need.name);
}

static int count_files_found(const void *path)
{
    Script script = {0};
    hge_resource_script_read(&script, path);
    int count = script.files.count;
    for (int i = 0; i < script.declarations.count; i++) {
        const Settings *settings = &script.declarations.items[i]->settings;
        count += hgeResource_Exists(settings->file.name);
        for (int need = 0; need < MOST_NEEDS; need++)
            count += is_texture_file(&script, settings->needs[need]);
    }
    hge_resource_script_free(&script);
    return count;
}

void hge_read_script_quietly(Script *script, const char *path)
{
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    hge_find_folder(path, count_files_found, path);
    hge_resource_script_read(script, path);
    hge_attempt_end(&quiet);
}

static void check_rectangle(hgeResourceManager *manager, const Declaration *declaration)
{
    const Settings *settings = &declaration->settings;
    Reference need = settings->needs[0];
    if (need.type != HGE_RESOURCE_TEXTURE)
        return;
    hgeTexture texture = hgeResourceManager_GetTexture(manager, need.name, 0);
    if (!texture.id || settings->repeat)
        return;
    const float *rect = settings->rect;
    float width = (float)hgeTexture_GetOriginalWidth(texture),
          height = (float)hgeTexture_GetOriginalHeight(texture);
    hgeAnimation frames =
        hgeAnimation_Make(texture, settings->frames, 1, rect[0], rect[1], rect[2], rect[3]);
    for (int frame = 0; frame >= -1; frame--) { // the first, then the last
        hgeAnimation_SetFrame(&frames, frame);
        const hgeSprite *at = &frames.sprite;
        if (fminf(fminf(at->tx, at->tx + at->tw), fminf(at->ty, at->ty + at->th)) >= 0 &&
            fmaxf(at->tx, at->tx + at->tw) <= width && fmaxf(at->ty, at->ty + at->th) <= height)
            continue;
        hge_error_at(declaration->place,
                     "the %s of '%s' (%g, %g, %g, %g) reaches outside its texture of %gx%g; if "
                     "that is meant, add repeat=true",
                     frame ? "last frame" : "rectangle", declaration->name, (double)at->tx,
                     (double)at->ty, (double)at->tw, (double)at->th, (double)width, (double)height);
        return;
    }
}

void hge_check_script(const char *path)
{
    hgeResourceManager *manager = hgeResourceManager_Create(path);
    hgeResourceManager_Precache(manager, 0);
    for (int i = 0; manager && i < manager->script.declarations.count; i++)
        check_rectangle(manager, manager->script.declarations.items[i]);
    hgeResourceManager_Destroy(manager);
}
