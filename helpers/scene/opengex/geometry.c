// A GeometryObject's most detailed mesh.
#include "helpers/scene/opengex/import.h"

#include "hge/base/srgb.h"

#include <string.h>

enum {
    POSITIONS,
    NORMALS,
    TEXCOORDS,
    COLORS,
    ARRAY_KINDS
};

typedef struct Triangles {
    int corners; // of a primitive; 0 for a strip
    ARRAY(uint32_t) indices;
} Triangles;

static int kind_of_array(const Ddl *array)
{
    static const char *const names[] = {"position", "normal", "texcoord", "color"};
    if (!hge_ddl_is(array, "VertexArray") || hge_ddl_number(array, "morph", 0) != 0 ||
        hge_ddl_number(array, "index", 0) != 0)
        return ARRAY_KINDS;
    const char *attrib = hge_ddl_text(array, "attrib", "");
    size_t length = strcspn(attrib, "[");
    int kind = attrib[length] && strcmp(attrib + length, "[0]") != 0 ? ARRAY_KINDS : 0;
    while (kind < ARRAY_KINDS &&
           !(strlen(names[kind]) == length && strncmp(attrib, names[kind], length) == 0))
        kind++;
    return kind;
}

static int entries_in(const Ddl *data)
{
    return data->count / max_int(data->width, 1);
}

static bool find_arrays(const Ddl *mesh, const Ddl *arrays[ARRAY_KINDS])
{
    for (const Ddl *child = mesh->first_child; child; child = child->next) {
        int kind = kind_of_array(child);
        if (kind < ARRAY_KINDS && !(arrays[kind] = hge_ddl_data(child, DDL_FLOAT, 0)))
            return false;
    }
    if (!arrays[POSITIONS]) {
        hge_error_at(mesh->place, "this Mesh has no VertexArray (attrib = \"position\")");
        return false;
    }
    const int count = entries_in(arrays[POSITIONS]);
    if (count > HGE_MAX_MESH_VERTICES) {
        hge_error_at(mesh->place, "a mesh of %d vertices is over the limit of %d", count,
                     HGE_MAX_MESH_VERTICES);
        return false;
    }
    for (int kind = 0; kind < ARRAY_KINDS; kind++) {
        if (arrays[kind] && entries_in(arrays[kind]) != count) {
            hge_error_at(arrays[kind]->place,
                         "this array has %d entries, but there are %d positions",
                         entries_in(arrays[kind]), count);
            return false;
        }
    }
    return true;
}

static float component_of(const Ddl *data, int entry, int component, float fallback)
{
    int width = data ? max_int(data->width, 1) : 0;
    return component < width ? data->numbers[entry * width + component].real : fallback;
}

static hgeVector3 vector_of(const Ddl *data, int entry, float fallback)
{
    return (hgeVector3){component_of(data, entry, 0, fallback),
                        component_of(data, entry, 1, fallback),
                        component_of(data, entry, 2, fallback)};
}

static hgeMesh *make_vertices(const Ddl *const arrays[ARRAY_KINDS])
{
    const int count = entries_in(arrays[POSITIONS]);
    hgeMeshVertex *vertices = hge_alloc((size_t)count, sizeof *vertices);
    for (int i = 0; vertices && i < count; i++) {
        uint32_t alpha =
            (uint32_t)(clamp_float(component_of(arrays[COLORS], i, 3, 1), 0, 1) * 255 + 0.5f);
        uint32_t color =
            arrays[COLORS] ? packed_color(vector_of(arrays[COLORS], i, 1)) & 0xFFFFFF : 0xFFFFFF;
        // The format's v runs up.
        vertices[i] =
            (hgeMeshVertex){vector_of(arrays[POSITIONS], i, 0), vector_of(arrays[NORMALS], i, 0),
                            component_of(arrays[TEXCOORDS], i, 0, 0),
                            1 - component_of(arrays[TEXCOORDS], i, 1, 0), alpha << 24 | color};
    }
    hgeMesh *mesh = vertices ? hgeMesh_Create(vertices, count) : NULL;
    hge_free(vertices);
    return mesh;
}

static bool add_triangle(Triangles *triangles, uint32_t a, uint32_t b, uint32_t c, bool reversed)
{
    return ARRAY_PUSH(triangles->indices, a) && ARRAY_PUSH(triangles->indices, reversed ? c : b) &&
           ARRAY_PUSH(triangles->indices, reversed ? b : c);
}

// Takes the latest of the indices that have come since the start or a restart.
static bool assemble(Triangles *triangles, const uint32_t latest[4], int taken, bool reversed)
{
    if (!triangles->corners)
        return taken < 3 || add_triangle(triangles, latest[1], latest[2], latest[3],
                                         reversed != (taken % 2 == 0));
    if (taken % triangles->corners)
        return true;
    return triangles->corners == 3
               ? add_triangle(triangles, latest[1], latest[2], latest[3], reversed)
               : add_triangle(triangles, latest[0], latest[1], latest[2], reversed) &&
                     add_triangle(triangles, latest[2], latest[3], latest[0], reversed);
}

// `array` is an IndexArray, or with no `data` the Mesh itself, whose vertices are then in order.
static bool add_part(hgeMesh *mesh, Triangles *triangles, const Ddl *array, const Ddl *data)
{
    const int count = data ? data->count : mesh->vertices.count;
    const double slot = hge_ddl_number(array, "material", 0);
    const double restart = triangles->corners
                               ? -1
                               : clamp_double(hge_ddl_number(array, "restart", -1), -1, UINT32_MAX);
    const bool reversed = strcmp(hge_ddl_text(array, "front", "ccw"), "cw") == 0;
    if (slot < 0 || slot >= MATERIAL_SLOTS || (triangles->corners && count % triangles->corners)) {
        if (slot < 0 || slot >= MATERIAL_SLOTS)
            hge_error_at(array->place, "material %.0f is outside the limit of 0 to %d", slot,
                         MATERIAL_SLOTS - 1);
        else
            hge_error_at(array->place, "%d corners do not make whole primitives of %d", count,
                         triangles->corners);
        return false;
    }
    triangles->indices.count = 0;
    uint32_t latest[4] = {0};
    for (int i = 0, taken = 0; i < count; i++) {
        uint32_t index = data ? data->numbers[i].whole : (uint32_t)i;
        if (index == restart) {
            taken = 0;
            continue;
        }
        if (index >= (uint32_t)mesh->vertices.count) {
            hge_error_at(hge_ddl_value_place(data, i),
                         "index %u is out of range: the mesh has %d vertices", index,
                         mesh->vertices.count);
            return false;
        }
        memmove(latest, latest + 1, 3 * sizeof *latest);
        latest[3] = index;
        if (!assemble(triangles, latest, ++taken, reversed))
            return false;
    }
    return hgeMesh_AddTriangles(mesh, triangles->indices.items, triangles->indices.count,
                                (int)slot);
}

static bool add_parts(hgeMesh *mesh, const Ddl *source, int corners)
{
    Triangles triangles = {.corners = corners};
    bool going = hge_ddl_child(source, "IndexArray") || add_part(mesh, &triangles, source, NULL);
    for (const Ddl *array = source->first_child; going && array; array = array->next) {
        if (!hge_ddl_is(array, "IndexArray"))
            continue;
        const Ddl *data = hge_ddl_data(array, DDL_UNSIGNED, 0);
        going = data && add_part(mesh, &triangles, array, data);
    }
    ARRAY_FREE(triangles.indices);
    return going;
}

bool hge_gex_make_geometry(Import *import, Ddl *object)
{
    const Ddl *source = NULL, *arrays[ARRAY_KINDS] = {0};
    for (const Ddl *child = object->first_child; child; child = child->next) {
        if (hge_ddl_is(child, "Mesh") &&
            (!source || hge_ddl_number(child, "lod", 0) < hge_ddl_number(source, "lod", 0)))
            source = child;
    }
    if (!source)
        return true;
    const char *primitive = hge_ddl_text(source, "primitive", "triangles");
    int corners =
        strcmp(primitive, "triangles") == 0 ? 3 : (strcmp(primitive, "quads") == 0 ? 4 : 0);
    if (strcmp(primitive, "points") == 0 || strcmp(primitive, "lines") == 0 ||
        strcmp(primitive, "line_strip") == 0) {
        hge_gex_skip(import, source, "points and lines");
        return true;
    }
    if (!corners && strcmp(primitive, "triangle_strip") != 0) {
        hge_error_at(source->place, "there is no primitive \"%.30s\"", primitive);
        return false;
    }
    if (!find_arrays(source, arrays) ||
        !ARRAY_RESERVE(import->scene->meshes, import->scene->meshes.count + 1))
        return false;
    if (!arrays[POSITIONS]->count)
        return true;
    object->made = import->scene->meshes.items[import->scene->meshes.count++] =
        make_vertices(arrays);
    return object->made && add_parts(object->made, source, corners);
}
