// Starting and stopping, the loop, the clock, random numbers and the log.
#include "support.h"

#include <limits.h>
#include <pthread.h>

static bool count_frame(void *frames)
{
    begin();
    hgeGfx_Clear(0xFF000000 | (uint32_t)++ * (int *)frames);
    hgeGfx_EndScene();
    return *(int *)frames == 100;
}

static void call_everything(hgeTexture texture)
{
    assert_false(hgeGfx_BeginScene(HGE_SCREEN));
    hgeGfx_Clear(0);
    hgeGfx_SetClipping(0, 0, 1, 1);
    hgeGfx_SetClipping(0, 0, 0, 0);
    draw_box(0, 0, 1, 1, 0xFFFFFFFF);
    hgeGfx_FinishBatch(1);
    hgeGfx_EndScene();
    assert_false(hgeTexture_Create(1, 1).id);
    assert_false(hgeTarget_Create(1, 1, NULL).id);
    assert_null(hgeTexture_Lock(texture, false));
    hgeTexture_Unlock(texture);
    hgeTexture_Free(texture);
    hgeInput_SetMousePos(1, 1);
    assert_false(hgeInput_KeyDown(HGEK_A));
    assert_string_equal(hgeInput_GetText(), "");
    hgeSystem_SetTitle("title");
    hgeSystem_SetFPS(30);
    hgeSystem_ShowCursor(false);
    assert_false(hgeSystem_SetFullscreen(true, 0));
    assert_false(hgeSystem_Snapshot("shot.png"));
    assert_false(hgeSystem_Record("run.txt"));
    assert_false(hgeSystem_NextFrame());
    assert_false(hgeSystem_Start(count_frame, NULL));
    assert_contains(hgeSystem_GetErrorMessage(), "needs hgeSystem_Initiate()");
    hgeSystem_Shutdown();
}

TEST(calls_before_initiate_and_after_shutdown_are_harmless)
{
    call_everything(HGE_NO_TEXTURE);
    start(8, 8);
    hgeTexture texture = hgeTexture_Create(2, 2);
    hgeFont *font = hgeFont_CreateBuiltIn(8);
    begin();
    hgeFont_Render(font, 0, 0, 0, "unfinished");
    hgeSystem_Shutdown();
    call_everything(texture);
    hgeFont_Render(font, 0, 0, 0, "late");

    start(8, 8);
    assert_true(hgeTexture_Create(2, 2).id);
    assert_false(hgeTexture_IsValid(texture));
    begin();
    hgeFont_Render(font, 0, 0, 0, "W");
    assert_true(lit_pixels() > 0);
    hgeSystem_Shutdown();
    hgeFont_Destroy(font);
}

TEST(the_loop_ends_when_told_and_can_start_again)
{
    start(4, 4);
    int frames = 0;
    assert_true(hgeSystem_Start(count_frame, &frames));
    frames = 80;
    assert_true(hgeSystem_Start(count_frame, &frames));
    assert_int_equal(hgeTimer_GetFrame(), 120);
    assert_exactly(hgeTimer_GetDelta(), 1.0f / 60);
    assert_near(hgeTimer_GetTime(), 2, 1e-6);
    assert_int_equal(hgeTimer_GetFPS(), 60);
    assert_false(hgeSystem_Start(NULL, NULL));
}

static bool shut_down(void *user)
{
    assert_false(hgeSystem_Start(shut_down, user));
    hgeSystem_Shutdown();
    return false;
}

TEST(a_frame_may_shut_down_but_not_start_another_loop)
{
    start(4, 4);
    assert_true(hgeSystem_Start(shut_down, NULL));
    assert_logged("already running");
}

TEST(hge_frames_and_hge_snapshot_keep_the_last_frame)
{
    static const char *const names[][2] = {{"last.png", "\x89PNG"}, {"last.BMP", "BM"}};
    for (int i = 0; i < COUNT(names); i++) {
        setenv("HGE_FRAMES", "7", 1);
        setenv("HGE_SNAPSHOT", names[i][0], 1);
        start(5, 3);
        int frames = 0;
        hgeSystem_Start(count_frame, &frames);
        hgeSystem_Shutdown();
        assert_int_equal(frames, 7);
        assert_memory_equal(read_text(names[i][0]), names[i][1], strlen(names[i][1]));
        hgeImage *image = hgeImage_Load(names[i][0]);
        assert_int_equal(image->width, 5);
        assert_int_equal(image->pixels[14], 0xFF000007);
        hgeImage_Destroy(image);
    }
}

TEST(a_snapshot_that_cannot_be_written_says_why)
{
    start(4, 4);
    assert_false(hgeSystem_Snapshot("absent/shot.png"));
    assert_logged("absent/shot.png: error: cannot write the file: No such file or directory");
}

TEST(nothing_is_drawn_on_the_screen_before_hge_draw_from)
{
    setenv("HGE_DRAW_FROM", "3", 1);
    start(8, 1);
    unsetenv("HGE_DRAW_FROM");
    for (int frame = 1; frame <= 4; frame++) {
        hgeSystem_NextFrame();
        hgeGfx_BeginScene(HGE_SCREEN);
        draw_box((float)frame, 0, 1, 1, 0xFFFFFFFF);
        hgeGfx_EndScene();
    }
    assert_int_equal(lit_pixels(), 2);
    assert_pixel(3, 0, 0xFFFFFFFF);
}

TEST(a_bad_variable_fails_initiate_by_name)
{
    static const char *const cases[][2] = {{"HGE_FRAMES", "ten"},     {"HGE_FRAMES", "-1"},
                                           {"HGE_THREADS", "0"},      {"HGE_SIMD", "mmx"},
                                           {"HGE_RENDERER", "metal"}, {"HGE_HEADLESS", "maybe"}};
    for (int i = 0; i < COUNT(cases); i++) {
        setenv(cases[i][0], cases[i][1], 1);
        assert_false(hgeSystem_Initiate(&(hgeConfig){.headless = true}));
        assert_contains(hgeSystem_GetErrorMessage(), cases[i][0]);
        assert_contains(hgeSystem_GetErrorMessage(), cases[i][1]);
        unsetenv(cases[i][0]);
    }
    assert_false(hgeSystem_Initiate(&(hgeConfig){.headless = true, .width = 20000}));
    assert_contains(hgeSystem_GetErrorMessage(), "16384");
    start(4, 4);
    assert_false(hgeSystem_Initiate(NULL));
    assert_true(hgeSystem_IsInitiated());
}

TEST(random_numbers_follow_hges_sequence)
{
    const uint32_t first = 214013u * 12345 + 2531011, second = 214013 * first + 2531011;
    hgeRandom_Seed(12345);
    assert_int_equal(hgeRandom_Int(10, 1009), 10 + (first ^ first >> 15) % 1000);
    assert_near(hgeRandom_Float(-1, 1), (second >> 16) / 65535.0 * 2 - 1, 1e-6);
    hgeRandom own = hgeRandom_Make(9);
    for (int i = 0; i < 1000; i++) {
        assert_in_range(hgeRandom_NextInt(&own, 3, -3) + 3, 0, 6);
        hgeRandom_NextInt(&own, INT_MIN, INT_MAX);
    }
    assert_int_equal(hgeRandom_GetShared()->state, second);
}

TEST(a_headless_run_seeds_with_1_where_the_clock_would)
{
    start(4, 4);
    assert_int_equal(hgeRandom_GetShared()->state, 1);
    hgeSystem_NextFrame();
    assert_int_equal(hgeRandom_Make(0).state, 1);
}

TEST(the_log_has_messages_of_any_length_and_errors)
{
    write_text("game.log", "from the last run");
    char *path = hgeResource_MakePath("game.log");
    assert_true(hgeSystem_SetLogFile(path));
    hgeResource_Free(path);
    hgeSystem_Log("%s and %05000d", "%n", 7);
    hgeResource_Load("%s%n.png", NULL);
    assert_memory_equal(read_text("game.log"), "%n and 000", 10);
    assert_contains(read_text("game.log"), "007\n%s%n.png: error: no such file");
}

static void *fail_elsewhere(void *token)
{
    hgeImage_Create(0, 0);
    return strstr(hgeSystem_GetErrorMessage(), "0x0") ? token : NULL;
}

TEST(each_thread_has_its_own_error_message)
{
    hgeResource_Load("mine.txt", NULL);
    pthread_t thread;
    void *saw_its_own = NULL;
    pthread_create(&thread, NULL, fail_elsewhere, &saw_its_own);
    pthread_join(thread, &saw_its_own);
    assert_non_null(saw_its_own);
    assert_contains(hgeSystem_GetErrorMessage(), "mine.txt");
}

// clang-format off
RUN_TESTS(
    CASE(calls_before_initiate_and_after_shutdown_are_harmless),
    CASE(the_loop_ends_when_told_and_can_start_again),
    CASE(a_frame_may_shut_down_but_not_start_another_loop),
    CASE(hge_frames_and_hge_snapshot_keep_the_last_frame),
    CASE(a_snapshot_that_cannot_be_written_says_why),
    CASE(nothing_is_drawn_on_the_screen_before_hge_draw_from), CASE(a_bad_variable_fails_initiate_by_name),
    CASE(random_numbers_follow_hges_sequence),
    CASE(a_headless_run_seeds_with_1_where_the_clock_would),
    CASE(the_log_has_messages_of_any_length_and_errors),
    CASE(each_thread_has_its_own_error_message))
