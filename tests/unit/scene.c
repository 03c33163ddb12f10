// Nodes, cameras, and what scripts declare for them.
#include "support.h"

#define assert_vector(vector, ex, ey, ez)                                                          \
    do {                                                                                           \
        hgeVector3 found = (vector);                                                               \
        assert_near(hgeVector3_Length(hgeVector3_Subtract(found, hgeVector3_Make(ex, ey, ez))), 0, \
                    2e-3);                                                                         \
    } while (0)

static hgeVector3 facing(const hgeNode *node)
{
    return hgeVector3_Normalize(
        hgeMatrix_TransformDirection(hgeNode_GetWorldTransform(node), hgeVector3_Make(0, 0, -1)));
}

TEST(a_node_stands_within_its_parent)
{
    hgeScene *scene = hgeScene_Create();
    hgeNode *arm = hgeNode_Create(hgeScene_GetRoot(scene), "arm"),
            *hand = hgeNode_Create(arm, "hand");
    hgeNode_SetPosition(hand, hgeVector3_Make(1, 0, 0));
    hgeNode_SetScale(arm, hgeVector3_Make(2, 2, 2));
    hgeNode_SetRotation(arm, hgeVector3_Make(0, 0, 1), 1.5707963f);
    hgeNode_SetPosition(arm, hgeVector3_Make(0, 0, 5));
    assert_vector(hgeNode_GetWorldPosition(hand), 0, 2, 5);
    hgeNode_LookAt(hand, hgeVector3_Make(3, 2, 1));
    assert_vector(facing(hand), 0.6f, 0, -0.8f);
    assert_ptr_equal(hgeScene_FindNode(scene, "hand"), hand);
    assert_true(hgeNode_SetParent(hand, hgeScene_GetRoot(scene)));
    assert_vector(hgeNode_GetWorldPosition(hand), 1, 0, 0);
    hgeScene_Destroy(scene);
}

TEST(one_mesh_stands_in_several_places_and_a_hidden_one_in_none)
{
    hgeScene *scene = hgeScene_Create();
    hgeMesh *box = hgeMesh_CreateBox(hgeVector3_Make(2, 4, 6));
    hgeVector3 low, high;
    assert_false(hgeScene_GetBounds(scene, &low, &high));
    for (int i = 0; i < 3; i++) {
        hgeNode *group = hgeNode_Create(hgeScene_GetRoot(scene), NULL),
                *node = hgeNode_Create(group, NULL);
        hgeNode_SetMesh(node, box);
        hgeNode_SetPosition(node, hgeVector3_Make((float)i * 10, 0, 0));
        hgeNode_SetVisible(group, i < 2);
    }
    assert_true(hgeScene_GetBounds(scene, &low, &high));
    assert_vector(low, -1, -2, -3);
    assert_vector(high, 11, 2, 3);
    assert_false(hgeMesh_AddTriangles(box, (uint32_t[]){0, 1, 24}, 3, 0));
    assert_logged("index 24 is out of range");
    hgeScene_Destroy(scene);
    hgeMesh_Destroy(box);
}

TEST(a_follower_aims_and_moves_until_the_other_is_gone)
{
    hgeScene *scene = hgeScene_Create();
    hgeNode *spot = hgeNode_Create(hgeScene_GetRoot(scene), "spot"),
            *player = hgeNode_Create(hgeScene_GetRoot(scene), "player");
    hgeNode_SetPosition(spot, hgeVector3_Make(0, 0, 4));
    assert_true(hgeNode_Follow(spot, player, HGE_FOLLOW_AIM));
    hgeNode_SetPosition(player, hgeVector3_Make(0, 3, 0));
    assert_vector(facing(spot), 0, 0.6f, -0.8f);
    hgeNode_Follow(spot, player, HGE_FOLLOW_AIM | HGE_FOLLOW_MOVE);
    assert_vector(hgeNode_GetWorldPosition(spot), 0, 3, 4);
    assert_vector(facing(spot), 0, 0, -1);
    hgeNode_Destroy(player);
    assert_vector(hgeNode_GetWorldPosition(spot), 0, 0, 4);
    hgeScene_Destroy(scene);
}

TEST(cycles_and_too_deep_trees_are_refused_but_long_chains_of_followers_are_not)
{
    hgeScene *scene = hgeScene_Create();
    hgeNode *root = hgeScene_GetRoot(scene), *a = hgeNode_Create(root, "a"),
            *b = hgeNode_Create(a, "b"), *c = hgeNode_Create(root, "c");
    assert_false(hgeNode_SetParent(a, b) || hgeNode_SetParent(c, c) || hgeNode_SetParent(root, c) ||
                 hgeNode_Follow(a, b, HGE_FOLLOW_AIM));
    assert_true(hgeNode_Follow(c, b, HGE_FOLLOW_MOVE));
    assert_false(hgeNode_SetParent(a, c));
    assert_logged("'a' cannot go under 'c': that would be a cycle");
    hgeNode *last = root;
    for (int i = 0; i < HGE_MAX_NODE_DEPTH; i++)
        assert_non_null(last = hgeNode_Create(last, NULL));
    assert_null(hgeNode_Create(last, NULL));
    assert_false(hgeNode_SetParent(a, hgeNode_GetParent(last)));
    assert_logged("limit of 256");
    for (int i = 0; i < 100000; i++) {
        hgeNode *next = hgeNode_Create(root, NULL);
        hgeNode_SetPosition(next, hgeVector3_Make(1, 0, 0));
        hgeNode_Follow(next, last, HGE_FOLLOW_MOVE);
        last = next;
    }
    assert_vector(hgeNode_GetWorldPosition(last), 100000, 0, 0);
    hgeScene_Destroy(scene);
}

TEST(a_camera_converts_both_ways)
{
    hgeScene *scene = hgeScene_Create();
    hgeScene_SetViewport(scene, 10, 20, 200, 100);
    hgeNode *eye = hgeNode_Create(hgeScene_GetRoot(scene), NULL);
    hgeSceneCamera camera = hgeSceneCamera_MakePerspective(1.5707963f, 0.1f, 100);
    hgeNode_SetCamera(eye, &camera);
    hgeNode_SetPosition(eye, hgeVector3_Make(0, -10, 0));
    hgeNode_LookAt(eye, hgeVector3_Make(0, 0, 0));
    hgeVector3 at;
    assert_true(hgeScene_WorldToScreen(scene, eye, hgeVector3_Make(5, 0, 10), &at));
    assert_vector(at, 135, 20, 10);
    camera.aspect = 1;
    hgeScene_WorldToScreen(scene, eye, hgeVector3_Make(5, 0, 10), &at);
    assert_vector(at, 160, 20, 10);
    assert_false(hgeScene_WorldToScreen(scene, eye, hgeVector3_Make(0, -11, 0), &at));
    hgeRandom random = hgeRandom_Make(1);
    for (int i = 0; i < 200; i++) {
        float n[6];
        for (int j = 0; j < 6; j++)
            n[j] = hgeRandom_NextFloat(&random, 1, 20);
        camera = i % 2 ? hgeSceneCamera_MakeOrthogonal(n[0], 0, 50)
                       : hgeSceneCamera_MakePerspective(0.5f + n[0] / 10, 0.1f, 50);
        camera.measures_across = i % 3 == 0;
        hgeNode_LookAt(eye, hgeVector3_Make(n[1] - 10, n[2] - 20, n[3] - 10));
        hgeScene_WorldToScreen(
            scene, eye, hgeScene_ScreenToWorld(scene, eye, hgeVector3_Make(10 * n[4], 5 * n[5], 7)),
            &at);
        assert_vector(at, 10 * n[4], 5 * n[5], 7);
    }
    hgeScene_Destroy(scene);
}

TEST(sprites_in_a_scene_are_upright_and_blend_from_back_to_front)
{
    start(4, 4);
    hgeScene *scene = hgeScene_Create();
    hgeScene_SetAmbient(scene, 0xFFFFFFFF, 1);
    hgeSceneCamera camera = hgeSceneCamera_MakeOrthogonal(4, -10, 10);
    hgeNode *root = hgeScene_GetRoot(scene), *front = hgeNode_Create(root, NULL),
            *back = hgeNode_Create(root, NULL);
    hgeSprite veil = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 2, 2),
              flag = hgeSprite_FromTexture(texture_of(1, 2, (uint32_t[]){0xFFFF0000, 0xFF00FF00}));
    hgeSprite_SetColor(&veil, 0x800000FF);
    hgeNode_SetSprite(front, &veil);
    hgeNode_SetSprite(back, &flag);
    hgeNode_SetPosition(back, hgeVector3_Make(0, 0, -1));
    hgeNode_SetCamera(root, &camera);
    begin();
    hgeScene_Render(scene, root);
    assert_pixel(2, 2, 0xFF7F0080);
    assert_pixel(2, 3, 0xFF007F80);
    hgeScene_Destroy(scene);
}

TEST(a_script_declares_materials_lights_and_cameras_which_reload_in_place)
{
    hgeResource_EnableReload(true);
    start(8, 8);
    assert_true(hgeImage_Save(&(hgeImage){1, 1, (uint32_t[]){0xFF808080}}, "m.png"));
    write_text(
        "a.res",
        "Material m { color=#804020 roughness_map=m.png roughness_from=green normal=0,0.6,0.8 }\n"
        "Material n : m { metallic=1 }\n"
        "Light l { kind=SPOT cone=90 far=30 attenuation=SOFT shadows=true }\n"
        "Camera c { projection=ORTHOGONAL size=5 near=-1 }\n"
        "Sprite Light { texture=m.png }");
    hgeResourceManager *manager = hgeResourceManager_Create("a.res");
    const hgeMaterial *material = hgeResourceManager_GetMaterial(manager, "n");
    const hgeLight *light = hgeResourceManager_GetLight(manager, "l");
    assert_true(material->base_color.color == 0xFF804020 && material->metallic.value == 1 &&
                material->normal.value.z == 0.8f);
    assert_true(hgeTexture_IsValid(material->roughness.map) &&
                material->roughness.component == HGE_COMPONENT_GREEN);
    assert_true(light->kind == HGE_LIGHT_SPOT && light->casts_shadows &&
                light->attenuation(3, 7) == hgeAttenuation_Soft(3, 7));
    assert_near(light->cone_angle, 1.5707963, 1e-6);
    assert_true(hgeResourceManager_GetCamera(manager, "c")->size == 5 &&
                hgeResourceManager_GetSprite(manager, "Light"));
    assert_quiet();
    write_text("a.res", "Material n { opacity=0.5 } Light l { intensity=3 }");
    WAIT_UNTIL(light->intensity == 3);
    assert_true(material->opacity.value == 0.5f && !material->roughness.map.id);
    hgeResourceManager_Destroy(manager);
}

TEST(a_scripts_mistakes_about_them_are_named)
{
    start(8, 8);
    write_text("a.res", "Material m { roughness=2 normal_map=none.png }\nLight l { kind=LAMP "
                        "intensity=-1 }\nCamera c { near=0 }");
    hgeResourceManager *manager = hgeResourceManager_Create("a.res");
    assert_false(hgeResourceManager_Precache(manager, 0));
    assert_logged("a.res:1:24: error: expected a number from 0 to 1");
    assert_logged("a.res:1:37: error: 'none.png' is neither a declared Texture nor a file");
    assert_logged("a.res:2:16: error: expected OMNI, SPOT or SKY");
    assert_logged("a.res:2:31: error: expected a number of 0 or more");
    assert_logged("a.res:3:1: error: a perspective camera's near distance must be above 0");
    hgeResourceManager_Destroy(manager);
}

TEST(destroying_a_node_frees_its_followers_and_no_others)
{
    hgeScene *world = hgeScene_Create();
    hgeNode *root = hgeScene_GetRoot(world), *followers[4];
    hgeNode *first = hgeNode_Create(root, NULL), *second = hgeNode_Create(root, NULL);
    hgeNode_SetPosition(first, (hgeVector3){1, 0, 0});
    hgeNode_SetPosition(second, (hgeVector3){2, 0, 0});
    for (int i = 0; i < COUNT(followers); i++)
        hgeNode_Follow(followers[i] = hgeNode_Create(root, NULL), first, HGE_FOLLOW_MOVE);
    hgeNode_Follow(followers[1], second, HGE_FOLLOW_MOVE);
    hgeNode_Destroy(followers[2]);
    hgeNode_Destroy(first);
    assert_exactly(hgeNode_GetWorldPosition(followers[0]).x, 0);
    assert_exactly(hgeNode_GetWorldPosition(followers[1]).x, 2);
    assert_exactly(hgeNode_GetWorldPosition(followers[3]).x, 0);
    hgeScene_Destroy(world);
}

TEST(the_tree_is_walked_with_parents_before_their_children)
{
    hgeScene *scene = hgeScene_Create();
    hgeNode *root = hgeScene_GetRoot(scene), *first = hgeNode_Create(root, "a");
    hgeNode_Create(hgeNode_Create(root, "d"), "e");
    hgeNode_Create(hgeNode_Create(first, "b"), "c");
    char names[16] = "";
    for (const hgeNode *node = root; node; node = hgeNode_GetNext(node))
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s.", hgeNode_GetName(node));
    assert_string_equal(names, ".a.b.c.d.e.");
    hgeScene_Destroy(scene);
}

TEST(a_transform_is_kept_as_its_position_rotation_and_scale)
{
    hgeScene *scene = hgeScene_Create();
    hgeNode *node = hgeNode_Create(hgeScene_GetRoot(scene), NULL);
    hgeNode_SetTransform(node,
                         (hgeMatrix){{{0, 2, 0, 0}, {-3, 0, 0, 0}, {0, 0, 4, 0}, {5, 6, 7, 1}}});
    assert_vector(hgeMatrix_TransformPoint(hgeNode_GetTransform(node), hgeVector3_Make(1, 1, 1)), 2,
                  8, 11);
    hgeNode_SetScale(node, hgeVector3_Make(1, 1, 1));
    assert_vector(hgeMatrix_TransformPoint(hgeNode_GetTransform(node), hgeVector3_Make(1, 1, 1)), 4,
                  7, 8);
    hgeScene_Destroy(scene);
}

TEST(a_sphere_is_round_and_its_bounds_follow_new_vertices)
{
    hgeScene *scene = hgeScene_Create();
    hgeMesh *sphere = hgeMesh_CreateSphere(3, 8);
    hgeNode_SetMesh(hgeScene_GetRoot(scene), sphere);
    assert_ptr_equal(hgeNode_GetMesh(hgeScene_GetRoot(scene)), sphere);
    int count = 0;
    const hgeMeshVertex *vertices = hgeMesh_GetVertices(sphere, &count);
    hgeMeshVertex raised[9 * 5];
    assert_int_equal(count, COUNT(raised));
    for (int i = 0; i < COUNT(raised); i++) {
        hgeVector3 normal = vertices[i].normal;
        assert_near(hgeVector3_Length(normal), 1, 1e-5);
        assert_vector(vertices[i].position, 3 * normal.x, 3 * normal.y, 3 * normal.z);
        raised[i] = vertices[i];
        raised[i].position.z += 10;
    }
    hgeMesh_SetVertices(sphere, raised);
    hgeVector3 low, high;
    assert_true(hgeScene_GetBounds(scene, &low, &high));
    assert_vector(low, -3, -3, 7);
    assert_vector(high, 3, 3, 13);
    hgeScene_Destroy(scene);
    hgeMesh_Destroy(sphere);
}

TEST(a_material_is_translucent_by_its_opacity_but_not_by_a_cut_out)
{
    hgeMaterial material = hgeMaterial_Make(0xFFFFFFFF);
    assert_false(hgeMaterial_IsTranslucent(&material));
    material.base_color.color = 0xFEFFFFFF;
    assert_true(hgeMaterial_IsTranslucent(&material));
    material.base_color.map.id = 1;
    assert_false(hgeMaterial_IsTranslucent(&material));
    material.opacity.value = 0.9f;
    assert_true(hgeMaterial_IsTranslucent(&material));
}

// clang-format off
RUN_TESTS(
    CASE(a_node_stands_within_its_parent),
    CASE(one_mesh_stands_in_several_places_and_a_hidden_one_in_none),
    CASE(a_follower_aims_and_moves_until_the_other_is_gone),
    CASE(cycles_and_too_deep_trees_are_refused_but_long_chains_of_followers_are_not),
    CASE(a_camera_converts_both_ways),
    CASE(sprites_in_a_scene_are_upright_and_blend_from_back_to_front),
    CASE(a_script_declares_materials_lights_and_cameras_which_reload_in_place),
    CASE(a_scripts_mistakes_about_them_are_named),
    CASE(destroying_a_node_frees_its_followers_and_no_others),
    CASE(the_tree_is_walked_with_parents_before_their_children),
    CASE(a_transform_is_kept_as_its_position_rotation_and_scale),
    CASE(a_sphere_is_round_and_its_bounds_follow_new_vertices),
    CASE(a_material_is_translucent_by_its_opacity_but_not_by_a_cut_out))
