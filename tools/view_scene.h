// hge view, for lit scenes and a script's materials and lights.
#pragma once

#include <hge/resource_manager.h>

// Needs Initiate, and follows the file as it is saved. False if it cannot be loaded.
bool view_scene_open(const char *path);

// Takes the frame's input and draws. Gives a hint for the user.
const char *view_scene_show(void);

// A ball on a floor, with a script's material, light or camera.
void view_scene_sample(hgeResourceManager *resources, hgeResourceType type, const char *name);

void view_scene_close(void);
