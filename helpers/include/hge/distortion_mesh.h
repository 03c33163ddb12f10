/* A picture drawn on a grid whose nodes can be moved and coloured, for ripples, lenses and page
 * curls. Columns and rows count from 0. Setters ignore a NULL mesh or a node outside the grid, and
 * getters return zero for them. */
#pragma once

#include <hge/texture.h>
#include <hge/vector.h>

typedef struct hgeDistortionMesh hgeDistortionMesh;

/** What a displacement is measured from. */
typedef enum hgeDistortionOrigin {
    HGE_FROM_NODE, /**< Where the node lies in the undistorted grid. */
    HGE_FROM_TOP_LEFT,
    HGE_FROM_CENTER
} hgeDistortionOrigin;

/** Creates a grid of `cols` by `rows` nodes (not cells): at least 2 by 2, and at most 16 million in
 *  all. It starts white, at depth 0.5, with the blend mode HGE_BLEND_ZWRITE. It has no size until
 *  hgeDistortionMesh_SetTextureRect().
 *  @return a mesh to free with hgeDistortionMesh_Destroy(), or NULL. */
HGE_API hgeDistortionMesh *hgeDistortionMesh_Create(int cols, int rows);

/** Returns an independent copy to free with hgeDistortionMesh_Destroy(), or NULL. */
HGE_API hgeDistortionMesh *hgeDistortionMesh_Copy(const hgeDistortionMesh *mesh);

/** Frees the mesh, but not its texture. */
HGE_API void hgeDistortionMesh_Destroy(hgeDistortionMesh *mesh);

/** Draws the mesh with its undistorted top left corner at (x, y). */
HGE_API void hgeDistortionMesh_Render(const hgeDistortionMesh *mesh, float x, float y);

/** Removes all distortion, and gives every node this colour and depth. */
HGE_API void hgeDistortionMesh_Clear(hgeDistortionMesh *mesh, uint32_t color, float z);

/** Sets the texture to draw, which the mesh does not own. */
HGE_API void hgeDistortionMesh_SetTexture(hgeDistortionMesh *mesh, hgeTexture texture);

/** Returns the mesh's texture. */
HGE_API hgeTexture hgeDistortionMesh_GetTexture(const hgeDistortionMesh *mesh);

/** Sets the part of the texture to show, in texels. The grid takes the same size, and loses any
 *  distortion. */
HGE_API void hgeDistortionMesh_SetTextureRect(hgeDistortionMesh *mesh, float x, float y,
                                              float width, float height);

/** Gets the part of the texture that is shown. Any of the output pointers may be NULL. */
HGE_API void hgeDistortionMesh_GetTextureRect(const hgeDistortionMesh *mesh, float *x, float *y,
                                              float *width, float *height);

/** Sets the blend mode, a combination of the HGE_BLEND_* flags. */
HGE_API void hgeDistortionMesh_SetBlendMode(hgeDistortionMesh *mesh, int blend);

/** Returns the blend mode. */
HGE_API int hgeDistortionMesh_GetBlendMode(const hgeDistortionMesh *mesh);

/** Sets one node's depth, from 0 (nearest) to 1. */
HGE_API void hgeDistortionMesh_SetZ(hgeDistortionMesh *mesh, int col, int row, float z);

/** Returns one node's depth. */
HGE_API float hgeDistortionMesh_GetZ(const hgeDistortionMesh *mesh, int col, int row);

/** Sets one node's colour, which is blended across the cells around it. */
HGE_API void hgeDistortionMesh_SetColor(hgeDistortionMesh *mesh, int col, int row, uint32_t color);

/** Returns one node's colour. */
HGE_API uint32_t hgeDistortionMesh_GetColor(const hgeDistortionMesh *mesh, int col, int row);

/** Places one node at the offset (dx, dy) from `origin`. */
HGE_API void hgeDistortionMesh_SetDisplacement(hgeDistortionMesh *mesh, int col, int row, float dx,
                                               float dy, hgeDistortionOrigin origin);

/** Returns one node's offset from `origin`. */
HGE_API hgeVector hgeDistortionMesh_GetDisplacement(const hgeDistortionMesh *mesh, int col, int row,
                                                    hgeDistortionOrigin origin);

/** Returns the number of nodes across. */
HGE_API int hgeDistortionMesh_GetCols(const hgeDistortionMesh *mesh);

/** Returns the number of nodes down. */
HGE_API int hgeDistortionMesh_GetRows(const hgeDistortionMesh *mesh);
