// Without Chipmunk no rigid body can be added, so the rest has nothing to do.
#include "helpers/physics/rigid.h"

#include "hge/base/error.h"

static void report_absence(void)
{
    hge_error("rigid bodies and joints need Chipmunk, and this build has no 'physics' feature");
}

bool hge_rigid_add(Body *body)
{
    if (body->kind == HGE_BODY_RIGID)
        report_absence();
    return body->kind != HGE_BODY_RIGID;
}

void hge_rigid_remove(Body *body)
{
    (void)body;
}

void hge_rigid_update(Body *body)
{
    (void)body;
}

void hge_rigid_push(Body *body, hgeVector impulse, hgeVector at)
{
    (void)body, (void)impulse, (void)at;
}

float hge_rigid_shove(Body *body, hgeVector at, hgeVector way, float mass, float speed,
                      float weight)
{
    (void)body, (void)at, (void)way, (void)mass, (void)speed, (void)weight;
    return 0;
}

void hge_rigid_step(hgeWorld *world, float delta)
{
    (void)world, (void)delta;
}

void hge_rigid_read_map(hgeWorld *world)
{
    (void)world;
}

void hge_rigid_draw_joints(const hgeWorld *world, hgePen pen)
{
    (void)world, (void)pen;
}

void hge_rigid_free(hgeWorld *world)
{
    (void)world;
}

hgeJoint hgeJoint_Add(const hgeJointInfo *info)
{
    (void)info;
    report_absence();
    return 0;
}

void hgeJoint_Remove(hgeJoint joint)
{
    (void)joint;
}

void hgeJoint_SetMotor(hgeJoint joint, float spin, float torque)
{
    (void)joint, (void)spin, (void)torque;
}
