// Lit pixels against the textbook's formulas, on the renderer that is asked for.
#include "support.h"

#include <hge/lighting.h>

#define PI 3.14159265358979

enum {
    SIZE = 100
};

typedef struct Way {
    double x, y, z;
} Way;

static double dot(Way a, Way b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Way unit(Way way)
{
    double length = sqrt(dot(way, way));
    return (Way){way.x / length, way.y / length, way.z / length};
}

static double linear(uint32_t color, int shift)
{
    double level = (color >> shift & 255) / 255.0;
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

// A floor at z = 0, seen from above so that pixel (x, y) shows (x + 0.5, -y - 0.5), and one light.
static struct {
    hgeScene *scene;
    hgeMesh *plane, *block;
    hgeNode *floor, *lamp, *eye;
    hgeMaterial material; // which is drawn
    hgeMaterial values;   // which the formulas take
    hgeLight light;
    hgeSceneCamera camera;
    double ambient;
} room;

static void clear_room(void)
{
    hgeScene_Destroy(room.scene);
    hgeMesh_Destroy(room.plane);
    hgeMesh_Destroy(room.block);
    memset(&room, 0, sizeof room);
}

static hgeNode *add_node(float x, float y, float z)
{
    hgeNode *node = hgeNode_Create(hgeScene_GetRoot(room.scene), NULL);
    hgeNode_SetPosition(node, hgeVector3_Make(x, y, z));
    return node;
}

static void set_up(hgeLightKind kind)
{
    clear_room();
    if (!hgeSystem_IsInitiated())
        start(SIZE, SIZE);
    room.scene = hgeScene_Create();
    room.plane = hgeMesh_CreatePlane(SIZE, SIZE, 1);
    room.block = hgeMesh_CreateBox(hgeVector3_Make(10, 10, 10));
    room.values = room.material = hgeMaterial_Make(0xFFC08040);
    room.light = hgeLight_Make(kind, 0xFFFFE0C0, 0.9f);
    room.camera = hgeSceneCamera_MakeOrthogonal(SIZE, 1, 500);
    hgeNode_SetMesh(room.floor = add_node(50, -50, 0), room.plane);
    hgeNode_SetMaterial(room.floor, 0, &room.material);
    hgeNode_SetLight(room.lamp = add_node(30, -40, 25), &room.light);
    hgeNode_LookAt(room.lamp, hgeVector3_Make(45, -50, 0));
    hgeNode_SetCamera(room.eye = add_node(50, -50, 100), &room.camera);
}

static void render(void)
{
    hgeScene_SetAmbient(room.scene, 0xFFFFFFFF, (float)room.ambient);
    begin();
    hgeScene_Render(room.scene, room.eye);
    hgeGfx_EndScene();
}

static double arriving(Way point, Way *to_light)
{
    const hgeLight *light = &room.light;
    const Way away = {point.x - 30, point.y + 40, point.z - 25}, axis = unit((Way){15, -10, -25});
    double distance = light->kind == HGE_LIGHT_SKY ? dot(away, axis) : sqrt(dot(away, away));
    Way way = light->kind == HGE_LIGHT_SKY ? axis : unit(away);
    *to_light = (Way){-way.x, -way.y, -way.z};
    if ((light->near_clip > 0 && distance < light->near_clip) ||
        (light->far_clip > 0 && distance > light->far_clip))
        return 0;
    double strength = light->attenuation ? light->attenuation(light->intensity, (float)distance)
                                         : light->intensity;
    if (light->kind != HGE_LIGHT_SPOT)
        return strength;
    double edge = cos((double)light->cone_angle / 2),
           full = cos((double)light->cone_angle / 2 - light->penumbra_angle);
    double share = fmin(fmax((dot(way, axis) - edge) / (full - edge), 0), 1);
    return strength * share * share * (3 - 2 * share);
}

static uint32_t expected_at(int x, int y)
{
    const hgeMaterial *m = &room.values;
    const Way point = {x + 0.5, -y - 0.5, 0},
              normal = unit((Way){m->normal.value.x, m->normal.value.y, m->normal.value.z});
    const Way view = room.camera.projection == HGE_ORTHOGONAL
                         ? (Way){0, 0, 1}
                         : unit((Way){50 - point.x, -50 - point.y, 100});
    Way to_light;
    const double strength = arriving(point, &to_light);
    const Way half = unit((Way){to_light.x + view.x, to_light.y + view.y, to_light.z + view.z});
    const double alpha = pow(m->roughness.value, 2), k = alpha / 2,
                 nl = fmax(dot(normal, to_light), 1e-9), nv = dot(normal, view);
    const double distribution =
        alpha * alpha / (PI * pow(pow(dot(normal, half), 2) * (alpha * alpha - 1) + 1, 2));
    const double masking = nl / (nl * (1 - k) + k) * nv / (nv * (1 - k) + k),
                 metal = m->metallic.value;
    uint32_t pixel = 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
        double base = linear(m->base_color.color, shift), diffuse = base * (1 - metal);
        double head_on = 0.08 * m->specular.value * (1 - metal) + base * metal;
        double fresnel = head_on + (1 - head_on) * pow(1 - dot(view, half), 5);
        double brdf =
            (1 - fresnel) * diffuse / PI + distribution * fresnel * masking / (4 * nl * nv);
        double light = PI * brdf * nl * strength * linear(room.light.color, shift) +
                       linear(m->emission.color, shift) * m->emission_strength +
                       room.ambient * m->occlusion.value * (diffuse + head_on);
        double level =
            light <= 0.0031308 ? 12.92 * light : 1.055 * pow(fmin(light, 1), 1 / 2.4) - 0.055;
        pixel |= (uint32_t)lround(level * m->opacity.value * 255) << shift;
    }
    return pixel;
}

// Gives how many pixels are not black.
static int check_every_pixel(void)
{
    render();
    hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(picture);
    int lit = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        uint32_t expected = expected_at(i % SIZE, i / SIZE);
        if (channel_difference(picture->pixels[i], expected) > 1)
            fail_msg("pixel (%d, %d) is %08X, not %08X", i % SIZE, i / SIZE, picture->pixels[i],
                     expected);
        lit += expected != 0xFF000000;
    }
    hgeImage_Destroy(picture);
    assert_quiet();
    return lit;
}

TEST(each_kind_of_light_under_each_projection)
{
    for (int i = 0; i < 6; i++) {
        set_up((hgeLightKind)(i % 3));
        if (i >= 3)
            room.camera = hgeSceneCamera_MakePerspective(2 * atanf(0.5f), 1, 500);
        assert_true(check_every_pixel() > 900);
    }
}

static hgeTexture map_of(uint32_t texel)
{
    return texture_of(1, 1, &texel);
}

TEST(each_single_channel_as_a_value_and_as_a_map)
{
    static const size_t channels[] = {
        offsetof(hgeMaterial, metallic), offsetof(hgeMaterial, roughness),
        offsetof(hgeMaterial, specular), offsetof(hgeMaterial, occlusion),
        offsetof(hgeMaterial, opacity)};
    static const uint32_t texels[] = {0xFF4D0000, 0xFF004D00, 0xFF00004D, 0x4DFFFFFF};
    for (int i = 0; i < COUNT(channels); i++) {
        set_up(HGE_LIGHT_OMNI);
        room.ambient = 0.2;
        uint32_t before = expected_at(30, 40);
        hgeValueChannel *drawn = (void *)((char *)&room.material + channels[i]),
                        *told = (void *)((char *)&room.values + channels[i]);
        drawn->value = told->value = 0x4D / 255.0f;
        assert_true(channel_difference(before, expected_at(30, 40)) > 3);
        check_every_pixel();
        *drawn = (hgeValueChannel){1, map_of(texels[i % 4]), (hgeComponent)(i % 4)};
        check_every_pixel();
    }
}

TEST(the_colours_and_the_normal_as_values_and_as_maps)
{
    set_up(HGE_LIGHT_OMNI);
    room.values.base_color.color = 0xFF2090E0;
    room.values.emission.color = 0xFF501830;
    room.values.emission_strength = 1.5f;
    room.values.normal.value =
        hgeVector3_Make(0x50 / 127.5f - 1, 0xA8 / 127.5f - 1, 0xE8 / 127.5f - 1);
    room.material = room.values;
    check_every_pixel();
    room.material.base_color = (hgeColorChannel){0, map_of(0xFF2090E0)};
    room.material.emission = (hgeColorChannel){0, map_of(0xFF501830)};
    room.material.normal = (hgeNormalChannel){.map = map_of(0xFF50A8E8)};
    check_every_pixel();
    room.material.normal = (hgeNormalChannel){.map = map_of(0xFF5057E8), .green_is_down = true};
    check_every_pixel();
}

static float ripples(float intensity, float distance)
{
    return intensity * (0.6f + 0.3f * sinf(distance / 5));
}

TEST(clip_distances_and_attenuation_for_each_kind)
{
    static const hgeAttenuationFunc curves[] = {hgeAttenuation_None, hgeAttenuation_Inverse,
                                                hgeAttenuation_InverseSquare, hgeAttenuation_Soft,
                                                ripples};
    static const float intensities[] = {1, 30, 900, 900, 1};
    assert_near(hgeAttenuation_Inverse(6, 2) + 10 * hgeAttenuation_InverseSquare(8, 2) +
                    100 * hgeAttenuation_Soft(5, 2),
                123, 1e-4);
    for (int i = 0; i < 3 * COUNT(curves); i++) {
        set_up((hgeLightKind)(i % 3));
        room.light.attenuation = curves[i / 3];
        room.light.intensity = intensities[i / 3];
        room.light.near_clip = 27.03f;
        room.light.far_clip = 36.03f;
        assert_in_range(check_every_pixel(), 300, SIZE * SIZE / 3);
    }
}

TEST(a_wider_penumbra_dims_the_rim_of_the_same_cone)
{
    set_up(HGE_LIGHT_SPOT);
    room.light.penumbra_angle = 0.05f;
    int narrow = check_every_pixel();
    uint32_t rim = pixel_at(66, 60);
    room.light.penumbra_angle = 0.5f;
    assert_in_range(check_every_pixel(), narrow * 9 / 10, narrow);
    assert_true(channel_difference(rim, pixel_at(66, 60)) > 20);
}

// Whether the way from a pixel to the light meets the block, grown by a margin, below `top`.
static bool is_blocked(int x, int y, double margin, double top)
{
    Way to_light, at = {x + 0.5, -y - 0.5, 0};
    arriving(at, &to_light);
    for (int step = 0; at.z < fmin(top + margin, 25); step++) {
        if (fabs(at.x - 42) < 5 + margin && fabs(at.y + 48) < 5 + margin)
            return true;
        at = (Way){at.x + to_light.x / 4, at.y + to_light.y / 4, at.z + to_light.z / 4};
    }
    return false;
}

TEST(each_kind_of_light_casts_shadows_from_meshes_and_from_outlines)
{
    static const hgeVector outline[] = {{-5, -5}, {-5, 5}, {5, 5}, {5, -5}};
    for (int i = 0; i < 9; i++) {
        set_up((hgeLightKind)(i % 3));
        room.light.cone_angle = 2;
        room.light.casts_shadows = true;
        const bool is_mesh = i < 3, is_endless = i >= 6;
        hgeNode *caster = add_node(42, -48, is_mesh ? 5 : 0);
        if (is_mesh)
            hgeNode_SetMesh(caster, room.block);
        else
            hgeNode_SetOccluder(caster, outline, 4, is_endless ? 0 : 10);
        render();
        hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
        assert_non_null(picture);
        int shaded = 0;
        for (int at = 0; at < SIZE * SIZE; at++) {
            int x = at % SIZE, y = at / SIZE;
            // An endless wall's shadow under a sky light has no end either.
            bool beyond = is_endless && i % 3 == HGE_LIGHT_SKY && x > 52 && y > 53;
            bool inside = x >= 36 && x < 48 && y >= 42 && y<54, well_inside = x> 37 && x < 46 &&
                          y > 43 && y < 52;
            if (!inside && is_blocked(x, y, -1, is_endless ? 25 : 10)) {
                assert_int_equal(picture->pixels[at], 0xFF000000);
                shaded++;
            } else if ((well_inside && !is_mesh) ||
                       (!beyond && !is_blocked(x, y, 1, is_endless ? 25 : 10))) {
                assert_in_range(channel_difference(picture->pixels[at], expected_at(x, y)), 0, 1);
            }
        }
        assert_true(shaded > 20);
        hgeImage_Destroy(picture);
        room.light.casts_shadows = false;
        render();
        assert_pixel(49, 54, expected_at(49, 54));
    }
}

TEST(the_nearer_surface_wins_within_the_cameras_clip_distances_and_2d_lies_over_it)
{
    set_up(HGE_LIGHT_SKY);
    hgeMaterial green = hgeMaterial_Make(0xFF000000);
    green.emission.color = 0xFF00FF00;
    green.specular.value = 0;
    hgeNode *cover = add_node(50, -50, 20);
    hgeNode_SetMesh(cover, room.plane);
    hgeNode_SetMaterial(cover, 0, &green);
    hgeNode_SetRotation(cover, hgeVector3_Make(0, 1, 0), 0.7854f); // so z = 70 - x
    room.camera.near_clip = 60;
    render();
    assert_pixel(28, 50, expected_at(28, 50));
    assert_pixel(32, 50, 0xFF00FF00);
    assert_pixel(68, 50, 0xFF00FF00);
    assert_pixel(72, 50, expected_at(72, 50));
    room.camera.far_clip = 90;
    hgeScene_SetViewport(room.scene, 0, 0, SIZE, SIZE);
    begin();
    hgeGfx_SetClipping(0, 10, SIZE, SIZE);
    hgeScene_Render(room.scene, room.eye);
    draw_box(40, 40, 4, 4, 0xFFFF0000);
    assert_pixel(58, 50, 0xFF00FF00);
    assert_pixel(62, 50, 0xFF000000);
    assert_pixel(50, 5, 0xFF000000);
    assert_pixel(42, 42, 0xFFFF0000);
}

TEST(a_one_sided_material_is_unseen_from_behind_and_another_is_lit_there)
{
    set_up(HGE_LIGHT_OMNI);
    room.material.one_sided = true;
    hgeNode_SetScale(room.floor, hgeVector3_Make(-1, 1, 1));
    check_every_pixel();
    hgeNode_SetRotation(room.floor, hgeVector3_Make(1, 0, 0), (float)PI);
    render();
    assert_int_equal(lit_pixels(), 0);
    room.material.one_sided = false;
    check_every_pixel();
}

TEST(a_2d_game_lights_its_sprites_in_its_own_coordinates)
{
    set_up(HGE_LIGHT_SPOT);
    room.values.normal.value = hgeVector3_Make(0.2f, 0.3f, 0.9f);
    hgeLighting *lighting = hgeLighting_Create();
    hgeSprite sprite = hgeSprite_Make(map_of(0xFFC08040), 0, 0, SIZE, SIZE);
    hgeLighting_AddSprite(lighting, &sprite, &room.values, 1000, 0);
    hgeLighting_AddLightAimed(lighting, &room.light, 1030, 40, 25, 1045, 50);
    begin();
    hgeGfx_SetTransform(0, 0, -1000, 0, 0, 1, 1);
    hgeLighting_Render(lighting);
    for (int i = 30; i < 70; i += 3)
        assert_pixel(i, i, expected_at(i, i));
    hgeLighting_Destroy(lighting);
}

TEST(under_full_ambient_light_sprites_look_as_they_do_unlit)
{
    set_up(HGE_LIGHT_OMNI);
    uint32_t texels[16 * 16];
    for (uint32_t i = 0; i < 256; i++)
        texels[i] = (i % 5 ? 0xFF000000 : 0x70000000) | i << 16 | (255 - i) << 8 | (i * 7 & 255);
    hgeSprite sprite = hgeSprite_FromTexture(texture_of(16, 16, texels));
    sprite.flip_y = true;
    hgeLighting *lighting = hgeLighting_Create();
    hgeLighting_SetAmbient(lighting, 0xFFFFFFFF, 1);
    begin();
    hgeSprite_Render(&sprite, 0, 0);
    hgeLighting_AddSprite(lighting, &sprite, NULL, 50, 0);
    hgeLighting_Render(lighting);
    for (int i = 0; i < 256; i++)
        assert_pixel(50 + i % 16, i / 16, pixel_at(i % 16, i / 16));
    hgeLighting_Destroy(lighting);
}

TEST(touching_tiles_do_not_shade_each_other_and_a_line_shades_both_ways)
{
    set_up(HGE_LIGHT_OMNI);
    hgeLighting *lighting = hgeLighting_Create();
    hgeLight lamp = hgeLight_MakeLamp(0xFFFFFFFF, 2, 300);
    lamp.casts_shadows = true;
    hgeSprite floor = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, SIZE, SIZE);
    hgeLighting_AddSprite(lighting, &floor, NULL, 0, 0);
    hgeLighting_AddLight(lighting, &lamp, 20, 50, 20);
    for (int i = 0; i < 10; i++) {
        hgeRect tile = hgeRect_Make((float)i * 10, 20, (float)i * 10 + 10, 30);
        hgeLighting_AddOccluderRect(lighting, &tile, 0);
    }
    hgeLighting_AddOccluder(lighting, (hgeVector[]){{10, 45}, {10, 55}}, 2, 0);
    hgeLighting_AddOccluder(lighting, (hgeVector[]){{30, 48}, {30, 52}}, 2, 0);
    begin();
    hgeLighting_Render(lighting);
    for (int x = 0; x < SIZE; x++) {
        assert_int_not_equal(pixel_at(x, 21), 0xFF000000);
        assert_int_equal(pixel_at(x, 18), 0xFF000000);
        assert_int_equal(pixel_at(x, 50) == 0xFF000000, x < 10 || x >= 30);
    }
    hgeLighting_Destroy(lighting);
}

TEST(a_bad_mesh_or_camera_is_reported_and_odd_numbers_do_no_harm)
{
    set_up(HGE_LIGHT_OMNI);
    static const float odd[] = {0, -1, 1e-30f, 1e30f, INFINITY, NAN, 0.5f, 40};
    hgeRandom random = hgeRandom_Make(3);
    hgeMeshVertex vertices[3] = {0};
    hgeLitWall wall;
    room.light.casts_shadows = true;
    room.material.normal.map = map_of(0xFF8080FF);
    for (int round = 0; round < 150; round++) {
        float n[24];
        for (int i = 0; i < COUNT(n); i++)
            n[i] = hgeRandom_NextInt(&random, 0, 5) ? hgeRandom_NextFloat(&random, 0, SIZE)
                                                    : odd[hgeRandom_NextInt(&random, 0, 7)];
        for (int i = 0; i < 3; i++)
            vertices[i] = (hgeMeshVertex){
                {n[i], n[i + 3], n[i + 6] / 200}, {n[9], 0, 1}, n[i + 10], n[i], 0xFFFFFFFF};
        wall = (hgeLitWall){n[13], n[14], n[15], n[16], 0, round % 2 ? n[17] : 0};
        room.light.kind = (hgeLightKind)(round % 3);
        room.light.far_clip = n[18];
        room.light.cone_angle = n[19] / 20;
        const hgeLitMesh mesh = {vertices,       (uint32_t[]){0, 1, 2, 0, 1, 3}, 3,    6,
                                 &room.material, hgeMatrix_Identity(),           true, false,
                                 HGE_BLEND_ALPHA};
        const hgeLitLight light = {&room.light, {n[20], n[21], n[22]}, {n[23], 1, -1}};
        begin();
        hgeGfx_RenderLit(&(hgeLitView){hgeMatrix_Identity(), .shadow_size = 64, .meshes = &mesh,
                                       .lights = &light, .walls = &wall, .mesh_count = 1,
                                       .light_count = 1, .wall_count = 1});
        hgeGfx_EndScene();
    }
    assert_string_equal(logged(), "hge: error: index 3 is out of range: its mesh has 3 vertices\n");
    room.camera.far_clip = 0;
    render();
    assert_logged("far distance must be beyond its near one");
}

// clang-format off
RUN_TESTS(
    CASE(each_kind_of_light_under_each_projection),
    CASE(each_single_channel_as_a_value_and_as_a_map),
    CASE(the_colours_and_the_normal_as_values_and_as_maps),
    CASE(clip_distances_and_attenuation_for_each_kind),
    CASE(a_wider_penumbra_dims_the_rim_of_the_same_cone),
    CASE(each_kind_of_light_casts_shadows_from_meshes_and_from_outlines),
    CASE(the_nearer_surface_wins_within_the_cameras_clip_distances_and_2d_lies_over_it),
    CASE(a_one_sided_material_is_unseen_from_behind_and_another_is_lit_there),
    CASE(a_2d_game_lights_its_sprites_in_its_own_coordinates),
    CASE(under_full_ambient_light_sprites_look_as_they_do_unlit),
    CASE(touching_tiles_do_not_shade_each_other_and_a_line_shades_both_ways),
    CASE(a_bad_mesh_or_camera_is_reported_and_odd_numbers_do_no_harm))
