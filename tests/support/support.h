// What the unit tests share. Each runs in an empty folder of its own, which is also the resource
// folder, with diagnostics collected instead of printed.
#pragma once

#ifdef __cplusplus
#include <hge.h>
#else
#include <hge/helpers.h>
#include <hge/hge.h>
#endif

#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include "wine.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

#include <cmocka.h>

#ifdef __clang_analyzer__ // which cannot know that a failed assertion does not return
#undef assert_non_null
#undef assert_true
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#define assert_true(condition) ((condition) ? (void)0 : abort())
#endif

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test_setup_teardown(name, enter_sandbox, leave_sandbox)

// A test program's main(), given its CASEs.
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        if (getenv("SKIP_TESTS"))                                                                  \
            cmocka_set_skip_filter(getenv("SKIP_TESTS"));                                          \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

int enter_sandbox(void **state);
int leave_sandbox(void **state);

// These make the folders on the way too.
void write_file(const char *path, const void *data, size_t size);
void write_text(const char *path, const char *text);

// Lasts until the next call. NULL if there is no such file.
const char *read_text(const char *path);

// Every diagnostic so far, a line each.
const char *logged(void);
int logged_count(void);
void forget_logged(void);

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" is not in:\n%s", part, text);                                         \
    } while (0)
#define assert_logged(part) assert_contains(logged(), part)
#define assert_quiet() assert_string_equal(logged(), "")

// Unlike assert_float_equal(), this fails on NaN.
#define assert_near(value, expected, margin)                                                       \
    do {                                                                                           \
        double actual = (value);                                                                   \
        if (!(fabs(actual - (expected)) <= (margin)))                                              \
            fail_msg("%s is %.9g, not %.9g", #value, actual, (double)(expected));                  \
    } while (0)
#define assert_exactly(value, expected) assert_near(value, expected, 0)

// Runs frames until something that takes real time has happened.
void wait_a_frame(time_t since);
#define WAIT_UNTIL(condition)                                                                      \
    for (time_t since = time(NULL); !(condition);)                                                 \
    wait_a_frame(since)

// Begins a scene on a black screen.
void begin(void);

uint32_t pixel_at(int x, int y);
int channel_difference(uint32_t a, uint32_t b);

// How many pixels of the screen are not black.
int lit_pixels(void);

// Renderers round differently, by up to 1.
#define assert_pixel(x, y, expected)                                                               \
    do {                                                                                           \
        uint32_t actual = pixel_at(x, y);                                                          \
        if (channel_difference(actual, expected) > 1)                                              \
            fail_msg("pixel (%d, %d) is %08X, not %08X", x, y, actual, (uint32_t)(expected));      \
    } while (0)

void draw_box(float x, float y, float width, float height, uint32_t color);

#ifndef __cplusplus

// Initiates without a window, on the renderer that HGE_RENDERER names.
void start(int width, int height);
void start_with(hgeConfig config);

// An upright quad that shows the whole texture.
hgeQuad box(float x, float y, float width, float height, uint32_t color, hgeTexture texture,
            int blend);
hgeTexture texture_of(int width, int height, const uint32_t *pixels);

// Changes, drops or repeats some bytes of `data`, which has room for `size`. Gives the new size.
size_t mutate(hgeRandom *random, void *data, size_t size);

#else
}
#endif
