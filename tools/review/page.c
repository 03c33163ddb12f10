// Writing a review as a page. review.html has its frame, its style and its script.
#include "review.h"

#include "../embedded.h"

#include "hge/base/common.h"

#include <string.h>

#define GENERATOR "<meta name=\"generator\" content=\"hge strings review\">"

enum {
    CROP_MARGIN = 14,  // pixels around a text
    SMALL_SCREEN = 640 // a narrower one is shown enlarged
};

typedef struct Page {
    const Review *review;
    Buffer html;
    Map screenshots; // those that it shows
    bool has_failed;
} Page;

static const char *take_screenshot(Page *page, const Language *language, const Finding *finding)
{
    const char *name = kept_printf("screenshots/%s-%d.png", language->tag, finding->shot);
    if (!hge_map_get(&page->screenshots, name) && !page->has_failed) {
        hge_map_put(&page->screenshots, name, page);
        page->has_failed = !copy_file(kept_printf("%s/%d.png", language->folder, finding->shot),
                                      kept_printf("%s/%s", page->review->out, name));
    }
    return name;
}

static void encapsulate(hgeRect *rect, const Corners *corners)
{
    for (int i = 0; i < 4; i++)
        hgeRect_Encapsulate(rect, (float)corners->x[i], (float)corners->y[i]);
}

static bool has_limit(const Finding *finding)
{
    return finding->kind == OVERFLOWS || finding->kind == OVERLAP;
}

// The part of the screenshot that the page shows at first. It reaches a little past the screen's
// edge where the text does.
static hgeRect crop_of(const Finding *finding)
{
    hgeRect rect = {0};
    encapsulate(&rect, &finding->text);
    if (has_limit(finding))
        encapsulate(&rect, &finding->limit);
    const float beyond = finding->kind == OFFSCREEN ? 2 * CROP_MARGIN : 0;
    return hgeRect_Make(max_float(rect.x1 - CROP_MARGIN, -beyond),
                        max_float(rect.y1 - CROP_MARGIN, -beyond),
                        min_float(rect.x2 + CROP_MARGIN, (float)finding->width + beyond),
                        min_float(rect.y2 + CROP_MARGIN, (float)finding->height + beyond));
}

static void add_polygon(Buffer *html, const char *class, const Corners *corners)
{
    hge_buffer_printf(html, "<polygon class=\"%s\" points=\"", class);
    for (int i = 0; i < 4; i++)
        hge_buffer_printf(html, "%s%d,%d", i ? " " : "", corners->x[i], corners->y[i]);
    hge_buffer_add_string(html, "\"/>");
}

// So that the mark does not cover the letters.
static Corners widened(Corners corners)
{
    const int sum_x = corners.x[0] + corners.x[2], sum_y = corners.y[0] + corners.y[2];
    for (int i = 0; i < 4; i++) {
        corners.x[i] += 2 * corners.x[i] < sum_x ? -2 : 2;
        corners.y[i] += 2 * corners.y[i] < sum_y ? -2 : 2;
    }
    return corners;
}

static void add_picture(Page *page, const Language *language, const Finding *finding,
                        bool is_faulty)
{
    const hgeRect crop = crop_of(finding);
    const int width = max_int((int)(crop.x2 - crop.x1), 1),
              height = max_int((int)(crop.y2 - crop.y1), 1);
    const int zoom = finding->width < SMALL_SCREEN ? 2 : 1;
    hge_buffer_printf(&page->html,
                      "<button class=\"picture\" title=\"Show the whole screen\" data-frame=\"%d\">"
                      "<svg viewBox=\"%d %d %d %d\" width=\"%d\"%s>"
                      "<image href=\"%s\" width=\"%d\" height=\"%d\"/>",
                      finding->frame, (int)crop.x1, (int)crop.y1, width, height, width * zoom,
                      zoom > 1 ? " class=\"small\"" : "", take_screenshot(page, language, finding),
                      finding->width, finding->height);
    if (has_limit(finding))
        add_polygon(&page->html, "limit", &finding->limit);
    const Corners mark = widened(finding->text);
    add_polygon(&page->html, is_faulty ? "mark faulty" : "mark", &mark);
    hge_buffer_add_string(&page->html, "</svg></button>");
}

// A string's picture is that of its faults, if they have any of their own.
static bool has_own_picture(const Cell *cell, const Finding *finding)
{
    if (finding->kind == MISSING || finding->kind == BORROWED) {
        for (int i = 0; i < cell->count; i++) {
            const Finding *other = cell->items[i];
            if (other->kind != SHOWN && other->kind < finding->kind &&
                other->drawn == finding->drawn)
                return false;
        }
        return true;
    }
    for (int i = 0; finding->kind == SHOWN && i < cell->count; i++) {
        const Finding *other = cell->items[i];
        if (other->kind != SHOWN && other->kind != HIDDEN && other->name == finding->name)
            return false;
    }
    return finding->kind != HIDDEN;
}

static void add_text(Buffer *html, const char *class, const Language *language, const char *text)
{
    hge_buffer_printf(html, "<p class=\"text%s\" dir=\"auto\" lang=\"%s\">%s</p>", class,
                      language->tag, html_escaped(text));
}

static void add_unshown(Page *page, const Row *row, const Language *language)
{
    const hgeNamedString *entry = hgeStringTable_GetEntry(language->table, row->entry);
    if (entry)
        add_text(&page->html, " unshown", language, entry->string);
    hge_buffer_printf(&page->html, "<p class=\"place\">%s</p>",
                      row->was_drawn ? "not shown in this language" : "never shown");
}

static void add_cell(Page *page, const Row *row, int index)
{
    const Language *language = &page->review->languages.items[index];
    const Cell *cell = &row->cells[index];
    Buffer *html = &page->html;
    hge_buffer_printf(html, "<td data-language=\"%s\" data-kinds=\"", language->tag);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (cell_has(row, cell, (Kind)kind))
            hge_buffer_printf(html, "%s ", kind_names[kind]);
    }
    hge_buffer_add_string(html, "\">");
    for (int i = 0; i < cell->count; i++) {
        const Finding *finding = cell->items[i];
        if (!has_own_picture(cell, finding))
            continue;
        add_picture(page, language, finding, is_error(row, finding));
        add_text(html, "", language, finding->drawn);
        hge_buffer_add_string(html, "<p class=\"place\">");
        if (row->file)
            hge_buffer_printf(html, "%s:%d, ", html_escaped(file_name(finding->file)),
                              finding->line);
        hge_buffer_printf(html, "frame %d</p>", finding->frame);
    }
    for (int i = 0; i < cell->count; i++) {
        const char *remark = remark_on(row, cell, cell->items[i]);
        if (remark)
            hge_buffer_printf(html, "<p class=\"%s\">%s</p>",
                              is_error(row, cell->items[i]) ? "error" : "warning",
                              html_escaped(remark));
    }
    if (!cell->count || (cell->count == 1 && cell->items[0]->kind == HIDDEN))
        add_unshown(page, row, language);
    hge_buffer_add_string(html, "</td>");
}

static void add_row(Page *page, const Row *row)
{
    hge_buffer_printf(&page->html, "<tr><th scope=\"row\"><p class=\"%s\">%s</p>",
                      row->file ? "name" : "name words", html_escaped(row->name));
    if (row->file)
        hge_buffer_printf(&page->html, "<p class=\"place\">%s:%d</p>",
                          html_escaped(file_name(row->file)), row->line);
    hge_buffer_add_string(&page->html, "</th>");
    for (int i = 0; i < page->review->languages.count; i++)
        add_cell(page, row, i);
    hge_buffer_add_string(&page->html, "</tr>\n");
}

// Gives whether the folder has a page, and it is a review.
static bool read_earlier_page(const char *folder, Buffer *earlier)
{
    const char *path = kept_printf("%s/index.html", folder);
    return path_kind(path) == PATH_FILE && read_file(path, earlier) &&
           strstr(hge_buffer_text(earlier), GENERATOR);
}

bool may_replace_page(const char *folder)
{
    Buffer earlier = {0};
    const bool is_review = read_earlier_page(folder, &earlier);
    hge_buffer_free(&earlier);
    return may_write(short_path(kept_printf("%s/index.html", folder)), is_review);
}

// Only what the earlier page showed: the folder may hold other files too.
static void remove_unused_screenshots(const Page *page, const char *earlier)
{
    static const char start[] = "<image href=\"screenshots/";
    for (const char *at = earlier; (at = strstr(at, start));) {
        at += strlen(start);
        const char *name = kept_printf("screenshots/%.*s", (int)strcspn(at, "\"/\\"), at),
                   *path = kept_printf("%s/%s", page->review->out, name);
        if (!hge_map_get(&page->screenshots, name) && path_kind(path) == PATH_FILE)
            remove_tree(path);
    }
}

bool write_page(const Review *review)
{
    Page page = {.review = review};
    Buffer headings = {0}, earlier = {0};
    const bool replaces_review = read_earlier_page(review->out, &earlier);
    for (int i = 0; i < review->languages.count; i++)
        hge_buffer_printf(&headings, "<th scope=\"col\" data-language=\"%s\">%s</th>",
                          review->languages.items[i].tag, review->languages.items[i].tag);
    for (int drawn = 1; drawn >= 0; drawn--) {
        for (int i = 0; i < review->rows.count; i++) {
            if (review->rows.items[i]->was_drawn == drawn)
                add_row(&page, review->rows.items[i]);
        }
    }
    const char *html = fill_embedded(
        "review.html",
        (const char *[]){"GENERATOR", GENERATOR, "TABLE",
                         html_escaped(file_name(review->table_path)), "REPLAY",
                         html_escaped(file_name(review->replay_path)), "HEADINGS",
                         hge_buffer_text(&headings), "ROWS", hge_buffer_text(&page.html), NULL});
    const bool written = !page.has_failed &&
                         write_file(kept_printf("%s/index.html", review->out), html, strlen(html));
    if (written && replaces_review)
        remove_unused_screenshots(&page, earlier.data);
    hge_buffer_free(&page.html);
    hge_buffer_free(&headings);
    hge_buffer_free(&earlier);
    hge_map_free(&page.screenshots);
    return written;
}
