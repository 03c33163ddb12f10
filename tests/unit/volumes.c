// The master volumes, and sounds that come from memory or from a resource manager.
#include "sound.h"

TEST(each_kind_of_sound_has_a_master_volume_of_its_own)
{
    write_module("tune.mod");
    start_recording();
    size_t size = 0;
    void *bytes = hgeResource_Load("tune.mod", &size);
    hgeMusic music = hgeMusic_LoadMemory(bytes, size, NULL);
    memset(bytes, 0, size);
    hgeResource_Free(bytes);
    hgeMusic_Play(music, true, 100, -1, -1);
    int at_full = pass_frames(12);
    pass_frames(8);
    hgeEffect_SetMasterVolume(10);
    hgeStream_SetMasterVolume(20);
    hgeMusic_SetMasterVolume(50);
    assert_true(hgeEffect_GetMasterVolume() == 10 && hgeStream_GetMasterVolume() == 20 &&
                hgeMusic_GetMasterVolume() == 50);
    int at_half = pass_frames(12);
    pass_frames(8);
    finish_recording();
    double full = level_of(MODULE_LOW_HERTZ, at_full, LEFT);
    assert_true(full > 0.01);
    assert_near(level_of(MODULE_LOW_HERTZ, at_half, LEFT) / full, 0.5, 0.03);
}

TEST(a_managers_effect_is_the_sound_that_its_script_names)
{
    write_tone("a.wav", 440, 0.5);
    write_text("game.res", "Sound beep { filename = a.wav }");
    start_recording();
    hgeResourceManager *manager = hgeResourceManager_Create("game.res");
    hgeEffect_Play(hgeResourceManager_GetEffect(manager, "beep", 0));
    int at = pass_frames(6);
    pass_frames(8);
    finish_recording();
    assert_near(frequency_at(at), 440, 5);
    hgeResourceManager_Destroy(manager);
}

// clang-format off
RUN_TESTS(
    CASE(each_kind_of_sound_has_a_master_volume_of_its_own),
    CASE(a_managers_effect_is_the_sound_that_its_script_names))
