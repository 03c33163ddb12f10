/* Triangles for a scene. None of this needs Initiate. */
#pragma once

#include <hge/lit.h>

typedef struct hgeMesh hgeMesh;

/** Copies the vertices. It has no triangles yet.
 *  @return a mesh to free with hgeMesh_Destroy(), or NULL. */
HGE_API hgeMesh *hgeMesh_Create(const hgeMeshVertex *vertices, int count);
HGE_API void hgeMesh_Destroy(hgeMesh *mesh);

/** Copies three indices a triangle. They are drawn with the material that a node has in `slot`.
 *  @return false, with nothing added, if one is out of range. */
HGE_API bool hgeMesh_AddTriangles(hgeMesh *mesh, const uint32_t *indices, int count, int slot);

/** These are centred on the origin, and use slot 0. The plane faces along z, and its maps repeat
 *  `repeats` times each way. */
HGE_API hgeMesh *hgeMesh_CreatePlane(float width, float height, float repeats);
HGE_API hgeMesh *hgeMesh_CreateBox(hgeVector3 size);
/** `segments` go round it, from 3 to 2048. */
HGE_API hgeMesh *hgeMesh_CreateSphere(float radius, int segments);

/** The vertices live as long as the mesh. `count` may be NULL. */
HGE_API const hgeMeshVertex *hgeMesh_GetVertices(const hgeMesh *mesh, int *count);

/** Replaces all of them, by as many. */
HGE_API void hgeMesh_SetVertices(hgeMesh *mesh, const hgeMeshVertex *vertices);
