/* Lit scenes in three dimensions. An object (a mesh, sprite, material, light or camera) holds only
 * its own properties, and belongs to the game. Nodes form a tree and give objects a place, so one
 * object can stand in several. z is up; lights and cameras face along their node's -z, with its y
 * as their top. Only drawing needs Initiate. A NULL scene or node is ignored. */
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

/** A plain value. */
typedef struct hgeSceneCamera {
    hgeProjection projection;
    float field_of_view; /**< Perspective: from the top of the picture to its bottom, in radians. */
    float size;          /**< Orthogonal: how much of the world that is. */
    bool measures_across; /**< Those two are from left to right instead. */
    float aspect;         /**< Width over height; 0 is the viewport's. */
    float near_clip, far_clip;
} hgeSceneCamera;

HGE_API hgeSceneCamera hgeSceneCamera_MakePerspective(float field_of_view, float near_clip,
                                                      float far_clip);
HGE_API hgeSceneCamera hgeSceneCamera_MakeOrthogonal(float size, float near_clip, float far_clip);

/** @return a scene to free with hgeScene_Destroy(), which frees its nodes too, or NULL. */
HGE_API hgeScene *hgeScene_Create(void);
HGE_API void hgeScene_Destroy(hgeScene *scene);

HGE_API hgeNode *hgeScene_GetRoot(hgeScene *scene);

/** The first node of this name, or NULL. Reports nothing. */
HGE_API hgeNode *hgeScene_FindNode(hgeScene *scene, const char *name);

/** There is none at first. */
HGE_API void hgeScene_SetAmbient(hgeScene *scene, uint32_t color, float intensity);

/** Where it is drawn, in game units. A width of 0, as at first, is the whole screen. */
HGE_API void hgeScene_SetViewport(hgeScene *scene, float x, float y, float width, float height);

/** See hgeLitView.shadow_size. */
HGE_API void hgeScene_SetShadowSize(hgeScene *scene, int texels);

/** The box around its meshes and sprites. @return false if there are none. */
HGE_API bool hgeScene_GetBounds(hgeScene *scene, hgeVector3 *low, hgeVector3 *high);

/** Draws it through a node that has a camera. Later 2D drawing lies over it. */
HGE_API void hgeScene_Render(hgeScene *scene, const hgeNode *camera);

/** Gives x and y in game units, and as z the distance in front of the camera.
 *  @return false if the point is behind it. */
HGE_API bool hgeScene_WorldToScreen(const hgeScene *scene, const hgeNode *camera, hgeVector3 world,
                                    hgeVector3 *screen);

/** The reverse. Two distances give the ray under the mouse. */
HGE_API hgeVector3 hgeScene_ScreenToWorld(const hgeScene *scene, const hgeNode *camera,
                                          hgeVector3 screen);

enum {
    HGE_MAX_NODE_DEPTH = 256
};

/** The name is copied, and may be NULL. @return the parent's new last child, or NULL. */
HGE_API hgeNode *hgeNode_Create(hgeNode *parent, const char *name);

/** Frees it and all below it; nodes that followed them stop. The root cannot be freed. */
HGE_API void hgeNode_Destroy(hgeNode *node);

/** Keeps its own transform. @return false if that would make a cycle, or too deep a tree. */
HGE_API bool hgeNode_SetParent(hgeNode *node, hgeNode *parent);
HGE_API hgeNode *hgeNode_GetParent(const hgeNode *node);

/** The next node of the whole tree, parents before their children; NULL after the last. */
HGE_API hgeNode *hgeNode_GetNext(const hgeNode *node);

/** Never NULL. */
HGE_API const char *hgeNode_GetName(const hgeNode *node);

/** These are within its parent. Each but the first keeps the other two parts. */
HGE_API void hgeNode_SetTransform(hgeNode *node, hgeMatrix transform);
HGE_API void hgeNode_SetPosition(hgeNode *node, hgeVector3 position);
HGE_API void hgeNode_SetRotation(hgeNode *node, hgeVector3 axis, float angle);
HGE_API void hgeNode_SetScale(hgeNode *node, hgeVector3 factors);
HGE_API hgeMatrix hgeNode_GetTransform(const hgeNode *node);

/** Turns it to face a point of the world, upright. */
HGE_API void hgeNode_LookAt(hgeNode *node, hgeVector3 point);

HGE_API hgeMatrix hgeNode_GetWorldTransform(const hgeNode *node);
HGE_API hgeVector3 hgeNode_GetWorldPosition(const hgeNode *node);

/** Ways to follow: bits to combine. */
enum {
    HGE_FOLLOW_AIM = 1, /**< It keeps facing the other, as a spotlight does a player. */
    HGE_FOLLOW_MOVE = 2 /**< Its position counts from the other's, along the world's axes. */
};

/** A NULL `other` stops it. @return false if the other's place depends on this node's. */
HGE_API bool hgeNode_Follow(hgeNode *node, hgeNode *other, int ways);

/** Hiding a node hides all below it, and their light and shadows. */
HGE_API void hgeNode_SetVisible(hgeNode *node, bool visible);

/** Its mesh or sprite does at first, unless that is translucent. A sprite's is a rectangle's. */
HGE_API void hgeNode_SetCastsShadows(hgeNode *node, bool casts);

/** A node points to its objects, so they must outlive it, and a change to one shows at once. NULL
 *  takes one away. A sprite lies in the node's xy plane, a unit to a pixel, and its texture is the
 *  base colour of the material in slot 0. */
HGE_API void hgeNode_SetMesh(hgeNode *node, const hgeMesh *mesh);
HGE_API void hgeNode_SetSprite(hgeNode *node, const hgeSprite *sprite);
HGE_API void hgeNode_SetLight(hgeNode *node, const hgeLight *light);
HGE_API void hgeNode_SetCamera(hgeNode *node, const hgeSceneCamera *camera);

/** Slots are 0 to 65535. An empty one is plain white. */
HGE_API bool hgeNode_SetMaterial(hgeNode *node, int slot, const hgeMaterial *material);

/** An outline in the node's xy plane, as hgeLighting_AddOccluder() takes it. It stands along the
 *  world's z. The points are copied. */
HGE_API bool hgeNode_SetOccluder(hgeNode *node, const hgeVector *points, int count, float height);

HGE_API const hgeMesh *hgeNode_GetMesh(const hgeNode *node);
HGE_API const hgeLight *hgeNode_GetLight(const hgeNode *node);
HGE_API const hgeSceneCamera *hgeNode_GetCamera(const hgeNode *node);
HGE_API const hgeMaterial *hgeNode_GetMaterial(const hgeNode *node, int slot);
