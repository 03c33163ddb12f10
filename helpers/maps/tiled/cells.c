// A tile layer's data: numbers, base64 that may be compressed, or an element for each cell.
#include "helpers/maps/tiled/tiled.h"

#include "helpers/maps/geometry.h"
#include "hge/base/bytes.h"
#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/text.h"

#include <string.h>

#define BLANKS " \t\n\r"

typedef enum Packing {
    PLAIN,
    ZLIB,
    GZIP,
    ZSTD
} Packing;

typedef struct Decoder {
    Loader *loader;
    Layer *layer;
    bool base64;
    Packing packing;
    bool told_of_unknown_tile;
} Decoder;

static bool refuse_count(Reading *reading, const Node *node, size_t found, size_t wanted)
{
    return hge_refuse(reading, node, "the data has %zu tiles, but its size needs %zu", found,
                      wanted);
}

static bool parse_id(const char **text, uint32_t *id)
{
    uint64_t number = 0;
    const char *at = *text;
    for (; is_digit(*at) && number <= UINT32_MAX; at++)
        number = number * 10 + (uint64_t)(*at - '0');
    if (at > *text && *at == '.') // as a script that thinks in floats writes it
        at += 1 + strspn(at + 1, "0");
    if (at == *text || number > UINT32_MAX || (*at && !strchr(BLANKS ",", *at)))
        return false;
    *id = (uint32_t)number;
    *text = at;
    return true;
}

static bool refuse_id(Reading *reading, const Node *node, const char *at)
{
    Node here = *node;
    for (const char *before = node->text; before < at; before++)
        here.place = *before == '\n'
                         ? (Place){here.place.file, here.place.line + 1, 1}
                         : (Place){here.place.file, here.place.line, here.place.column + 1};
    return hge_refuse(reading, &here, "'%.*s' is not the number of a tile",
                      hge_quotable_length(at, *at == ',' ? 1 : strcspn(at, BLANKS ",")), at);
}

static bool read_numbers(Reading *reading, const Node *node, uint32_t *ids, size_t count)
{
    size_t found = 0;
    for (const char *at = node->text; *(at += strspn(at, BLANKS)); found++) {
        if (!parse_id(&at, &ids[found < count ? found : 0]))
            return refuse_id(reading, node, at);
        at += strspn(at, BLANKS);
        at += *at == ',';
    }
    return found == count || refuse_count(reading, node, found, count);
}

static bool read_elements(Reading *reading, const Node *node, uint32_t *ids, size_t count)
{
    size_t found = 0;
    for (const Node *child = hge_node_first(node); child; child = child->next) {
        const char *text = *child->name ? hge_node_text(child, "gid", "0") : child->text;
        if (*child->name && !hge_node_is(child, "tile"))
            continue;
        if (!parse_id(&text, &ids[found < count ? found : 0]) || *text)
            return hge_refuse(reading, child, "'%.20s' is not the number of a tile", text);
        found++;
    }
    return found == count || refuse_count(reading, node, found, count);
}

static bool unpack(const Decoder *decoder, const Node *node, const Buffer *bytes, uint32_t *ids,
                   size_t count)
{
    Reading *reading = decoder->loader->reading;
    Unpacked result = hge_unpack(node->place.file, decoder->packing == ZSTD, hge_buffer_text(bytes),
                                 bytes->length, ids, count * sizeof *ids);
    reading->failed |= result != UNPACKED_WHOLE;
    if (result == UNPACKED_DAMAGED)
        hge_refuse(reading, node, "the compressed data is damaged");
    else if (result == UNPACKED_OTHER_SIZE)
        hge_refuse(reading, node, "the compressed data is not the %zu tiles that its size needs",
                   count);
    return result == UNPACKED_WHOLE;
}

static bool read_base64(const Decoder *decoder, const Node *node, uint32_t *ids, size_t count)
{
    Reading *reading = decoder->loader->reading;
    Buffer bytes = {0};
    size_t size = count * sizeof *ids;
    bool read = hge_node_base64(reading, node, &bytes);
    if (read && decoder->packing)
        read = unpack(decoder, node, &bytes, ids, count);
    else if (read && bytes.length != size)
        read = refuse_count(reading, node, bytes.length / sizeof *ids, count);
    else if (read)
        memcpy(ids, hge_buffer_text(&bytes), size);
    for (size_t i = 0; read && i < count; i++)
        ids[i] = read_le32((const uint8_t *)&ids[i]);
    hge_buffer_free(&bytes);
    return read;
}

static void store(Decoder *decoder, const Node *node, Area area, const uint32_t *ids)
{
    Loader *loader = decoder->loader;
    bool is_hexagonal = loader->lattice.layout == HGE_LAYOUT_HEXAGONAL;
    for (int i = 0; i < area.width * area.height && !loader->reading->failed; i++) {
        uint32_t id = ids[i] & GLOBAL_ID_MASK;
        int column = area.x + i % area.width, row = area.y + i / area.width;
        const Tile *tile = id ? hge_tile_by_global_id(loader, id) : NULL;
        if (tile) {
            int flips =
                (int)(ids[i] >> 29) | (is_hexagonal && (ids[i] >> 28 & 1) ? HGE_HEX_TURN_120 : 0);
            if (!hge_layer_put(decoder->layer, column, row, cell_of(tile, flips)))
                hge_refuse(loader->reading, node, "there is not enough memory for the layer '%s'",
                           decoder->layer->public.name);
        } else if (id && !decoder->told_of_unknown_tile) {
            decoder->told_of_unknown_tile = true;
            hge_error_at(
                node->place,
                "cell (%d, %d) of the layer '%s' has tile %u, which is in no tileset; such "
                "cells are left empty",
                column, row, decoder->layer->public.name, id);
        }
    }
}

// The place and size of a chunk, or of a whole layer.
static Area read_area(Loader *loader, const Node *frame, bool is_chunk)
{
    Reading *reading = loader->reading;
    const Node *placed = is_chunk ? frame : NULL;
    return (Area){hge_node_int(reading, placed, "x", -FARTHEST_CELL, FARTHEST_CELL, 0),
                  hge_node_int(reading, placed, "y", -FARTHEST_CELL, FARTHEST_CELL, 0),
                  hge_node_int(reading, frame, "width", 0, MAX_CELLS, loader->lattice.columns),
                  hge_node_int(reading, frame, "height", 0, MAX_CELLS, loader->lattice.rows)};
}

// JSON keeps the encoding and the chunks in the layer, and XML keeps them in its data.
static const Node *settings_of(const Node *layer)
{
    return *layer->name ? hge_node_find(layer, "data") : layer;
}

void hge_count_layer(Loader *loader, const Node *node)
{
    bool infinite = loader->lattice.infinite;
    const Node *block =
        infinite ? hge_node_first(hge_node_list(settings_of(node), "chunks")) : node;
    for (; block && !loader->reading->failed; block = infinite ? block->next : NULL) {
        if (infinite && !hge_node_is(block, "chunk"))
            continue;
        Area area = read_area(loader, block, infinite);
        hge_count_cells(loader, block, area.width, area.height);
    }
}

// `frame` gives the place and size, and `data` the tiles.
static void read_block(Decoder *decoder, const Node *frame, const Node *data, bool is_chunk)
{
    Reading *reading = decoder->loader->reading;
    Area area = read_area(decoder->loader, frame, is_chunk);
    int64_t count = (int64_t)area.width * area.height;
    uint32_t *ids = reading->failed ? NULL : hge_alloc((size_t)count + 1, sizeof *ids);
    reading->failed |= !ids;
    if (!ids)
        return;
    bool has_elements = hge_node_find(data, "tile") || hge_node_find(data, "");
    if (decoder->base64
            ? read_base64(decoder, data, ids, (size_t)count)
            : (has_elements ? read_elements : read_numbers)(reading, data, ids, (size_t)count))
        store(decoder, data, area, ids);
    hge_free(ids);
}

void hge_read_cells(Loader *loader, const Node *node, Layer *layer)
{
    static const char *const encodings[] = {"", "csv", "base64", NULL};
    static const char *const packings[] = {"", "zlib", "gzip", "zstd", NULL};
    Reading *reading = loader->reading;
    const Node *data = hge_node_find(node, "data"), *settings = settings_of(node);
    const char *encoding = hge_node_text(settings, "encoding", ""),
               *compression = hge_node_text(settings, "compression", "");
    int packing = hge_word_index(compression, packings);
    Decoder decoder = {loader, layer, strcmp(encoding, "base64") == 0, (Packing)max_int(packing, 0),
                       false};
    if (packing < 0 || hge_word_index(encoding, encodings) < 0) {
        hge_mention(reading, settings,
                    "hge does not know the %s '%.20s', and leaves such layers empty",
                    packing < 0 ? "compression" : "encoding", packing < 0 ? compression : encoding);
    } else if (loader->lattice.infinite) {
        for (const Node *chunk = hge_node_first(hge_node_list(settings, "chunks")); chunk;
             chunk = chunk->next) {
            if (hge_node_is(chunk, "chunk") && !reading->failed)
                read_block(&decoder, chunk, hge_node_list(chunk, "data"), true);
        }
    } else if (hge_node_find(settings, "chunk") || hge_node_find(settings, "chunks")) {
        hge_refuse(reading, node, "the layer is in chunks, but the map is not infinite");
    } else if (data) {
        layer->public.columns = loader->lattice.columns;
        layer->public.rows = loader->lattice.rows;
        read_block(&decoder, node, data, false);
    } else {
        hge_refuse(reading, node, "'data' is missing here");
    }
}
