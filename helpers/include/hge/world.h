/* A world of bodies that move and collide, with a map as its ground. Lengths are in pixels, times
 * in seconds and angles in radians, clockwise. Calls on a NULL world, or on a body or joint that
 * has been removed, do nothing. A number that is NaN or infinite is reported and not used. */
#pragma once

#include <hge/collision.h>
#include <hge/paths.h>
#include <hge/tile_map.h>

typedef struct hgeWorld hgeWorld;

/** Makes an empty world. `map` may be NULL; otherwise its solids are the world's, and its own
 *  tests, rays and hgeTileMap_MoveBox() see the world's solid and rigid bodies. A map can be in one
 *  world at a time, and either may be destroyed first. Gravity that points down makes a side view,
 *  in which characters stand on slopes.
 *  @return a world to free with hgeWorld_Destroy(), or NULL. */
HGE_API hgeWorld *hgeWorld_Create(hgeTileMap *map, float gravity_x, float gravity_y);

/** Frees the world with its bodies and joints. */
HGE_API void hgeWorld_Destroy(hgeWorld *world);

/** Sets the gravity, in pixels a second a second. */
HGE_API void hgeWorld_SetGravity(hgeWorld *world, float x, float y);

/** Moves everything on by `delta` seconds, and finds what touches. Call it once in each fixed step:
 *  see hgeTimer_NextStep(). */
HGE_API void hgeWorld_Step(hgeWorld *world, float delta);

/** For smooth drawing, puts each body's `drawn` place, and any map object that follows it, this far
 *  from its last place to its present one. Pass hgeTimer_GetStepShare(). A step resets it to 1. */
HGE_API void hgeWorld_Interpolate(hgeWorld *world, float share);

/** Draws, in world coordinates, every body, contact and joint that can be seen, the map's solids,
 *  and the walls, flow fields and latest paths of `paths`. Either may be NULL. */
HGE_API void hgeWorld_RenderDebug(hgeWorld *world, hgePaths *paths);

/* Bodies */

typedef enum hgeBodyKind {
    /** Passes through everything, and only reports what it touches on its way, at any speed: a
     * coin, a bullet, a trigger. */
    HGE_BODY_SENSOR,
    /** Goes where the game sends it, carrying and pushing what it meets: a lift, a door. */
    HGE_BODY_SOLID,
    /** An upright box that falls, and slides along the map, solids and rigid bodies. It stands on
     *  rigid bodies and pushes them. Characters pass through each other. */
    HGE_BODY_CHARACTER,
    /** Falls, tumbles and bounces: a crate, a ball. It needs the `physics` feature (Chipmunk). */
    HGE_BODY_RIGID
} hgeBodyKind;

enum {
    /** The layer that the map's solids are in. A game's own layers are the bits below it. */
    HGE_MAP_LAYER = 1 << 30
};

/** Zero is the default for every field but the collider. */
typedef struct hgeBodyInfo {
    hgeBodyKind kind;
    hgeCollider collider;    /**< Around (0, 0), which is put at `position`. */
    const hgeCollider *more; /**< Further parts, for a shape that is not convex. They are copied. */
    int more_count;
    hgeVector position, velocity;
    float angle, spin;
    uint32_t layers;  /**< The bits of the layers that it is in. Default 1. */
    uint32_t ignores; /**< Two bodies do not meet if either ignores all of the other's layers. */
    void *user;
    float mass;        /**< By default a box of 32 by 32 weighs 1. */
    float friction;    /**< Default 0.6. Below 0 there is none. */
    float bounce;      /**< From 0 to 1. */
    float drag;        /**< Slows a rigid body: at 1, to about a third of its speed in a second. */
    float step_height; /**< Of the ledges that a character walks up. Default 2. */
    bool weightless;   /**< Gravity does not pull it. */
    bool upright;      /**< A rigid body does not turn. */
    bool one_way;      /**< A solid stops only what comes from above. */
    bool jostles;      /**< Characters that have this ease apart, so that a crowd spreads out. */
} hgeBodyInfo;

/** Adds a body. @return its handle, or 0. */
HGE_API hgeBody hgeWorld_Add(hgeWorld *world, const hgeBodyInfo *info);

/** Adds a body in the middle of an object of the world's map, with its angle, and with its shape
 *  unless `info` has a collider. From then on the object follows the body, and is not solid itself.
 *  Removing the body hides the object. @return its handle, or 0. */
HGE_API hgeBody hgeWorld_AddObject(hgeWorld *world, const hgeMapObject *object,
                                   const hgeBodyInfo *info);

/** Removes a body with its joints. The next step reports the end of its contacts. */
HGE_API void hgeBody_Remove(hgeBody body);

typedef struct hgeBodyState {
    bool exists; /**< If not, all else is zero. */
    hgeBodyKind kind;
    uint32_t layers;
    void *user;
    hgeVector position, velocity; /**< A character's velocity is without that of its ground. */
    float angle, spin, mass;
    hgeVector drawn; /**< See hgeWorld_Interpolate(). */
    float drawn_angle;
    hgeRect bounds;
    /** Which sides of a character were stopped in the last step. */
    bool hit_left, hit_right, hit_top, hit_bottom;
    hgeBody ground; /**< What a character stands on, or 0 for the map or nothing. */
} hgeBodyState;

/** Tells where a body is, and how it moves. */
HGE_API hgeBodyState hgeBody_Get(hgeBody body);

/** Puts a body somewhere at once, without meeting anything on the way. */
HGE_API void hgeBody_Place(hgeBody body, float x, float y, float angle);

/** Has a body travel to a point in the next step, and stop there. A solid carries and pushes things
 *  on the way, and a character or a rigid body may be stopped short. */
HGE_API void hgeBody_MoveTo(hgeBody body, float x, float y);

/** Sets a body's velocity, in pixels a second. */
HGE_API void hgeBody_SetVelocity(hgeBody body, float x, float y);

/** Sets how fast a body turns, in radians a second. Characters do not turn. */
HGE_API void hgeBody_SetSpin(hgeBody body, float spin);

/** Strikes a rigid body or a character at a point in the world. Its velocity changes by `impulse`
 *  divided by its mass. For a steady force, push by force * delta in each step. */
HGE_API void hgeBody_Push(hgeBody body, hgeVector impulse, hgeVector at);

/** Changes a body's `layers` and `ignores`, which hgeBodyInfo describes. */
HGE_API void hgeBody_SetLayers(hgeBody body, uint32_t layers, uint32_t ignores);

/** Sets whether a character passes down through what is one-way. */
HGE_API void hgeBody_SetDropThrough(hgeBody body, bool drop_through);

/* Contacts */

typedef enum hgeContactType {
    HGE_CONTACT_BEGIN,
    HGE_CONTACT_STAY, /**< Only from hgeWorld_GetContact(). */
    HGE_CONTACT_END,  /**< Either body may have been removed. */
    HGE_CONTACT_CRUSH /**< The solid `b` presses `a` against something. Told in each such step. */
} hgeContactType;

typedef struct hgeContact {
    hgeContactType type;
    hgeBody a, b; /**< 0 stands for the map. */
    uint32_t a_layers, b_layers;
    hgeOverlap overlap; /**< Its normal points from `b` to `a`. */
    float speed;        /**< At which they were closing when they met. */
} hgeContact;

/** Takes the next thing that happened in the last step. Bodies may be added and removed between
 *  calls, and a contact that begins with a body that is gone by then is left out, as is its end.
 *  @return false when there are no more. */
HGE_API bool hgeWorld_NextEvent(hgeWorld *world, hgeContact *contact);

/** Lists the pairs that touched in the last step, counting from 0. Solids do not touch each other
 *  or the map. @return NULL past the last. The contact lasts until the next step. */
HGE_API const hgeContact *hgeWorld_GetContact(const hgeWorld *world, int index);

/** Tells whether a contact is between these two sets of layers, and if need be turns it round so
 *  that `a` is in the first. A crush is never turned round. */
HGE_API bool hgeContact_Match(hgeContact *contact, uint32_t a_layers, uint32_t b_layers);

/* Questions */

/** What a question looks at. NULL, or all zero, is everything; but a ray or a sweep then passes
 *  through sensors. */
typedef struct hgeWorldFilter {
    uint32_t layers; /**< Only what is in one of these, sensors too. */
    hgeBody except;
    bool ignore_one_way;
} hgeWorldFilter;

/** Finds the bodies that overlap a collider, and writes up to `room` of them to `found`.
 *  @return how many there are, which may be more than `room`. */
HGE_API int hgeWorld_Find(hgeWorld *world, const hgeCollider *area, const hgeWorldFilter *filter,
                          hgeBody *found, int room);

/** Finds the body whose edge is nearest to a point, within `reach`. @return 0 if there is none. */
HGE_API hgeBody hgeWorld_FindNearest(hgeWorld *world, hgeVector point, float reach,
                                     const hgeWorldFilter *filter);

typedef struct hgeWorldHit {
    hgeMapSolid solid; /**< Its `body` is 0 if it is part of the map. */
    hgeVector point, normal;
    float share; /**< Of the way, from 0 to 1. */
    bool inside; /**< It started inside, so `share` is 0. */
} hgeWorldHit;

/** Finds where a line first meets a body or the map. `hit` may be NULL. */
HGE_API bool hgeWorld_CastRay(hgeWorld *world, hgeVector from, hgeVector to,
                              const hgeWorldFilter *filter, hgeWorldHit *hit);

/** Finds where a collider that moves by (dx, dy) first meets a body or the map. `hit` may be
 *  NULL. */
HGE_API bool hgeWorld_Sweep(hgeWorld *world, const hgeCollider *collider, float dx, float dy,
                            const hgeWorldFilter *filter, hgeWorldHit *hit);

/* Joints */

typedef uint32_t hgeJoint;

typedef enum hgeJointKind {
    HGE_JOINT_HINGE,  /**< They turn about `anchor`. */
    HGE_JOINT_WELD,   /**< They are fixed together at `anchor`. */
    HGE_JOINT_ROD,    /**< The two anchors stay `length` apart. */
    HGE_JOINT_ROPE,   /**< They stay at most `length` apart. */
    HGE_JOINT_SPRING, /**< They are drawn to `length` apart. */
    HGE_JOINT_SLIDER, /**< `a` slides from `anchor` to `other_anchor` on `b`, without turning. */
    HGE_JOINT_WHEEL   /**< `a` turns about `anchor`, sprung along the line to `other_anchor`. */
} hgeJointKind;

/** Zero is the default for every field. Anchors are points in the world, as the bodies are now. */
typedef struct hgeJointInfo {
    hgeJointKind kind;
    hgeBody a, b;                   /**< One must be rigid. If `b` is 0, `a` is tied to the map. */
    hgeVector anchor, other_anchor; /**< On `a`, and on `b`. */
    float length;                   /**< Default: the distance between the anchors. */
    float frequency;                /**< Of a spring or a wheel, in swings a second. Default 4. */
    float damping;                  /**< 1 just stops the swinging. Default 0.3. */
    float min_angle, max_angle; /**< Unless they are equal, how far a hinge's `a` turns from now. */
    bool collide;               /**< The two bodies still block each other. */
} hgeJointInfo;

/** Joins two bodies of one world. @return the joint's handle, or 0. */
HGE_API hgeJoint hgeJoint_Add(const hgeJointInfo *info);

/** Removes a joint. */
HGE_API void hgeJoint_Remove(hgeJoint joint);

/** Drives the `a` of a hinge or a wheel at `spin` radians a second, with at most this torque. A
 *  torque of 0 turns the motor off. */
HGE_API void hgeJoint_SetMotor(hgeJoint joint, float spin, float torque);
