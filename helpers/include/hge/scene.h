/* A scene graph for lit 3D scenes. A scene is a tree of nodes, and each node has a position,
 * rotation and scale. Objects (meshes, sprites, materials, lights and cameras) belong to the game
 * and have no position of their own. You attach them to nodes, so one object can appear in several
 * places.
 *
 * The z axis points up. Lights and cameras face along their node's -z axis, with its y axis as
 * their top. Only drawing needs hgeSystem_Initiate(). Every function ignores a NULL scene or
 * node. */
#pragma once

#include <hge/mesh.h>
#include <hge/sprite.h>
#include <hge/vector.h>

typedef struct hgeScene hgeScene;
typedef struct hgeNode hgeNode;

typedef enum hgeProjection {
    HGE_PERSPECTIVE,
    HGE_ORTHOGONAL
} hgeProjection;

/** A plain value, with nothing to free. Its node gives its position and direction. */
typedef struct hgeSceneCamera {
    hgeProjection projection;
    float field_of_view;  /**< For perspective: the vertical angle of view, in radians. */
    float size;           /**< For orthogonal: the height of the view, in world units. */
    bool measures_across; /**< Those two measure the width instead of the height. */
    float aspect;         /**< Width divided by height; 0 uses the viewport's. */
    float near_clip, far_clip;
} hgeSceneCamera;

/** Returns a perspective camera. `field_of_view` is vertical and in radians. Only what lies between
 *  the two clip distances is drawn, and `near_clip` must be above 0. */
HGE_API hgeSceneCamera hgeSceneCamera_MakePerspective(float field_of_view, float near_clip,
                                                      float far_clip);

/** Returns an orthographic camera, whose view is `size` world units high. */
HGE_API hgeSceneCamera hgeSceneCamera_MakeOrthogonal(float size, float near_clip, float far_clip);

/** Returns a scene that has only its root node, to free with hgeScene_Destroy(), or NULL. */
HGE_API hgeScene *hgeScene_Create(void);

/** Frees the scene, its nodes, and any objects that were loaded with it from a file. Objects that
 *  the game attached are not freed. */
HGE_API void hgeScene_Destroy(hgeScene *scene);

/** Returns the node at the top of the tree. */
HGE_API hgeNode *hgeScene_GetRoot(hgeScene *scene);

/** Returns the first node with this name, or NULL. A missing name is not reported as an error. */
HGE_API hgeNode *hgeScene_FindNode(hgeScene *scene, const char *name);

/** Sets the light that reaches everything, shadows included. A new scene has none. */
HGE_API void hgeScene_SetAmbient(hgeScene *scene, uint32_t color, float intensity);

/** Sets the rectangle in which the scene is drawn, in game units. A width of 0, the default, means
 *  the whole screen. */
HGE_API void hgeScene_SetViewport(hgeScene *scene, float x, float y, float width, float height);

/** Sets the width of each shadow map in texels, from 64 to 2048. 0 means the default, 1024. */
HGE_API void hgeScene_SetShadowSize(hgeScene *scene, int texels);

/** Gets the box around all visible meshes and sprites, in world space. `low` and `high` may be
 *  NULL.
 *  @return false if there are none. */
HGE_API bool hgeScene_GetBounds(hgeScene *scene, hgeVector3 *low, hgeVector3 *high);

/** Draws the scene as seen from `camera`, a node that has a camera attached. Anything drawn
 *  afterwards appears on top. */
HGE_API void hgeScene_Render(hgeScene *scene, const hgeNode *camera);

/** Projects a point onto the screen. `screen` receives x and y in game units, and in z the distance
 *  in front of the camera.
 *  @return false if the point is behind the camera. */
HGE_API bool hgeScene_WorldToScreen(const hgeScene *scene, const hgeNode *camera, hgeVector3 world,
                                    hgeVector3 *screen);

/** The inverse of hgeScene_WorldToScreen(). To find the ray under the mouse, call it with the
 *  mouse's position and two different distances. */
HGE_API hgeVector3 hgeScene_ScreenToWorld(const hgeScene *scene, const hgeNode *camera,
                                          hgeVector3 screen);

enum {
    HGE_MAX_NODE_DEPTH = 256
};

/** Adds a node as the last child of `parent`. The name is copied, and may be NULL.
 *  @return the node, which the scene owns, or NULL. */
HGE_API hgeNode *hgeNode_Create(hgeNode *parent, const char *name);

/** Frees a node and all of its descendants. Nodes that were following them stop following. The root
 *  cannot be destroyed. */
HGE_API void hgeNode_Destroy(hgeNode *node);

/** Moves a node under another parent. It keeps its local transform, so it may move in the world.
 *  @return false if that would make a cycle, or a tree deeper than HGE_MAX_NODE_DEPTH. */
HGE_API bool hgeNode_SetParent(hgeNode *node, hgeNode *parent);

/** Returns the node's parent, or NULL for the root. */
HGE_API hgeNode *hgeNode_GetParent(const hgeNode *node);

/** Walks the whole tree depth first, parents before their children. Start from the root. Returns
 *  NULL after the last node. */
HGE_API hgeNode *hgeNode_GetNext(const hgeNode *node);

/** Returns the node's name, or "" if it has none. */
HGE_API const char *hgeNode_GetName(const hgeNode *node);

/** Sets the node's position, rotation and scale, relative to its parent, from a matrix. */
HGE_API void hgeNode_SetTransform(hgeNode *node, hgeMatrix transform);

/** Sets the node's position relative to its parent, keeping its rotation and scale. */
HGE_API void hgeNode_SetPosition(hgeNode *node, hgeVector3 position);

/** Sets the node's rotation relative to its parent to `angle` radians around `axis`, keeping its
 *  position and scale. */
HGE_API void hgeNode_SetRotation(hgeNode *node, hgeVector3 axis, float angle);

/** Sets the node's scale along each of its axes, keeping its position and rotation. */
HGE_API void hgeNode_SetScale(hgeNode *node, hgeVector3 factors);

/** Returns the node's transform relative to its parent. */
HGE_API hgeMatrix hgeNode_GetTransform(const hgeNode *node);

/** Rotates the node to face a point in world space, with its top towards the world's +z. */
HGE_API void hgeNode_LookAt(hgeNode *node, hgeVector3 point);

/** Returns the node's transform in world space, including its parents and any following. */
HGE_API hgeMatrix hgeNode_GetWorldTransform(const hgeNode *node);

/** Returns the node's position in world space. */
HGE_API hgeVector3 hgeNode_GetWorldPosition(const hgeNode *node);

/** Ways for one node to follow another, to combine with `|`. */
enum {
    HGE_FOLLOW_AIM = 1, /**< Keep facing the other node, like a spotlight on a player. */
    /** Treat the node's position as an offset from the other node, along the world's axes. */
    HGE_FOLLOW_MOVE = 2
};

/** Makes a node follow `other` from now on. Pass NULL to stop following.
 *  @return false if `other` is in another scene, or if its own position depends on this node. */
HGE_API bool hgeNode_Follow(hgeNode *node, hgeNode *other, int ways);

/** Shows or hides a node and all of its descendants. Hidden nodes give no light and cast no
 *  shadows. */
HGE_API void hgeNode_SetVisible(hgeNode *node, bool visible);

/** Sets whether the node's mesh or sprite casts shadows. It does by default, unless its material is
 *  translucent or the sprite adds, multiplies or screens. Light passes where the texture is less
 *  than half opaque. */
HGE_API void hgeNode_SetCastsShadows(hgeNode *node, bool casts);

/** Attaches a mesh, or removes it if NULL. The node keeps the pointer, so the mesh must outlive the
 *  node, and changes to the mesh show at once. */
HGE_API void hgeNode_SetMesh(hgeNode *node, const hgeMesh *mesh);

/** Attaches a sprite, or removes it if NULL. The node keeps the pointer. The sprite lies in the
 *  node's xy plane, one world unit for each pixel. It is lit with the material in slot 0, with its
 *  own texture as the base colour. */
HGE_API void hgeNode_SetSprite(hgeNode *node, const hgeSprite *sprite);

/** Attaches a light, or removes it if NULL. The node keeps the pointer. */
HGE_API void hgeNode_SetLight(hgeNode *node, const hgeLight *light);

/** Attaches a camera, or removes it if NULL. The node keeps the pointer. */
HGE_API void hgeNode_SetCamera(hgeNode *node, const hgeSceneCamera *camera);

/** Sets the material for the mesh's triangles in `slot`, from 0 to 65535. The node keeps the
 *  pointer. A slot without a material is plain white.
 *  @return false if the slot is out of range. */
HGE_API bool hgeNode_SetMaterial(hgeNode *node, int slot, const hgeMaterial *material);

/** Gives the node an invisible wall that casts shadows. The points, which are copied, form an
 *  outline in the node's xy plane, as for hgeLighting_AddOccluder(). The wall rises along the
 *  world's z axis.
 *  @return false if memory runs out. */
HGE_API bool hgeNode_SetOccluder(hgeNode *node, const hgeVector *points, int count, float height);

/** Returns the attached mesh, or NULL. */
HGE_API const hgeMesh *hgeNode_GetMesh(const hgeNode *node);

/** Returns the attached light, or NULL. */
HGE_API const hgeLight *hgeNode_GetLight(const hgeNode *node);

/** Returns the attached camera, or NULL. */
HGE_API const hgeSceneCamera *hgeNode_GetCamera(const hgeNode *node);

/** Returns the material in `slot`, or NULL. */
HGE_API const hgeMaterial *hgeNode_GetMaterial(const hgeNode *node, int slot);
