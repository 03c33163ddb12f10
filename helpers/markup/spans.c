#include "helpers/markup/spans.h"

#include "helpers/markup/icons.h"
#include "helpers/markup/marks.h"

#include <math.h>
#include <string.h>

#define ICON_HEIGHT 0.92f // in lines, so that icons in two lines do not touch

static bool exists(const Icon *icon)
{
    return icon->button || icon->sprite.height != 0;
}

static void draw_button(const TextIcon *icon, hgeRect area, uint32_t color, float z)
{
    hge_draw_button(icon->id, area, color, z);
}

// An icon that does not exist is a key with a question mark, as no key has the code 0.
static TextIcon icon_for(const char *mark)
{
    Tag tag;
    hge_read_mark(mark, &tag);
    const Icon icon = hge_find_icon(tag.value);
    if (icon.sprite.height == 0)
        return (TextIcon){ICON_HEIGHT * hge_button_aspect(icon.button), ICON_HEIGHT, draw_button,
                          .user = mark, .id = icon.button};
    const float aspect = fabsf(icon.sprite.width / icon.sprite.height);
    return (TextIcon){ICON_HEIGHT * (aspect > 0 && isfinite(aspect) ? aspect : 1), ICON_HEIGHT,
                      .user = mark, .sprite = icon.sprite};
}

static bool hide(hgeText *text, int start, int end)
{
    return start == end || hge_text_add_span(text, &(TextSpan){start, end, .is_hidden = true});
}

bool hge_add_marked_spans(hgeText *text)
{
    const char *string = hge_buffer_text(&text->string);
    if (!hge_has_marks(string))
        return true;
    MarkReader reader = {.at = string};
    int end = 0;
    for (StyledRun run; hge_next_run(&reader, &run); end = (int)(reader.at - string)) {
        const TextSpan span = {(int)(run.start - string),
                               (int)(reader.at - string),
                               .colored = run.has_color,
                               .color = 0xFF000000 | run.color,
                               .bold = run.bold,
                               .italic = run.italic,
                               .icon = run.icon ? icon_for(run.start) : (TextIcon){0}};
        const bool is_plain = !run.has_color && !run.bold && !run.italic && !run.icon;
        if (!hide(text, end, span.start) || (!is_plain && !hge_text_add_span(text, &span)))
            return false;
    }
    return hide(text, end, (int)text->string.length);
}

void hge_refresh_icons(hgeText *text)
{
    for (int i = 0; i < text->spans.count; i++) {
        TextIcon *icon = &text->spans.items[i].icon;
        const TextIcon fresh = icon->user ? icon_for(icon->user) : *icon;
        text->layout_key = fresh.width == icon->width ? text->layout_key : 0;
        *icon = fresh;
    }
}

bool hge_has_unknown_icon(const char *string)
{
    MarkReader reader = {.at = hge_has_marks(string) ? string : ""};
    for (StyledRun run; hge_next_run(&reader, &run);) {
        const Icon icon = run.icon ? hge_find_icon(run.icon) : (Icon){0};
        if (run.icon && !exists(&icon))
            return true;
    }
    return false;
}
