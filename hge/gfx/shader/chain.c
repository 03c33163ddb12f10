#include "hge/gfx/shader/chain.h"

#include "hge/base/error.h"
#include "hge/gfx/draw_list.h"
#include "hge/gfx/pass.h"
#include "hge/gfx/shader/ready.h"
#include "hge/gfx/shader/shaders.h"
#include "hge/gfx/stats.h"
#include "hge/gfx/surfaces.h"

#include <hge/gfx.h>

#include <string.h>

enum {
    // A spare that has not been used for this long makes way for a new one.
    CALLS_TO_FORGET = 64,
    FRAMES_TO_FORGET = 2,
    BLUR_PAIRS = 3, // of texels on each side, as in blur_line.frag
};

// A blur wider than this, as a standard deviation in texels, is done on a halved picture.
#define WIDEST_BLUR 2.5f

// A surface for a picture between two passes.
typedef struct Spare {
    Texture *surface;
    uint64_t last_call;
    uint32_t last_frame;
    bool is_taken;
} Spare;

static struct {
    ARRAY(Spare) spares;
    uint64_t calls;
    hgeShader stages[READY_COUNT]; // made when first needed
} chains;

// While a window is dragged to a new size, every frame needs other ones.
static void forget_old_spares(uint32_t frame)
{
    for (int i = chains.spares.count; i-- > 0;) {
        Spare *spare = &chains.spares.items[i];
        if (chains.calls - spare->last_call <= CALLS_TO_FORGET &&
            frame - spare->last_frame <= FRAMES_TO_FORGET)
            continue;
        hge_surface_destroy(spare->surface);
        *spare = chains.spares.items[--chains.spares.count];
    }
}

static Texture *take_spare(int width, int height)
{
    const Texture *scene = hge_pass.target;
    const uint32_t frame = hgeGfx_GetSceneView().frame;
    Spare *spare = NULL;
    for (int i = 0; !spare && i < chains.spares.count; i++) {
        const Texture *surface = chains.spares.items[i].surface;
        if (!chains.spares.items[i].is_taken && surface->width == width &&
            surface->height == height && surface->has_alpha == scene->has_alpha)
            spare = &chains.spares.items[i];
    }
    if (!spare) {
        forget_old_spares(frame);
        Texture *surface = hge_surface_create((Texture){.unit_width = width,
                                                        .unit_height = height,
                                                        .is_target = true,
                                                        .has_alpha = scene->has_alpha,
                                                        .wrap = HGE_WRAP_CLAMP});
        if (!surface || !ARRAY_PUSH(chains.spares, (Spare){.surface = surface})) {
            hge_surface_destroy(surface);
            return NULL;
        }
        spare = &chains.spares.items[chains.spares.count - 1];
    }
    spare->is_taken = true;
    spare->last_call = chains.calls;
    spare->last_frame = frame;
    spare->surface->unit_width = scene->unit_width;
    spare->surface->unit_height = scene->unit_height;
    return spare->surface;
}

// Anything but a spare is ignored.
static void give_back(const Texture *surface)
{
    for (int i = 0; i < chains.spares.count; i++)
        chains.spares.items[i].is_taken &= chains.spares.items[i].surface != surface;
}

// Replaces `to` by `from`, stretched and through a shader, which may be NULL.
static void draw_pass(Texture *to, Texture *from, const Shader *shader)
{
    SpriteRecord sprite = {.x1 = to->width * SUBPIXELS,
                           .y3 = to->height * SUBPIXELS,
                           .right = (float)from->width,
                           .bottom = (float)from->height,
                           .color = 0xFFFFFFFF,
                           .style = STYLE_TEXTURED | STYLE_CLAMP | STYLE_NO_SKEW |
                                    (from->premultiplied ? STYLE_PREMULTIPLIED : 0u)};
    const Box clip = to == hge_pass.target ? hge_recorder.clip : (Box){0, 0, to->width, to->height};
    Batch batches[2] = {{.kind = BATCH_CLEAR, .clip = clip, .clear_color = stored_color(to, 0)},
                        {.kind = BATCH_SPRITES,
                         .count = 1,
                         .clip = clip,
                         .shader = shader,
                         .texture_count = 1,
                         .textures = {from}}};
    const bool clears = shader || to->has_alpha || to->has_depth;
    hge_renderer->run(&(DrawList){
        .target = to, .batches = {batches + !clears, 1 + clears, 2}, .sprites = {&sprite, 1, 1}});
    hge_stats_count(1, 1, 0);
}

// Gives a new spare in exchange for `from`, unless that is `kept`. NULL stays NULL.
static Texture *pass_on(Texture *from, const Texture *kept, const Shader *shader, bool halves)
{
    Texture *to =
        from ? take_spare((from->width + halves) >> halves, (from->height + halves) >> halves)
             : NULL;
    if (to)
        draw_pass(to, from, shader);
    if (from != kept)
        give_back(from);
    return to;
}

static hgeShader stage(int which)
{
    if (!chains.stages[which].id)
        chains.stages[which] = hge_ready_create(which);
    return chains.stages[which];
}

// NULL unless the renderer can draw with it.
static Shader *usable(hgeShader handle)
{
    Shader *shader = hge_shader_get(handle);
    return shader && shader->build.device ? shader : NULL;
}

static float uniform_value(hgeShader shader, const char *name)
{
    hgeUniform uniform;
    for (int i = 0; hgeShader_GetUniform(shader, i, 0, &uniform); i++) {
        if (strcmp(uniform.name, name) == 0)
            return uniform.values[0];
    }
    return 0;
}

// e^-x, nearly; unlike expf(), it is the same with every C library.
static float decay(float x)
{
    float value = max_float(1 - x / 64, 0);
    for (int i = 0; i < 6; i++)
        value *= value;
    return value;
}

// One filtered read gives two neighbouring texels their weights.
static void set_blur_taps(hgeShader line, float variance)
{
    float taps[BLUR_PAIRS][2], total = 1;
    for (int i = 0; i < BLUR_PAIRS; i++) {
        const float inner = (float)(2 * i + 1), outer = inner + 1;
        const float outer_weight = decay(outer * outer / (2 * variance));
        taps[i][1] = decay(inner * inner / (2 * variance)) + outer_weight;
        taps[i][0] = inner + (taps[i][1] > 0 ? outer_weight / taps[i][1] : 0);
        total += 2 * taps[i][1];
    }
    for (int i = 0; i < BLUR_PAIRS; i++)
        taps[i][1] /= total;
    hgeShader_SetFloats(line, "taps", taps[0], 2 * BLUR_PAIRS);
    hgeShader_SetFloat(line, "middle", 1 / total);
}

// A Gaussian blur, in a spare that may be smaller. `from` is given back unless it is `kept`.
static Texture *blurred(Texture *from, const Texture *kept, float radius)
{
    if (!from)
        return NULL;
    float deviation =
        clamp_float(radius, 0, 1e5f) / 2 * (float)from->width / (float)from->unit_width;
    for (; from && deviation > WIDEST_BLUR && max_int(from->width, from->height) > 1;) {
        from = pass_on(from, kept, NULL, true);
        deviation /= 2;
    }
    // Halving and stretching back have blurred a little already.
    const float done = from && from->width < hge_pass.target->width ? 0.25f : 0;
    const hgeShader line = stage(STAGE_BLUR_LINE);
    set_blur_taps(line, max_float(deviation * deviation - done, 1e-4f));
    hgeShader_SetFloats(line, "direction", (float[]){1, 0}, 2);
    from = pass_on(from, kept, usable(line), false);
    hgeShader_SetFloats(line, "direction", (float[]){0, 1}, 2);
    return pass_on(from, kept, usable(line), false);
}

static bool draw_blur(Texture *to, Texture *from, hgeShader blur)
{
    Texture *soft = blurred(from, from, uniform_value(blur, "radius"));
    if (soft)
        draw_pass(to, soft, NULL);
    give_back(soft);
    return soft != NULL;
}

static bool draw_bloom(Texture *to, Texture *from, hgeShader bloom)
{
    const hgeShader bright = stage(STAGE_BRIGHT), glow = stage(STAGE_GLOW);
    hgeShader_SetFloat(bright, "threshold", uniform_value(bloom, "threshold"));
    hgeShader_SetFloat(glow, "strength", uniform_value(bloom, "strength"));
    Texture *light =
        blurred(pass_on(from, from, usable(bright), true), NULL, uniform_value(bloom, "radius"));
    Shader *adding = light ? usable(glow) : NULL;
    if (adding) {
        adding->unset_source = light;
        draw_pass(to, from, adding);
        adding->unset_source = NULL;
    }
    give_back(light);
    return adding != NULL;
}

static bool is_ready(const Shader *shader, hgeReadyShader which)
{
    return shader && shader->ready == &hge_ready_shaders[which];
}

// Only a blur may be drawn onto its own source.
static bool draw_link(Texture *to, Texture *from, hgeShader handle)
{
    const Shader *shader = usable(handle);
    if (is_ready(shader, HGE_SHADER_BLUR))
        return draw_blur(to, from, handle);
    if (is_ready(shader, HGE_SHADER_BLOOM))
        return draw_bloom(to, from, handle);
    draw_pass(to, from, shader);
    return true;
}

void hgeGfx_ApplyShaders(const hgeShader *shaders, int count)
{
    if (count < 1 || !hge_require(shaders, "the list of shaders"))
        return;
    int left = 0;
    for (int i = 0; i < count; i++)
        left += usable(shaders[i]) != NULL;
    Texture *scene = hge_pass.target, *from = scene;
    if (!scene || !left || box_is_empty(hge_recorder.clip))
        return;
    hge_list_flush();
    chains.calls++;
    // A stale handle has been reported above, and is not again.
    for (int i = 0; from && i < count; i++) {
        const Shader *shader = usable(shaders[i]);
        if (!shader)
            continue;
        if (--left == 0 && from == scene && !is_ready(shader, HGE_SHADER_BLUR))
            from = pass_on(scene, scene, NULL, false);
        Texture *to = left ? take_spare(scene->width, scene->height) : scene;
        const bool drawn = from && to && draw_link(to, from, shaders[i]);
        give_back(from);
        if (!drawn)
            give_back(to);
        from = drawn ? to : NULL;
    }
}

void hge_chains_free(void)
{
    for (int i = 0; i < chains.spares.count; i++)
        hge_surface_destroy(chains.spares.items[i].surface);
    ARRAY_FREE(chains.spares);
    memset(chains.stages, 0, sizeof chains.stages);
}
