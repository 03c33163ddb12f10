#include "hge/gfx/stats.h"

#include "hge/base/file.h"
#include "hge/gfx/surfaces.h"
#include "hge/platform/clock.h"

#include <stdlib.h>
#include <string.h>

typedef struct Counts {
    int draw_calls, sprites, triangles;
} Counts;

typedef struct Tally {
    Counts counts, last_counts;
    double began, ended;
    float frame_times[HGE_STATS_FRAMES], work_times[HGE_STATS_FRAMES];
    int oldest;
} Tally;

static Tally tally;

void hge_stats_start(void)
{
    double now = hge_clock_now();
    tally = (Tally){.began = now, .ended = now};
}

void hge_stats_count(int draw_calls, int sprites, int triangles)
{
    // A game that never shows the screen never starts the counts again.
    const int most = 1 << 30;
    tally.counts.draw_calls = min_int(tally.counts.draw_calls + draw_calls, most);
    tally.counts.sprites = min_int(tally.counts.sprites + sprites, most);
    tally.counts.triangles = min_int(tally.counts.triangles + triangles, most);
}

void hge_stats_begin_frame(void)
{
    tally.began = hge_clock_now();
}

void hge_stats_end_frame(void)
{
    double now = hge_clock_now();
    tally.frame_times[tally.oldest] = (float)(now - tally.ended);
    tally.work_times[tally.oldest] = (float)(now - tally.began);
    tally.oldest = (tally.oldest + 1) % HGE_STATS_FRAMES;
    tally.began = tally.ended = now;
    tally.last_counts = tally.counts;
    tally.counts = (Counts){0};
}

static size_t process_bytes(void)
{
    static const char path[] = "/proc/self/status";
    FILE *file = hge_file_kind(path) == FILE_PLAIN ? hge_file_open(path, "r") : NULL;
    size_t kibibytes = 0;
    for (char line[256]; file && !kibibytes && fgets(line, sizeof line, file);) {
        if (strncmp(line, "VmRSS:", 6) == 0)
            kibibytes = strtoul(line + 6, NULL, 10);
    }
    if (file)
        fclose(file);
    return kibibytes * 1024;
}

const hgeStats *hge_stats_read(void)
{
    static hgeStats stats;
    stats = (hgeStats){.draw_calls = tally.last_counts.draw_calls,
                       .sprites = tally.last_counts.sprites,
                       .triangles = tally.last_counts.triangles,
                       .process_bytes = process_bytes()};
    for (int i = 0; i < HGE_STATS_FRAMES; i++) {
        stats.frame_times[i] = tally.frame_times[(tally.oldest + i) % HGE_STATS_FRAMES];
        stats.work_times[i] = tally.work_times[(tally.oldest + i) % HGE_STATS_FRAMES];
    }
    for (const Texture *texture = hge_surfaces(); texture; texture = texture->next) {
        stats.textures += texture->handle != 0;
        for (int level = 0; !texture->is_screen && level < texture->levels; level++)
            stats.texture_bytes += (size_t)level_size(texture->width, level) *
                                   (size_t)level_size(texture->height, level) * sizeof(uint32_t);
    }
    return &stats;
}
