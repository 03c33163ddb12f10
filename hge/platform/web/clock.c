#include "hge/platform/clock.h"

#include "hge/base/browser.h"

#include <math.h>

#define SHORTEST_PERIOD 0.0011 // a game that asks for less wants no limit
#define EVENT_POLL 0.05

static double last_turn; // when the page last had its turn
static int pictures;     // shown since then

double hge_clock_now(void)
{
    return hge_browser_now();
}

void hge_clock_wait(double seconds)
{
    (void)seconds;
}

static void give_turn(double seconds)
{
    hge_browser_wait_for_frame(seconds);
    last_turn = hge_clock_now();
    pictures = 0;
}

void hge_clock_wait_for_frame(double seconds, double period)
{
    // A game that counts on more frames than the display shows runs several to a refresh.
    const double refresh = hge_browser_refresh_period();
    const bool outruns_display = period > SHORTEST_PERIOD && period < 0.9 * refresh;
    if (!outruns_display)
        give_turn(seconds);
    else if (hge_clock_now() + fmax(seconds, 0) >= last_turn + refresh)
        give_turn(0);
}

void hge_clock_wait_for_event(void)
{
    hge_browser_sleep(EVENT_POLL);
}

void hge_clock_after_showing(void)
{
    if (++pictures > 1 && hge_clock_now() > last_turn + 2 * hge_browser_refresh_period())
        give_turn(0);
}
