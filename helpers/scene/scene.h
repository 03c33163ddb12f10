// The insides of a scene and its nodes.
#pragma once

#include "helpers/scene/mesh.h"
#include "helpers/scene/stage.h"

#include <hge/scene.h>

struct hgeNode {
    hgeScene *scene;
    char *name;
    hgeNode *parent, *first_child, *last_child, *previous, *next;
    hgeNode *followed, *first_follower;
    hgeNode *previous_follower, *next_follower; // of the node that this one follows
    int follow_ways;

    hgeVector3 position, axes[3], scale;
    hgeMatrix world;
    uint64_t world_version; // of the scene, when that was worked out
    hgeNode *waiting;       // for it to be

    bool is_hidden, casts_no_shadows;
    const hgeMesh *mesh;
    const hgeSprite *sprite;
    const hgeLight *light;
    const hgeSceneCamera *camera;
    ARRAY(const hgeMaterial *) materials;
    ARRAY(hgeVector) outline;
    float outline_height;
};

// A part of a mesh, or a sprite, about to be drawn.
typedef struct Piece {
    hgeLitMesh mesh;
    int sprite;  // among the scene's, or -1
    int order;   // in the tree
    bool blends; // so it must follow what is behind it
    float distance;
} Piece;

typedef struct StagedSprite {
    hgeMeshVertex vertices[4];
    hgeMaterial material;
} StagedSprite;

struct hgeScene {
    hgeNode root;
    uint64_t version; // changes whenever any node moves
    hgeLitView view;  // its settings

    // What an import has made.
    Arena objects;
    ARRAY(hgeMesh *) meshes;
    ARRAY(hgeTexture) textures;

    Stage stage;
    ARRAY(Piece) pieces;
    ARRAY(StagedSprite) sprites;
};

void hge_node_start(hgeNode *node, hgeScene *scene);

// Frees what it holds and all below it, but not the node itself.
void hge_node_empty(hgeNode *node);

// The next node under `top`, parents first, passing over this one's children unless `descend`.
hgeNode *hge_node_after(const hgeNode *node, const hgeNode *top, bool descend);

// Whether the place of `node` is worked out from that of `other`, or they are the same.
bool hge_node_depends_on(const hgeNode *node, const hgeNode *other);

// Each takes the world: to the camera's own space, and all the way to game units and depth.
typedef struct CameraMatrices {
    hgeMatrix view, projection;
} CameraMatrices;

// False, with a report, if the node has no camera that can be used.
bool hge_camera_matrices(const hgeScene *scene, const hgeNode *node, CameraMatrices *matrices);

// Why it cannot be used, or NULL.
const char *hge_camera_fault(const hgeSceneCamera *camera);
