// Updates at a fixed rate, under frames of any length.
#include "replaying.h"

TEST(each_press_reaches_exactly_one_step_at_any_frame_rate)
{
    static const float longest_frames[] = {0.001f, 0.004f, 0.017f, 0.05f, 0.2f};
    static const char *const taps[] = {"%d down A\n%d up A\n", "%d down PAD_EAST\n%d up PAD_EAST\n",
                                       "%d axis LEFT_X 1\n%d axis LEFT_X 0\n",
                                       "%d wheel 1\n%d text \"x\"\n"};
    hgeRandom random = hgeRandom_Make(3);
    for (int round = 0; round < 20; round++) {
        static char script[32768];
        int sent[4] = {0}, seen[4] = {0}, typed = 0, released = 0, steps = 0;
        char *end = script;
        for (int frame = 1; frame <= 300; frame++) {
            end += sprintf(end, "%d step %f\n", frame,
                           hgeRandom_NextFloat(&random, 0.001f, longest_frames[round % 5]));
            for (int i = hgeRandom_NextInt(&random, -4, 3); i > 0; i--) {
                int kind = hgeRandom_NextInt(&random, 0, 3);
                end += sprintf(end, taps[kind], frame, frame);
                sent[kind]++;
            }
        }
        start_replay(script);
        int rate = round < 10 ? 60 : 25 * round;
        hgeTimer_SetStepRate(rate);
        while (hgeTimer_GetFrame() < 500 && hgeSystem_NextFrame()) {
            for (; hgeTimer_NextStep(); steps++) {
                assert_exactly(hgeTimer_GetDelta(), 1.0f / (float)rate);
                seen[0] += hgeInput_KeyDown(HGEK_A);
                seen[1] += hgePad_ButtonDown(1, HGE_PAD_EAST);
                seen[2] += hgePad_ButtonDown(1, HGE_PAD_LSTICK_RIGHT);
                seen[3] += hgeInput_GetMouseWheel();
                typed += (int)strlen(hgeInput_GetText());
                released += hgeInput_KeyUp(HGEK_A);
            }
            assert_near(steps + (double)hgeTimer_GetStepShare(), hgeTimer_GetTime() * rate, 0.01);
        }
        assert_memory_equal(seen, sent, sizeof sent);
        assert_true(typed == sent[3] && released == sent[0]);
        hgeSystem_Shutdown();
    }
}

TEST(the_frame_still_sees_its_own_input_after_the_steps)
{
    start_replay("1 step 0.05\n1 down A");
    hgeSystem_NextFrame();
    int presses = 0;
    while (hgeTimer_NextStep())
        presses += hgeInput_KeyDown(HGEK_A);
    assert_true(presses == 1 && hgeInput_KeyDown(HGEK_A));
    assert_exactly(hgeTimer_GetDelta(), 0.05f);
    assert_false(hgeTimer_NextStep());
}

TEST(presses_and_time_in_a_pause_reach_no_step)
{
    start_replay("2 down A\n9 end");
    for (int frame = 1; frame <= 5; frame++)
        hgeSystem_NextFrame();
    assert_true(hgeTimer_NextStep());
    assert_true(hgeInput_GetKeyState(HGEK_A) && !hgeInput_KeyDown(HGEK_A));
    assert_false(hgeTimer_NextStep());
}

// clang-format off
RUN_TESTS(
    CASE(each_press_reaches_exactly_one_step_at_any_frame_rate),
    CASE(the_frame_still_sees_its_own_input_after_the_steps),
    CASE(presses_and_time_in_a_pause_reach_no_step))
