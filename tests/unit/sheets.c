// Aseprite's sheets, and animations made of clips.
#include "json_support.h"

// Frame n is the one pixel at x = n, which lies at (1, 2) of a 4x4 canvas.
#define FRAME(x, milliseconds)                                                                     \
    "{'frame':{'x':" #x                                                                            \
    ",'y':0,'w':1,'h':1},'trimmed':true,'spriteSourceSize':{'x':1,'y':2,'w':1,'h':1},"             \
    "'sourceSize':{'w':4,'h':4},'duration':" #milliseconds "}"
#define ARRAY "[" FRAME(0, 125) "," FRAME(1, 500) "," FRAME(2, 125) "," FRAME(0, 125) "]"
#define HASH                                                                                       \
    "{'z':" FRAME(0, 125) ",'10':" FRAME(1, 500) ",'2':" FRAME(2, 125) ",'a':" FRAME(0, 125) "}"
#define SORTED                                                                                     \
    "{'a2 10.ase':" FRAME(2, 125) ",'a2 11.ase':" FRAME(0, 125) ",'a2 8.ase':" FRAME(              \
        0, 125) ",'a2 9.ase':" FRAME(1, 500) "}"
#define SHEET(frames, meta) "{'frames':" frames ",\n'meta':{'image':'C:\\\\art\\\\s.png'" meta "}}"
#define TAG(fields) ",'frameTags':[{'name':'walk','from':1,'to':3" fields "}]"

static uint32_t colours[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF};

static hgeAseprite *sheet_from(const char *text)
{
    if (!hgeSystem_IsInitiated())
        start(8, 8);
    assert_true(hgeImage_Save(&(hgeImage){3, 1, colours}, "s.png"));
    write_json("s.json", text);
    return hgeAseprite_Create("s.json");
}

// The sheet's frame at each eighth of a second.
static const char *played(hgeAnimation *animation)
{
    static char frames[17];
    hgeAnimation_Update(animation, 0);
    for (int i = 0; i < 16; i++) {
        frames[i] = (char)('0' + hgeAnimation_GetSheetFrame(animation));
        hgeAnimation_Update(animation, 0.125f);
    }
    return frames;
}

TEST(tags_play_in_their_directions_with_each_frames_duration)
{
    static const char *const cases[][2] = {
        {SHEET(ARRAY, TAG("")), "1111231111231111"},
        {SHEET(SORTED, TAG(",'direction':'reverse'")), "3211113211113211"},
        {SHEET(HASH, TAG(",'direction':'pingpong'")), "1111232111123211"},
        {SHEET(ARRAY, TAG(",'direction':'pingpong_reverse'")), "3211112321111232"},
        {SHEET(ARRAY, TAG(",'repeat':'2'")), "1111231111233333"},
        {SHEET(ARRAY, TAG(",'direction':'pingpong','repeat':'2'")), "1111232111111111"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        hgeAseprite *sheet = sheet_from(cases[i][0]);
        hgeAnimation walk = hgeAnimation_FromClip(hgeAseprite_GetClip(sheet, "walk"));
        assert_string_equal(played(&walk), cases[i][1]);
        assert_int_equal(hgeAnimation_IsPlaying(&walk), i < 4);
        hgeAseprite_Destroy(sheet);
    }
    assert_quiet();
}

TEST(a_clip_takes_speeds_modes_and_long_steps)
{
    hgeAseprite *sheet = sheet_from(SHEET(ARRAY, TAG("")));
    hgeAnimation all = hgeAnimation_FromClip(hgeAseprite_GetClip(sheet, NULL));
    hgeAnimation_SetSpeed(&all, 0.5f);
    hgeAnimation_SetMode(&all, HGE_ANIMATION_REVERSE);
    assert_string_equal(played(&all), "3322111111110033");
    hgeAnimation_Update(&all, 1.75f * 100000);
    hgeAnimation_SetClip(&all, hgeAseprite_GetClip(sheet, NULL));
    assert_int_equal(hgeAnimation_GetSheetFrame(&all), 2);
    hgeAseprite_Destroy(sheet);
}

TEST(trimmed_frames_are_drawn_and_flipped_on_their_whole_canvas)
{
    hgeAseprite *sheet = sheet_from(SHEET(HASH, ""));
    for (int frame = 0; frame < 4; frame++) {
        hgeSprite sprite = hgeAseprite_GetSprite(sheet, frame);
        hgeSprite_SetFlip(&sprite, frame % 2, false, false);
        begin();
        hgeSprite_Render(&sprite, 0, 0);
        hgeGfx_EndScene();
        assert_pixel(1 + frame % 2, 2, colours[frame % 3]);
        assert_int_equal(lit_pixels(), 1);
    }
    assert_exactly(hgeAseprite_GetSprite(sheet, 3).tx, hgeAseprite_GetSprite(sheet, 0).tx);
    assert_exactly(hgeAseprite_GetSprite(sheet, 4).width, 0);
    hgeAseprite_Destroy(sheet);
}

TEST(a_slice_holds_until_its_next_key)
{
    hgeAseprite *sheet =
        sheet_from(SHEET(ARRAY, ",'slices':[{'name':'hit','data':'sharp','keys':["
                                "{'frame':1,'bounds':{'x':-1,'y':2,'w':6,'h':4},'center':{'x':1,'y'"
                                ":1,'w':4,'h':2},'pivot':{'x':3,'y':4}},"
                                "{'frame':3,'bounds':{'x':0,'y':0,'w':0,'h':0}}]}]"));
    hgeAsepriteSlice slice;
    assert_true(hgeAseprite_GetSlice(sheet, "hit", 2, &slice));
    assert_true(slice.bounds.x2 == 5 && slice.center.y1 == 3 && slice.pivot.x == 2 &&
                slice.pivot.y == 6);
    assert_string_equal(slice.data, "sharp");
    assert_false(hgeAseprite_GetSlice(sheet, "hit", 0, NULL) ||
                 hgeAseprite_GetSlice(sheet, "hit", 3, NULL));
    hgeAseprite_Destroy(sheet);
}

TEST(mistakes_are_named)
{
    assert_null(sheet_from(SHEET("[" FRAME(3, 1) "]", "")));
    assert_logged("s.json:1:13: error: this frame reaches outside the image of 3x1");
    hgeAseprite_Destroy(sheet_from(SHEET("[" FRAME(0, 1) "," FRAME(0, 1) "]", TAG(""))));
    assert_logged("warning: the frames' names do not tell which frames the tags mean");
    assert_null(sheet_from("{'name':'other'}"));
    assert_logged("this is not a sheet from Aseprite");
    hgeAseprite *sheet = sheet_from(SHEET(ARRAY, TAG("")));
    assert_null(hgeAseprite_GetClip(sheet, "wlak"));
    assert_logged("the sheet has no tag 'wlak'; did you mean 'walk'?");
    hgeAseprite_Destroy(sheet);
}

TEST(a_playing_animation_follows_a_saved_sheet)
{
    hgeResource_EnableReload(true);
    hgeAseprite *sheet = sheet_from(SHEET(ARRAY, TAG("")));
    hgeAnimation walk = hgeAnimation_FromClip(hgeAseprite_GetClip(sheet, "walk"));
    hgeAnimation_SetFrame(&walk, 2);
    write_json("s.json", SHEET("[" FRAME(2, 125) "]", ""));
    WAIT_UNTIL(hgeAseprite_GetFrameCount(sheet) == 1);
    assert_string_equal(played(&walk), "0000000000000000");
    begin();
    hgeSprite_Render(&walk.sprite, 0, 0);
    hgeGfx_EndScene();
    assert_pixel(1, 2, colours[2]);
    hgeAseprite_Destroy(sheet);
}

TEST(a_damaged_sheet_loads_or_says_why_not)
{
    hgeAseprite_Destroy(sheet_from(SHEET(HASH, TAG(",'direction':'pingpong','repeat':'3'"))));
    char source[2000], text[2000];
    size_t size = (size_t)snprintf(source, sizeof source, "%s", read_text("s.json"));
    hgeRandom random = hgeRandom_Make(2);
    for (int i = 0; i < 2000; i++) {
        memcpy(text, source, size);
        for (int n = 0; n < 30; n++) {
            char *at = text + hgeRandom_NextInt(&random, 0, (int)size - 1);
            *at = (char)(*at >= '0' && *at <= '9' ? hgeRandom_NextInt(&random, '0', '4') : *at);
        }
        write_file("s.json", text, i % 2 ? size : mutate(&random, text, size));
        forget_logged();
        hgeAseprite *sheet = hgeAseprite_Create("s.json");
        assert_true(sheet || logged_count());
        hgeAnimation walk = hgeAnimation_FromClip(hgeAseprite_GetClip(sheet, "walk"));
        played(&walk);
        hgeAseprite_Destroy(sheet);
    }
}

// clang-format off
RUN_TESTS(
    CASE(tags_play_in_their_directions_with_each_frames_duration),
    CASE(a_clip_takes_speeds_modes_and_long_steps),
    CASE(trimmed_frames_are_drawn_and_flipped_on_their_whole_canvas),
    CASE(a_slice_holds_until_its_next_key),
    CASE(mistakes_are_named),
    CASE(a_playing_animation_follows_a_saved_sheet),
    CASE(a_damaged_sheet_loads_or_says_why_not))
