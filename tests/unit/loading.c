// Background loading. It also runs under ThreadSanitizer, and with NO_THREADS set, as in a browser.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT
#include "sound.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdatomic.h>

enum {
    IMAGES = 6,
    SIDE = 200 // two steps' worth
};

SDL_Thread *SDL_CreateThread(SDL_ThreadFunction fn, const char *name, void *data)
{
    __typeof__(&SDL_CreateThread) real;
    void *address = dlsym(RTLD_NEXT, "SDL_CreateThread");
    memcpy(&real, &address, sizeof real);
    return getenv("NO_THREADS") ? NULL : real(fn, name, data);
}

static void start_live(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(hgeSystem_Initiate(&(hgeConfig){
        .width = 16, .height = 16, .fps = HGE_FPS_UNLIMITED, .renderer = HGE_RENDERER_CPU}));
}

static uint32_t color_of(int image, int at)
{
    return at ? (uint32_t)(at + image) * 0x01030507 : 0xFF000010 + (uint32_t)image * 40;
}

static const char *name_of(int image)
{
    static char name[16];
    snprintf(name, sizeof name, "%d.png", image);
    return name;
}

static void write_files(void)
{
    hgeImage *image = hgeImage_Create(SIDE, SIDE);
    for (int i = 0; i < IMAGES; i++) {
        for (int at = 0; at < SIDE * SIDE; at++)
            image->pixels[at] = color_of(i, at);
        assert_true(hgeImage_Save(image, name_of(i)));
    }
    hgeImage_Destroy(image);
    write_tone("a.wav", 440, 0.5);
    write_module("tune.mod");
    write_text("a.fnt", "[HGEFONT]\nBitmap=1.png\nChar=\"A\",0,0,5,8,0,1\n");
    write_text("b.fnt", "common lineHeight=10 base=8\npage id=0 file=\"2.png\"\n"
                        "char id=65 x=0 y=0 width=4 height=6 xadvance=7 page=0 chnl=2\n");
    write_text("a.tmx", "<map orientation='orthogonal' width='2' height='1' tilewidth='8' "
                        "tileheight='8'><tileset firstgid='1' name='t' tilewidth='8' "
                        "tileheight='8'><image source='3.png'/></tileset><layer name='l' width='2' "
                        "height='1'><data encoding='csv'>1,2</data></layer></map>");
    write_text("game.res", "Sprite hero { texture = sheet  rect = 0, 0, 4, 4  resgroup = 1 }\n"
                           "Sprite tree { texture = 5.png  rect = 0, 0, 4, 4  resgroup = 1 }\n"
                           "Texture sheet { filename = 4.png  wrap = CLAMP  resgroup = 3 }\n"
                           "Sound beep { filename = a.wav  resgroup = 1 }\n"
                           "Stream wind { filename = a.wav  resgroup = 1 }\n"
                           "Music tune { filename = tune.mod  amplify = 20  resgroup = 1 }\n"
                           "Resource raw { filename = a.fnt  resgroup = 1 }\n"
                           "Font font { filename = a.fnt  scale = 2  resgroup = 1 }\n"
                           "Texture other { filename = 0.png  resgroup = 2 }\n");
}

typedef struct Results {
    hgeTexture textures[IMAGES];
    hgeEffect effect;
    hgeStream stream;
    hgeMusic music;
    hgeFont *fonts[3];
    hgeTileMap *map;
    void *data;
    size_t size;
} Results;

static hgeLoader *queue_all(Results *results)
{
    hgeLoader *loader = hgeLoader_Create();
    for (int i = 0; i < IMAGES; i++)
        assert_true(hgeTexture_LoadLater(loader, name_of(i), &(hgeTextureOptions){.mipmap = i % 2},
                                         &results->textures[i]));
    assert_true(hgeEffect_LoadLater(loader, "a.wav", &results->effect) &&
                hgeStream_LoadLater(loader, "a.wav", &results->stream) &&
                hgeMusic_LoadLater(loader, "tune.mod", &results->music) &&
                hgeFont_CreateLater(loader, "a.fnt", NULL, &results->fonts[0]) &&
                hgeFont_CreateLater(loader, "b.fnt", NULL, &results->fonts[1]) &&
                hgeFont_CreateLater(loader, "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                    &(hgeFontOptions){.height = 30}, &results->fonts[2]) &&
                hgeTileMap_CreateLater(loader, "a.tmx", NULL, &results->map) &&
                hgeResource_LoadLater(loader, "a.fnt", &results->data, &results->size));
    return loader;
}

static void free_results(const Results *results)
{
    for (int i = 0; i < IMAGES; i++)
        hgeTexture_Free(results->textures[i]);
    for (int i = 0; i < COUNT(results->fonts); i++)
        hgeFont_Destroy(results->fonts[i]);
    hgeEffect_Free(results->effect);
    hgeStream_Free(results->stream);
    hgeMusic_Free(results->music);
    hgeTileMap_Destroy(results->map);
    hgeResource_Free(results->data);
}

static void assert_is_image(hgeTexture texture, int image)
{
    const uint32_t *texels = hgeTexture_Lock(texture, true);
    assert_non_null(texels);
    for (int at = 0; at < SIDE * SIDE; at++) {
        if (texels[at] != color_of(image, at))
            fail_msg("texel %d of image %d is %08X", at, image, texels[at]);
    }
}

static void assert_all_loaded(const Results *results)
{
    for (int i = 0; i < IMAGES; i++)
        assert_is_image(results->textures[i], i);
    assert_near(hgeChannel_GetLength(hgeEffect_Play(results->effect)), 0.5, 1e-6);
    assert_near(hgeChannel_GetLength(hgeStream_Play(results->stream, false, 100)), 0.5, 1e-6);
    assert_int_equal(hgeMusic_GetLength(results->music), 2);
    assert_exactly(hgeFont_GetStringWidth(results->fonts[0], "AA", false), 12);
    assert_exactly(hgeFont_GetStringWidth(results->fonts[1], "AA", false), 14);
    assert_exactly(hgeFont_GetHeight(results->fonts[2]), 30);
    assert_int_equal(results->size, strlen(results->data));
    begin();
    hgeTileMap_Render(results->map, hgeRect_Make(0, 0, 16, 16));
    hgeGfx_EndScene();
    assert_pixel(0, 0, color_of(3, 0));
    assert_quiet();
}

TEST(every_kind_loads_in_order_and_only_between_frames)
{
    write_files();
    start_live();
    Results results;
    memset(&results, 1, sizeof results);
    hgeLoader *loader = queue_all(&results);
    assert_string_equal(hgeLoader_GetCurrent(loader), "0.png");
    SDL_Delay(50);
    assert_true(hgeLoader_GetProgress(loader) == 0 && !results.textures[0].id && !results.map);
    for (time_t since = time(NULL); !hgeLoader_IsDone(loader); wait_a_frame(since)) {
        const int finished = (int)lrintf(hgeLoader_GetProgress(loader) * (IMAGES + 8));
        for (int i = 0; i < IMAGES; i++)
            assert_int_equal(results.textures[i].id != 0, i < finished);
    }
    assert_true(hgeLoader_GetProgress(loader) == 1 && !hgeLoader_GetCurrent(loader));
    hgeLoader_Destroy(loader);
    assert_all_loaded(&results);
    free_results(&results);
}

TEST(a_pack_serves_all_threads_and_what_is_queued_outlasts_it)
{
    write_files();
    shell("zip -qm all.zip *.png *.fnt *.tmx *.wav *.mod");
    start_live();
    assert_true(hgeResource_AttachPack("all.zip", NULL));
    Results results;
    hgeLoader *loader = queue_all(&results);
    hgeSystem_NextFrame();
    for (int i = 0; i < IMAGES; i++)
        assert_is_image(hgeTexture_Load(name_of(i)), i);
    hgeLoader_Destroy(loader);
    free_results(&results);
    loader = queue_all(&results);
    hgeSystem_NextFrame();
    hgeResource_RemoveAllPacks();
    assert_true(hgeLoader_Wait(loader));
    hgeLoader_Destroy(loader);
    assert_all_loaded(&results);
    free_results(&results);
}

static SDL_threadID main_thread;
static int calls_off_main, calls_on_main;

static void note_thread(void)
{
    ++*(SDL_ThreadID() == main_thread ? &calls_on_main : &calls_off_main);
}

static void begin_noting_threads(void)
{
    main_thread = SDL_ThreadID();
    calls_off_main = calls_on_main = 0;
}

static void sink(const hgeDiagnostic *diagnostic, void *doomed)
{
    (void)diagnostic;
    note_thread();
    hgeLoader_Destroy(*(hgeLoader **)doomed);
    *(hgeLoader **)doomed = NULL;
}

TEST(a_failed_load_is_reported_once_and_the_others_go_on)
{
    write_files();
    shell("head -c 2000 1.png >cut.png && mv cut.png 1.png && rm 3.png a.wav");
    start_live();
    Results results;
    hgeLoader *loader = queue_all(&results);
    WAIT_UNTIL(hgeLoader_IsDone(loader));
    static const char *const errors[] = {
        "1.png: error: the image is cut short", "3.png: error: no such file",
        "a.wav: error: no such file",           "a.wav: error: no such file",
        "1.png: error: the image is cut short", "error: there is no file '3.png'"};
    assert_int_equal(hgeLoader_GetErrorCount(loader), COUNT(errors));
    assert_int_equal(logged_count(), COUNT(errors));
    for (int i = 0; i < COUNT(errors); i++)
        assert_contains(hgeLoader_GetError(loader, i), errors[i]);
    assert_null(hgeLoader_GetError(loader, COUNT(errors)));
    assert_false(hgeLoader_Wait(loader) || results.textures[1].id || results.fonts[0] ||
                 results.map);
    assert_is_image(results.textures[2], 2);
    hgeLoader_Destroy(loader);
    free_results(&results);

    begin_noting_threads();
    hgeSystem_SetDiagnosticSink(sink, (void *)&loader);
    loader = queue_all(&results);
    WAIT_UNTIL(!loader);
    pass_frames(20);
    assert_true(calls_on_main == 1 && !calls_off_main && !results.textures[2].id);
    free_results(&results);
}

TEST(cancelling_or_shutting_down_at_any_moment_writes_nothing_more)
{
    write_files();
    for (int round = 0; round < 24; round++) {
        if (!hgeSystem_IsInitiated())
            start_live();
        Results results;
        memset(&results, 0, sizeof results);
        hgeLoader *loader = queue_all(&results);
        hgeResourceManager *manager = hgeResourceManager_Create("game.res");
        assert_true(hgeResourceManager_PrecacheLater(manager, loader, 0));
        for (int frame = 0; frame < round; frame++)
            wait_a_frame(time(NULL));
        Results before;
        memcpy(&before, &results, sizeof before);
        if (round % 3 == 0)
            hgeSystem_Shutdown();
        else
            hgeLoader_Cancel(loader);
        assert_true(hgeLoader_IsDone(loader));
        hgeResourceManager_Destroy(manager);
        if (hgeSystem_IsInitiated())
            pass_frames(2);
        hgeLoader_Destroy(loader);
        assert_memory_equal(&before, &results, sizeof before);
        free_results(&results);
    }
    assert_quiet();
}

static hgeResourceManager *queue_group(hgeLoader *loader)
{
    hgeResourceManager *manager = hgeResourceManager_Create("game.res");
    assert_true(hgeResourceManager_PrecacheLater(manager, loader, 1));
    return manager;
}

TEST(a_group_loads_with_what_it_needs_and_purges_as_usual)
{
    write_files();
    start_live();
    hgeLoader *loader = hgeLoader_Create();
    hgeResourceManager *manager = queue_group(loader);
    WAIT_UNTIL(hgeLoader_IsDone(loader));
    shell("rm *.png *.wav *.mod *.fnt");
    const hgeTexture sheet = hgeResourceManager_GetSprite(manager, "hero")->texture,
                     tree = hgeResourceManager_GetSprite(manager, "tree")->texture;
    assert_is_image(sheet, 4);
    assert_is_image(tree, 5);
    assert_int_equal(hgeTexture_GetWrap(sheet), HGE_WRAP_CLAMP);
    assert_int_equal(hgeMusic_GetAmplification(hgeResourceManager_GetMusic(manager, "tune", 0)),
                     20);
    assert_exactly(hgeFont_GetStringWidth(hgeResourceManager_GetFont(manager, "font"), "A", false),
                   12);
    assert_true(hgeResourceManager_Precache(manager, 1));
    assert_quiet();
    hgeResourceManager_Purge(manager, 1);
    assert_true(hgeTexture_IsValid(sheet) && !hgeTexture_IsValid(tree));
    assert_false(hgeResourceManager_GetTexture(manager, "other", 0).id);
    hgeResourceManager_Destroy(manager);
    hgeLoader_Destroy(loader);
}

TEST(a_group_may_be_used_purged_or_destroyed_while_it_loads)
{
    write_files();
    start_live();
    hgeLoader *loader = hgeLoader_Create();
    hgeResourceManager *used = queue_group(loader), *purged = queue_group(loader);
    hgeResourceManager_Destroy(queue_group(loader));
    const hgeTexture early = hgeResourceManager_GetSprite(used, "tree")->texture;
    assert_is_image(early, 5);
    hgeResourceManager_Purge(purged, 1);
    assert_true(hgeLoader_Wait(loader));
    assert_int_equal(hgeResourceManager_GetTexture(used, "5.png", 1).id, early.id);
    assert_quiet();
    remove("a.wav");
    assert_true(hgeResourceManager_GetEffect(used, "beep", 0).id);
    assert_false(hgeResourceManager_GetEffect(purged, "beep", 0).id);
    hgeResourceManager_Destroy(used);
    hgeResourceManager_Destroy(purged);
    hgeLoader_Destroy(loader);
}

TEST(a_groups_errors_point_at_its_script)
{
    write_files();
    write_text("4.png", "?");
    remove("tune.mod");
    start(16, 16);
    hgeLoader *loader = hgeLoader_Create();
    hgeResourceManager *manager = queue_group(loader);
    assert_false(hgeLoader_Wait(loader));
    assert_int_equal(hgeLoader_GetErrorCount(loader), 2);
    assert_contains(hgeLoader_GetError(loader, 0), "(loaded for game.res:3:1)");
    assert_contains(hgeLoader_GetError(loader, 1),
                    "game.res:6:25: error: the file of Music 'tune'");
    assert_false(hgeResourceManager_Precache(manager, 1));
    assert_int_equal(logged_count(), 2);
    hgeResourceManager_Destroy(manager);
    hgeLoader_Destroy(loader);
}

// A load of the game's own: it makes an image, and has that made into a texture.
typedef struct Painting {
    atomic_bool may_end;
    atomic_int calls;
    hgeImage *image;
    hgeTexture texture;
    int finished_in_frame, destroyed;
    hgeLoader *doomed;
} Painting;

static bool paint(void *user)
{
    Painting *painting = user;
    atomic_fetch_add(&painting->calls, 1);
    if (!atomic_load(&painting->may_end))
        return false;
    painting->image = hgeImage_Create(3, 2);
    return true;
}

static void add_texture(void *user, hgeLoader *loader)
{
    Painting *painting = user;
    hgeTexture_FromImageLater(loader, painting->image, NULL, &painting->texture);
    painting->image = NULL;
}

static bool finish_painting(void *user)
{
    Painting *painting = user;
    painting->finished_in_frame = (int)hgeTimer_GetFrame() + 1;
    hgeLoader_Destroy(painting->doomed);
    return hgeTexture_GetWidth(painting->texture) == 3;
}

static void destroy_painting(void *user)
{
    Painting *painting = user;
    hgeImage_Destroy(painting->image);
    painting->destroyed++;
}

static const hgeLoadSteps painting_steps = {paint, add_texture, NULL, finish_painting,
                                            destroy_painting};

TEST(a_games_own_load_has_parts_and_may_destroy_its_loader)
{
    start_live();
    hgeLoader *loader = hgeLoader_Create();
    Painting first = {.doomed = loader}, endless = {0};
    assert_true(hgeLoader_Add(loader, "first", &painting_steps, &first) &&
                hgeLoader_Add(loader, "endless", &painting_steps, &endless));
    WAIT_UNTIL(atomic_load(&first.calls) > 1);
    assert_exactly(hgeLoader_GetProgress(loader), 0);
    atomic_store(&first.may_end, true);
    WAIT_UNTIL(first.destroyed && endless.destroyed);
    assert_true(first.finished_in_frame && hgeTexture_IsValid(first.texture));
    assert_true(!endless.finished_in_frame && first.destroyed == 1 && endless.destroyed == 1);
    assert_quiet();
    assert_false(hgeLoader_Add(NULL, "lost", &painting_steps, &endless));
    assert_int_equal(endless.destroyed, 2);
}

// Three loads, which are let go in these frames. Gives the frames in which they finish.
static void run_paintings(const int release[3], int frames, int finished[3])
{
    hgeLoader *loader = hgeLoader_Create();
    Painting paintings[3] = {0};
    for (int i = 0; i < 3; i++)
        hgeLoader_Add(loader, "painting", &painting_steps, &paintings[i]);
    while (!hgeLoader_IsDone(loader) && hgeTimer_GetFrame() < frames) {
        for (int i = 0; i < 3; i++)
            atomic_store(&paintings[i].may_end, hgeTimer_GetFrame() >= release[i]);
        wait_a_frame(time(NULL));
    }
    hgeSystem_Shutdown();
    hgeLoader_Destroy(loader);
    for (int i = 0; i < 3; i++)
        finished[i] = paintings[i].finished_in_frame;
}

TEST(a_replay_finishes_each_load_in_the_frame_that_was_recorded)
{
    static const int slowly[3] = {9, 9, 25}, at_once[3] = {0};
    for (int frames = 5; frames < 10000; frames *= 1000) { // the first ends before any load
        int recorded[3], replayed[3];
        start_live();
        hgeSystem_Record("run.txt");
        run_paintings(slowly, frames, recorded);
        assert_true(frames == 5 ? !recorded[0] : recorded[0] > 9 && recorded[2] > 25);
        start(16, 16);
        assert_true(hgeSystem_Replay("run.txt"));
        run_paintings(at_once, frames, replayed);
        assert_memory_equal(recorded, replayed, sizeof recorded);
    }
}

TEST(a_replay_waits_for_loads_and_any_other_scripted_run_finishes_one_a_frame)
{
    static const char *const replays[] = {"1 loaded 2\n4 loaded 9", "9 end", ""};
    static const int expected[][3] = {{1, 1, 4}, {1, 2, 3}, {1, 2, 3}}, at_once[3] = {0};
    for (int i = 0; i < COUNT(replays); i++) {
        write_text("run.txt", replays[i]);
        if (*replays[i])
            start_live();
        else
            start(16, 16);
        assert_true(hgeSystem_Replay(*replays[i] ? "run.txt" : NULL));
        int finished[3];
        run_paintings(at_once, 100, finished);
        assert_memory_equal(finished, expected[i], sizeof finished);
    }
}

static const char *keep_path(const char *filename, void *user)
{
    (void)filename, (void)user;
    note_thread();
    return NULL;
}

TEST(a_path_function_is_called_only_on_the_main_thread)
{
    write_files();
    start_live();
    begin_noting_threads();
    hgeResource_SetPathFunc(keep_path, NULL);
    Results results;
    hgeLoader *loader = queue_all(&results);
    WAIT_UNTIL(hgeLoader_IsDone(loader));
    hgeResource_SetPathFunc(NULL, NULL);
    assert_true(calls_on_main >= IMAGES && !calls_off_main);
    assert_all_loaded(&results);
    free_results(&results);
    hgeLoader_Destroy(loader);
}

TEST(what_was_loaded_later_follows_live_reload)
{
    write_files();
    hgeResource_EnableReload(true);
    start_live();
    Results results;
    hgeLoader *loader = queue_all(&results);
    assert_true(hgeLoader_Wait(loader));
    assert_true(hgeImage_Save(&(hgeImage){1, 1, (uint32_t[]){0}}, "0.png"));
    write_tone("a.wav", 440, 1);
    write_text("a.fnt", "[HGEFONT]\nBitmap=1.png\nChar=\"A\",0,0,9,8,0,0\n");
    WAIT_UNTIL(hgeTexture_GetWidth(results.textures[0]) == 1 &&
               hgeChannel_GetLength(hgeEffect_Play(results.effect)) == 1 &&
               hgeChannel_GetLength((hgeChannel){results.stream.id}) == 1 &&
               hgeFont_GetStringWidth(results.fonts[0], "A", false) == 9);
    free_results(&results);
    hgeLoader_Destroy(loader);
}

// clang-format off
RUN_TESTS(
    CASE(every_kind_loads_in_order_and_only_between_frames),
    CASE(a_pack_serves_all_threads_and_what_is_queued_outlasts_it),
    CASE(a_failed_load_is_reported_once_and_the_others_go_on),
    CASE(cancelling_or_shutting_down_at_any_moment_writes_nothing_more),
    CASE(a_group_loads_with_what_it_needs_and_purges_as_usual),
    CASE(a_group_may_be_used_purged_or_destroyed_while_it_loads),
    CASE(a_groups_errors_point_at_its_script),
    CASE(a_games_own_load_has_parts_and_may_destroy_its_loader),
    CASE(a_replay_finishes_each_load_in_the_frame_that_was_recorded),
    CASE(a_replay_waits_for_loads_and_any_other_scripted_run_finishes_one_a_frame),
    CASE(a_path_function_is_called_only_on_the_main_thread),
    CASE(what_was_loaded_later_follows_live_reload))
