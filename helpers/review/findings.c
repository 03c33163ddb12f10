#include "helpers/review/findings.h"

#include "hge/base/common.h"
#include "hge/base/file.h"
#include "hge/base/map.h"
#include "hge/base/number.h"

#include <hge/resource.h>
#include <hge/timer.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_STRAYS = 2000 // findings about words from no table: a game may draw ever new ones
};

typedef struct Best {
    float worth, contrast;
} Best;

static struct {
    FILE *file;
    Buffer folder;
    Arena memory;
    Map best; // by kind and subject
    int strays;
    Shot *present;
    int shot_count;
} findings;

static void release(Shot *shot)
{
    if (!shot || --shot->users)
        return;
    hgeImage_Destroy(shot->image);
    hge_free(shot);
}

static Shot *present_shot(void)
{
    if (findings.present)
        return findings.present;
    hgeImage *image = hgeTarget_Read(HGE_SCREEN);
    findings.present = image ? NEW(Shot) : NULL;
    if (findings.present)
        *findings.present =
            (Shot){image, ++findings.shot_count, (int)hgeTimer_GetFrame(), 1, false};
    else
        hgeImage_Destroy(image);
    return findings.present;
}

void hge_shots_end_frame(void)
{
    release(findings.present);
    findings.present = NULL;
}

static int brightness(uint32_t color)
{
    return (int)((color >> 16 & 255) + 2 * (color >> 8 & 255) + (color & 255));
}

// The mean step in brightness from pixel to pixel. It is low while the screen or the text fades.
static float contrast_in(const hgeImage *image, const Outline *outline)
{
    const hgeRect bounds = hge_outline_bounds(outline);
    const int left = (int)clamp_float(bounds.x1, 0, (float)image->width),
              right = (int)clamp_float(bounds.x2, 0, (float)image->width),
              top = (int)clamp_float(bounds.y1, 0, (float)image->height),
              bottom = (int)clamp_float(bounds.y2, 0, (float)image->height);
    int64_t sum = 0, count = 1;
    for (int y = top; y < bottom; y++) {
        const uint32_t *row = image->pixels + (size_t)y * (size_t)image->width;
        for (int x = left + 1; x < right; x++, count++)
            sum += abs(brightness(row[x]) - brightness(row[x - 1]));
    }
    return (float)sum / (float)count;
}

void hge_sighting_offer(Sighting *sighting, const Label *label, const Outline *limit, float worth,
                        bool looks_again)
{
    const float margin = 0.01f;
    const bool is_better = !sighting->shot || worth > sighting->worth + margin;
    Shot *shot =
        is_better || (looks_again && worth > sighting->worth - margin) ? present_shot() : NULL;
    if (!shot)
        return;
    // Of two frames that are about as clear, the later shows the screen once it has settled.
    const float contrast = contrast_in(shot->image, &label->outline);
    if (!is_better && contrast < sighting->contrast * 0.95f)
        return;
    shot->users++;
    release(sighting->shot);
    sighting->shot = shot;
    sighting->outline = label->outline;
    sighting->limit = limit ? *limit : (Outline){0};
    sighting->worth = worth;
    sighting->contrast = is_better ? contrast : fmaxf(contrast, sighting->contrast);
    hge_buffer_truncate(&sighting->text, 0);
    hge_buffer_add_string(&sighting->text, hge_buffer_text(&label->text));
}

void hge_sighting_free(Sighting *sighting)
{
    release(sighting->shot);
    hge_buffer_free(&sighting->text);
    *sighting = (Sighting){0};
}

static const char *path_in_folder(const char *name, Buffer *path)
{
    return hge_buffer_printf(path, "%s/%s", findings.folder.data, name) ? path->data : NULL;
}

bool hge_findings_open(const char *folder)
{
    Buffer path = {0};
    if (hge_buffer_add_string(&findings.folder, folder) && path_in_folder("findings.txt", &path))
        findings.file = hge_file_open(path.data, "wb");
    hge_buffer_free(&path);
    return findings.file != NULL;
}

static void save(Shot *shot)
{
    char name[32];
    snprintf(name, sizeof name, "%d.png", shot->number);
    Buffer path = {0};
    if (!shot->is_saved && path_in_folder(name, &path))
        shot->is_saved = hgeImage_Save(shot->image, path.data);
    hge_buffer_free(&path);
}

// Words that differ only in their numbers are one finding.
static void add_without_numbers(Buffer *key, const char *words)
{
    for (const char *at = words; *at; at++) {
        if (!is_digit(*at))
            hge_buffer_add_char(key, *at);
    }
}

static bool is_improvement(const char *key, const Sighting *sighting, bool is_stray)
{
    Best *best = hge_map_get(&findings.best, key);
    if (best && sighting->worth < best->worth + 0.1f &&
        (sighting->worth < best->worth - 0.01f || sighting->contrast <= best->contrast * 1.3f))
        return false;
    if (!best) {
        if (is_stray && findings.strays++ >= MOST_STRAYS)
            return false;
        key = hge_arena_copy_text(&findings.memory, key, strlen(key));
        best = key ? hge_arena_alloc(&findings.memory, sizeof *best) : NULL;
        if (!best || !hge_map_put(&findings.best, key, best))
            return false;
    }
    *best = (Best){sighting->worth, sighting->contrast};
    return true;
}

static void write_field(const char *text)
{
    fwrite(text, 1, strlen(text) + 1, findings.file);
}

static void write_path(const char *filename)
{
    char *path = *filename && hgeResource_Exists(filename) ? hgeResource_MakePath(filename) : NULL;
    write_field(path ? path : filename);
    hgeResource_Free(path);
}

static void write_outline(const Outline *outline)
{
    for (const hgeVector *corner = outline->corners; corner < outline->corners + 4; corner++)
        fprintf(findings.file, " %ld %ld", lroundf(clamp_float(corner->x, -1e6f, 1e6f)),
                lroundf(clamp_float(corner->y, -1e6f, 1e6f)));
}

void hge_findings_add(const char *kind, const Source *source, const char *words,
                      const Sighting *sighting, const char *detail)
{
    char room[512];
    Buffer key = BUFFER_ON(room);
    hge_buffer_printf(&key, "%s\n%s\n%s", kind, source ? source->file : "",
                      source ? source->name : "");
    add_without_numbers(&key, source ? "" : words);
    Shot *shot = sighting->shot;
    const bool is_wanted =
        findings.file && shot && !key.failed && is_improvement(key.data, sighting, !source);
    hge_buffer_free(&key);
    if (!is_wanted)
        return;
    save(shot);
    write_field(kind);
    write_field(source ? source->name : words);
    write_path(source ? source->table : "");
    write_path(source ? source->file : "");
    write_field(hge_buffer_text(&sighting->text));
    write_field(detail);
    fprintf(findings.file, "%d %d %d %d %d %d %d", source ? source->line : 0,
            source ? source->column : 0, source && source->is_fallback, shot->frame, shot->number,
            shot->image->width, shot->image->height);
    write_outline(&sighting->outline);
    write_outline(&sighting->limit);
    write_field("");
    fflush(findings.file); // so that a crash costs only what was on the screen
}

void hge_findings_close(int last_frame)
{
    if (!findings.file)
        return;
    write_field("end");
    fprintf(findings.file, "%d", last_frame);
    write_field("");
    fclose(findings.file);
    findings.file = NULL;
}
