/* Loading 3D scenes that art tools export in the OpenGEX format. */
#pragma once

#include <hge/scene.h>

/** Loads a file's nodes, meshes, materials, lights and cameras, converted to metres with z up. The
 *  scene owns all of them. Texture names are relative to the file, and loading them needs
 *  hgeSystem_Initiate(). A missing texture is only a warning.
 *  @return a scene to free with hgeScene_Destroy(), or NULL. */
HGE_API hgeScene *hgeScene_LoadOpenGEX(const char *filename);

/** Like hgeScene_LoadOpenGEX(), from a file's bytes. `name` is used as the file's name, in messages
 *  and for finding textures, and may be NULL. */
HGE_API hgeScene *hgeScene_LoadOpenGEXMemory(const void *data, size_t size, const char *name);
