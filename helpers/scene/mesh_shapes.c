// The stock meshes.
#include "helpers/scene/mesh.h"

// Its corners run anticlockwise from outside.
static hgeMesh *add_quad(hgeMesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    if (hgeMesh_AddTriangles(mesh, (const uint32_t[]){a, b, c, c, d, a}, 6, 0))
        return mesh;
    hgeMesh_Destroy(mesh);
    return NULL;
}

// `right` and `up` reach from the middle to the edges.
static void make_face(hgeMeshVertex corners[4], hgeVector3 middle, hgeVector3 right, hgeVector3 up,
                      float repeats)
{
    for (int i = 0; i < 4; i++) {
        float across = i == 1 || i == 2 ? 1 : -1, rise = i < 2 ? -1 : 1;
        corners[i] = (hgeMeshVertex){plus(middle, plus(times(right, across), times(up, rise))),
                                     normalized(cross(right, up)), (1 + across) / 2 * repeats,
                                     (1 - rise) / 2 * repeats, 0xFFFFFFFF};
    }
}

hgeMesh *hgeMesh_CreatePlane(float width, float height, float repeats)
{
    hgeMeshVertex corners[4];
    make_face(corners, (hgeVector3){0}, (hgeVector3){width / 2, 0, 0},
              (hgeVector3){0, height / 2, 0}, repeats);
    return add_quad(hgeMesh_Create(corners, 4), 0, 1, 2, 3);
}

hgeMesh *hgeMesh_CreateBox(hgeVector3 size)
{
    const hgeVector3 x = {size.x / 2, 0, 0}, y = {0, size.y / 2, 0}, z = {0, 0, size.z / 2};
    const hgeVector3 axes[3][3] = {{x, y, z}, {y, times(x, -1), z}, {z, x, y}};
    hgeMeshVertex corners[6][4];
    for (int face = 0; face < 6; face++) {
        const hgeVector3 *axis = axes[face / 2];
        float side = face % 2 ? -1 : 1;
        make_face(corners[face], times(axis[0], side), times(axis[1], side), axis[2], 1);
    }
    hgeMesh *mesh = hgeMesh_Create((const hgeMeshVertex *)corners, 24);
    for (uint32_t first = 0; first < 24; first += 4)
        mesh = add_quad(mesh, first, first + 1, first + 2, first + 3);
    return mesh;
}

hgeMesh *hgeMesh_CreateSphere(float radius, int segments)
{
    const uint32_t columns = (uint32_t)clamp_int(segments, 3, 2048), rows = (columns + 1) / 2,
                   pitch = columns + 1;
    const uint32_t count = pitch * (rows + 1);
    hgeMeshVertex *vertices = hge_alloc(count, sizeof *vertices);
    for (uint32_t i = 0; vertices && i < count; i++) {
        uint32_t row = i / pitch, column = i % pitch;
        float u = (float)column / (float)columns, v = (float)row / (float)rows;
        // The seam and the poles must close exactly.
        float around = column == columns ? 0 : u * TURN,
              ring = row == rows ? 0 : sinf(v * TURN / 2);
        hgeVector3 normal = {ring * cosf(around), ring * sinf(around), cosf(v * TURN / 2)};
        vertices[i] = (hgeMeshVertex){times(normal, radius), normal, u, v, 0xFFFFFFFF};
    }
    hgeMesh *mesh = vertices ? hgeMesh_Create(vertices, (int)count) : NULL;
    hge_free(vertices);
    for (uint32_t i = 0; i < pitch * rows; i++) {
        if (i % pitch != columns)
            mesh = add_quad(mesh, i, i + pitch, i + pitch + 1, i + 1);
    }
    return mesh;
}
