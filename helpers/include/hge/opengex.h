/* Scenes from art tools, in the OpenGEX format. */
#pragma once

#include <hge/scene.h>

/** Loads a file's nodes, meshes, materials, lights and cameras, in metres and with z up. The scene
 *  owns these objects. Textures are named relative to the file, and need Initiate; one that is
 *  missing is only a warning.
 *  @return a scene to free with hgeScene_Destroy(), or NULL. */
HGE_API hgeScene *hgeScene_LoadOpenGEX(const char *filename);

/** The same from a file's bytes. `name` stands for the file, and may be NULL. */
HGE_API hgeScene *hgeScene_LoadOpenGEXMemory(const void *data, size_t size, const char *name);
