#include <hge/camera.h>

#include "hge/base/common.h"

#include <hge/easing.h>
#include <hge/gfx.h>
#include <hge/noise.h>
#include <hge/system.h>
#include <hge/timer.h>

#include <math.h>

static float zoom_of(const hgeCamera *camera)
{
    return camera->zoom > 0 ? camera->zoom : 1;
}

static hgeRect viewport_of(const hgeCamera *camera)
{
    return camera->viewport.is_set
               ? camera->viewport
               : hgeRect_Make(0, 0, (float)hgeSystem_GetWidth(), (float)hgeSystem_GetHeight());
}

static float keep_within(float middle, float reach, float low, float high)
{
    return high - low > 2 * reach ? clamp_float(middle, low + reach, high - reach)
                                  : (low + high) / 2;
}

static hgeVector within_bounds(const hgeCamera *camera, hgeVector position)
{
    if (!camera->bounds.is_set)
        return position;
    hgeRect view = viewport_of(camera), bounds = camera->bounds;
    float across = (view.x2 - view.x1) / 2 / zoom_of(camera);
    float down = (view.y2 - view.y1) / 2 / zoom_of(camera);
    float cosine = fabsf(cosf(camera->rotation)), sine = fabsf(sinf(camera->rotation));
    return (hgeVector){
        keep_within(position.x, across * cosine + down * sine, bounds.x1, bounds.x2),
        keep_within(position.y, across * sine + down * cosine, bounds.y1, bounds.y2)};
}

static hgeVector turn_and_zoom(const hgeCamera *camera, hgeVector in_world)
{
    return hgeVector_Scale(hgeVector_Rotate(in_world, -camera->rotation), zoom_of(camera));
}

static float shake_left(const hgeCamera *camera)
{
    if (!(camera->shake > 0))
        return 0;
    float left = 1 - (float)(hgeTimer_GetTime() - camera->shake_start) / camera->shake_seconds;
    return left > 0 && left <= 1 ? camera->shake * left * left : 0;
}

static hgeVector shaken_position(const hgeCamera *camera)
{
    const double swings_a_second = 24;
    hgeVector position = within_bounds(camera, camera->position);
    float reach = shake_left(camera) / zoom_of(camera);
    if (reach == 0)
        return position;
    float time = (float)fmod(hgeTimer_GetTime() * swings_a_second, 4096);
    // Noise is seldom near its limits, so it is doubled.
    hgeVector swing = {2 * hgeNoise_Get(1, time, 0, 0), 2 * hgeNoise_Get(2, time, 0, 0)};
    return within_bounds(
        camera, hgeVector_Add(position, hgeVector_Scale(hgeVector_Clamp(swing, 1), reach)));
}

void hgeCamera_Shake(hgeCamera *camera, float distance, float seconds)
{
    if (!isfinite(distance + seconds) || seconds <= 0 || distance < shake_left(camera))
        return;
    camera->shake = distance;
    camera->shake_seconds = seconds;
    camera->shake_start = hgeTimer_GetTime();
}

// Where the world's origin is on the screen.
static hgeVector origin_of(const hgeCamera *camera)
{
    hgeRect view = viewport_of(camera);
    hgeVector origin =
        hgeVector_Subtract((hgeVector){(view.x1 + view.x2) / 2, (view.y1 + view.y2) / 2},
                           turn_and_zoom(camera, shaken_position(camera)));
    return camera->snap ? (hgeVector){floorf(origin.x + 0.5f), floorf(origin.y + 0.5f)} : origin;
}

static int to_whole(float units)
{
    return (int)lrintf(clamp_float(units, -1e6f, 1e6f));
}

void hgeCamera_Begin(const hgeCamera *camera)
{
    hgeRect view = viewport_of(camera);
    int left = to_whole(view.x1), top = to_whole(view.y1), width = to_whole(view.x2) - left;
    // To the clip, a width of 0 would mean no limit.
    hgeGfx_SetClipping(left, top, max_int(width, 1), width > 0 ? to_whole(view.y2) - top : 0);
    hgeVector origin = origin_of(camera);
    hgeGfx_SetTransform(0, 0, origin.x, origin.y, camera->rotation, zoom_of(camera),
                        zoom_of(camera));
}

void hgeCamera_End(void)
{
    hgeGfx_SetClipping(0, 0, 0, 0);
    hgeGfx_ResetTransform();
}

hgeVector hgeCamera_ToScreen(const hgeCamera *camera, hgeVector in_world)
{
    return hgeVector_Add(origin_of(camera), turn_and_zoom(camera, in_world));
}

hgeVector hgeCamera_ToWorld(const hgeCamera *camera, hgeVector on_screen)
{
    hgeVector from_origin = hgeVector_Subtract(on_screen, origin_of(camera));
    return hgeVector_Scale(hgeVector_Rotate(from_origin, camera->rotation), 1 / zoom_of(camera));
}

hgeRect hgeCamera_GetVisible(const hgeCamera *camera)
{
    hgeRect view = viewport_of(camera), visible = {0};
    for (int corner = 0; corner < 4; corner++) {
        hgeVector point = hgeCamera_ToWorld(
            camera, (hgeVector){corner % 2 ? view.x2 : view.x1, corner / 2 ? view.y2 : view.y1});
        hgeRect_Encapsulate(&visible, point.x, point.y);
    }
    return visible;
}

void hgeCamera_Follow(hgeCamera *camera, hgeVector target, float half_life, float delta)
{
    camera->position =
        hgeVector_Lerp(within_bounds(camera, camera->position), within_bounds(camera, target),
                       hgeDamp(0, 1, half_life, delta));
}

void hgeCamera_ZoomAt(hgeCamera *camera, hgeVector on_screen, float factor)
{
    if (!(factor > 0))
        return;
    hgeVector fixed = hgeCamera_ToWorld(camera, on_screen);
    camera->position = hgeVector_Lerp(fixed, within_bounds(camera, camera->position), 1 / factor);
    camera->zoom = zoom_of(camera) * factor;
}
