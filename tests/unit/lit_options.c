// Turning shadows off or down, and the ways of adding to a 2D lighting.
#include "support.h"

enum {
    SIZE = 96
};

typedef struct Shadow {
    int dark, edge; // pixels
} Shadow;

// A block over a floor, seen from above, under a slanting sky light.
static Shadow shadow_with(bool casts, int map_size)
{
    hgeScene *scene = hgeScene_Create();
    hgeMesh *plane = hgeMesh_CreatePlane(SIZE, SIZE, 1),
            *cube = hgeMesh_CreateBox((hgeVector3){20, 20, 20});
    hgeLight sun = hgeLight_Make(HGE_LIGHT_SKY, 0xFFFFFFFF, 1);
    sun.casts_shadows = true;
    hgeSceneCamera camera = hgeSceneCamera_MakeOrthogonal(SIZE, 1, 200);
    hgeNode *root = hgeScene_GetRoot(scene), *block = hgeNode_Create(root, NULL),
            *lamp = hgeNode_Create(root, NULL), *eye = hgeNode_Create(root, NULL);
    hgeNode_SetMesh(root, plane);
    hgeNode_SetMesh(block, cube);
    hgeNode_SetPosition(block, (hgeVector3){0, 0, 10});
    hgeNode_SetCastsShadows(block, casts);
    hgeNode_SetLight(lamp, &sun);
    hgeNode_SetPosition(lamp, (hgeVector3){-60, 0, 60});
    hgeNode_LookAt(lamp, (hgeVector3){0});
    hgeNode_SetCamera(eye, &camera);
    hgeNode_SetPosition(eye, (hgeVector3){0, 0, 100});
    hgeScene_SetShadowSize(scene, map_size);
    begin();
    hgeScene_Render(scene, eye);
    hgeGfx_EndScene();

    hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(picture);
    Shadow shadow = {0};
    for (int i = 0; i < SIZE * SIZE; i++) {
        bool dark = picture->pixels[i] == 0xFF000000;
        shadow.dark += dark;
        shadow.edge += !dark && channel_difference(picture->pixels[i], picture->pixels[0]) > 8;
    }
    hgeImage_Destroy(picture);
    hgeScene_Destroy(scene);
    hgeMesh_Destroy(plane);
    hgeMesh_Destroy(cube);
    return shadow;
}

TEST(a_node_can_cast_no_shadow_and_a_small_map_blurs_one)
{
    start(SIZE, SIZE);
    Shadow sharp = shadow_with(true, 0), blurred = shadow_with(true, 64),
           none = shadow_with(false, 0);
    assert_in_range(sharp.dark, 19 * 19, 21 * 21);
    assert_true(blurred.edge > sharp.edge + 20);
    assert_int_equal(none.dark + none.edge, 0);
}

TEST(a_lit_sprite_or_quad_covers_what_an_unlit_one_would)
{
    start(SIZE, SIZE);
    hgeLighting *lighting = hgeLighting_Create();
    hgeLighting_SetAmbient(lighting, 0xFFFFFFFF, 1);
    hgeSprite bar = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 10, 2);
    hgeQuad quad = box(60, 60, 5, 4, 0xFF00FF00, HGE_NO_TEXTURE, HGE_BLEND_ALPHA);
    begin();
    hgeLighting_AddSpriteEx(lighting, &bar, NULL, 20, 10, 1.57079633f, 3, 2);
    hgeLighting_AddQuad(lighting, &quad, NULL);
    hgeLighting_Render(lighting);
    assert_int_equal(lit_pixels(), 30 * 4 + 5 * 4);
    assert_true(pixel_at(16, 39) != 0xFF000000 && pixel_at(20, 39) == 0xFF000000);
    assert_in_range(pixel_at(64, 63) >> 8 & 255, 240, 255);
    assert_in_range(pixel_at(64, 63) >> 16 & 255, 0, 64);
    hgeLighting_Destroy(lighting);
}

// clang-format off
RUN_TESTS(
    CASE(a_node_can_cast_no_shadow_and_a_small_map_blurs_one),
    CASE(a_lit_sprite_or_quad_covers_what_an_unlit_one_would))
