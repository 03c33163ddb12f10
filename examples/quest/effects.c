#include "effects.h"

#include "assets.h"

#include <math.h>

typedef struct Reaction {
    const char *sound, *particles;
    float jolt; // from 0 to 1, for the camera and the gamepad
} Reaction;

static const Reaction reactions[HAPPENING_COUNT] = {
    [THREW] = {"throw", NULL, 0},
    [DASHED] = {"dash", "sparks", 0},
    [EMBER_FLEW] = {NULL, "trail", 0},
    [EMBER_BURST] = {NULL, "sparks", 0},
    [STRUCK] = {"hit", NULL, 0.3f},
    [WAS_HURT] = {"hurt", "smoke", 1},
    [BANISHED] = {"vanish", "smoke", 0.4f},
    [ORB_CAST] = {"orb", NULL, 0},
    [SHATTERED] = {"shatter", "sparks", 0.2f},
    [KINDLED] = {"kindle", "blaze", 0.5f},
    [PICKED_UP] = {"gem", "glitter", 0},
    [OPENED] = {"gate", "blaze", 0.8f},
};

static hgeParticleManager *particles;
static float shaking;

// The embers over each fire, so that they can end if that is put out.
static hgeParticleSystem *rising[MAX_THINGS];

bool effects_create(void)
{
    particles = hgeParticleManager_Create();
    return particles != NULL;
}

void effects_destroy(void)
{
    hgeParticleManager_Destroy(particles);
}

static hgeParticleSystem *spawn(const char *name, hgeVector on_floor)
{
    hgeParticleSystem *preset = hgeResourceManager_GetParticleSystem(resources, name);
    return hgeParticleManager_Spawn(particles, hgeParticleSystem_GetInfo(preset), on_floor.x,
                                    on_floor.y - 9);
}

static void tend_embers(const World *world)
{
    for (int i = 0; i < world->count; i++) {
        const Thing *thing = &world->things[i];
        bool burns = thing->kind == HEAT ||
                     ((thing->kind == BRAZIER || thing->kind == FIRE) && thing->active);
        if (burns && !rising[i]) {
            rising[i] = spawn("embers", (hgeVector){thing->at.x, thing->at.y - 8});
        } else if (!burns && rising[i]) {
            hgeParticleSystem_Stop(rising[i], false);
            rising[i] = NULL;
        }
    }
}

void effects_restart(const World *world)
{
    hgeParticleManager_KillAll(particles);
    for (int i = 0; i < MAX_THINGS; i++)
        rising[i] = NULL;
    shaking = 0;
    tend_embers(world);
}

void effects_take_events(const World *world)
{
    bool heard[HAPPENING_COUNT] = {false}; // the same sound many times at once would clip
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        const Reaction *reaction = &reactions[event->what];
        float aside = (event->where.x - world->things[0].at.x) / WIDTH;
        if (reaction->sound && !heard[event->what])
            play_sound(reaction->sound, 70, (int)(aside * 100));
        heard[event->what] = true;
        if (reaction->particles)
            spawn(reaction->particles, event->where);
        if (reaction->jolt > shaking) {
            shaking = reaction->jolt;
            hgePad_Rumble(HGE_ANY_PAD, shaking * shaking, shaking, 0.25f * shaking);
        }
    }
    tend_embers(world);
}

void effects_update(float delta)
{
    hgeParticleManager_Update(particles, delta);
    shaking = hgeApproach(shaking, 0, 3 * delta);
}

void effects_render(void)
{
    hgeParticleManager_Render(particles);
}

hgeVector effects_shake(void)
{
    float time = (float)hgeTimer_GetTime();
    return hgeVector_Scale((hgeVector){sinf(time * 71), cosf(time * 53)}, 4 * shaking);
}
