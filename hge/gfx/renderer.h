// What the front end hands to a renderer. Clipping to the guard band and the depth range,
// transforms and the choice of mip level are already done, so a renderer only fills pixels.
#pragma once

#include "hge/base/common.h"
#include "hge/base/memory.h"

// Whole pixels; right and bottom are outside.
typedef struct Box {
    int left, top, right, bottom;
} Box;

static inline Box box_intersection(Box a, Box b)
{
    return (Box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                 min_int(a.bottom, b.bottom)};
}

static inline bool box_is_empty(Box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

// A texture, a target or the screen.
typedef struct Texture {
    int width, height;
    int levels;
    bool is_target, is_screen, has_depth;
    bool has_alpha; // a target that is not opaque; it is stored premultiplied
    void *device;   // the renderer's own copy

    // The front end's.
    uint32_t *pixels; // NULL for a target
    int original_width, original_height;
    Box changed;           // locked for writing and not yet uploaded
    bool lent;             // a lock has handed the pixels out
    uint32_t handle;       // as a texture
    uint32_t style;        // its bits of a record's, with its slot in the batch below
    uint64_t batch_serial; // the latest batch that draws with it
} Texture;

// What a target holds after it is cleared to a colour.
static inline uint32_t stored_color(const Texture *target, uint32_t color)
{
    uint32_t alpha = target->has_alpha ? color >> 24 : 255, stored = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        stored |= ((color >> shift & 255) * alpha + 127) / 255 << shift;
    return stored;
}

static inline int level_size(int size, int level)
{
    return max_int(size >> level, 1);
}

enum {
    SUBPIXEL_BITS = 8, // positions are in 256ths of a pixel
    SUBPIXELS = 1 << SUBPIXEL_BITS,
    GUARD_BAND = 16384 * SUBPIXELS, // no position lies further from the origin
    TEXTURE_SLOTS = 16,             // as many as every GL has
    MAX_LEVELS = 15,
    MAX_BATCHES = 4096,
};

// The first pixel whose centre is at or after a position in subpixels.
static inline int first_pixel(int32_t position)
{
    return (position + SUBPIXELS / 2 - 1) >> SUBPIXEL_BITS;
}

// The bits of a record's style. These travel with the record, so none of them ends a batch.
enum {
    STYLE_COLORADD = 1,
    STYLE_ADD = 2,
    STYLE_NEAREST = 4,
    STYLE_TEXTURED = 8,
    STYLE_SLOT_SHIFT = 4,  // 4 bits
    STYLE_LEVEL_SHIFT = 8, // 4 bits
    // Rounding can leave a sprite's corner 2 a little off the parallelogram. Keeping that error
    // (3 bits an axis, plus MAX_SKEW) leaves no cracks between turned tiles.
    STYLE_SKEW_X_SHIFT = 12,
    STYLE_SKEW_Y_SHIFT = 15,
    STYLE_PREMULTIPLIED = 1 << 18,
    MAX_SKEW = 3,
    STYLE_NO_SKEW = MAX_SKEW << STYLE_SKEW_X_SHIFT | MAX_SKEW << STYLE_SKEW_Y_SHIFT,
};

// Nearest-texel sampling looks this much further on, so that a tie has one winner everywhere.
#define NEAREST_BIAS (1.0 / 1024)

typedef struct SpriteRecord {
    int32_t x0, y0, x1, y1, x3, y3; // corners 0, 1 and 3
    float left, top, right, bottom; // texels of level 0
    uint32_t color;
    float z;
    uint32_t style;
} SpriteRecord;

// Three to a triangle, all with one style.
typedef struct VertexRecord {
    int32_t x, y;
    float u, v; // texels of level 0
    uint32_t color;
    float z;
    uint32_t style;
} VertexRecord;

static inline int32_t sprite_x2(const SpriteRecord *sprite)
{
    int32_t skew = (int32_t)(sprite->style >> STYLE_SKEW_X_SHIFT & 7) - MAX_SKEW;
    return sprite->x1 + sprite->x3 - sprite->x0 + skew;
}

static inline int32_t sprite_y2(const SpriteRecord *sprite)
{
    int32_t skew = (int32_t)(sprite->style >> STYLE_SKEW_Y_SHIFT & 7) - MAX_SKEW;
    return sprite->y1 + sprite->y3 - sprite->y0 + skew;
}

typedef enum BatchKind {
    BATCH_CLEAR,
    BATCH_SPRITES,
    BATCH_TRIANGLES
} BatchKind;

// The bits of a batch's mode.
enum {
    MODE_WRITE_DEPTH = 1,
    MODE_MULTIPLY = 2
};

struct Shader;

// A run of records that share what cannot travel with each.
typedef struct Batch {
    BatchKind kind;
    int first, count; // in the list's sprites or vertices
    Box clip;         // within the target, and not empty
    unsigned mode;
    const struct Shader *shader; // a game's own, which takes one texture; or NULL
    uint32_t clear_color;        // as it is stored
    int texture_count;
    Texture *textures[TEXTURE_SLOTS];
} Batch;

// Of a record with STYLE_TEXTURED.
static inline const Texture *batch_texture(const Batch *batch, uint32_t style)
{
    return batch->textures[style >> STYLE_SLOT_SHIFT & (TEXTURE_SLOTS - 1)];
}

typedef struct DrawList {
    Texture *target;
    ARRAY(Batch) batches;
    ARRAY(SpriteRecord) sprites;
    ARRAY(VertexRecord) vertices;
} DrawList;

struct DepthList;
struct LitList;

typedef struct Renderer {
    // Opens the window too. One that is not `required` declines quietly where it would be slow.
    bool (*open)(bool required);
    void (*close)(void);
    const char *(*describe)(void);

    // A target starts as if cleared to 0, at depth 1.
    bool (*create)(Texture *texture);
    // `pixels` is the whole level, of which only `changed` need be copied.
    void (*upload)(Texture *texture, int level, const uint32_t *pixels, Box changed);
    void (*destroy)(Texture *texture);
    void (*read)(const Texture *target, uint32_t *pixels);
    void (*run)(const DrawList *list);
    // See lit/lit_list.h. The first is false if there is no room for its atlas.
    bool (*run_depths)(const struct DepthList *list);
    void (*run_lit)(const struct LitList *list);

    // NULL in a renderer without shaders. A shader is discarded even if it did not compile.
    bool (*compile)(struct Shader *shader);
    void (*discard)(struct Shader *shader);

    // The window's size in real pixels.
    void (*get_output_size)(int *width, int *height);
    void (*present)(Texture *screen, Box viewport, bool smooth);
    // Returns whether present() now waits for the display.
    bool (*set_vsync)(bool on);
} Renderer;

extern const Renderer hge_cpu_renderer, hge_gl_renderer;

// The one in use; NULL before Initiate.
extern const Renderer *hge_renderer;
