// Between the world and the screen.
#include "helpers/scene/scene.h"

#include "hge/base/error.h"

#include <hge/system.h>

hgeSceneCamera hgeSceneCamera_MakePerspective(float field_of_view, float near_clip, float far_clip)
{
    return (hgeSceneCamera){.projection = HGE_PERSPECTIVE,
                            .field_of_view = field_of_view,
                            .near_clip = near_clip,
                            .far_clip = far_clip};
}

hgeSceneCamera hgeSceneCamera_MakeOrthogonal(float size, float near_clip, float far_clip)
{
    return (hgeSceneCamera){
        .projection = HGE_ORTHOGONAL, .size = size, .near_clip = near_clip, .far_clip = far_clip};
}

const char *hge_camera_fault(const hgeSceneCamera *camera)
{
    bool perspective = camera->projection == HGE_PERSPECTIVE;
    if (perspective && !(camera->field_of_view > 0 && camera->field_of_view < TURN / 2))
        return "a field of view must be between 0 and 180 degrees";
    if (perspective && !(camera->near_clip > 0))
        return "a perspective camera's near distance must be above 0";
    if (!perspective && !(camera->size > 0))
        return "an orthogonal camera's size must be above 0";
    if (!(camera->far_clip > camera->near_clip && isfinite(camera->far_clip)))
        return "a camera's far distance must be beyond its near one";
    return camera->aspect >= 0 ? NULL : "a camera's aspect cannot be negative";
}

// From the camera's own space.
static hgeMatrix lens_of(const hgeScene *scene, const hgeSceneCamera *camera)
{
    const hgeLitView *port = &scene->view;
    const bool whole = port->width == 0, perspective = camera->projection == HGE_PERSPECTIVE;
    const float width = whole ? (float)hgeSystem_GetWidth() : port->width;
    const float height = whole ? (float)hgeSystem_GetHeight() : port->height;
    const float x = (whole ? 0 : port->x) + width / 2, y = (whole ? 0 : port->y) + height / 2;

    float aspect = camera->aspect > 0 ? camera->aspect : width / height;
    float seen = perspective ? 2 * tanf(camera->field_of_view / 2) : camera->size;
    float seen_down = camera->measures_across ? seen / aspect : seen;
    float across = width / (seen_down * aspect), down = -height / seen_down;
    float near = camera->near_clip, far = camera->far_clip,
          deep = (perspective ? far : 1) / (far - near);
    if (perspective)
        return (hgeMatrix){
            {{across, 0, 0, 0}, {0, down, 0, 0}, {-x, -y, -deep, -1}, {0, 0, -near * deep, 0}}};
    return (hgeMatrix){
        {{across, 0, 0, 0}, {0, down, 0, 0}, {0, 0, -deep, 0}, {x, y, -near * deep, 1}}};
}

// Without the node's scale, so that distances are the world's.
static hgeMatrix stance_of(const hgeNode *node)
{
    hgeMatrix world = hgeNode_GetWorldTransform(node);
    return hgeMatrix_Multiply(world,
                              hgeMatrix_Scaling((hgeVector3){1 / length_of(column_of(&world, 0)),
                                                             1 / length_of(column_of(&world, 1)),
                                                             1 / length_of(column_of(&world, 2))}));
}

bool hge_camera_matrices(const hgeScene *scene, const hgeNode *node, CameraMatrices *matrices)
{
    static bool told;
    const char *fault = node && node->camera ? hge_camera_fault(node->camera) : "it has no camera";
    if (scene && fault)
        hge_error_once(&told, "cannot look through the node '%s': %s", hgeNode_GetName(node),
                       fault);
    if (!scene || fault)
        return false;
    matrices->view = hgeMatrix_Invert(stance_of(node));
    matrices->projection = hgeMatrix_Multiply(lens_of(scene, node->camera), matrices->view);
    return true;
}

bool hgeScene_WorldToScreen(const hgeScene *scene, const hgeNode *camera, hgeVector3 world,
                            hgeVector3 *screen)
{
    CameraMatrices matrices;
    if (!screen || !hge_camera_matrices(scene, camera, &matrices))
        return false;
    *screen = hgeMatrix_TransformPoint(matrices.projection, world);
    screen->z = -transformed(&matrices.view, world).z;
    return screen->z > 0;
}

hgeVector3 hgeScene_ScreenToWorld(const hgeScene *scene, const hgeNode *camera, hgeVector3 screen)
{
    CameraMatrices matrices;
    if (!hge_camera_matrices(scene, camera, &matrices))
        return (hgeVector3){0};
    const hgeMatrix lens = lens_of(scene, camera->camera), stance = stance_of(camera);
    const hgeVector3 ahead = {0, 0, -screen.z}, middle = transformed(&lens, ahead);
    const float w = transformed_by_row(&lens, 3, ahead);
    return transformed(&stance, (hgeVector3){(screen.x * w - middle.x) / lens.m[0][0],
                                             (screen.y * w - middle.y) / lens.m[1][1], ahead.z});
}
