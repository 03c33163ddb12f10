// Plays Moth Hollow by its rules alone, and prints what it pressed as a replay.
// usage: autoplay_platformer RESOURCE_FOLDER
#include "../../../examples/platformer/level.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    TILE = 64,
    STEPS_A_TICK = 3,       // it makes up its mind twenty times a second
    MOST_TICKS_A_FRAME = 4, // frames are as long as they can be, so that few are drawn
    PLAY_FRAME = 40,        // by when the game has loaded
    MOST_TICKS = 20 * 180
};

// Its keys, as bits.
enum {
    RIGHT = 1,
    JUMP = 2,
    SHOOT = 4,
    KEYS = 3
};

static Level level;
static int frame = PLAY_FRAME, ticks_in_frame, ticks, held;

void report(Happening what, hgeVector where, int amount)
{
    if (what == HURT && !amount)
        printf("; she fell at column %.1f\n", (double)where.x / TILE);
}

void say(const char *line)
{
    (void)line;
}

static void end_frame(void)
{
    // The first has half a step over, so that rounding never moves a step to another frame.
    static int written;
    if (ticks_in_frame && ticks_in_frame != written)
        printf("%d step %g\n", frame,
               ticks_in_frame * 0.05 + (frame == PLAY_FRAME + 1 ? 0.008 : 0));
    written = frame == PLAY_FRAME + 1 ? 0 : ticks_in_frame;
    ticks_in_frame = 0;
    frame++;
}

static hgeBodyState fox(void)
{
    return hgeBody_Get(level.hero.body);
}

static void tick(int keys)
{
    static const char *const names[KEYS] = {"RIGHT", "SPACE", "X"};
    if (++ticks > MOST_TICKS) {
        fprintf(stderr, "stuck at column %.1f, row %.1f\n", (double)fox().position.x / TILE,
                (double)fox().position.y / TILE);
        exit(1);
    }
    if (ticks <= 2 || keys != held || ticks_in_frame == MOST_TICKS_A_FRAME)
        end_frame();
    for (int key = 0; key < KEYS; key++) {
        if ((keys ^ held) >> key & 1)
            printf("%d %s %s\n", frame, keys >> key & 1 ? "down" : "up", names[key]);
    }
    for (int step = 0; step < STEPS_A_TICK; step++)
        level_step(&level,
                   (Controls){keys & RIGHT ? 1.0f : 0.0f, !step && keys & ~held & JUMP, keys & JUMP,
                              keys & SHOOT, false},
                   1.0f / 60);
    held = keys;
    ticks_in_frame++;
}

static void jump(int keys)
{
    do
        tick(keys | JUMP);
    while (fox().velocity.y < 0);
    tick(keys);
}

// She jumps at whatever holds her up.
static void run_to(float column, int keys)
{
    while (fox().position.x < column * TILE) {
        float before = fox().position.x;
        for (int i = 0; i < 3 && fox().position.x < column * TILE; i++)
            tick(RIGHT | keys);
        if (fox().position.x < fminf(before + 6, column * TILE) && fox().hit_bottom)
            jump(RIGHT | keys);
    }
}

static const Thing *thing_near(uint32_t layer, float column)
{
    const Thing *nearest = NULL;
    for (const Thing *thing = level.things; thing < level.things + level.thing_count; thing++) {
        if (hgeBody_Get(thing->body).layers == layer &&
            (!nearest ||
             fabsf(thing->object->x - column * TILE) < fabsf(nearest->object->x - column * TILE)))
            nearest = thing;
    }
    return nearest;
}

static void burn_nest(float column)
{
    for (const Thing *nest = thing_near(NEST, column); nest->health > 0;)
        tick(SHOOT | (fox().position.x < nest->object->x - 260 ? RIGHT : 0));
}

static void wait_for(const Thing *lift, float column, float row)
{
    while (hgeVector_Distance(lift->target, (hgeVector){column * TILE, row * TILE}) > 24)
        tick(level.moth_count ? SHOOT : 0);
}

static void play(void)
{
    run_to(25, 0);
    run_to(35, SHOOT);
    run_to(46, 0);
    burn_nest(53);
    run_to(69, 0);
    const Thing *ferry = thing_near(LIFT, 75);
    wait_for(ferry, 72.05f, 21.3f);
    run_to(72.5f, 0);
    wait_for(ferry, 79.95f, 21.3f);
    run_to(99, 0);
    wait_for(thing_near(LIFT, 102), 102, 26.5f);
    wait_for(thing_near(LIFT, 102), 102, 23);
    run_to(115, SHOOT);
    burn_nest(119);
    run_to(121, 0);
    const Thing *hoist = thing_near(LIFT, 124);
    wait_for(hoist, 124, 20.3f);
    while (hoist->target.y < 28.9f * TILE)
        tick(0);
    run_to(124, 0);
    wait_for(hoist, 124, 20.3f);
    run_to(138, 0);
    for (int i = 0; i < 30; i++)
        tick(0);
    run_to(146, SHOOT);
    burn_nest(156);
}

int main(int argc, char **argv)
{
    if (argc != 2 ||
        !hgeSystem_Initiate(&(hgeConfig){.headless = true, .resource_folder = argv[1]}) ||
        !level_start(&level, hgeTileMap_Create("hollow.tmx")))
        return 1;
    printf("; Moth Hollow from its title to its ending. ./dev art makes this file.\n"
           "%d down ENTER\n%d up ENTER\n",
           PLAY_FRAME, PLAY_FRAME);
    play();
    for (int i = 0; i < 60; i++)
        tick(0);
    printf("; won with %d gems in %.2f s\n", level.hero.gems, (double)level.time);
    end_frame();
    printf("%d end\n", frame);
    level_free(&level);
    hgeSystem_Shutdown();
}
