#include "helpers/markup/icons.h"

#include "helpers/markup/tables.h"
#include "helpers/markup/tags.h"
#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/utf8.h"

#include <hge/gamepad.h>
#include <hge/markup.h>
#include <hge/system.h>

#include <string.h>

// These last until the program ends. There is one for each name, however often it is set.
static Arena memory;
static Map games_icons; // of Icon, by name
static Map pictures;    // of hgeSprite, by the text of a table's entry

static void *find_or_add(Map *map, const char *key, size_t size)
{
    void *value = hge_map_get(map, key);
    if (value)
        return value;
    key = hge_arena_copy_text(&memory, key, strlen(key));
    value = key ? hge_arena_alloc(&memory, size) : NULL;
    return value && hge_map_put(map, key, value) ? value : NULL;
}

static bool set_icon(const char *name, Icon icon)
{
    if (!hge_require(name, "the icon's name"))
        return false;
    if (!hge_is_tag_value(name)) {
        hge_error("an icon's name is up to %d letters, digits and _ . - characters, not '%.60s'",
                  MAX_TAG_VALUE, name);
        return false;
    }
    Icon *kept = find_or_add(&games_icons, name, sizeof *kept);
    if (kept)
        *kept = icon;
    return kept != NULL;
}

bool hgeMarkup_SetIcon(const char *name, const hgeSprite *sprite)
{
    return set_icon(name, sprite ? (Icon){.sprite = *sprite} : (Icon){0});
}

bool hgeMarkup_SetButtonIcon(const char *name, int button)
{
    return set_icon(name, (Icon){.button = button});
}

bool hgeMarkup_SetActionIcon(const hgeActions *actions, const char *name)
{
    if (!hge_require(name, "the action's name"))
        return false;
    bool on_gamepad = hgePad_GetLastUsed() != 0;
    int button = 0;
    for (int i = 0; (button = hgeActions_GetBinding(actions, name, i)); i++) {
        if ((button >= HGE_PAD_SOUTH) == on_gamepad)
            break;
    }
    // With none on that device, the other's is better than nothing.
    return set_icon(name,
                    (Icon){.button = button ? button : hgeActions_GetBinding(actions, name, 0)});
}

// The numbers after the file's name; false unless there are four, or none.
static bool read_rectangle(const char *at, int numbers[4])
{
    int count = 0;
    while (count < 4 && *at == ',') {
        at += 1 + strspn(at + 1, " ");
        if (!hge_parse_int(&at, count >= 2, HGE_MAX_IMAGE_SIDE, &numbers[count]))
            return false;
        at += strspn(at, " ");
        count++;
    }
    return !*at && count % 4 == 0;
}

hgeSprite hge_load_icon(const hgeNamedString *entry)
{
    size_t length = strcspn(entry->string, ",");
    int rect[4] = {0};
    if (!length || !read_rectangle(entry->string + length, rect)) {
        hge_error_at(place_of(entry), "'%s' must be \"file\" or \"file, x, y, width, height\"",
                     entry->name);
        return (hgeSprite){0};
    }
    while (length && entry->string[length - 1] == ' ')
        length--;
    char *filename = hge_copy_text(entry->string, length);
    Attempt attempt = {.origin = place_of(entry)};
    hge_attempt_begin(&attempt);
    const hgeTexture texture = filename ? hgeTexture_Load(filename) : HGE_NO_TEXTURE;
    hge_attempt_end(&attempt);
    hge_free(filename);
    if (!texture.id)
        return (hgeSprite){0};
    const int width = hgeTexture_GetOriginalWidth(texture),
              height = hgeTexture_GetOriginalHeight(texture);
    if (rect[0] + rect[2] > width || rect[1] + rect[3] > height) {
        hge_error_at(place_of(entry), "the rectangle of '%s' leaves its picture of %dx%d",
                     entry->name, width, height);
        hgeTexture_Free(texture);
        return (hgeSprite){0};
    }
    return hgeSprite_Make(texture, (float)rect[0], (float)rect[1],
                          (float)(rect[2] ? rect[2] : width), (float)(rect[3] ? rect[3] : height));
}

// A file that fails is reported once. One that has loaded is loaded again after a Shutdown.
static hgeSprite picture_of(const hgeNamedString *entry)
{
    if (!hgeSystem_IsInitiated())
        return (hgeSprite){0};
    const bool is_new = !hge_map_get(&pictures, entry->string);
    hgeSprite *sprite = find_or_add(&pictures, entry->string, sizeof *sprite);
    if (sprite && (is_new || (sprite->texture.id && !hgeTexture_IsValid(sprite->texture))))
        *sprite = hge_load_icon(entry);
    return sprite ? *sprite : (hgeSprite){0};
}

// "pad_south" and the like, as replay files have them. 0 for any other name.
static int pad_button_named(const char *name)
{
    static const char *const names[HGE_PAD_BUTTON_END - HGE_PAD_SOUTH] = {
        "south",        "east",         "west",        "north",       "back",
        "guide",        "start",        "lstick",      "rstick",      "lshoulder",
        "rshoulder",    "up",           "down",        "left",        "right",
        "lstick_left",  "lstick_right", "lstick_up",   "lstick_down", "rstick_left",
        "rstick_right", "rstick_up",    "rstick_down", "ltrigger",    "rtrigger"};
    name = hge_after_prefix(name, "pad_");
    for (int i = 0; name && i < COUNT_OF(names); i++) {
        if (hge_equal_ignoring_case(name, names[i]))
            return HGE_PAD_SOUTH + i;
    }
    return 0;
}

Icon hge_find_icon(const char *name)
{
    const Icon *own = hge_map_get(&games_icons, name);
    if (own && (own->button || own->sprite.height != 0))
        return *own;
    const hgeNamedString *entry = hge_markup_icon_entry(name);
    return entry ? (Icon){.sprite = picture_of(entry)} : (Icon){.button = pad_button_named(name)};
}
