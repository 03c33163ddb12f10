// The hero, the creatures and the furniture. quest.res says where each is in the sheet.
#include "canvas.h"
#include "quest.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
static const char *const hero_bodies[3][17] = {
    {"       rr       ",
     "      rRRr      ",
     "     rRRRRr     ",
     "    rRRRRRRr    ",
     "   rRRRRRRRRr   ",
     "   rRRddddRRr   ",
     "   rRdhhhhdRr   ",
     "   rdhsssshdr   ",
     "   rdsessesdr   ",
     "   rdsessesdr   ",
     "    rdssssdr    ",
     "   rRrrggrrRr   ",
     "  rRRrbBBbrRRr  ",
     "  rRrdbBBbdrRr  ",
     "  srRdlgglrRrs  ",
     "   rrdbBBbdrr   ",
     "   dd bbbb dd   "},
    {"     rr         ",
     "    rRRRr       ",
     "    rRRRRRr     ",
     "    rRRRRRRr    ",
     "   rRRRRRRRRr   ",
     "   rRRRRRdddr   ",
     "   rRRRRdhhhh   ",
     "   rRRRdhsssh   ",
     "   rrRRdssses   ",
     "   drRRdssses   ",
     "    drrrdsss    ",
     "    rRRRrrgr    ",
     "   rRRRRRrBb    ",
     "   rRRRrRRrss   ",
     "  rRRRrdrrlg    ",
     "  rrRrrdbBBb    ",
     "  dddd bbbb     "},
    {"       rr       ",
     "      rRRr      ",
     "     rRRRRr     ",
     "    rRRRRRRr    ",
     "   rRRRRRRRRr   ",
     "   rRRRRRRRRr   ",
     "   rRRRrrRRRr   ",
     "   rrRRrrRRrr   ",
     "   drrRRRRrrd   ",
     "   ddrrrrrrdd   ",
     "    dddddddd    ",
     "   rRRRRRRRRr   ",
     "  rRRRRggRRRRr  ",
     "  rRRrRggRrRRr  ",
     "  sRRrRRRRrRRs  ",
     "   rrdrRRrdrr   ",
     "   dd drrd dd   "}};

static const char *const hero_legs[4][3] = {
    {"     ll  ll     ", "     kk  kk     ", "                "},
    {"     ll  kk     ", "     ll         ", "     kk         "},
    {"     ll  ll     ", "     kk  kk     ", "                "},
    {"     kk  ll     ", "         ll     ", "         kk     "}};

static const char *const lantern[] = {
    "   k   ",
    "  k k  ",
    "  ggg  ",
    " gYYYg ",
    " gYWYg ",
    " gYWYg ",
    "  ggg  "};
// clang-format on

static Texel from_palette(char letter)
{
    static const char letters[] = "RrdhsebBlgkYW";
    static const uint32_t colors[] = {0xE04848, 0xB03048, 0x702040, 0x8A5030, 0xF8C8A0,
                                      0x201830, 0x306080, 0x4890A8, 0x604030, 0xF0C050,
                                      0x403040, 0xFFC050, 0xFFF8D0};
    const char *found = letter ? strchr(letters, letter) : NULL;
    uint32_t color = found ? colors[found - letters] : 0;
    // Part of her colour is her own glow, so that neither shadow nor glare hides her.
    return (Texel){.color = color ? shade(color, 0.62f) : 0,
                   .glow = shade(color, letter == 'Y' || letter == 'W' ? 1 : 0.62f)};
}

// Four frames each facing down, right and up.
static Texel paint_hero(int x, int y, int frame)
{
    int row = y - 2 + frame % 2;
    Texel texel = {0};
    if (y >= 18 && y < 21)
        texel = from_palette(hero_legs[frame % 4][y - 18][x]);
    if (row >= 0 && row < 17 && hero_bodies[frame / 4][row][x] != ' ')
        texel = from_palette(hero_bodies[frame / 4][row][x]);
    texel.tilt = (hgeVector){((float)x - 7.5f) / 9, 0.3f};
    return texel;
}

static Texel paint_lantern(int x, int y, int unused)
{
    (void)unused;
    return y > 0 && y <= COUNT(lantern) ? from_palette(lantern[y - 1][x]) : (Texel){0};
}

// A place on something turned on a lathe, `dx` from its axis.
static Texel turned(float dx, float radius, uint32_t color, float shine)
{
    if (fabsf(dx) > radius)
        return (Texel){0};
    float side = dx / (radius + 0.6f);
    return (Texel){.color = shade(color, 1.05f - 0.3f * side * side),
                   .tilt = {side / sqrtf(1 - side * side), 0.45f},
                   .shine = shine};
}

static float ellipse(float dx, float dy, float across, float down)
{
    return hypotf(dx / across, dy / down);
}

// The row of a round thing that a texel shows, seen from above and in front.
static int ring_of(float dx, int y, float radius)
{
    return y - (int)roundf(sqrtf(fmaxf(radius * radius - dx * dx, 0)) * 0.4f);
}

static Texel paint_pillar(int x, int y, int unused)
{
    (void)unused;
    float dx = (float)x - 8.5f, top = ellipse(dx, (float)y - 5, 8, 4);
    if (top < 1)
        return (Texel){.color =
                           shade(top > 0.72f ? 0x9C98B4 : 0x74708C, 1 + 0.08f * hash(x, y, 1))};
    int ring = ring_of(dx, y, 8);
    if (ring < 5 || ring > 29)
        return (Texel){0};
    if (ring < 8 || ring > 25)
        return turned(dx, 7.6f, ring == 26 ? 0x9C98B4 : 0x78748F, 0.3f);
    float tone = (ring < 10 ? 0.62f : 1) * (x % 3 == 1 ? 0.8f : 1) + 0.08f * hash(x, y / 2, 2);
    bool mossy = noise(x, y, 4, 64, 3) + (float)ring / 40 > 1.12f;
    return turned(dx, 5.6f, shade(mossy ? 0x507838 : 0x8884A0, tone), 0.3f);
}

static Texel paint_brazier(int x, int y, int lit)
{
    static const float radii[] = {8, 8, 7.6f, 6.6f, 5, 2.6f, 1.6f, 2.6f, 1.6f, 3, 5, 6, 6};
    float dx = (float)x - 9.5f, bowl = ellipse(dx, (float)y - 5, 8.4f, 3.8f),
          coal = hash(x / 2, y, 4);
    if (bowl < 0.72f)
        return (Texel){.color = shade(0x484050, 0.6f + coal * 0.6f),
                       .glow = lit ? mix(0xE04010, 0xFFD060, coal) : (coal > 0.8f ? 0x902810 : 0),
                       .height = coal};
    int ring = ring_of(dx, y, 6) - 5;
    Texel metal = {0};
    if (bowl < 1)
        metal = (Texel){.color = 0xE8B860, .height = 1, .shine = 0.8f};
    else if (ring >= 0 && ring < COUNT(radii))
        metal = turned(dx, radii[ring], ring == 2 || ring == 7 || ring == 10 ? 0xE0A850 : 0x906038,
                       0.8f);
    metal.glow = shade(metal.color, 0.45f);
    metal.color = metal.color ? shade(metal.color, lit ? 0.45f : 0.8f) : 0;
    return metal;
}

static Texel paint_pot(int x, int y, int unused)
{
    (void)unused;
    static const float radii[] = {3, 3, 4.6f, 5.6f, 6, 6, 5.6f, 5, 4, 3};
    float dx = (float)x - 7.5f, mouth = ellipse(dx, (float)y - 3, 4.2f, 2.2f);
    if (mouth < 1)
        return (Texel){.color = mouth < 0.62f ? 0x382020 : 0xE0A070};
    int ring = ring_of(dx, y, 5) - 3;
    if (ring < 0 || ring >= COUNT(radii))
        return (Texel){0};
    return turned(dx, radii[ring], ring == 4 + x % 2 ? 0xC8B088 : 0x985838, 0.6f);
}

static Texel paint_crystals(int x, int y, int unused)
{
    (void)unused;
    static const float leans[] = {0.75f, -0.6f, 0.08f}, lengths[] = {13, 15, 21};
    for (int i = 0; i < COUNT(leans); i++) {
        hgeVector at = hgeVector_Rotate((hgeVector){(float)x - 11.5f, (float)y - 22}, -leans[i]);
        float radius = fminf(2.4f + (i == 2 ? 1.0f : 0), (lengths[i] + at.y) * 0.7f);
        if (at.y > (i == 2 ? 0 : -3.0f) || fabsf(at.x) > radius || y > 22)
            continue;
        uint32_t facet = at.x < -1 ? 0x60D8F8 : (at.x < 0.6f ? 0xD0FCFF : 0x3880E0);
        return (Texel){.color = 0x102040, .glow = shade(facet, 0.5f - at.y / 45), .shine = 1};
    }
    return (Texel){0};
}

static Texel paint_gem(int x, int y, int frame)
{
    float dx = (float)x - 5.5f, rim = y < 4 ? (float)y + 1.6f : (float)(11 - y) * 0.7f;
    if (y < 1 || y > 10 || fabsf(dx) > rim)
        return (Texel){0};
    static const uint32_t facets[] = {0x38C878, 0x90FFB0, 0x40E088, 0x188860};
    uint32_t color = y == 4 ? 0xD0FFE0 : facets[(int)(dx / rim * 1.6f + 4 + (float)frame) % 4];
    return (Texel){.color = color, .glow = shade(color, 0.7f)};
}

static bool in_heart(int x, int y)
{
    float side = fabsf((float)x - 5), down = (float)y;
    return hypotf(side - 2, down - 3) < 2.4f || (y >= 3 && side < 4.5f && side + down < 9.5f);
}

static Texel paint_heart(int x, int y, int empty)
{
    uint32_t color = x == 3 && y == 2 ? 0xFFE0E0 : (in_heart(x + 1, y + 1) ? 0xF84860 : 0xB82848);
    return in_heart(x, y) ? (Texel){.color = empty ? 0x403850 : color, .glow = color} : (Texel){0};
}

// A ghost that is `size` texels high, whose hem ripples.
static Texel ghost(int x, int y, int frame, float size, uint32_t eyes)
{
    float dx = ((float)x + 0.5f) / size * 2 - 1, dy = ((float)y + 0.5f) / size * 2 - 1;
    float time = (float)frame * TURN / 4;
    dx += 0.07f * sinf(dy * 4 - time) * clamp01(dy + 0.3f);
    float side = fabsf(dx), hem = 0.66f + 0.2f * sinf(dx * (size > 30 ? 15.0f : 11.0f) + time);
    float body = ellipse(dx, fminf(dy + 0.08f, 0), 0.66f + 0.08f * clamp01(dy), 0.62f);
    bool horn =
        dy > -0.92f && dy < -0.3f && fabsf(side - 0.42f + (dy + 0.5f) * 0.5f) < (dy + 0.98f) * 0.3f;
    if ((body > 1 && !horn) || dy > hem)
        return (Texel){0};
    if (ellipse(side - 0.27f, dy + 0.1f + (side - 0.27f) * 0.7f, 0.16f, 0.11f) < 1)
        return (Texel){.color = 0x202020, .glow = eyes};
    float grin = dy - 0.3f + side * side * 1.2f;
    if (size > 30 && side < 0.38f && fabsf(grin) < (x % 4 < 2 ? 0.07f : 0.025f))
        return (Texel){.color = 0x202020, .glow = shade(eyes, 0.8f)};
    uint32_t color =
        body > 0.8f || dy > hem - 0.14f ? 0x6848B0 : (body > 0.6f ? 0x402C78 : 0x2C2058);
    return (Texel){.color = shade(color, 0.6f),
                   .glow = shade(color, 0.8f),
                   .tilt = {dx, dy * 0.6f},
                   .shine = 0.5f};
}

static Texel paint_shade(int x, int y, int frame)
{
    return ghost(x, y, frame, 22, 0xC0FFFF);
}

static Texel paint_gloom(int x, int y, int frame)
{
    return ghost(x, y, frame, 60, 0xFF70C8);
}

// An eye on a plinth, from shut to wide open.
static Texel paint_watcher(int x, int y, int frame)
{
    float dx = (float)x - 8.5f, dy = (float)y - 8, reach = hypotf(dx, dy);
    if (reach > 7.3f) {
        int ring = ring_of(dx, y, 6);
        return ring > 12 && ring < 21 ? turned(dx, ring > 17 ? 6.6f : 3.6f, 0x807898, 0.3f)
                                      : (Texel){0};
    }
    if (ellipse(dx, dy, 5.8f, 0.8f + 1.2f * (float)frame) < 1)
        return (Texel){.color = 0x202020,
                       .glow = fabsf(dx) < 1 ? 0x300830 : (reach < 3.4f ? 0xFF50B8 : 0xFFD8F0)};
    return (Texel){
        .color = 0x584C80, .glow = 0x382860, .height = sqrtf(56 - reach * reach), .shine = 0.6f};
}

static Texel paint_spikes(int x, int y, int frame)
{
    int across = x % 8, down = y % 8, length = frame * frame + frame / 2 + (frame == 1);
    float up = (float)(6 - down), side = fabsf((float)across - 3.5f);
    if (up >= 0 && up < (float)length && side < ((float)length - up) * 0.3f + 0.3f)
        return (Texel){.color = across < 4 ? 0xF0F0FF : 0x9098B8, .glow = 0x484858, .shine = 1};
    if (down >= 5 && down <= 6 && side < 2)
        return (Texel){.color = 0x181420};
    bool rim = x == 0 || y == 0 || x == 15 || y == 15;
    return (Texel){.color = rim ? 0x383040 : 0x786058, .height = rim ? 0 : 1, .shine = 0.6f};
}

static Texel paint_gate(int x, int y, int unused)
{
    (void)unused;
    bool in_doorway = hypotf((float)x - 11.5f, fmaxf(12 - (float)y, 0)) < 12;
    if (!in_doorway || (x % 5 != 1 && x % 5 != 2 && y % 9 != 4))
        return (Texel){0};
    return (Texel){.color = x % 5 == 1 ? 0xA8A8C0 : 0x606078,
                   .glow = 0x202030,
                   .tilt = {0, 0.7f},
                   .shine = 0.8f};
}

static Texel paint_sconce(int x, int y, int unused)
{
    (void)unused;
    static const float radii[] = {0, 3, 3, 2, 1, 1, 2, 1, 1, 0};
    return turned((float)x - 3.5f, radii[y], y < 3 ? 0xC89048 : 0x785038, 0.6f);
}

static Texel paint_flame(int x, int y, int frame)
{
    float up = (float)(22 - y) / 22, time = (float)frame * TURN / 8;
    float dx = (float)x - 7.5f + 2.2f * up * sinf(up * 7 - time);
    float radius =
        6.6f * sqrtf(clamp01(up * 5 + 0.2f)) * (1 - up) + 0.9f * up * sinf(up * 13 - 2 * time + dx);
    float heat = (radius - fabsf(dx)) / 6 - up * 0.1f;
    static const uint32_t colors[] = {0xE84820, 0xFF9028, 0xFFD050, 0xFFF8D0};
    return heat > 0 && y < 23 ? (Texel){.color = colors[(int)(clamp01(heat * 1.7f) * 3.2f)]}
                              : (Texel){0};
}

static Texel paint_glow(int x, int y, int unused)
{
    (void)unused;
    float fade = clamp01(1 - hypotf((float)x - 15.5f, (float)y - 15.5f) / 15.5f);
    return (Texel){.color = 0xFFFFFF, .thinness = 1 - fade * fade};
}

static Texel paint_shadow(int x, int y, int unused)
{
    (void)unused;
    return (Texel){.color = ellipse((float)x - 9.5f, (float)y - 3.5f, 10, 4) < 1 ? 0x080610 : 0};
}

static void add(Area first, int frames, Painter painter, bool outlined)
{
    for (int frame = 0; frame < frames; frame++, first.x += first.width) {
        canvas_paint(first, painter, frame, false);
        if (outlined)
            canvas_outline(first);
    }
}

bool make_sprites(void)
{
    canvas_clear();
    add((Area){0, 0, 16, 22}, 12, paint_hero, true);
    add((Area){192, 0, 7, 9}, 1, paint_lantern, true);
    add((Area){208, 0, 8, 10}, 1, paint_sconce, true);
    add((Area){0, 24, 22, 22}, 4, paint_shade, true);
    add((Area){96, 24, 18, 24}, 4, paint_watcher, true);
    add((Area){176, 24, 20, 22}, 2, paint_brazier, true);
    add((Area){224, 24, 18, 34}, 1, paint_pillar, true);
    add((Area){0, 48, 16, 17}, 1, paint_pot, true);
    add((Area){16, 48, 24, 24}, 1, paint_crystals, true);
    add((Area){40, 48, 12, 12}, 4, paint_gem, true);
    add((Area){88, 48, 11, 11}, 2, paint_heart, true);
    add((Area){112, 48, 16, 16}, 3, paint_spikes, false);
    add((Area){160, 48, 24, 28}, 1, paint_gate, false);
    add((Area){0, 80, 16, 24}, 8, paint_flame, false);
    add((Area){128, 80, 32, 32}, 1, paint_glow, false);
    add((Area){160, 80, 20, 8}, 1, paint_shadow, false);
    add((Area){0, 112, 60, 60}, 4, paint_gloom, true);
    return canvas_save("sprites", SHEET, 176, 4);
}

static Texel paint_panel(int x, int y, int unused)
{
    (void)unused;
    static const uint32_t frame[] = {0x0C0A14, 0xC89850, 0x604028, 0x0C0A14};
    int across = x < 12 ? x : 23 - x, down = y < 12 ? y : 23 - y,
        inset = across < down ? across : down;
    int stud = abs(across - 3) + abs(down - 3);
    if (stud <= 3)
        return (Texel){.color = stud == 3 ? frame[0] : (stud ? 0xE8B860 : 0xFFF0C0)};
    if (inset < 2 || across + down < 6)
        return (Texel){0};
    return inset < 6 ? (Texel){.color = frame[inset - 2]}
                     : (Texel){.color = 0x141226, .thinness = 0.1f};
}

bool make_interface(void)
{
    canvas_clear();
    add((Area){0, 0, 24, 24}, 1, paint_panel, false);
    return canvas_save("panel", 24, 24, 1);
}
