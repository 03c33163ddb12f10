// Loading a font in the background.
#include "helpers/font/bitmap_font.h"
#include "helpers/font/load.h"
#include "hge/base/later.h"

#include <hge/resource.h>

typedef struct FontJob {
    hgeFontOptions options;
    bool is_read, may_be_family;
    FontDraft draft;
    int next_glyph;
    bool wanted[MOST_FONT_PAGES][CHANNEL_KINDS];
    hgeImage *images[MOST_FONT_PAGES][CHANNEL_KINDS];
    PageTextures textures;
    hgeFont **result;
    char filename[];
} FontJob;

// Decodes the next page that a glyph is on. A missing one is left for the font to report.
static bool read_next_page(FontJob *job)
{
    const FontFile *file = &job->draft.file;
    while (job->next_glyph < file->glyphs.count) {
        const GlyphLine *glyph = &file->glyphs.items[job->next_glyph++];
        const char *name = file->pages.items[glyph->page].image;
        if (job->wanted[glyph->page][glyph->channel])
            continue;
        if (!hgeResource_Exists(name))
            return true;
        job->wanted[glyph->page][glyph->channel] = true;
        if (file->is_bmfont)
            job->images[glyph->page][glyph->channel] = hge_bmfont_page(file, name, glyph->channel);
        return false;
    }
    return true;
}

static bool work(void *user)
{
    FontJob *job = user;
    if (job->is_read)
        return read_next_page(job);
    job->is_read = true;
    job->may_be_family = hge_font_may_be_family(job->filename);
    if (!job->may_be_family)
        hge_font_read(&job->draft, job->filename, job->options.raw_bytes);
    return !job->draft.is_parsed;
}

// Declares `page` and `channel`.
#define FOR_EACH_PAGE()                                                                            \
    for (int page = 0; page < MOST_FONT_PAGES; page++)                                             \
        for (int channel = 0; channel < CHANNEL_KINDS; channel++)

static void add_parts(void *user, hgeLoader *loader)
{
    FontJob *job = user;
    const FontFile *file = &job->draft.file;
    const hgeTextureOptions options = {.mipmap = job->options.mipmap};
    FOR_EACH_PAGE () {
        hgeTexture *texture = &job->textures.of[page][channel];
        if (job->images[page][channel])
            hgeTexture_FromImageLater(loader, job->images[page][channel], &options, texture);
        else if (job->wanted[page][channel] && !file->is_bmfont)
            hgeTexture_LoadLater(loader, file->pages.items[page].image, &options, texture);
        job->images[page][channel] = NULL;
    }
}

static bool finish(void *user)
{
    FontJob *job = user;
    FOR_EACH_PAGE () {
        if (job->wanted[page][channel] && !job->textures.of[page][channel].id)
            return false;
    }
    *job->result = job->may_be_family ? hgeFont_CreateEx(job->filename, &job->options)
                                      : hge_font_from_draft(&job->draft, job->filename,
                                                            job->options, &job->textures);
    return *job->result != NULL;
}

static void destroy(void *user)
{
    FontJob *job = user;
    FOR_EACH_PAGE () {
        hgeImage_Destroy(job->images[page][channel]);
        hgeTexture_Free(job->textures.of[page][channel]);
    }
    hge_font_draft_free(&job->draft);
    hge_free(job);
}

bool hgeFont_CreateLater(hgeLoader *loader, const char *filename, const hgeFontOptions *options,
                         hgeFont **result)
{
    static const hgeLoadSteps steps = {work, add_parts, NULL, finish, destroy};
    FontJob *job = NEW_JOB(FontJob, filename, result);
    if (!job)
        return false;
    job->options = options ? *options : (hgeFontOptions){0};
    job->result = result;
    return hgeLoader_Add(loader, filename, &steps, job);
}
