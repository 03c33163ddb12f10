/* Triangle meshes for 3D scenes. They can be made before hgeSystem_Initiate(). */
#pragma once

#include <hge/lit.h>

typedef struct hgeMesh hgeMesh;

/** Creates a mesh from a copy of the vertices. Give it triangles with hgeMesh_AddTriangles().
 *  @return a mesh to free with hgeMesh_Destroy(), or NULL. */
HGE_API hgeMesh *hgeMesh_Create(const hgeMeshVertex *vertices, int count);

/** Frees the mesh. NULL is ignored. */
HGE_API void hgeMesh_Destroy(hgeMesh *mesh);

/** Adds triangles from `count` vertex indices, three for each. They are drawn with the material
 *  that the mesh's node has in `slot`.
 *  @return false, having added nothing, if an index is out of range or `count` is not a multiple of
 *          three. */
HGE_API bool hgeMesh_AddTriangles(hgeMesh *mesh, const uint32_t *indices, int count, int slot);

/** Creates a rectangle that is centred on the origin and faces +z. Its textures repeat `repeats`
 *  times in each direction, and it uses material slot 0.
 *  @return a mesh to free with hgeMesh_Destroy(), or NULL. */
HGE_API hgeMesh *hgeMesh_CreatePlane(float width, float height, float repeats);

/** Creates a box that is centred on the origin and uses material slot 0.
 *  @return a mesh to free with hgeMesh_Destroy(), or NULL. */
HGE_API hgeMesh *hgeMesh_CreateBox(hgeVector3 size);

/** Creates a sphere that is centred on the origin and uses material slot 0. `segments` is the
 *  number of faces around its equator, from 3 to 2048.
 *  @return a mesh to free with hgeMesh_Destroy(), or NULL. */
HGE_API hgeMesh *hgeMesh_CreateSphere(float radius, int segments);

/** Returns the vertices, which live as long as the mesh, and stores their number in `count` unless
 *  that is NULL. */
HGE_API const hgeMeshVertex *hgeMesh_GetVertices(const hgeMesh *mesh, int *count);

/** Replaces all the vertices. The array must hold as many as the mesh already has. */
HGE_API void hgeMesh_SetVertices(hgeMesh *mesh, const hgeMeshVertex *vertices);
