#include "hge/system/timer.h"

#include "hge/base/common.h"
#include "hge/input/state.h"
#include "hge/platform/clock.h"
#include "hge/platform/readings.h"
#include "hge/platform/run.h"

#include <time.h>

typedef struct Timer {
    int64_t frame;
    int fps, frames_this_second;
    double this_second;
    double due, measured; // in real time
    double started;       // likewise
    int64_t lead;         // microseconds by which replays have moved real time
    float step;
    double unstepped; // time that no fixed step has stood for yet
    bool stepping, in_step;
} Timer;

static Timer timer;

void hge_timer_reset(void)
{
    const double now = hge_clock_now();
    timer = (Timer){.measured = now, .started = now, .step = DEFAULT_STEP};
}

void hge_timer_pace(double period)
{
    // Counting from when the last frame was due, not from when it began, keeps the rate exact.
    timer.due += period;
    double now = hge_clock_now(), wait = timer.due - now;
    if (wait < -period / 2)
        timer.due = now; // too late to catch up without a visible rush
    hge_clock_wait_for_frame(wait, period);
}

float hge_timer_measure(float after_pause)
{
    double now = hge_clock_now();
    float delta = (float)(now - timer.measured);
    timer.measured = now;
    if (delta > 0.2f)
        return after_pause;
    return delta > 0.001f ? delta : 0.001f;
}

void hge_timer_advance(float delta)
{
    hge_run_to_change()->delta = delta;
    hge_run_to_change()->time += (double)delta;
    timer.frame++;
    timer.stepping = timer.in_step = false;
    timer.frames_this_second++;
    timer.this_second += (double)delta;
    if (timer.this_second >= 1) {
        timer.fps = (int)(timer.frames_this_second / timer.this_second + 0.5);
        timer.frames_this_second = 0;
        timer.this_second = 0;
    }
}

double hgeTimer_GetTime(void)
{
    return hge_run()->time;
}

float hgeTimer_GetDelta(void)
{
    return timer.in_step ? timer.step : hge_run()->delta;
}

int hgeTimer_GetFPS(void)
{
    return timer.fps;
}

int64_t hgeTimer_GetFrame(void)
{
    return timer.frame;
}

bool hgeTimer_NextStep(void)
{
    if (!timer.stepping)
        timer.unstepped += (double)hge_run()->delta;
    timer.stepping = true;
    timer.in_step = hge_run()->initiated && timer.unstepped >= (double)timer.step;
    if (timer.in_step) {
        timer.unstepped -= (double)timer.step;
        hge_input_begin_step();
    } else {
        hge_input_end_steps();
    }
    return timer.in_step;
}

void hgeTimer_SetStepRate(int rate)
{
    timer.step = 1 / (float)clamp_int(rate, 1, 1000);
}

float hgeTimer_GetStepShare(void)
{
    return clamp_float((float)timer.unstepped / timer.step, 0, 1);
}

double hgeTimer_GetRealTime(void)
{
    if (timer.started == 0)
        return 0;
    const int64_t actual = (int64_t)((hge_clock_now() - timer.started) * 1e6) + timer.lead;
    const int64_t reading = hge_reading(actual);
    timer.lead += reading - actual;
    return (double)reading / 1e6;
}

hgeDate hgeTimer_GetDate(void)
{
    return hge_read_date(time(NULL));
}
