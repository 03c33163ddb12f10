#include "hge/platform/clock.h"

#include "hge/base/os.h"

#include <SDL.h>

double hge_clock_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void hge_clock_wait(double seconds)
{
    hge_os_sleep(seconds); // SDL_Delay() counts only whole milliseconds
}

void hge_clock_wait_for_frame(double seconds, double period)
{
    (void)period;
    if (seconds > 0)
        hge_clock_wait(seconds);
}

void hge_clock_after_showing(void) {}

void hge_clock_wait_for_event(void)
{
    SDL_WaitEvent(NULL);
}
