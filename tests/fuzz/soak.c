// usage: soak MINUTES
// Plays the whole game with random input while its window is resized and its files are saved again.
// After each round it prints its memory at the title screen, which soak.py judges.
#include <hge/hge.h>

#include <SDL.h>
#include <malloc.h>
#include <stdlib.h>
#include <utime.h>

static bool play_for_hours(hgeFrameFunc game_frame, void *game);

// The game as it is, with its loop and its screens in reach.
#define hgeSystem_Start play_for_hours
#define main game_main
static int game_main(void);
#include "../../examples/quest/main.c" // NOLINT(bugprone-suspicious-include)
#undef main

#define FRAME_SECONDS 0.2 // seconds a frame

enum {
    ROUND_MINUTES = 2,
    ROUND_FRAMES = ROUND_MINUTES * 60 * 5,
    FRAMES_BETWEEN_SAVES = 40,
    FRAMES_BETWEEN_RESIZES = 60
};

static int minutes;
static hgeRandom dice;

static bool write_input(const char *path)
{
    static const char *const buttons[] = {"UP",
                                          "DOWN",
                                          "LEFT",
                                          "RIGHT",
                                          "W",
                                          "A",
                                          "S",
                                          "D",
                                          "SPACE",
                                          "J",
                                          "SHIFT",
                                          "ENTER",
                                          "LBUTTON",
                                          "PAD_SOUTH",
                                          "PAD_UP",
                                          "PAD_LSTICK_RIGHT",
                                          "PAD_LSTICK_DOWN"};
    static const char *const rare[] = {"down ESCAPE", "up ESCAPE", "blur",      "focus",
                                       "unplug",      "wheel 1",   "text \"é\""};
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    fprintf(file, "1 step %g\n%d focus\n", FRAME_SECONDS, ROUND_FRAMES + 1);
    for (int at = 1; at < ROUND_FRAMES; at++) {
        const char *button =
            buttons[hgeRandom_NextInt(&dice, 0, sizeof buttons / sizeof *buttons - 1)];
        fprintf(file, "%d down %s\n%d up %s\n", at, button, at + hgeRandom_NextInt(&dice, 0, 8),
                button);
        int x = hgeRandom_NextInt(&dice, 0, WIDTH), y = hgeRandom_NextInt(&dice, 0, HEIGHT);
        if (at % 7 == 0)
            fprintf(file, "%d move %d %d\n", at, x, y);
        if (at % 20 == 0)
            fprintf(file, "%d %s\n", at,
                    rare[hgeRandom_NextInt(&dice, 0, sizeof rare / sizeof *rare - 1)]);
    }
    return fclose(file) == 0;
}

static void save_next_file(char **names)
{
    static int next;
    next = names[next + 1] ? next + 1 : 0;
    char *path = hgeResource_MakePath(names[next]);
    if (path)
        utime(path, NULL);
    hgeResource_Free(path);
}

static void resize(int width, int height)
{
    SDL_Window *window = NULL;
    for (Uint32 id = 1; !window && id < 16; id++)
        window = SDL_GetWindowFromID(id);
    SDL_SetWindowSize(window, width, height);
}

// So that each measurement finds the same things loaded, at the same size.
static void return_to_title(hgeFrameFunc game_frame, void *game)
{
    hgeSystem_Replay(NULL);
    hgeSystem_SetFullscreen(false, -1);
    hgeSystem_SetLanguage("en");
    resize(2 * WIDTH, 2 * HEIGHT);
    choose(game, TO_TITLE);
    for (Uint64 end = SDL_GetTicks64() + 300; SDL_GetTicks64() < end && hgeSystem_NextFrame();) {
        game_frame(game);
        SDL_Delay(30);
    }
}

static void count_reload(const char *filename, void *count)
{
    (void)filename;
    ++*(int *)count;
}

static bool play_for_hours(hgeFrameFunc game_frame, void *game)
{
    static int reloads;
    char **names = hgeResource_EnumFiles("*");
    for (char **name = names; name && *name; name++)
        hgeResource_Watch(*name, count_reload, &reloads);
    hgeSystem_SetFPS(1000);
    bool going = names && *names;
    for (int round = 0; going && round * ROUND_MINUTES < minutes; round++) {
        // Random input would seldom get past the first level.
        progress_save((Progress){.level = round % LEVEL_COUNT});
        choose(game, CONTINUE);
        hgeSystem_SetLanguage(round % 3 ? "en" : "de");
        going = write_input("round.replay") && hgeSystem_Replay("round.replay");
        for (int i = 0; going && i < ROUND_FRAMES && (going = hgeSystem_NextFrame()); i++) {
            game_frame(game); // which may ask to quit, in vain
            if (i % FRAMES_BETWEEN_SAVES == 0)
                save_next_file(names);
            int width = hgeRandom_NextInt(&dice, 200, 1100);
            if (i % FRAMES_BETWEEN_RESIZES == 0)
                resize(width, hgeRandom_NextInt(&dice, 150, 620));
        }
        return_to_title(game_frame, game);
        struct mallinfo2 heap = mallinfo2();
        printf("%.1f %zu %zu %d\n", hgeTimer_GetTime() / 60, heap.uordblks + heap.hblkhd,
               hgeSystem_GetStats()->process_bytes, reloads);
        fflush(stdout);
    }
    hgeResource_Free(names);
    return going;
}

int main(int count, char **words)
{
    minutes = count > 1 ? (int)strtol(words[1], NULL, 10) : 0;
    dice = hgeRandom_Make(1);
    return game_main();
}
