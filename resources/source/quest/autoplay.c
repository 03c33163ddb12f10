// Plays the game by trying each move on a copy of the world, and prints that as a replay.
// usage: autoplay demo|walkthrough
#include "../../../examples/quest/journey.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    STEPS_A_MOVE = 6,
    MOVES_AHEAD = 8,
    STILL = 4, // of the nine directions, row by row
    SIDE = 64, // cells
    CELL = 16,
    MOST_MOVES = 3000,
    DEMO_MOVES = 80
};

typedef struct Move {
    int direction;
    bool throw, dash;
} Move;

static float distances[SIDE][SIDE]; // of walking to the goal

static hgeVector way_of(int direction)
{
    int across = direction % 3 - 1, down = direction / 3 - 1;
    float length = across && down ? sqrtf(2) : 1;
    return (hgeVector){(float)across / length, (float)down / length};
}

static void make_move(World *world, Move move)
{
    for (int i = 0; i < STEPS_A_MOVE; i++)
        world_step(world, (Orders){way_of(move.direction), move.throw &&!i, move.dash && !i});
}

static hgeVector middle_of(int x, int y)
{
    return (hgeVector){((float)x + 0.5f) * CELL, ((float)y + 0.5f) * CELL};
}

static bool is_goal(const World *world, const Thing *thing)
{
    if (world_count_braziers(world, false))
        return thing->kind == BRAZIER && !thing->active;
    return thing->kind == GATE || thing->kind == GLOOM;
}

// Water may be crossed at a high price, which leads to the nearest shore.
static void measure_distances(World *world)
{
    static float prices[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        hgeVector at = middle_of(i % SIDE, i / SIDE);
        distances[i / SIDE][i % SIDE] = 1e5f;
        prices[i / SIDE][i % SIDE] = world_has(world, "wall", at)
                                         ? 1e5f
                                         : (world_has(world, "pit", at) ? 25.0f : 1.0f) * CELL;
    }
    for (Thing *thing = world->things; thing < world->things + world->count; thing++) {
        int x = (int)thing->at.x / CELL, y = (int)thing->at.y / CELL;
        prices[y][x] += thing_is_obstacle(thing) ? 3 * CELL : 0;
        distances[y][x] = is_goal(world, thing) ? 0 : distances[y][x];
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = SIDE; i < SIDE * (SIDE - 1); i++) {
            int x = i % SIDE, y = i / SIDE;
            float nearest =
                fminf(fminf(distances[y - 1][x], distances[y + 1][x]),
                      fminf(distances[y][(x + 1) % SIDE], distances[y][(x + SIDE - 1) % SIDE]));
            changed |= nearest + prices[y][x] < distances[y][x];
            distances[y][x] = fminf(distances[y][x], nearest + prices[y][x]);
        }
    }
}

static float distance_from(const World *world, hgeVector at)
{
    const Thing *gloom = world_find(world, GLOOM), *gate = world_find(world, GATE);
    if (gloom && gloom->active)
        return fabsf(hgeVector_Distance(at, gloom->at) - 70);
    if (gate && gate->active && hgeVector_Distance(at, gate->at) < 2 * CELL)
        return hgeVector_Distance(at, gate->at) - 2 * CELL;
    int x = (int)at.x / CELL, y = (int)at.y / CELL;
    float least = distances[y][x] + CELL;
    for (int side = 1; side < 9; side += 2) {
        int column = x + side % 3 - 1, row = y + side / 3 - 1;
        if (distances[row][column] < distances[y][x]) {
            least = fminf(least,
                          distances[y][x] - CELL + hgeVector_Distance(at, middle_of(column, row)));
        }
    }
    return least;
}

static int downhill(const World *world)
{
    int best = STILL;
    float least = 1e9f;
    for (int direction = 0; direction < 9; direction++) {
        hgeVector at = hgeVector_Add(world->things[0].at, hgeVector_Scale(way_of(direction), 4));
        if (distance_from(world, at) < least) {
            least = distance_from(world, at);
            best = direction;
        }
    }
    return best;
}

static float worth_of(World *world)
{
    float worth = 600 * (float)world->things[0].health + 30 * (float)world->gems +
                  300 * (float)world_count_braziers(world, true) +
                  (world->outcome == ESCAPED ? 1e4f : 0);
    for (Thing *thing = world->things; thing < world->things + world->count; thing++)
        worth -= thing_is_creature(thing)
                     ? (float)thing->health * (thing->kind == GLOOM ? 1500.0f : 90.0f)
                     : 0;
    return worth;
}

// After `held` moves in its direction, it heads for the goal.
static float try_move(const World *world, Move move, int held)
{
    World future = *world;
    float worth = (move.throw ? -20.0f : 0) + (move.dash ? -45.0f : 0);
    for (int i = 0; i < MOVES_AHEAD; i++) {
        make_move(&future,
                  i ? (Move){.direction = i < held ? move.direction : downhill(&future)} : move);
        worth -= distance_from(world, future.things[0].at) / MOVES_AHEAD;
    }
    return worth + worth_of(&future);
}

static Move best_move(World *world)
{
    Move best = {.direction = STILL};
    float most = -1e9f;
    measure_distances(world);
    for (int i = 0; world->outcome == PLAYING && i < 9 * 3 * 2; i++) {
        Move move = {i % 9, i / 9 % 3 == 1, i / 9 % 3 == 2};
        float worth = try_move(world, move, i < 27 ? 1 : 4);
        if (worth > most) {
            most = worth;
            best = move;
        }
    }
    return best;
}

static void print_move(int frame, Move move, bool gamepad)
{
    static const char *const buttons[2][6] = {
        {"A", "D", "W", "S", "SPACE", "SHIFT"},
        {"PAD_LEFT", "PAD_RIGHT", "PAD_UP", "PAD_DOWN", "PAD_SOUTH", "PAD_EAST"}};
    static bool held[2][4];
    hgeVector way = way_of(move.direction);
    const bool wanted[6] = {way.x<0, way.x> 0, way.y<0, way.y> 0, move.throw, move.dash};
    for (int i = 0; i < 2 * 6; i++) {
        int device = i / 6, button = i % 6;
        bool down = wanted[button] && device == gamepad;
        const char *name = buttons[device][button];
        if (button >= 4 && down)
            printf("%d down %s\n%d up %s\n", frame, name, frame, name);
        if (button < 4 && down != held[device][button])
            printf("%d %s %s\n", frame, (held[device][button] = down) ? "down" : "up", name);
    }
}

int main(int argc, char **argv)
{
    bool demo = argc > 1 && strcmp(argv[1], "demo") == 0;
    int frame = demo ? 30 : 3, moves = 0;
    static Journey journey;
    hgeResource_SetFolder("../resources/quest");
    printf("version 1\n; Written by resources/source/quest/autoplay.c.\n");
    if (!demo)
        printf("1 step 0.1000001 ; six of the game's steps to a frame\n");
    printf("2 down UP\n2 up UP\n%d down ENTER\n%d up ENTER\n", frame, frame);
    frame++;
    for (Progress progress = {0}; progress.level < LEVEL_COUNT; progress = journey_next(&journey)) {
        if (!journey_start(&journey, progress))
            return 1;
        printf("; the %s\n", journey.place);
        for (; !journey_level_is_over(&journey) && moves < (demo ? DEMO_MOVES : MOST_MOVES);
             moves++) {
            Move move = best_move(&journey.world);
            print_move(frame, move, progress.level % 2);
            make_move(&journey.world, move);
            frame += demo ? STEPS_A_MOVE : 1;
        }
        if (journey.world.outcome != ESCAPED)
            break;
    }
    print_move(frame, (Move){.direction = STILL}, false);
    if (!demo)
        printf("%d close\n", frame + 40);
    const Thing *hero = &journey.world.things[0];
    bool done = demo || journey.world.outcome == ESCAPED;
    if (!done)
        fprintf(stderr, "autoplay got no further than %.0f, %.0f in the %s, with %d hearts\n",
                (double)hero->at.x, (double)hero->at.y, journey.place, hero->health);
    journey_free(&journey);
    return done ? 0 : 1;
}
