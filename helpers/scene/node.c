// The tree of nodes, and the objects that hang on it.
#include "helpers/scene/scene.h"

#include "hge/base/error.h"

#include <string.h>

void hge_node_start(hgeNode *node, hgeScene *scene)
{
    *node =
        (hgeNode){.scene = scene, .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, .scale = {1, 1, 1}};
}

hgeNode *hge_node_after(const hgeNode *node, const hgeNode *top, bool descend)
{
    if (descend && node->first_child)
        return node->first_child;
    while (node != top && !node->next)
        node = node->parent;
    return node == top ? NULL : node->next;
}

hgeNode *hgeNode_GetNext(const hgeNode *node)
{
    return node ? hge_node_after(node, &node->scene->root, true) : NULL;
}

static int depth_of(const hgeNode *node)
{
    int depth = 0;
    for (; node->parent; node = node->parent)
        depth++;
    return depth;
}

static int height_of(const hgeNode *node)
{
    int height = 0;
    for (const hgeNode *child = node->first_child; child; child = child->next)
        height = max_int(height, height_of(child));
    return height + 1;
}

static bool check_depth(const hgeNode *parent, int height)
{
    bool fits = depth_of(parent) + height <= HGE_MAX_NODE_DEPTH;
    if (!fits)
        hge_error("nodes would be nested beyond the limit of %d", HGE_MAX_NODE_DEPTH);
    return fits;
}

static void attach(hgeNode *node, hgeNode *parent)
{
    node->parent = parent;
    node->previous = parent->last_child;
    node->next = NULL;
    *(node->previous ? &node->previous->next : &parent->first_child) = node;
    parent->last_child = node;
    node->scene->version++;
}

static void detach(hgeNode *node)
{
    *(node->previous ? &node->previous->next : &node->parent->first_child) = node->next;
    *(node->next ? &node->next->previous : &node->parent->last_child) = node->previous;
}

hgeNode *hgeNode_Create(hgeNode *parent, const char *name)
{
    hgeNode *node =
        hge_require(parent, "the node's parent") && check_depth(parent, 1) ? NEW(hgeNode) : NULL;
    if (!node)
        return NULL;
    hge_node_start(node, parent->scene);
    if (!hge_replace_string(&node->name, name)) {
        hge_free(node);
        return NULL;
    }
    attach(node, parent);
    return node;
}

void hge_node_empty(hgeNode *node)
{
    for (hgeNode *child = node->first_child, *next; child; child = next) {
        next = child->next;
        hge_node_empty(child);
        hge_free(child);
    }
    hge_free(node->name);
    ARRAY_FREE(node->materials);
    ARRAY_FREE(node->outline);
}

void hgeNode_Destroy(hgeNode *node)
{
    if (!node || !node->parent)
        return;
    for (hgeNode *below = node; below; below = hge_node_after(below, node, true)) {
        hgeNode_Follow(below, NULL, 0);
        while (below->first_follower)
            hgeNode_Follow(below->first_follower, NULL, 0);
    }
    detach(node);
    hge_node_empty(node);
    hge_free(node);
}

static bool may_depend_on(const hgeNode *node, const hgeNode *other, const char *relation)
{
    if (other->scene != node->scene)
        hge_error("'%s' cannot %s '%s', which is in another scene", hgeNode_GetName(node), relation,
                  hgeNode_GetName(other));
    else if (hge_node_depends_on(other, node))
        hge_error("'%s' cannot %s '%s': that would be a cycle", hgeNode_GetName(node), relation,
                  hgeNode_GetName(other));
    else
        return true;
    return false;
}

bool hgeNode_SetParent(hgeNode *node, hgeNode *parent)
{
    if (!node || !hge_require(parent, "the node's parent") ||
        !may_depend_on(node, parent, "go under") || !check_depth(parent, height_of(node)))
        return false;
    detach(node);
    attach(node, parent);
    return true;
}

bool hgeNode_Follow(hgeNode *node, hgeNode *other, int ways)
{
    if (!node || (other && !may_depend_on(node, other, "follow")))
        return false;
    if (node->followed) {
        hgeNode *before = node->previous_follower, *after = node->next_follower;
        *(before ? &before->next_follower : &node->followed->first_follower) = after;
        if (after)
            after->previous_follower = before;
    }
    if (other) {
        node->previous_follower = NULL;
        node->next_follower = other->first_follower;
        if (other->first_follower)
            other->first_follower->previous_follower = node;
        other->first_follower = node;
    }
    node->followed = other;
    node->follow_ways = other ? ways : 0;
    node->scene->version++;
    return true;
}

hgeNode *hgeNode_GetParent(const hgeNode *node)
{
    return node ? node->parent : NULL;
}

const char *hgeNode_GetName(const hgeNode *node)
{
    return node && node->name ? node->name : "";
}

void hgeNode_SetVisible(hgeNode *node, bool visible)
{
    if (node)
        node->is_hidden = !visible;
}

void hgeNode_SetCastsShadows(hgeNode *node, bool casts)
{
    if (node)
        node->casts_no_shadows = !casts;
}

void hgeNode_SetMesh(hgeNode *node, const hgeMesh *mesh)
{
    if (node)
        node->mesh = mesh;
}

void hgeNode_SetSprite(hgeNode *node, const hgeSprite *sprite)
{
    if (node)
        node->sprite = sprite;
}

void hgeNode_SetLight(hgeNode *node, const hgeLight *light)
{
    if (node)
        node->light = light;
}

void hgeNode_SetCamera(hgeNode *node, const hgeSceneCamera *camera)
{
    if (node)
        node->camera = camera;
}

bool hgeNode_SetMaterial(hgeNode *node, int slot, const hgeMaterial *material)
{
    if (!node || !hge_check_material_slot(slot) || !ARRAY_RESERVE(node->materials, slot + 1))
        return false;
    while (node->materials.count <= slot)
        node->materials.items[node->materials.count++] = NULL;
    node->materials.items[slot] = material;
    return true;
}

bool hgeNode_SetOccluder(hgeNode *node, const hgeVector *points, int count, float height)
{
    count = points ? max_int(count, 0) : 0;
    if (!node || !ARRAY_RESERVE(node->outline, count))
        return false;
    if (count)
        memcpy(node->outline.items, points, (size_t)count * sizeof *points);
    node->outline.count = count;
    node->outline_height = height;
    return true;
}

const hgeMesh *hgeNode_GetMesh(const hgeNode *node)
{
    return node ? node->mesh : NULL;
}

const hgeLight *hgeNode_GetLight(const hgeNode *node)
{
    return node ? node->light : NULL;
}

const hgeSceneCamera *hgeNode_GetCamera(const hgeNode *node)
{
    return node ? node->camera : NULL;
}

const hgeMaterial *hgeNode_GetMaterial(const hgeNode *node, int slot)
{
    return node && slot >= 0 && slot < node->materials.count ? node->materials.items[slot] : NULL;
}
