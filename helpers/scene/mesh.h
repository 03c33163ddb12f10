// A mesh's insides.
#pragma once

#include "hge/base/memory.h"
#include "hge/base/vector3.h"

#include <hge/mesh.h>

enum {
    MATERIAL_SLOTS = 65536
};

typedef struct MeshPart {
    int first_index, index_count, slot;
} MeshPart;

struct hgeMesh {
    ARRAY(hgeMeshVertex) vertices;
    ARRAY(uint32_t) indices;
    ARRAY(MeshPart) parts;
    Bounds bounds;
};

// If it is out of range, reports that.
bool hge_check_material_slot(int slot);
