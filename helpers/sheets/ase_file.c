#include "helpers/sheets/ase_file.h"

#include "hge/base/bytes.h"
#include "hge/base/color_profile.h"
#include "hge/base/common.h"

#include <math.h>
#include <string.h>

enum {
    HEADER_SIZE = 128,
    FILE_MARK = 0xA5E0,
    FRAME_MARK = 0xF1FA,
    PALETTE_SIZE = 256,
    MAX_WORK = 1 << 29,
    MAX_TILESETS = 4096
};

typedef enum ChunkType {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_SIX_BIT_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_CEL_EXTRA = 0x2006,
    CHUNK_COLOR_PROFILE = 0x2007,
    CHUNK_EXTERNAL_FILES = 0x2008,
    CHUNK_MASK = 0x2016,
    CHUNK_PATH = 0x2017,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_USER_DATA = 0x2020,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023
} ChunkType;

// Reads zeroes once it has run out, so one check at the end will do.
typedef struct Cursor {
    const uint8_t *at;
    size_t left;
    bool ran_out;
} Cursor;

static Cursor take(Cursor *cursor, size_t size)
{
    cursor->ran_out |= size > cursor->left;
    Cursor part = {cursor->at, cursor->ran_out ? 0 : size, cursor->ran_out};
    cursor->at += part.left;
    cursor->left -= part.left;
    return part;
}

static int take_byte(Cursor *cursor)
{
    Cursor part = take(cursor, 1);
    return part.left ? *part.at : 0;
}

static int take_word(Cursor *cursor)
{
    Cursor part = take(cursor, 2);
    return part.left ? (int)read_le16(part.at) : 0;
}

static uint32_t take_dword(Cursor *cursor)
{
    Cursor part = take(cursor, 4);
    return part.left ? read_le32(part.at) : 0;
}

static float take_long(Cursor *cursor)
{
    return (float)(int32_t)take_dword(cursor);
}

typedef struct Parser {
    Reading *reading;
    AseFile *file;
    uint32_t *palette;
    bool palette_is_shared; // with an earlier frame
    bool has_new_palette, has_opacities;
    int first_key; // of the slice that user data would belong to
} Parser;

static const char *take_string(Parser *parser, Cursor *cursor)
{
    Cursor text = take(cursor, (size_t)take_word(cursor));
    return hge_keep_printf(parser->reading, "%.*s", (int)text.left, (const char *)text.at);
}

bool hge_ase_spend(Reading *reading, AseFile *file, int64_t pixels)
{
    file->work += pixels;
    return !reading->failed &&
           (file->work <= MAX_WORK ||
            hge_refuse(reading, &file->node,
                       "the layers of all its frames together pass the limit of %d pixels",
                       MAX_WORK));
}

bool hge_ase_unpack(Reading *reading, const AseFile *file, const uint8_t *data, size_t size,
                    void *out, size_t out_size)
{
    Unpacked result = hge_unpack(file->node.place.file, false, data, size, out, out_size);
    reading->failed |= result == UNPACKED_UNABLE;
    if (result == UNPACKED_DAMAGED || result == UNPACKED_OTHER_SIZE)
        hge_refuse(reading, &file->node, "the file is damaged: its pixels cannot be decompressed");
    return result == UNPACKED_WHOLE;
}

static void check_profile(const Parser *parser, const Cursor *chunk)
{
    enum {
        EMBEDDED_ICC = 2,
        AT_PROFILE = 20
    };
    if (chunk->left > AT_PROFILE && read_le16(chunk->at) == EMBEDDED_ICC)
        hge_check_color_profile(parser->file->node.place.file, chunk->at + AT_PROFILE,
                                chunk->left - AT_PROFILE);
}

// zlib shrinks nothing by more than about 1,030 to 1, so a false size takes no memory.
static bool could_hold(Cursor packed, int64_t size)
{
    return size <= (int64_t)packed.left * 1100;
}

static void set_color(Parser *parser, uint32_t index, uint32_t color)
{
    if (index >= PALETTE_SIZE || parser->file->pixel_bytes != 1 || parser->palette[index] == color)
        return;
    if (parser->palette_is_shared) {
        uint32_t *copy = hge_scratch_array(parser->reading, PALETTE_SIZE, sizeof *copy);
        if (!copy)
            return;
        parser->palette = memcpy(copy, parser->palette, PALETTE_SIZE * sizeof *copy);
        parser->palette_is_shared = false;
    }
    parser->palette[index] = color;
}

static uint32_t take_rgb(Cursor *cursor, bool six_bits)
{
    uint32_t color = 0;
    for (int i = 0; i < 3; i++) {
        uint32_t value = (uint32_t)take_byte(cursor);
        color = color << 8 | (six_bits ? (value << 2 | value >> 4) & 255 : value);
    }
    return color;
}

static void read_old_palette(Parser *parser, Cursor *chunk, bool six_bits)
{
    uint32_t index = 0;
    for (int packets = take_word(chunk); packets > 0 && !chunk->ran_out; packets--) {
        index += (uint32_t)take_byte(chunk);
        int count = take_byte(chunk);
        for (int i = 0; i < (count ? count : PALETTE_SIZE); i++)
            set_color(parser, index++, 0xFF000000 | take_rgb(chunk, six_bits));
    }
}

static void read_palette(Parser *parser, Cursor *chunk)
{
    take(chunk, 4);
    uint32_t first = take_dword(chunk), last = take_dword(chunk);
    take(chunk, 8);
    for (uint32_t index = first; index <= last && !chunk->ran_out; index++) {
        bool has_name = take_word(chunk) & 1;
        uint32_t color = take_rgb(chunk, false);
        set_color(parser, index, (uint32_t)take_byte(chunk) << 24 | color);
        if (has_name)
            take(chunk, (size_t)take_word(chunk));
    }
    parser->has_new_palette = true;
}

static void read_layer(Parser *parser, Cursor *chunk)
{
    enum {
        VISIBLE = 1,
        BACKGROUND = 8,
        REFERENCE = 64,
        TYPE_GROUP = 1,
        TYPE_TILEMAP = 2
    };
    Reading *reading = parser->reading;
    AseFile *file = parser->file;
    int flags = take_word(chunk), type = take_word(chunk), level = take_word(chunk);
    take(chunk, 4);
    int mode = take_word(chunk), opacity = take_byte(chunk);
    take(chunk, 3);
    AseLayer layer = {.name = take_string(parser, chunk),
                      .parent = file->layers.count - 1,
                      .mode = mode < MODE_COUNT ? (LayerBlend)mode : MODE_NORMAL,
                      .opacity = parser->has_opacities && !(flags & BACKGROUND) ? opacity : 255,
                      .visible = flags & VISIBLE,
                      .is_group = type == TYPE_GROUP,
                      .is_background = flags & BACKGROUND,
                      .is_skipped = (flags & REFERENCE) || type > TYPE_TILEMAP};
    layer.tileset = type == TYPE_TILEMAP ? take_dword(chunk) : UINT32_MAX;
    const AseLayer *layers = file->layers.items;
    while (layer.parent >= 0 &&
           (layers[layer.parent].level >= level || !layers[layer.parent].is_group))
        layer.parent = layers[layer.parent].parent;
    layer.level = layer.parent < 0 ? 0 : layers[layer.parent].level + 1;
    if (type > TYPE_TILEMAP)
        hge_mention(reading, &file->node,
                    "the layer '%.60s' is of kind %d, which hge does not know; it is left out",
                    layer.name, type);
    if (mode >= MODE_COUNT)
        hge_mention(reading, &file->node, "hge does not know blend mode %d, and draws it as normal",
                    mode);
    if (file->layers.count == MAX_SHEET_LAYERS || layer.level == MAX_NESTING)
        hge_refuse(reading, &file->node,
                   "this passes the limit of %d layers, or of %d nested groups", MAX_SHEET_LAYERS,
                   MAX_NESTING);
    else
        reading->failed |= !ARRAY_PUSH(file->layers, layer);
}

// Gives a linked cel the picture of its layer in an earlier frame.
static bool follow_link(Parser *parser, int frame, AseCel *cel)
{
    AseFile *file = parser->file;
    const AseFrame *linked = frame < file->frames.count ? &file->frames.items[frame] : NULL;
    for (int i = 0; linked && i < min_int(linked->cel_count, MAX_SHEET_LAYERS); i++) {
        AseCel found = file->cels.items[linked->first_cel + i];
        if (found.layer == cel->layer) {
            found.x = cel->x;
            found.y = cel->y;
            found.opacity = cel->opacity;
            found.z_index = cel->z_index;
            *cel = found;
            return true;
        }
    }
    return false;
}

static void read_cel(Parser *parser, Cursor *chunk)
{
    enum {
        TYPE_RAW,
        TYPE_LINKED,
        TYPE_COMPRESSED,
        TYPE_TILEMAP
    };
    Reading *reading = parser->reading;
    AseFile *file = parser->file;
    AseCel cel = {.layer = take_word(chunk)};
    cel.x = (int16_t)take_word(chunk);
    cel.y = (int16_t)take_word(chunk);
    cel.opacity = take_byte(chunk);
    int type = take_word(chunk);
    cel.z_index = (int16_t)take_word(chunk);
    take(chunk, 5);
    if (type > TYPE_TILEMAP) {
        hge_mention(reading, &file->node, "hge does not know cels of kind %d; they are left out",
                    type);
        return;
    }
    if (type == TYPE_LINKED) {
        if (follow_link(parser, take_word(chunk), &cel))
            reading->failed |= !ARRAY_PUSH(file->cels, cel);
        else if (!chunk->ran_out)
            hge_mention(reading, &file->node, "a cel is linked to one that is not there");
        return;
    }
    cel.width = take_word(chunk);
    cel.height = take_word(chunk);
    cel.is_compressed = type != TYPE_RAW;
    cel.is_tilemap = type == TYPE_TILEMAP;
    if (cel.is_tilemap) {
        cel.tile_bytes = take_word(chunk) / 8;
        cel.id_mask = take_dword(chunk);
        cel.flip_x_mask = take_dword(chunk);
        cel.flip_y_mask = take_dword(chunk);
        cel.diagonal_mask = take_dword(chunk);
        take(chunk, 10);
    }
    cel.data = chunk->at;
    cel.size = chunk->left;
    int64_t size =
        (int64_t)cel.width * cel.height * (cel.is_tilemap ? cel.tile_bytes : file->pixel_bytes);
    chunk->ran_out |= cel.layer >= file->layers.count ||
                      (cel.is_tilemap && (cel.tile_bytes < 1 || cel.tile_bytes > 4)) ||
                      (cel.is_compressed ? !could_hold(*chunk, size) : size > (int64_t)cel.size);
    if (size && !chunk->ran_out)
        reading->failed |= !ARRAY_PUSH(file->cels, cel);
}

static void read_tags(Parser *parser, Cursor *chunk)
{
    int count = take_word(chunk);
    take(chunk, 8);
    for (int i = 0; i < count && !chunk->ran_out; i++) {
        TagRange tag = {.from = take_word(chunk)};
        tag.to = take_word(chunk);
        int direction = take_byte(chunk);
        tag.repeats = take_word(chunk);
        take(chunk, 10);
        tag.name = take_string(parser, chunk);
        if (direction > (PLAY_REVERSE | PLAY_PINGPONG))
            hge_mention(parser->reading, &parser->file->node,
                        "hge does not know direction %d of a tag, and plays it forwards",
                        direction);
        else
            tag.direction = direction;
        parser->reading->failed |= !ARRAY_PUSH(parser->file->tags, tag);
    }
}

static hgeRect take_rect(Cursor *chunk, float left, float top)
{
    left += take_long(chunk);
    top += take_long(chunk);
    float right = left + take_long(chunk), bottom = top + take_long(chunk);
    return hgeRect_Make(left, top, right, bottom);
}

static void read_slice(Parser *parser, Cursor *chunk)
{
    enum {
        HAS_CENTER = 1,
        HAS_PIVOT = 2
    };
    uint32_t count = take_dword(chunk), flags = take_dword(chunk);
    take(chunk, 4);
    const char *name = take_string(parser, chunk);
    for (uint32_t i = 0; i < count && !chunk->ran_out; i++) {
        SliceKey key = {name, (int)(take_dword(chunk) & INT32_MAX), {.data = ""}};
        hgeRect bounds = key.slice.bounds = take_rect(chunk, 0, 0);
        hgeRect center = flags & HAS_CENTER ? take_rect(chunk, bounds.x1, bounds.y1) : (hgeRect){0};
        key.slice.center = center.x1 < center.x2 ? center : (hgeRect){0};
        key.slice.pivot.x = bounds.x1 + (flags & HAS_PIVOT ? take_long(chunk) : 0);
        key.slice.pivot.y = bounds.y1 + (flags & HAS_PIVOT ? take_long(chunk) : 0);
        parser->reading->failed |= !ARRAY_PUSH(parser->file->keys, key);
    }
}

static void read_user_data(Parser *parser, Cursor *chunk)
{
    AseFile *file = parser->file;
    bool has_text = take_dword(chunk) & 1;
    const char *text =
        has_text && parser->first_key < file->keys.count ? take_string(parser, chunk) : "";
    for (int i = parser->first_key; i < file->keys.count; i++)
        file->keys.items[i].slice.data = text;
}

static void read_tileset(Parser *parser, Cursor *chunk)
{
    enum {
        IS_EXTERNAL = 1,
        HAS_TILES = 2,
        ZERO_IS_EMPTY = 4
    };
    Reading *reading = parser->reading;
    AseFile *file = parser->file;
    AseTileset set = {.id = take_dword(chunk)};
    uint32_t flags = take_dword(chunk);
    set.zero_is_empty = flags & ZERO_IS_EMPTY;
    set.count = take_dword(chunk);
    set.width = take_word(chunk);
    set.height = take_word(chunk);
    take(chunk, 16);
    take(chunk, (size_t)take_word(chunk));
    take(chunk, flags & IS_EXTERNAL ? 8 : 0);
    if (!(flags & HAS_TILES) || !set.count)
        return;
    Cursor packed = take(chunk, take_dword(chunk));
    int64_t pixels = (int64_t)fmin((double)set.width * set.height * set.count, 1e15);
    chunk->ran_out |= !pixels || !could_hold(packed, pixels * file->pixel_bytes);
    if (chunk->ran_out || !hge_ase_spend(reading, file, pixels))
        return;
    if (file->tilesets.count == MAX_TILESETS) {
        hge_refuse(reading, &file->node, "this passes the limit of %d tilesets", MAX_TILESETS);
        return;
    }
    size_t bytes = (size_t)file->pixel_bytes;
    uint8_t *tiles = hge_scratch_array(reading, (int)pixels, bytes);
    set.pixels = tiles;
    if (tiles &&
        hge_ase_unpack(reading, file, packed.at, packed.left, tiles, (size_t)pixels * bytes))
        reading->failed |= !ARRAY_PUSH(file->tilesets, set);
}

static void read_chunk(Parser *parser, int type, Cursor *chunk)
{
    int key_count = parser->file->keys.count;
    switch (type) {
    case CHUNK_OLD_PALETTE:
    case CHUNK_SIX_BIT_PALETTE:
        if (!parser->has_new_palette)
            read_old_palette(parser, chunk, type == CHUNK_SIX_BIT_PALETTE);
        break;
    case CHUNK_PALETTE:
        read_palette(parser, chunk);
        break;
    case CHUNK_LAYER:
        read_layer(parser, chunk);
        break;
    case CHUNK_CEL:
        read_cel(parser, chunk);
        break;
    case CHUNK_TAGS:
        read_tags(parser, chunk);
        break;
    case CHUNK_SLICE:
        read_slice(parser, chunk);
        break;
    case CHUNK_USER_DATA:
        read_user_data(parser, chunk);
        break;
    case CHUNK_TILESET:
        read_tileset(parser, chunk);
        break;
    case CHUNK_COLOR_PROFILE:
        check_profile(parser, chunk);
        break;
    case CHUNK_CEL_EXTRA: // None of these changes the pixels that Aseprite exports.
    case CHUNK_EXTERNAL_FILES:
    case CHUNK_MASK:
    case CHUNK_PATH:
        break;
    default:
        hge_mention(parser->reading, &parser->file->node,
                    "hge does not know chunks of type 0x%04X, and ignores them", (unsigned)type);
    }
    parser->first_key = key_count;
}

static void read_frame(Parser *parser, Cursor *rest, int default_milliseconds)
{
    Reading *reading = parser->reading;
    AseFile *file = parser->file;
    Cursor body = take(rest, take_dword(rest) - 4);
    body.ran_out |= take_word(&body) != FRAME_MARK;
    int old_count = take_word(&body), milliseconds = take_word(&body);
    take(&body, 2);
    uint32_t count = take_dword(&body);
    AseFrame frame = {milliseconds ? milliseconds : default_milliseconds, file->cels.count, 0,
                      NULL};
    parser->has_new_palette = false;
    for (count = count ? count : (uint32_t)old_count; count && !body.ran_out && !reading->failed;
         count--) {
        Cursor chunk = take(&body, take_dword(&body) - 4);
        int type = take_word(&chunk);
        if (!chunk.ran_out)
            read_chunk(parser, type, &chunk);
        body.ran_out |= chunk.ran_out;
    }
    if (body.ran_out && !reading->failed)
        hge_refuse(reading, &file->node, "the file is %s in frame %d",
                   rest->ran_out ? "cut short" : "damaged", file->frames.count + 1);
    frame.cel_count = file->cels.count - frame.first_cel;
    frame.palette = parser->palette;
    parser->palette_is_shared = true;
    reading->failed |= !ARRAY_PUSH(file->frames, frame);
}

static void read_file(Reading *reading, AseFile *file, Cursor rest)
{
    enum {
        HAS_OPACITIES = 1,
        COMPOSES_GROUPS = 2
    };
    bool is_swatches = rest.left >= 4 && memcmp(rest.at, "ASEF", 4) == 0;
    Cursor header = take(&rest, HEADER_SIZE);
    take(&header, 4);
    if (take_word(&header) != FILE_MARK) {
        hge_refuse(reading, &file->node, "this is %s",
                   is_swatches ? "a file of Adobe's colour swatches, not of Aseprite"
                               : "not an Aseprite file, or is cut short");
        return;
    }
    int frames = take_word(&header);
    file->width = take_word(&header);
    file->height = take_word(&header);
    int depth = take_word(&header);
    uint32_t flags = take_dword(&header);
    int milliseconds = take_word(&header);
    take(&header, 8);
    file->clear_index = take_byte(&header);
    take(&header, 5);
    int pixel_width = take_byte(&header), pixel_height = take_byte(&header);
    file->pixel_bytes = depth / 8;
    file->groups_are_composed = flags & COMPOSES_GROUPS;
    if (!frames || !file->width || !file->height || (depth != 8 && depth != 16 && depth != 32))
        hge_refuse(reading, &file->node,
                   "the file is damaged: it has %d frames of %dx%d in %d bits", frames, file->width,
                   file->height, depth);
    else if (max_int(file->width, file->height) > HGE_MAX_IMAGE_SIDE)
        hge_refuse(reading, &file->node, "a canvas of %dx%d passes the limit of %d pixels a side",
                   file->width, file->height, HGE_MAX_IMAGE_SIDE);
    else if (pixel_width && pixel_height && pixel_width != pixel_height)
        hge_mention(reading, &file->node,
                    "its pixels are %d:%d; they are loaded square, as Aseprite exports them",
                    pixel_width, pixel_height);
    Parser parser = {reading, file, hge_scratch_array(reading, PALETTE_SIZE, sizeof(uint32_t)),
                     .has_opacities = flags & HAS_OPACITIES};
    for (int i = 0; i < frames && !reading->failed; i++)
        read_frame(&parser, &rest, milliseconds);
}

bool hge_ase_load(Reading *reading, const Node *named_by, const char *filename, AseFile *file)
{
    *file = (AseFile){.node.place.file = filename};
    size_t size = 0;
    if (hge_need_file(reading, named_by, filename))
        file->bytes = hgeResource_Load(filename, &size);
    reading->failed |= !file->bytes;
    if (!reading->failed)
        read_file(reading, file, (Cursor){file->bytes, size, false});
    return !reading->failed;
}

void hge_ase_free(AseFile *file)
{
    hgeResource_Free(file->bytes);
    ARRAY_FREE(file->layers);
    ARRAY_FREE(file->cels);
    ARRAY_FREE(file->frames);
    ARRAY_FREE(file->tilesets);
    ARRAY_FREE(file->tags);
    ARRAY_FREE(file->keys);
}
