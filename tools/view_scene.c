#include "view_scene.h"

#include <hge/hge.h>
#include <hge/opengex.h>

#include <math.h>

// The viewer's own camera, which circles a point.
typedef struct Orbit {
    hgeVector3 centre;
    float distance, around, above;
    bool in_use;
} Orbit;

typedef struct SceneViewer {
    hgeScene *scene;
    hgeNode *own, *chosen; // nodes with cameras
    hgeSceneCamera lens;
    hgeLight key_light, fill_light;
    hgeVector3 middle;
    float radius;
    bool is_empty;

    Orbit orbit;
    hgeVector mouse;
} SceneViewer;

static SceneViewer viewer;

static hgeNode *next_camera(hgeNode *node)
{
    do
        node = hgeNode_GetNext(node);
    while (node && !hgeNode_GetCamera(node));
    return node == viewer.own ? NULL : node;
}

// Exporters leave stray cameras in files, some with their backs to everything.
static hgeNode *first_useful_camera(hgeVector3 low, hgeVector3 high)
{
    hgeNode *first = next_camera(hgeScene_GetRoot(viewer.scene));
    for (hgeNode *node = first; node; node = next_camera(node))
        for (int i = 0; i < 8; i++) {
            hgeVector3 seen,
                corner = {i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z};
            if (hgeScene_WorldToScreen(viewer.scene, node, corner, &seen))
                return node;
        }
    return first;
}

static void frame_all(void)
{
    viewer.lens = hgeSceneCamera_MakePerspective(0.7f, 1, 2);
    viewer.orbit = (Orbit){viewer.middle, viewer.radius * 3.1f, -1.1f, 0.45f, true};
}

// Starts from where the file's camera is, about the point ahead that is as far as the middle.
static void leave_chosen_camera(void)
{
    hgeVector3 place = hgeNode_GetWorldPosition(viewer.chosen);
    hgeVector3 back = hgeVector3_Normalize(hgeMatrix_TransformDirection(
        hgeNode_GetWorldTransform(viewer.chosen), hgeVector3_Make(0, 0, 1)));
    float distance =
        fmaxf(hgeVector3_Dot(hgeVector3_Subtract(place, viewer.middle), back), viewer.radius / 10);
    viewer.lens = *hgeNode_GetCamera(viewer.chosen);
    viewer.orbit = (Orbit){hgeVector3_Subtract(place, hgeVector3_Scale(back, distance)), distance,
                           atan2f(back.y, back.x), asinf(fminf(fmaxf(back.z, -1), 1)), true};
}

static void add_sky_light(hgeNode *parent, hgeLight *light, float intensity, hgeVector3 axis,
                          float angle)
{
    *light = hgeLight_Make(HGE_LIGHT_SKY, 0xFFFFFFFF, intensity);
    hgeNode *node = hgeNode_Create(parent, NULL);
    hgeNode_SetLight(node, light);
    hgeNode_SetRotation(node, axis, angle);
}

static void adopt(hgeScene *scene)
{
    hgeScene_Destroy(viewer.scene);
    viewer.scene = scene;
    hgeVector3 low, high;
    viewer.is_empty = !hgeScene_GetBounds(scene, &low, &high);
    viewer.middle = hgeVector3_Scale(hgeVector3_Add(low, high), 0.5f);
    viewer.radius = fmaxf(hgeVector3_Length(hgeVector3_Subtract(high, low)) / 2, 1e-6f);
    hgeNode *root = hgeScene_GetRoot(scene), *lit = root;
    while (lit && !hgeNode_GetLight(lit))
        lit = hgeNode_GetNext(lit);
    viewer.own = hgeNode_Create(root, NULL);
    hgeNode_SetCamera(viewer.own, &viewer.lens);
    if (!lit) {
        add_sky_light(viewer.own, &viewer.key_light, 1.1f, hgeVector3_Make(-1, -1, 0), 0.7f);
        add_sky_light(viewer.own, &viewer.fill_light, 0.25f, hgeVector3_Make(0, 1, 0), 1.1f);
        viewer.key_light.casts_shadows = true;
    }
    hgeScene_SetAmbient(scene, 0xFFFFFFFF, 0.06f);
    viewer.chosen = first_useful_camera(low, high);
    if (!viewer.chosen && !viewer.orbit.in_use)
        frame_all();
}

static void load(const char *path, void *unused)
{
    (void)unused;
    hgeScene *scene = hgeScene_LoadOpenGEX(path);
    if (scene)
        adopt(scene);
}

bool view_scene_open(const char *path)
{
    load(path, NULL);
    hgeResource_Watch(path, load, &viewer);
    return viewer.scene != NULL;
}

static void steer(void)
{
    hgeVector mouse,
        turn = {(float)(hgeInput_GetKeyState(HGEK_RIGHT) - hgeInput_GetKeyState(HGEK_LEFT)),
                (float)(hgeInput_GetKeyState(HGEK_UP) - hgeInput_GetKeyState(HGEK_DOWN))};
    turn = hgeVector_Scale(turn, 1.5f * hgeTimer_GetDelta());
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    if (hgeInput_GetKeyState(HGEK_LBUTTON) && !hgeInput_KeyDown(HGEK_LBUTTON))
        turn = hgeVector_Make((viewer.mouse.x - mouse.x) / 150, (mouse.y - viewer.mouse.y) / 150);
    viewer.mouse = mouse;
    if (!viewer.orbit.in_use && (hgeVector_Length(turn) > 0 || hgeInput_GetMouseWheel()))
        leave_chosen_camera();
    Orbit *orbit = &viewer.orbit;
    orbit->around += turn.x;
    orbit->above = fminf(fmaxf(orbit->above + turn.y, -1.55f), 1.55f);
    orbit->distance *= powf(0.88f, (float)hgeInput_GetMouseWheel());
    if (hgeInput_KeyDown(HGEK_F))
        frame_all();
    if (hgeInput_KeyDown(HGEK_C) && viewer.chosen) {
        hgeNode *next = orbit->in_use ? viewer.chosen : next_camera(viewer.chosen);
        viewer.chosen = next ? next : next_camera(hgeScene_GetRoot(viewer.scene));
        orbit->in_use = false;
    }
}

const char *view_scene_show(void)
{
    steer();
    const Orbit *orbit = &viewer.orbit;
    hgeVector3 back = {cosf(orbit->around) * cosf(orbit->above),
                       sinf(orbit->around) * cosf(orbit->above), sinf(orbit->above)};
    hgeNode_SetPosition(viewer.own,
                        hgeVector3_Add(orbit->centre, hgeVector3_Scale(back, orbit->distance)));
    hgeNode_LookAt(viewer.own, orbit->centre);
    viewer.lens.near_clip = orbit->distance / 100;
    viewer.lens.far_clip = orbit->distance + 3 * viewer.radius;
    if (!orbit->in_use) // for the lights that hang on it
        hgeNode_SetTransform(viewer.own, hgeNode_GetWorldTransform(viewer.chosen));
    hgeScene_Render(viewer.scene, orbit->in_use ? viewer.own : viewer.chosen);
    if (viewer.is_empty)
        return "This scene has no meshes";
    return viewer.chosen ? "Drag, wheel: orbit    F: frame all    C: its cameras"
                         : "Drag, wheel: orbit    F: frame all";
}

void view_scene_sample(hgeResourceManager *resources, hgeResourceType type, const char *name)
{
    const hgeLight sun = hgeLight_Make(HGE_LIGHT_SKY, 0xFFFFFFFF, 1.2f);
    const hgeLight *light =
        type == HGE_RESOURCE_LIGHT ? hgeResourceManager_GetLight(resources, name) : &sun;
    const float size = light && light->far_clip > 0 ? light->far_clip / 7 : 1,
                angle = (float)hgeTimer_GetTime() / 2;
    const hgeSceneCamera usual = hgeSceneCamera_MakePerspective(0.7f, size, 30 * size);
    hgeMesh *sphere = hgeMesh_CreateSphere(size, 48),
            *plane = hgeMesh_CreatePlane(8 * size, 8 * size, 4);
    hgeScene *scene = hgeScene_Create();
    hgeNode *nodes[4];
    const hgeVector3 places[] = {{0, 0, 0},
                                 {0, 0, -1},
                                 {2 * sinf(angle - 0.7f), -2 * cosf(angle - 0.7f), 2},
                                 {0, -5.5f, 2.5f}};
    for (int i = 0; i < 4; i++) {
        nodes[i] = hgeNode_Create(hgeScene_GetRoot(scene), NULL);
        hgeNode_SetPosition(nodes[i], hgeVector3_Scale(places[i], size));
        if (i >= 2)
            hgeNode_LookAt(nodes[i], places[0]);
        else if (type == HGE_RESOURCE_MATERIAL)
            hgeNode_SetMaterial(nodes[i], 0, hgeResourceManager_GetMaterial(resources, name));
    }
    hgeNode_SetMesh(nodes[0], sphere);
    hgeNode_SetMesh(nodes[1], plane);
    hgeNode_SetLight(nodes[2], light);
    hgeNode_SetCamera(nodes[3], type == HGE_RESOURCE_CAMERA
                                    ? hgeResourceManager_GetCamera(resources, name)
                                    : &usual);
    hgeScene_SetAmbient(scene, 0xFFFFFFFF, 0.06f);
    hgeScene_Render(scene, nodes[3]);
    hgeScene_Destroy(scene);
    hgeMesh_Destroy(sphere);
    hgeMesh_Destroy(plane);
}

void view_scene_close(void)
{
    hgeResource_Unwatch(&viewer);
    hgeScene_Destroy(viewer.scene);
    viewer = (SceneViewer){0};
}
