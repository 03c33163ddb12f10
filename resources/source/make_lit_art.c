// Makes the lit examples' maps and scene in lit/ under the working directory.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>
#include <stdio.h>

#define PI 3.14159265f

enum {
    TILE = 32,
    CELL = TILE + 4 // with a rim, so that filtering stays within the picture
};

// What is at a point of a tile, whose axes run from 0 to TILE.
typedef struct Surface {
    uint32_t color;
    float height, roughness, metallic;
} Surface;

typedef Surface (*Sculptor)(float x, float y, int variant);

static float chance(int x, int y, int seed)
{
    uint32_t hash =
        (uint32_t)x * 0x9E3779B1u ^ (uint32_t)y * 0x85EBCA77u ^ (uint32_t)seed * 0xC2B2AE3Du;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6Du;
    return (float)((hash ^ hash >> 13) & 0xFFFF) / 0xFFFF;
}

static float grain(float x, float y, int seed)
{
    int left = (int)floorf(x), top = (int)floorf(y);
    float across = x - (float)left, down = y - (float)top;
    return (chance(left, top, seed) * (1 - across) + chance(left + 1, top, seed) * across) *
               (1 - down) +
           (chance(left, top + 1, seed) * (1 - across) + chance(left + 1, top + 1, seed) * across) *
               down;
}

static uint32_t shaded(uint32_t color, float light)
{
    return hgeColor_GetHWColor(hgeColor_Scale(hgeColor_FromHWColor(color), light)) | 0xFF000000;
}

static Surface stones(float x, float y, float width, float height, uint32_t color, int seed)
{
    int row = (int)floorf(y / height);
    x += (float)(row & 1) * width / 2;
    int column = (int)floorf(x / width);
    float inside_x = x - (float)column * width, inside_y = y - (float)row * height;
    float edge = fminf(fminf(inside_x, width - inside_x), fminf(inside_y, height - inside_y));
    float rough = grain(x / 3, y / 3, seed), wear = chance(column % (TILE / (int)width), row, seed);
    float rise = fminf(fmaxf(edge - 0.4f - 0.6f * rough, 0), 2) / 2;
    return (Surface){shaded(color, (0.5f + 0.5f * rise) * (0.8f + 0.2f * wear + 0.15f * rough)),
                     1.4f * rise + 0.7f * rough, 0.85f - 0.5f * rise * wear, 0};
}

static Surface floor_stones(float x, float y, int variant)
{
    return stones(x, y, 16, 16, 0xFF9A968E, variant);
}

static Surface wall(float x, float y, int variant)
{
    return stones(x, y, 16, 8, 0xFF9A6250, variant);
}

static float from_middle(float x, float y)
{
    return hypotf(x - TILE / 2.0f, y - TILE / 2.0f);
}

static float dome(float distance, float radius)
{
    return sqrtf(fmaxf(radius * radius - distance * distance, 0));
}

static Surface pillar(float x, float y, int variant)
{
    float distance = from_middle(x, y), flutes = cosf(12 * atan2f(y - 16, x - 16));
    uint32_t color = shaded(0xFFD8D2C0, 0.85f + 0.15f * grain(x / 4, y / 4, variant));
    return (Surface){distance < 15 ? color : color & 0xFFFFFF,
                     fminf(dome(distance, 15), 10) + (distance > 10 ? 0.4f * flutes : 0), 0.35f, 0};
}

static Surface brazier(float x, float y, int variant)
{
    float distance = from_middle(x, y), coal = grain(x / 2, y / 2, variant);
    if (distance < 6)
        return (Surface){shaded(0xFFFFA040, 0.5f + 0.5f * coal), coal, 1, 0};
    return (Surface){distance < 10 ? 0xFFE0B060 : 0x00E0B060, dome(distance - 8, 2.5f), 0.35f, 1};
}

// From above, facing right.
static Surface knight(float x, float y, int variant)
{
    (void)variant;
    float head = from_middle(x - 1, y), body = hypotf((x - 15) * 1.8f, y - 16);
    if (head < 6.5f)
        return (Surface){fabsf(y - 16) < 1 ? 0xFFE03030 : 0xFFE8ECF4, 6 + dome(head, 6.5f), 0.45f,
                         0.6f};
    if (x > 17 && x < 31 && fabsf(y - 25) < 1.3f)
        return (Surface){0xFFF0F4FF, dome(y - 25, 1.3f), 0.3f, 0.8f};
    return (Surface){body < 13 ? 0xFF3860D0 : 0x003860D0, dome(body, 13) / 2, 0.7f, 0};
}

// `images` are the colour, the normals, and occlusion, roughness and metal as red, green and blue.
static void sculpt(hgeImage *images[3], int left, int rim, Sculptor sculptor, int variant)
{
    for (int i = 0; i < (TILE + 2 * rim) * (TILE + 2 * rim); i++) {
        int column = i % (TILE + 2 * rim), row = i / (TILE + 2 * rim),
            at = row * images[0]->width + left + column;
        float x = (float)(column - rim) + 0.5f, y = (float)(row - rim) + 0.5f;
        Surface surface = sculptor(x, y, variant);
        hgeVector3 normal = hgeVector3_Normalize(hgeVector3_Make(
            sculptor(x - 0.5f, y, variant).height - sculptor(x + 0.5f, y, variant).height,
            sculptor(x, y + 0.5f, variant).height - sculptor(x, y - 0.5f, variant).height, 1));
        images[0]->pixels[at] = surface.color;
        images[1]->pixels[at] = hgeARGB(255, (int)(128 + 127 * normal.x),
                                        (int)(128 + 127 * normal.y), (int)(128 + 127 * normal.z));
        images[2]->pixels[at] =
            hgeARGB(255, (int)(120 + 100 * surface.height), (int)(255 * surface.roughness),
                    (int)(255 * surface.metallic));
    }
}

static bool save_maps(const char *name, const Sculptor *sculptors, int count, int rim)
{
    static const char *const endings[] = {"", "_normal", "_finish"};
    hgeImage *images[3];
    bool saved = true;
    for (int i = 0; i < 3; i++)
        saved &= (images[i] = hgeImage_Create(count * (TILE + 2 * rim), TILE + 2 * rim)) != NULL;
    for (int i = 0; saved && i < count; i++)
        sculpt(images, i * CELL, rim, sculptors[i], i);
    for (int i = 0; i < 3; i++) {
        char path[64];
        snprintf(path, sizeof path, "lit/%s%s.png", name, endings[i]);
        saved = saved && hgeImage_Save(images[i], path);
        hgeImage_Destroy(images[i]);
    }
    return saved;
}

static void write_sphere(FILE *file)
{
    enum {
        COLUMNS = 32,
        ROWS = 16,
        PITCH = COLUMNS + 1
    };
    fputs("GeometryObject $sphere {Mesh (primitive = \"triangle_strip\") {\n", file);
    for (int array = 0; array < 2; array++) {
        fprintf(file, "VertexArray (attrib = \"%s\") {float[3] {", array ? "normal" : "position");
        for (int i = 0; i < PITCH * (ROWS + 1); i++) {
            int row = i / PITCH;
            double around = i % PITCH * 2 * (double)PI / COLUMNS, down = row * (double)PI / ROWS;
            fprintf(file, "%s{%.3f,%.3f,%.3f}", !i ? "\n" : (i % 4 ? "," : ",\n"),
                    sin(down) * cos(around), sin(down) * sin(around), cos(down));
        }
        fputs("}}\n", file);
    }
    fputs("IndexArray (restart = 65535) {uint16 {\n", file);
    for (int i = 0; i < PITCH * ROWS; i++)
        fprintf(file, "%d,%d%s", i, i + PITCH,
                i + 1 == PITCH * ROWS ? "" : ((i + 1) % PITCH ? "," : ",65535,\n"));
    fputs("}}}}\n\n", file);
}

static const char setting[] =
    "// Spheres from smooth to rough, and from plastic to metal. resources/source/make_lit_art.c "
    "writes this.\n"
    "Metric (key = \"angle\") {float {0.01745329}}\n\n"
    "CameraNode $camera {ObjectRef {ref {$lens}} Translation {float[3] {{0, -11, 8.5}}}\n"
    "    Rotation (kind = \"x\") {float {52}}}\n"
    "CameraObject $lens {Param (attrib = \"fovy\") {float {38}} Param (attrib = \"far\") {float "
    "{60}}}\n\n"
    "LightNode $sun {ObjectRef {ref {$sunlight}} Rotation (kind = \"z\") {float {-50}} Rotation "
    "(kind = \"x\") {float {48}}}\n"
    "LightObject $sunlight (type = \"infinite\") {Color (attrib = \"light\") {float[3] {{0.8, "
    "0.75, 0.65}}}}\n"
    "LightNode $lamp {ObjectRef {ref {$lamplight}} Translation {float[3] {{5, -4, 3}}}}\n"
    "LightObject $lamplight (type = \"point\") {Color (attrib = \"light\") {float[3] {{0.5, 0.8, "
    "1.6}}}\n"
    "    Atten (curve = \"smooth\") {Param (attrib = \"end\") {float {12}}}}\n\n"
    "GeometryNode $floor (shadow = false) {ObjectRef {ref {$square}} MaterialRef {ref {$paving}} "
    "Scale {float[3] {{20, 20, 1}}}}\n"
    "GeometryObject $square {Mesh (primitive = \"quads\") {\n"
    "    VertexArray (attrib = \"position\") {float[2] {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}\n"
    "    VertexArray (attrib = \"texcoord\") {float[2] {{0, 0}, {24, 0}, {24, 24}, {0, 24}}}}}\n"
    "Material $paving {Color (attrib = \"diffuse\") {float[3] {{0.6, 0.6, 0.6}}}\n"
    "    Texture (attrib = \"diffuse\") {string {\"paving.png\"}}\n"
    "    Texture (attrib = \"normal\") {string {\"paving_normal.png\"}}\n"
    "    Texture (attrib = \"roughness\", swizzle = \"y\") {string {\"paving_finish.png\"}}}\n\n";

static bool write_scene(void)
{
    static const char *const colors[] = {"0.7, 0.04, 0.03", "0.1, 0.5, 0.25", "0.9, 0.9, 0.95",
                                         "1, 0.7, 0.25"};
    static const double metals[] = {0, 0.33, 0.67, 1};
    FILE *file = fopen("lit/materials.ogex", "w");
    if (!file)
        return false;
    fputs(setting, file);
    for (int i = 0; i < 4 * 6; i++) {
        int row = i / 6, column = i % 6;
        fprintf(file,
                "GeometryNode {ObjectRef {ref {$sphere}} MaterialRef {ref {$m%d}}\n"
                "    Translation {float[3] {{%g, %g, 0.7}}} Scale {float[3] {{0.7, 0.7, 0.7}}}}\n"
                "Material $m%d {Color (attrib = \"diffuse\") {float[3] {{%s}}}\n"
                "    Param (attrib = \"roughness\") {float {%g}} Param (attrib = \"metalness\") "
                "{float {%g}}}\n",
                i, (column - 2.5) * 1.8, (row - 1.5) * 1.8, i, colors[row], 0.2 + column * 0.15,
                metals[row]);
    }
    write_sphere(file);
    return fclose(file) == 0;
}

int main(void)
{
    const Sculptor sheet[] = {floor_stones, floor_stones, floor_stones, floor_stones,
                              wall,         pillar,       brazier,      knight};
    return !(save_maps("dungeon", sheet, 8, 2) && save_maps("paving", sheet, 1, 0) &&
             write_scene());
}
