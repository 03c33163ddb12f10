#include "hge/gfx/surfaces.h"

static Texture *first_surface;

Texture *hge_surfaces(void)
{
    return first_surface;
}

void hge_surface_classify(Texture *texture)
{
    texture->is_plain = texture->width == texture->unit_width &&
                        texture->height == texture->unit_height && !texture->wrap_is_chosen;
}

static int halved_to_fit(int size, int largest)
{
    while (size > largest)
        size /= 2;
    return size;
}

void hge_surface_fit(Texture *texture, int largest)
{
    const int longest = max_int(texture->width, texture->height);
    if (has_picture(texture)) {
        texture->width = halved_to_fit(texture->unit_width, largest);
        texture->height = halved_to_fit(texture->unit_height, largest);
    } else if (longest > largest) {
        texture->width = max_int(texture->width * largest / longest, 1);
        texture->height = max_int(texture->height * largest / longest, 1);
    }
    if (texture->levels > 1) {
        for (texture->levels = 1; max_int(texture->width, texture->height) >> texture->levels;)
            texture->levels++;
    }
    hge_surface_classify(texture);
}

bool hge_surface_make_device(Texture *texture)
{
    hge_surface_fit(texture, hge_renderer->limits->largest_side);
    texture->version++;
    if (!hge_renderer->create(texture))
        texture->device = NULL;
    return texture->device != NULL;
}

void hge_surface_drop_device(Texture *texture)
{
    if (texture->device)
        hge_renderer->destroy(texture);
    texture->device = NULL;
}

Texture *hge_surface_create(Texture model)
{
    model.width = model.width ? model.width : model.unit_width;
    model.height = model.height ? model.height : model.unit_height;
    model.levels = max_int(model.levels, 1);
    model.premultiplied |= model.has_alpha;
    model.previous = NULL;
    model.next = first_surface;
    Texture *texture = NEW(Texture);
    if (!texture || !hge_surface_make_device(&model)) {
        hgeImage_Destroy(model.image);
        hge_free(texture);
        return NULL;
    }
    *texture = model;
    if (first_surface)
        first_surface->previous = texture;
    return first_surface = texture;
}

Texture *hge_surface_create_page(int width, int height)
{
    return hge_surface_create((Texture){.unit_width = width,
                                        .unit_height = height,
                                        .is_target = true,
                                        .has_alpha = true,
                                        .wrap = HGE_WRAP_CLAMP});
}

void hge_surface_destroy(Texture *texture)
{
    if (!texture)
        return;
    hge_surface_drop_device(texture);
    *(texture->previous ? &texture->previous->next : &first_surface) = texture->next;
    if (texture->next)
        texture->next->previous = texture->previous;
    hgeImage_Destroy(texture->image);
    hge_free(texture->backup.bytes);
    hge_free(texture);
}

static void put_in_place_of(Texture *place, Texture content)
{
    content.previous = place->previous;
    content.next = place->next;
    *place = content;
}

void hge_surface_trade(Texture *a, Texture *b)
{
    const Texture first = *a;
    put_in_place_of(a, *b);
    put_in_place_of(b, first);
}

void hge_surface_resize(Texture *target, int width, int height)
{
    Texture resized = *target;
    resized.width = width;
    resized.height = height;
    hge_surface_fit(&resized, hge_renderer->limits->largest_side);
    if ((resized.width == target->width && resized.height == target->height) ||
        !hge_surface_make_device(&resized))
        return;
    hge_stretch_onto(&resized, target, !target->is_screen);
    hge_surface_drop_device(target);
    *target = resized;
}

// Over a cleared box, a premultiplied picture comes out as it is.
static void run_alone(DrawList list, Batch batch, Texture *source)
{
    batch.texture_count = 1;
    batch.textures[0] = source;
    Batch batches[2] = {{.kind = BATCH_CLEAR, .clip = batch.clip}, batch};
    const bool clears = list.target->has_alpha;
    list.batches.items = batches + !clears;
    list.batches.count = 1 + clears;
    hge_renderer->run(&list);
}

static uint32_t copying_style(const Texture *source)
{
    return STYLE_TEXTURED | STYLE_CLAMP | (source->premultiplied ? STYLE_PREMULTIPLIED : 0u);
}

void hge_stretch_onto(Texture *target, Texture *source, bool smooth)
{
    SpriteRecord sprite = {
        .x1 = target->width * SUBPIXELS,
        .y3 = target->height * SUBPIXELS,
        .right = (float)source->width,
        .bottom = (float)source->height,
        .color = 0xFFFFFFFF,
        .style = copying_style(source) | STYLE_NO_SKEW | (smooth ? 0u : STYLE_NEAREST),
    };
    run_alone(
        (DrawList){.target = target, .sprites = {&sprite, 1, 1}},
        (Batch){.kind = BATCH_SPRITES, .count = 1, .clip = {0, 0, target->width, target->height}},
        source);
}

void hge_reduce_onto(Texture *target, Box to, Texture *source, Box from, float step_x, float step_y)
{
    // Triangles, as a sprite cannot have bounds that are narrower than its rectangle.
    static const int corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {1, 1}, {0, 1}, {0, 0}};
    VertexRecord vertices[COUNT_OF(corners)];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const int x = corners[i][0] * (to.right - to.left),
                  y = corners[i][1] * (to.bottom - to.top);
        vertices[i] = (VertexRecord){.x = (to.left + x) * SUBPIXELS,
                                     .y = (to.top + y) * SUBPIXELS,
                                     .u = (float)from.left + (float)x * step_x,
                                     .v = (float)from.top + (float)y * step_y,
                                     .color = 0xFFFFFFFF,
                                     .style = copying_style(source),
                                     .bounds = {(uint16_t)from.left, (uint16_t)from.top,
                                                (uint16_t)from.right, (uint16_t)from.bottom}};
    }
    run_alone((DrawList){.target = target, .vertices = {vertices, 6, 6}},
              (Batch){.kind = BATCH_TRIANGLES, .count = 6, .clip = to}, source);
}
