// Where nodes are: within their parents, and in the world.
#include "helpers/scene/scene.h"

static hgeMatrix compose(const hgeVector3 axes[3], hgeVector3 scale, hgeVector3 position)
{
    const hgeVector3 x = times(axes[0], scale.x), y = times(axes[1], scale.y),
                     z = times(axes[2], scale.z);
    return (hgeMatrix){{{x.x, x.y, x.z, 0},
                        {y.x, y.y, y.z, 0},
                        {z.x, z.y, z.z, 0},
                        {position.x, position.y, position.z, 1}}};
}

// Gives the scale.
static hgeVector3 decompose(const hgeMatrix *matrix, hgeVector3 axes[3])
{
    for (int i = 0; i < 3; i++)
        axes[i] = normalized(column_of(matrix, i));
    return (hgeVector3){length_of(column_of(matrix, 0)), length_of(column_of(matrix, 1)),
                        length_of(column_of(matrix, 2))};
}

// With no way to face, the axes stay as they are.
static void face(hgeVector3 axes[3], hgeVector3 way, hgeVector3 up)
{
    hgeVector3 back = normalized(times(way, -1)), right = cross(normalized(up), back);
    if (!(length_of(back) > 0))
        return;
    if (!(length_of(right) > 1e-5f))
        right = cross(fabsf(back.y) < 0.9f ? (hgeVector3){0, 1, 0} : (hgeVector3){0, 0, 1}, back);
    axes[0] = normalized(right);
    axes[1] = cross(back, axes[0]);
    axes[2] = back;
}

hgeMatrix hgeNode_GetTransform(const hgeNode *node)
{
    return node ? compose(node->axes, node->scale, node->position) : hgeMatrix_Identity();
}

static void work_out(hgeNode *node)
{
    node->world = hgeNode_GetTransform(node);
    node->world_version = node->scene->version;
    if (node->parent)
        node->world = hgeMatrix_Multiply(node->parent->world, node->world);
    if (!node->followed)
        return;
    hgeVector3 axes[3], scale = decompose(&node->world, axes),
                        goal = column_of(&node->followed->world, 3);
    hgeVector3 position = node->follow_ways & HGE_FOLLOW_MOVE ? plus(goal, node->position)
                                                              : column_of(&node->world, 3);
    if (node->follow_ways & HGE_FOLLOW_AIM)
        face(axes, minus(goal, position), (hgeVector3){0, 0, 1});
    node->world = compose(axes, scale, position);
}

static bool is_stale(const hgeNode *node)
{
    return node && node->world_version != node->scene->version;
}

// Not by recursion, as a chain of followers has no limit. The result is only a cache.
static void bring_up_to_date(const hgeNode *wanted)
{
    hgeNode *node = is_stale(wanted) ? (hgeNode *)wanted : NULL;
    if (node)
        node->waiting = NULL;
    while (node) {
        hgeNode *needed = is_stale(node->parent) ? node->parent : node->followed;
        if (is_stale(needed)) {
            needed->waiting = node;
            node = needed;
        } else {
            work_out(node);
            node = node->waiting;
        }
    }
}

bool hge_node_depends_on(const hgeNode *node, const hgeNode *other)
{
    if (!other->first_child && !other->first_follower)
        return node == other;
    node->scene->version++;
    bring_up_to_date(node);
    return !is_stale(other);
}

hgeMatrix hgeNode_GetWorldTransform(const hgeNode *node)
{
    bring_up_to_date(node);
    return node ? node->world : hgeMatrix_Identity();
}

hgeVector3 hgeNode_GetWorldPosition(const hgeNode *node)
{
    hgeMatrix world = hgeNode_GetWorldTransform(node);
    return column_of(&world, 3);
}

// False for NULL.
static bool will_move(hgeNode *node)
{
    if (node)
        node->scene->version++;
    return node != NULL;
}

void hgeNode_SetTransform(hgeNode *node, hgeMatrix transform)
{
    if (!will_move(node))
        return;
    node->scale = decompose(&transform, node->axes);
    node->position = column_of(&transform, 3);
}

void hgeNode_SetPosition(hgeNode *node, hgeVector3 position)
{
    if (will_move(node))
        node->position = position;
}

void hgeNode_SetRotation(hgeNode *node, hgeVector3 axis, float angle)
{
    hgeMatrix rotation = hgeMatrix_Rotation(axis, angle);
    if (will_move(node))
        decompose(&rotation, node->axes);
}

void hgeNode_SetScale(hgeNode *node, hgeVector3 factors)
{
    if (will_move(node))
        node->scale = factors;
}

void hgeNode_LookAt(hgeNode *node, hgeVector3 point)
{
    hgeMatrix into_parent = hgeMatrix_Invert(hgeNode_GetWorldTransform(hgeNode_GetParent(node)));
    hgeVector3 way =
        hgeMatrix_TransformDirection(into_parent, minus(point, hgeNode_GetWorldPosition(node)));
    if (will_move(node))
        face(node->axes, way, column_of(&into_parent, 2));
}
