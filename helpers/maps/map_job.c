// Loading a map in the background.
#include "helpers/maps/load.h"
#include "helpers/maps/map.h"
#include "hge/base/later.h"

#include <hge/system.h>

typedef struct MapJob {
    hgeTileMap *map;
    Reading reading;
    Content *content;
    hgeTileMap **result;
    char filename[];
} MapJob;

static bool work(void *user)
{
    MapJob *job = user;
    job->content = hge_content_load(&job->reading, job->filename, &job->map->options);
    return true;
}

static void add_parts(void *user, hgeLoader *loader)
{
    const MapJob *job = user;
    if (job->reading.failed || !hgeSystem_IsInitiated())
        return;
    for (int i = 0; i < job->content->pictures.count; i++) {
        Picture *picture = &job->content->pictures.items[i];
        hgeTexture_FromImageLater(loader, picture->image, NULL, &picture->texture);
        picture->image = NULL;
    }
}

static bool finish(void *user)
{
    MapJob *job = user;
    for (int i = 0; !job->reading.failed && i < job->content->pictures.count; i++) {
        const Picture *picture = &job->content->pictures.items[i];
        job->reading.failed = !picture->image && !picture->texture.id;
    }
    hge_map_adopt(job->map, &job->reading, job->content);
    *job->result = hge_map_if_loaded(job->map);
    job->content = NULL;
    job->map = NULL;
    return *job->result != NULL;
}

static void destroy(void *user)
{
    MapJob *job = user;
    hge_reading_free(&job->reading);
    hge_content_free(job->content);
    hgeTileMap_Destroy(job->map);
    hge_free(job);
}

bool hgeTileMap_CreateLater(hgeLoader *loader, const char *filename,
                            const hgeTileMapOptions *options, hgeTileMap **result)
{
    static const hgeLoadSteps steps = {work, add_parts, NULL, finish, destroy};
    MapJob *job = NEW_JOB(MapJob, filename, result);
    if (!job || !(job->map = hge_map_new(filename, options))) {
        hge_free(job);
        return false;
    }
    job->result = result;
    return hgeLoader_Add(loader, filename, &steps, job);
}
