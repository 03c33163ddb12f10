/* A picture on a grid whose nodes can be moved and coloured, for ripples, lenses and page curls.
 * A NULL mesh, or a node outside the grid, is ignored and reads as zero. */
#pragma once

#include <hge/texture.h>
#include <hge/vector.h>

typedef struct hgeDistortionMesh hgeDistortionMesh;

/** What a displacement is measured from. */
typedef enum hgeDistortionOrigin {
    HGE_FROM_NODE, /**< The node's own place in the grid. */
    HGE_FROM_TOP_LEFT,
    HGE_FROM_CENTER
} hgeDistortionOrigin;

/** Counts nodes, not cells: at least 2 by 2, and at most 16 million in all. It starts white, at
 *  depth 0.5, with HGE_BLEND_ZWRITE.
 *  @return a mesh to free with hgeDistortionMesh_Destroy(), or NULL. */
HGE_API hgeDistortionMesh *hgeDistortionMesh_Create(int cols, int rows);
HGE_API hgeDistortionMesh *hgeDistortionMesh_Copy(const hgeDistortionMesh *mesh);
HGE_API void hgeDistortionMesh_Destroy(hgeDistortionMesh *mesh);

HGE_API void hgeDistortionMesh_Render(const hgeDistortionMesh *mesh, float x, float y);

/** Puts every node back in its place, with this colour and depth. */
HGE_API void hgeDistortionMesh_Clear(hgeDistortionMesh *mesh, uint32_t color, float z);

HGE_API void hgeDistortionMesh_SetTexture(hgeDistortionMesh *mesh, hgeTexture texture);
HGE_API hgeTexture hgeDistortionMesh_GetTexture(const hgeDistortionMesh *mesh);

/** In texels. It sets the grid's size too, and puts every node back in its place. */
HGE_API void hgeDistortionMesh_SetTextureRect(hgeDistortionMesh *mesh, float x, float y,
                                              float width, float height);
/** Any of the pointers may be NULL. */
HGE_API void hgeDistortionMesh_GetTextureRect(const hgeDistortionMesh *mesh, float *x, float *y,
                                              float *width, float *height);

HGE_API void hgeDistortionMesh_SetBlendMode(hgeDistortionMesh *mesh, int blend);
HGE_API int hgeDistortionMesh_GetBlendMode(const hgeDistortionMesh *mesh);

HGE_API void hgeDistortionMesh_SetZ(hgeDistortionMesh *mesh, int col, int row, float z);
HGE_API float hgeDistortionMesh_GetZ(const hgeDistortionMesh *mesh, int col, int row);
HGE_API void hgeDistortionMesh_SetColor(hgeDistortionMesh *mesh, int col, int row, uint32_t color);
HGE_API uint32_t hgeDistortionMesh_GetColor(const hgeDistortionMesh *mesh, int col, int row);
HGE_API void hgeDistortionMesh_SetDisplacement(hgeDistortionMesh *mesh, int col, int row, float dx,
                                               float dy, hgeDistortionOrigin origin);
HGE_API hgeVector hgeDistortionMesh_GetDisplacement(const hgeDistortionMesh *mesh, int col, int row,
                                                    hgeDistortionOrigin origin);

HGE_API int hgeDistortionMesh_GetCols(const hgeDistortionMesh *mesh);
HGE_API int hgeDistortionMesh_GetRows(const hgeDistortionMesh *mesh);
