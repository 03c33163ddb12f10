// OpenDDL and OpenGEX, in files of our own.
#include "support.h"

#include <hge/opengex.h>

#define TRIANGLE                                                                                   \
    "GeometryObject $g {Mesh {VertexArray (attrib=\"position\") {float[3] "                        \
    "{{0,0,0},{1,0,0},{0,1,0}}}"

static hgeScene *scene;

static hgeScene *load(const char *text)
{
    hgeScene_Destroy(scene);
    write_text("a.ogex", text);
    return scene = hgeScene_LoadOpenGEX("a.ogex");
}

static void check_point(const char *node, hgeVector3 local, float x, float y, float z)
{
    assert_non_null(hgeScene_FindNode(scene, node));
    hgeVector3 world =
        hgeMatrix_TransformPoint(hgeNode_GetWorldTransform(hgeScene_FindNode(scene, node)), local);
    assert_near(world.x, x, 1e-4);
    assert_near(world.y, y, 1e-4);
    assert_near(world.z, z, 1e-4);
}

TEST(every_way_to_write_a_number_a_string_and_a_reference)
{
    assert_non_null(
        load("/* a\n comment */ Node $a {Translation {f32[3] {{0x3FC0_0000, -2_0.5e-1, +.25}}}} // "
             "another\n"
             "Node $b {Translation {half[3]* {M {0x3C00, 0b1100000000000000, 0o34000}}}}\n"
             "Node {Name {s {\"caf\\u00E9\" \" \\\"\\x41\\\"\"}} Translation (kind=\"y\") {d "
             "{0x4008000000000000}}}\n"
             "Extra %x (on, n = 0x10, r = $a, t = float, q = false) {b {true, 0} i8 {-128, '\\n'} "
             "u32 {'RIFF'} z {aGk=} t {u8} r {null}}\n"
             "GeometryNode $c {ObjectRef {r {%g}}} GeometryObject %g {}"));
    check_point("a", (hgeVector3){0}, 1.5f, -2.05f, 0.25f);
    check_point("b", (hgeVector3){0}, 1, -2, 0.5f);
    check_point("café \"A\"", (hgeVector3){0}, 0, 3, 0);
    assert_quiet();
}

TEST(every_kind_of_transform_in_order)
{
    static const char *const same[] = {
        "Transform {float[16] {{0,2,0,0, -2,0,0,0, 0,0,2,0, 5,0,0,1}}}",
        "Transform {float[12] {{0,2,0, -2,0,0, 0,0,2, 5,0,0}}}",
        "Translation (kind=\"x\") {float {5}} Transform {float[9] {{0,2,0, -2,0,0, 0,0,2}}}",
        "Transform {float[6] {{0,2, -2,0, 5,0}}} Scale (kind=\"z\") {float {2}}",
        "Translation {float[3] {{5,0,0}}} Rotation (kind=\"z\") {float {90}} Scale {float[3] "
        "{{2,2,2}}}",
        "Translation (kind=\"xy\") {float[2] {{5,0}}} Rotation {float[4] {{90,0,0,3}}} Scale "
        "{float[3] {{2,2,2}}}",
        "Translation {float[3] {{5,0,0}}} Rotation (kind=\"quaternion\") {float[4] {{0,0,1,1}}} "
        "Scale {float[3] {{2,2,2}}}",
    };
    for (int i = 0; i < COUNT(same); i++) {
        char text[400];
        snprintf(text, sizeof text,
                 "Metric (key=\"angle\") {float {0.017453293}} Node {%s Node $n {}}", same[i]);
        load(text);
        check_point("n", (hgeVector3){1, 2, 3}, 1, 2, 6);
    }
}

TEST(metrics_make_metres_with_z_up_and_an_objects_transform_spares_the_children)
{
    load("Metric (key=\"distance\") {float {0.01}} Metric (key=\"up\") {string {\"y\"}}\n"
         "GeometryNode $a {ObjectRef {ref {$g}} Translation {float[3] {{100,200,300}}}\n"
         "  Scale (object=true) {float[3] {{500,500,500}}} Node $b {}}\n" TRIANGLE "}}\n"
         "CameraNode $c {ObjectRef {ref {$o}}} CameraObject $o {Param (attrib=\"near\") {float "
         "{50}} Param (attrib=\"fov\") {float {1}}}");
    check_point("b", (hgeVector3){100, 0, 0}, 2, -3, 2);
    hgeVector3 high;
    hgeScene_GetBounds(scene, NULL, &high);
    assert_near(high.x + 100 * high.z, 706, 1e-2);
    const hgeSceneCamera *camera = hgeNode_GetCamera(hgeScene_FindNode(scene, "c"));
    assert_true(camera->near_clip == 0.5f && camera->field_of_view == 1 && camera->measures_across);
}

TEST(lights_keep_their_colours_curves_and_cones)
{
    load("LightNode $a {ObjectRef {ref {$spot}}} LightNode $b (shadow=false) {ObjectRef {ref "
         "{$spot}}}\n"
         "LightObject $spot (type=\"spot\") {Color (attrib=\"light\") {float[3] {{2,2,0}}} Param "
         "(attrib=\"intensity\") {float {3}}\n"
         "  Atten {Param (attrib=\"begin\") {float {2}} Param (attrib=\"end\") {float {10}}}\n"
         "  Atten (curve=\"inverse_square\") {Param (attrib=\"scale\") {float {2}}}\n"
         "  Atten (kind=\"angle\") {Param (attrib=\"begin\") {float {0.25}} Param (attrib=\"end\") "
         "{float {0.75}}}}\n"
         "LightNode $c {ObjectRef {ref {$point}}} LightObject $point (type=\"point\") {Atten "
         "(curve=\"inverse\") {}\n"
         "  Atten (curve=\"smooth\") {Param (attrib=\"end\") {float {8}} Param (attrib=\"power\") "
         "{float {2}}}}");
    const hgeLight *spot = hgeNode_GetLight(hgeScene_FindNode(scene, "a"));
    assert_true(spot->kind == HGE_LIGHT_SPOT && spot->color == 0xFFFFFF00 &&
                spot->cone_angle == 1.5f && spot->penumbra_angle == 0.5f);
    assert_near(hgeLight_GetIntensityAt(spot, 1), 6, 1e-5);
    assert_near(hgeLight_GetIntensityAt(spot, 4), 6 * 0.75 * 0.25, 1e-5);
    assert_true(spot->casts_shadows &&
                !hgeNode_GetLight(hgeScene_FindNode(scene, "b"))->casts_shadows);
    assert_near(hgeLight_GetIntensityAt(hgeNode_GetLight(hgeScene_FindNode(scene, "c")), 2),
                0.5 * pow(0.84375, 2), 1e-5);
}

static void look_from_above(void)
{
    static hgeSceneCamera camera;
    camera = hgeSceneCamera_MakeOrthogonal(2, -1, 1);
    hgeNode_SetCamera(hgeScene_GetRoot(scene), &camera);
    hgeScene_SetAmbient(scene, 0xFFFFFFFF, 1);
    begin();
    hgeScene_Render(scene, hgeScene_GetRoot(scene));
    hgeGfx_EndScene();
}

#define SQUARE                                                                                     \
    "VertexArray (attrib=\"position\") {float[2] {{-1,-1},{1,-1},{1,1},{-1,1}}}"                   \
    "VertexArray (attrib=\"texcoord\") {float[2] {{0,0},{1,0},{1,1},{0,1}}}"                       \
    "VertexArray (attrib=\"texcoord\", index=1) {float[2] {{9,9}}}"
#define MATT "Color (attrib=\"specular\") {float[3] {{0,0,0}}}"

TEST(each_primitive_and_each_material_of_a_mesh_shows)
{
    static const char *const meshes[] = {
        "Mesh {" SQUARE "IndexArray {u16[3] {{0,1,2}}} IndexArray (material=1, front=\"cw\") "
        "{unsigned_int8[3] {{0,3,2}}}}",
        "Mesh (lod=1) {} Mesh (primitive=\"quads\") {" SQUARE
        "IndexArray {uint32[4] {{0,1,2,3}}} IndexArray (material=1) {uint32[4] {{0,2,3,3}}}}",
        "Mesh (primitive=\"triangle_strip\") {" SQUARE
        "IndexArray (restart=255) {u8 {3,3,255,1,2,0,3}} IndexArray (material=1) {u8 {0,0,3,2}}}",
    };
    start(8, 8);
    for (int i = 0; i < COUNT(meshes); i++) {
        char text[1200];
        snprintf(text, sizeof text,
                 "GeometryNode {ObjectRef {ref {$g}} MaterialRef {ref {$a}} MaterialRef (index=1) "
                 "{ref {$b}}} GeometryObject $g {%s}"
                 "Material $a {Color (attrib=\"diffuse\") {float[3] {{0.5,0,0}}}" MATT "}"
                 "Material $b {Color (attrib=\"diffuse\") {float[4] {{0,0,0,1}}} Color "
                 "(attrib=\"emission\") {float[3] {{0,4,0.5}}}" MATT "}",
                 meshes[i]);
        assert_non_null(load(text));
        look_from_above();
        assert_pixel(6, 6, 0xFFBC0000);
        assert_pixel(1, 1, 0xFF00FFBC);
    }
}

TEST(a_texture_is_upright_transformed_and_multiplied_and_a_missing_one_only_warns)
{
    start(2, 2);
    assert_true(hgeImage_Save(
        &(hgeImage){2, 2, (uint32_t[]){0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF}}, "t.png"));
    assert_non_null(load("GeometryNode $n {ObjectRef {ref {$g}} MaterialRef {ref {$m}}} "
                         "GeometryObject $g {Mesh (primitive=\"quads\") {" SQUARE "}}\n"
                         "Material $m {Color (attrib=\"diffuse\") {float[3] {{0.5,1,1}}}" MATT
                         "Param (attrib=\"roughness\") {float {0.25}}\n"
                         "Texture (attrib=\"diffuse\") {string {\"//C/Art/T.PNG\"} Translation "
                         "(kind=\"x\") {float {0.5}}}\n"
                         "Texture (attrib=\"normal\") {string {\"gone.png\"}}}"));
    assert_string_equal(logged(), "a.ogex:4:28: warning: the texture gone.png is missing\n");
    assert_exactly(hgeNode_GetMaterial(hgeScene_FindNode(scene, "n"), 0)->roughness.value, 0.25);
    look_from_above();
    assert_pixel(1, 0, 0xFFBC0000);
    assert_pixel(0, 1, 0xFFBCFFFF);
}

TEST(an_empty_scene_loads_and_what_is_unused_gives_one_warning)
{
    assert_non_null(load(""));
    assert_non_null(load("Node {Animation {}}\nNode {Animation {}} " TRIANGLE
                         "Skin {} VertexArray (attrib=\"position\", morph=1) {float {1}}}}"));
    assert_string_equal(
        logged(),
        "a.ogex:1:7: warning: left out, as hge has no use for them: animation, skins, morphs\n");
}

TEST(each_mistake_has_its_place_and_cause)
{
    static const char *const cases[][2] = {
        {"Node {\n  Name {string {\"a}}\n}", "2:21: error: expected a closing quote"},
        {"Node {\n Scale {float[3] {{1, 2}}}}", "2:19: error: this subarray has 2 values, not 3"},
        {"Node {Scale {float {1 2}}}", "1:23: error: expected ',' or '}', not '2}}}'"},
        {"Node {Scale {float {1e99}}}", "1:21: error: expected a finite number"},
        {"A {u8 {256}}", "1:8: error: expected a whole number that fits its type"},
        {"\nNode {Node {}", "2:1: error: the '{' of this Node is never closed"},
        {"Node $a {}\nNode $a {}", "2:1: error: $a is already the name of the structure on line 1"},
        {"GeometryNode {\nObjectRef {ref {$gone}}}",
         "2:17: error: nothing in the file is named $gone"},
        {"LightNode $n {ObjectRef {ref {$n}}}",
         "1:26: error: $n is a LightNode, but a LightObject"},
        {"CameraNode {}", "1:1: error: this CameraNode has no ObjectRef"},
        {TRIANGLE "IndexArray {u8[3] {{0,1,2},\n{0,3,1}}}}}",
         "2:4: error: index 3 is out of range: the mesh has 3 vertices"},
        {TRIANGLE "\nVertexArray (attrib=\"normal\") {float[3] {{0,0,1}}}}}",
         "2:32: error: this array has 1 entries, but there are 3"},
        {"Node {Rotation (kind=\"w\") {float {1}}}", "1:7: error: a Rotation has no kind \"w\""},
        {"Metric (key=\"up\") {string {\"x\"}}",
         "1:20: error: the metric \"up\" must be \"y\" or \"z\""},
        {"LightObject {}", "1:1: error: a LightObject's type must be"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        forget_logged();
        assert_null(load(cases[i][0]));
        assert_logged(cases[i][1]);
        assert_int_equal(logged_count(), 1);
    }
    char deep[257 * 6 + 1] = "";
    for (size_t i = 0; i < 257; i++)
        memcpy(deep + 6 * i, "Node {", 7);
    assert_null(load(deep));
    assert_logged("a.ogex:1:1537: error: structures are nested beyond the limit of 256");
}

TEST(a_damaged_file_loads_or_gives_an_error)
{
    static const char good[] = "Metric (key=\"up\") {string {\"y\"}} GeometryNode {ObjectRef {ref "
                               "{$g}} MaterialRef {ref {$m}}"
                               "Rotation {float[4] {{1,0,0x3F800000,0}}}} Material $m {" MATT
                               "}" TRIANGLE "IndexArray {u8[3] {{0,1,2}}}}}";
    start(8, 8);
    hgeRandom random = hgeRandom_Make(9);
    for (int round = 0; round < 1500; round++) {
        char text[sizeof good];
        memcpy(text, good, sizeof good);
        forget_logged();
        hgeScene_Destroy(scene);
        scene = hgeScene_LoadOpenGEXMemory(text, mutate(&random, text, sizeof good - 1), "a.ogex");
        if (scene)
            look_from_above();
        else
            assert_logged("a.ogex:");
    }
}

#define TEXTURES(first, second)                                                                    \
    "GeometryNode {ObjectRef {ref {$g}} MaterialRef {ref {$m}}} " TRIANGLE "}} Material $m {"      \
    "Texture (attrib=\"normal\") {string {\"t.png\"} " first "}"                                   \
    "Texture (attrib=\"diffuse\") {string {\"t.png\"} " second "}}"
#define DOUBLED "Scale (kind=\"x\") {float {2}}"

TEST(textures_that_cannot_keep_their_own_transforms_are_mentioned)
{
    start(4, 4);
    assert_true(hgeImage_Save(&(hgeImage){1, 1, &(uint32_t){0}}, "t.png"));
    assert_non_null(load(TEXTURES(DOUBLED, DOUBLED)));
    assert_quiet();
    assert_non_null(load(TEXTURES(DOUBLED, "")));
    assert_logged("all but one transform of a material's textures");
}

TEST(a_second_set_of_texture_coordinates_is_mentioned)
{
    start(2, 2);
    assert_true(hgeImage_Save(&(hgeImage){1, 1, (uint32_t[]){0xFFFF0000}}, "t.png"));
    assert_non_null(
        load("GeometryNode {ObjectRef {ref {$g}} MaterialRef {ref {$m}}} " TRIANGLE
             "}} Material $m {\nTexture (attrib=\"diffuse\", texcoord=1) {string {\"t.png\"}}}"));
    assert_logged("a.ogex:2:1: warning: left out");
    assert_logged("texture coordinates after the first set");
}

TEST(a_cone_fades_by_its_own_curve)
{
    // The middle of pixel (24, 15) is this far to the side, and the light is 1 above the floor.
    const double angle = atan(hypot(8.5, 0.5) / 16), ramp = (0.8 - angle) / 0.6;
    const struct {
        const char *atten;
        double share;
    } cases[] = {
        {"(kind=\"angle\") {Param (attrib=\"begin\") {float {0.2}} Param (attrib=\"end\") {float "
         "{0.8}}}",
         ramp},
        {"(kind=\"angle\", curve=\"smooth\") {Param (attrib=\"begin\") {float {0.2}} Param "
         "(attrib=\"end\") {float {0.8}} Param (attrib=\"power\") {float {2}}}",
         pow(ramp * ramp * (3 - 2 * ramp), 2)},
        {"(kind=\"cos_angle\") {Param (attrib=\"power\") {float {8}}}", pow(cos(angle), 8)},
        {"(kind=\"angle\", curve=\"inverse\") {Param (attrib=\"scale\") {float {0.1}}}",
         0.1 / angle},
    };
    start(32, 32);
    for (int i = 0; i < COUNT(cases); i++) {
        char text[1200];
        snprintf(text, sizeof text,
                 "GeometryNode {ObjectRef {ref {$g}} MaterialRef {ref {$m}}} GeometryObject $g "
                 "{Mesh (primitive=\"quads\") {" SQUARE "}} Material $m {" MATT "}"
                 "LightNode {ObjectRef {ref {$l}} Translation (kind=\"z\") {float {1}}}"
                 "LightObject $l (type=\"spot\") {Atten %s}",
                 cases[i].atten);
        assert_non_null(load(text));
        hgeSceneCamera camera = hgeSceneCamera_MakeOrthogonal(2, -1, 1);
        hgeNode_SetCamera(hgeScene_GetRoot(scene), &camera);
        hgeScene_SetAmbient(scene, 0, 0);
        begin();
        hgeScene_Render(scene, hgeScene_GetRoot(scene));
        hgeGfx_EndScene();
        const double light = cases[i].share * cos(angle);
        assert_near(pixel_at(24, 15) & 255, 255 * (1.055 * pow(light, 1 / 2.4) - 0.055), 1);
    }
}

// clang-format off
RUN_TESTS(
    CASE(every_way_to_write_a_number_a_string_and_a_reference),
    CASE(every_kind_of_transform_in_order),
    CASE(metrics_make_metres_with_z_up_and_an_objects_transform_spares_the_children),
    CASE(lights_keep_their_colours_curves_and_cones),
    CASE(each_primitive_and_each_material_of_a_mesh_shows),
    CASE(a_texture_is_upright_transformed_and_multiplied_and_a_missing_one_only_warns),
    CASE(an_empty_scene_loads_and_what_is_unused_gives_one_warning),
    CASE(each_mistake_has_its_place_and_cause),
    CASE(a_damaged_file_loads_or_gives_an_error),
    CASE(textures_that_cannot_keep_their_own_transforms_are_mentioned),
    CASE(a_second_set_of_texture_coordinates_is_mentioned),
    CASE(a_cone_fades_by_its_own_curve))
