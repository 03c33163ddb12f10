#include "hge_screen.h"

#include "contender.h"

#include <hge/hge.h>

#include <string.h>

static hgeTarget fence; // reading it makes a GPU finish

const char *screen_prepare(void)
{
    const char *name = hgeSystem_GetRendererName();
    if (strncmp(name, "gl", 2) == 0)
        fence = hgeTarget_Create(1, 1, NULL);
    return name;
}

void screen_finish(void)
{
    if (!fence.id)
        return;
    hgeGfx_BeginScene(fence);
    hgeGfx_Clear(0);
    hgeGfx_EndScene();
    hgeImage_Destroy(hgeTarget_Read(fence));
}

bool contender_read(const Scene *scene, uint32_t *pixels)
{
    hgeImage *image = hgeTarget_Read(HGE_SCREEN);
    if (!image)
        return false;
    memcpy(pixels, image->pixels, sizeof *pixels * scene->width * scene->height);
    hgeImage_Destroy(image);
    return true;
}
