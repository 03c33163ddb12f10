// Input, as replays bring it, and recordings.
#include "replaying.h"

#include <locale.h>

// Without the padding after the last field.
#define EVENT_BYTES (offsetof(hgeInputEvent, y) + sizeof(float))

static void next_frame(void)
{
    assert_true(hgeSystem_NextFrame());
}

TEST(a_key_has_an_edge_for_one_frame_and_is_held_until_released)
{
    start_replay("2 down SPACE\n3 repeat SPACE\n4 up SPACE");
    static const bool expected[5][3] = {{0, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    for (int frame = 0; frame < 5; frame++) {
        next_frame();
        assert_int_equal(hgeInput_KeyDown(HGEK_SPACE), expected[frame][0]);
        assert_int_equal(hgeInput_GetKeyState(HGEK_SPACE), expected[frame][1]);
        assert_int_equal(hgeInput_KeyUp(HGEK_SPACE), expected[frame][2]);
        assert_int_equal(hgeInput_GetKey(), expected[frame][1] ? HGEK_SPACE : 0);
    }
    assert_false(hgeSystem_IsReplaying());
    assert_false(hgeInput_KeyDown(-1) || hgeInput_KeyUp(256) || hgeInput_GetKeyState(1 << 30));
}

TEST(a_press_and_release_within_a_frame_is_not_lost)
{
    start_replay("1 down LBUTTON\n1 up LBUTTON");
    next_frame();
    assert_true(hgeInput_KeyDown(HGEK_LBUTTON) && hgeInput_KeyUp(HGEK_LBUTTON));
    assert_false(hgeInput_GetKeyState(HGEK_LBUTTON));
}

TEST(events_come_in_order_with_their_flags_and_place)
{
    start_replay(
        "1 move 10.5 20\n1 down SHIFT\n1 down A\n1 text \"Aé\\\"\"\n1 wheel -2\n1 wheel 5\n1 "
        "repeat RBUTTON\n2 end");
    static const hgeInputEvent expected[] = {
        {.type = HGE_INPUT_MOUSEMOVE},
        {.type = HGE_INPUT_KEYDOWN, .key = HGEK_SHIFT, .flags = HGE_INPUT_SHIFT},
        {.type = HGE_INPUT_KEYDOWN, .key = HGEK_A, .flags = HGE_INPUT_SHIFT, .chr = 'A'},
        {.type = HGE_INPUT_TEXT, .flags = HGE_INPUT_SHIFT, .chr = 'A'},
        {.type = HGE_INPUT_TEXT, .flags = HGE_INPUT_SHIFT, .chr = 0xE9},
        {.type = HGE_INPUT_TEXT, .flags = HGE_INPUT_SHIFT, .chr = '"'},
        {.type = HGE_INPUT_MOUSEWHEEL, .flags = HGE_INPUT_SHIFT, .wheel = -2},
        {.type = HGE_INPUT_MOUSEWHEEL, .flags = HGE_INPUT_SHIFT, .wheel = 5},
        {.type = HGE_INPUT_MBUTTONDOWN,
         .key = HGEK_RBUTTON,
         .flags = HGE_INPUT_SHIFT | HGE_INPUT_REPEAT},
    };
    next_frame();
    hgeInputEvent event;
    for (int i = 0; i < COUNT(expected); i++) {
        hgeInputEvent wanted = expected[i];
        wanted.x = 10.5f;
        wanted.y = 20;
        assert_true(hgeInput_GetEvent(&event));
        assert_memory_equal(&event, &wanted, EVENT_BYTES);
    }
    assert_false(hgeInput_GetEvent(&event));
    assert_string_equal(hgeInput_GetText(), "Aé\"");
    assert_int_equal(hgeInput_GetMouseWheel(), 3);
    next_frame();
    assert_string_equal(hgeInput_GetText(), "");
    assert_int_equal(hgeInput_GetMouseWheel(), 0);
}

TEST(the_mouse_stays_within_the_screen)
{
    start_replay("1 move 500 -3\n2 move 5 5\n3 leave");
    float x, y;
    next_frame();
    hgeInput_GetMousePos(&x, &y);
    assert_true(x == 99 && y == 0 && !hgeInput_IsMouseOver());
    next_frame();
    assert_true(hgeInput_IsMouseOver());
    next_frame();
    assert_false(hgeInput_IsMouseOver());
    hgeInput_SetMousePos(NAN, 30);
    hgeInput_GetMousePos(&x, &y);
    assert_true(x == 0 && y == 30);
}

static void note_focus(bool focused, void *last)
{
    *(bool *)last = focused;
}

TEST(losing_the_focus_releases_held_keys)
{
    bool focused = true;
    hgeSystem_SetFocusFunc(note_focus, &focused);
    start_replay("1 down W\n1 down LBUTTON\n2 blur\n3 focus");
    next_frame();
    next_frame();
    assert_false(focused || hgeInput_GetKeyState(HGEK_W) || hgeInput_GetKeyState(HGEK_LBUTTON));
    assert_true(hgeInput_KeyUp(HGEK_W));
    next_frame();
    assert_true(focused);
}

static bool allow_the_second(void *times)
{
    return ++*(int *)times == 2;
}

TEST(closing_can_be_vetoed)
{
    int times = 0;
    hgeSystem_SetCloseFunc(allow_the_second, &times);
    start_replay("2 close\n5 close");
    while (hgeSystem_NextFrame())
        continue;
    assert_int_equal(hgeTimer_GetFrame(), 4);
}

TEST(a_typed_replay_may_be_untidy)
{
    start_replay(
        "\xEF\xBB\xBF# jump\r\n\r\n  3\tUP space ; later\r\n1 Down HGEK_SPACE\r\n2 step .25");
    next_frame();
    assert_true(hgeInput_KeyDown(HGEK_SPACE));
    next_frame();
    next_frame();
    assert_true(hgeInput_KeyUp(HGEK_SPACE));
    assert_exactly(hgeTimer_GetDelta(), 0.25);
    next_frame();
    assert_exactly(hgeTimer_GetDelta(), 1.0f / 60);
}

TEST(every_bad_line_of_a_replay_is_named)
{
    write_text(
        "run.txt",
        "1 down SPACE\n2 down SPAEC\nthree up A\n4 jump\n5 move 1\n6 step 0\n7 up A A\n8 text \"a");
    setenv("HGE_REPLAY", "run.txt", 1);
    assert_false(hgeSystem_Initiate(&(hgeConfig){.headless = true}));
    assert_logged("run.txt:2:8: error: expected a key such as SPACE, A or LBUTTON, not 'SPAEC'");
    assert_logged("run.txt:3:1: error: expected a frame number, not 'three'");
    assert_logged("run.txt:5:9: error: expected the mouse's y before the end of the line");
    assert_int_equal(logged_count(), 7);
}

// Everything that a game can see in some frames.
static uint32_t digest(int frames)
{
    uint32_t sum = (uint32_t)hgeRandom_Int(0, 1 << 30);
    for (int frame = 0; frame < frames && hgeSystem_NextFrame(); frame++) {
        for (hgeInputEvent event; hgeInput_GetEvent(&event);) {
            for (size_t i = 0; i < EVENT_BYTES; i++)
                sum = sum * 31 + ((const uint8_t *)&event)[i];
        }
        sum = sum * 31 + hgeRandom_Make(0).state + (uint32_t)(hgeTimer_GetDelta() * 1e9f) +
              hgeInput_IsMouseOver();
        sum = sum * 31 + hgeInput_GetPhysicalKeyState(HGEK_W) + (uint8_t)*hgePad_GetName(2) +
              (uint8_t)*hgePad_GetButtonName(2, HGE_PAD_EAST) * hgePad_ButtonDown(2, HGE_PAD_EAST) +
              (uint32_t)(hgePad_GetButtonValue(2, HGE_PAD_LSTICK_LEFT) * 1e6f);
    }
    hgeSystem_Shutdown();
    return sum;
}

static void write_random_replay(hgeRandom *random)
{
    static const char *const lines[] = {"down A",
                                        "up A",
                                        "down SHIFT",
                                        "up SHIFT",
                                        "repeat 1 1103",
                                        "blur",
                                        "focus",
                                        "wheel -1",
                                        "locks 8",
                                        "down LBUTTON",
                                        "leave",
                                        "down Z at W 122",
                                        "up Z at W",
                                        "down PAD_EAST on 2",
                                        "axis LEFT_X -.7 on 2",
                                        "unplug on 2",
                                        "plug \"é\" nintendo on 2",
                                        "text \"я\\\\;#\\\"\""};
    FILE *file = fopen("typed.txt", "w");
    fprintf(file, "0 seed %d\n30 end\n", hgeRandom_NextInt(random, -99999, 99999));
    for (int i = 0; i < 60; i++) {
        int frame = hgeRandom_NextInt(random, 1, 30),
            number = hgeRandom_NextInt(random, 1001, 99999);
        fprintf(file, "%d %s\n", frame, lines[number % COUNT(lines)]);
        fprintf(file, i % 2 ? "%d step 0.%06d\n" : "%d move 7.%d 1e1\n", frame, number);
    }
    fclose(file);
}

TEST(a_recording_replays_the_same_even_where_the_decimal_mark_is_a_comma)
{
    hgeRandom random = hgeRandom_Make(8);
    for (int round = 0; round < 20; round++) {
        assert_non_null(setlocale(LC_ALL, round % 2 ? "C" : "de_DE.UTF-8"));
        write_random_replay(&random);
        setenv("HGE_REPLAY", "typed.txt", 1);
        setenv("HGE_RECORD", "recorded.txt", 1);
        start(100, 80);
        uint32_t first = digest(30);
        assert_null(strchr(read_text("recorded.txt"), ','));
        setenv("HGE_REPLAY", "recorded.txt", 1);
        unsetenv("HGE_RECORD");
        start(100, 80);
        assert_int_equal(digest(30), first);
    }
    assert_quiet();
}

static void assert_clipboard(const char *expected)
{
    char *text = hgeSystem_GetClipboard();
    assert_string_equal(text, expected);
    hgeResource_Free(text);
}

TEST(what_was_pasted_is_recorded)
{
    const char *pasted = "two\r\n\"lines\"\tя\\n";
    start(8, 8);
    for (int replaying = 0; replaying < 2; replaying++) {
        hgeSystem_SetClipboard(replaying ? "something else" : pasted);
        assert_true((replaying ? hgeSystem_Replay : hgeSystem_Record)("run.txt"));
        next_frame();
        assert_clipboard(pasted);
        hgeSystem_SetClipboard("copied");
        assert_clipboard("copied");
        assert_true(hgeSystem_Record(NULL));
    }
    assert_contains(read_text("run.txt"), "\n1 clipboard \"two\\x0D\\n");
    assert_null(strstr(read_text("run.txt"), "copied"));
}

TEST(a_recording_has_a_version_and_a_later_one_is_refused)
{
    start(8, 8);
    assert_true(hgeSystem_Record("run.txt") && hgeSystem_Record(NULL));
    assert_memory_equal(read_text("run.txt"), "version 2\n", 10);
    write_text("run.txt", "version 3\n1 teleport\n");
    assert_false(hgeSystem_Replay("run.txt"));
    assert_logged("run.txt:1:9: error: this replay is of version 3, and this hge reads up to 2");
    assert_int_equal(logged_count(), 1);
}

TEST(a_recording_that_cannot_be_written_fails)
{
    start(4, 4);
    assert_false(hgeSystem_Record("absent/run.txt"));
#ifndef _WIN32
    assert_false(hgeSystem_Record("/dev/full"));
    assert_logged("No space left");
#endif
}

TEST(damaged_replays_are_played_or_refused_with_a_reason)
{
    hgeRandom random = hgeRandom_Make(2);
    start(8, 8);
    for (int round = 0; round < 500; round++) {
        char text[] = "0 seed 4\n1 down A 97\n1 text \"é\"\n2 move 1.5 2\n2 step 0.02\n3 wheel 1\n"
                      "file \"a/b\" \"\\x00\\n\"\nversion 1\n1 plug \"\\x41\" on 2\n2 axis LEFT_X "
                      "1 on 8\n2 up Z at W\n";
        write_file("run.txt", text, mutate(&random, text, sizeof text - 1));
        forget_logged();
        if (!hgeSystem_Replay("run.txt"))
            assert_logged("run.txt:");
        for (int frame = 0; frame < 3; frame++)
            next_frame();
    }
}

// clang-format off
RUN_TESTS(
    CASE(a_key_has_an_edge_for_one_frame_and_is_held_until_released),
    CASE(a_press_and_release_within_a_frame_is_not_lost),
    CASE(events_come_in_order_with_their_flags_and_place),
    CASE(the_mouse_stays_within_the_screen),
    CASE(losing_the_focus_releases_held_keys),
    CASE(closing_can_be_vetoed),
    CASE(a_typed_replay_may_be_untidy),
    CASE(every_bad_line_of_a_replay_is_named),
    CASE(a_recording_replays_the_same_even_where_the_decimal_mark_is_a_comma),
    CASE(what_was_pasted_is_recorded),
    CASE(a_recording_has_a_version_and_a_later_one_is_refused),
    CASE(a_recording_that_cannot_be_written_fails),
    CASE(damaged_replays_are_played_or_refused_with_a_reason))
