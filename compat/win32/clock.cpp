// Every clock that a game can read, and Microsoft's rand().
#include "shim.h"

#include <msvc_io.h>

#include <algorithm>
#include <chrono>
#include <sys/time.h>

namespace
{

// A scripted run is always at noon on 1 January 2008, on a machine that started a minute before.
const time_t SCRIPTED_DATE = 1199188800;
const double UPTIME = 60;

// So many readings in one frame are a game waiting for the clock, which then has to move.
const int READINGS_OF_A_WAIT = 20000;

double real_seconds(clockid_t clock)
{
    timespec now;
    clock_gettime(clock, &now);
    return double(now.tv_sec) + double(now.tv_nsec) * 1e-9;
}

struct {
    double now, game_time;
    double ahead; // by waiting in this frame, which the next frame's step makes up for
    int readings;
} scripted;

double date()
{
    return shim::settings().scripted ? double(SCRIPTED_DATE) + shim::now()
                                     : real_seconds(CLOCK_REALTIME);
}

void give_parts(SYSTEMTIME *to, tm *(*split)(const time_t *, tm *))
{
    const double now = date();
    const auto whole = time_t(now);
    tm t;
    split(&whole, &t);
    *to = shim::system_time(t, int((now - double(whole)) * 1000));
}

char *format_now(char *text, const char *format)
{
    const auto now = time_t(date());
    strftime(text, 9, format, localtime(&now));
    return text;
}

DWORD random_state = 1;

} // namespace

SYSTEMTIME shim::system_time(const tm &parts, int milliseconds)
{
    return {WORD(parts.tm_year + 1900), WORD(parts.tm_mon + 1), WORD(parts.tm_wday),
            WORD(parts.tm_mday),        WORD(parts.tm_hour),    WORD(parts.tm_min),
            WORD(parts.tm_sec),         WORD(milliseconds)};
}

double shim::now()
{
    static const double start = real_seconds(CLOCK_MONOTONIC);
    if (!settings().scripted)
        return real_seconds(CLOCK_MONOTONIC) - start;
    const double game_time = hge_c::hgeTimer_GetTime();
    if (game_time != scripted.game_time) {
        scripted.now += std::max(game_time - scripted.game_time - scripted.ahead, 0.0);
        scripted = {scripted.now, game_time, 0, 0};
    }
    if (scripted.readings < READINGS_OF_A_WAIT)
        scripted.readings++;
    else
        advance_clock(1e-5);
    return scripted.now;
}

void shim::advance_clock(double seconds)
{
    scripted.now += seconds;
    scripted.ahead += seconds;
}

DWORD GetTickCount()
{
    return DWORD(llround((UPTIME + shim::now()) * 1000));
}

BOOL QueryPerformanceCounter(LARGE_INTEGER *count)
{
    count->QuadPart = llround((UPTIME + shim::now()) * 1e6);
    return TRUE;
}

BOOL QueryPerformanceFrequency(LARGE_INTEGER *frequency)
{
    frequency->QuadPart = 1000000;
    return TRUE;
}

void GetLocalTime(SYSTEMTIME *now)
{
    give_parts(now, localtime_r);
}

void GetSystemTime(SYSTEMTIME *now)
{
    give_parts(now, gmtime_r);
}

// In tenths of a microsecond since 1601.
void GetSystemTimeAsFileTime(FILETIME *now)
{
    const auto ticks = ULONGLONG(llround(date() * 1e6)) * 10 + 116444736000000000;
    *now = {DWORD(ticks), DWORD(ticks >> 32)};
}

extern "C" {

char *_strdate(char *text)
{
    return format_now(text, "%m/%d/%y");
}

char *_strtime(char *text)
{
    return format_now(text, "%H:%M:%S");
}

time_t __wrap_time(time_t *copy)
{
    const auto now = time_t(date());
    return copy ? *copy = now : now;
}

// Microsoft's counts real time, in milliseconds.
clock_t __wrap_clock()
{
    return lround(shim::now() * 1000);
}

int __wrap_gettimeofday(timeval *to, void *)
{
    const double now = date();
    *to = {time_t(now), suseconds_t((now - floor(now)) * 1e6)};
    return 0;
}

int __wrap_ftime(timeb *to)
{
    const double now = date();
    *to = {time_t(now), WORD((now - floor(now)) * 1000), 0, 0};
    return 0;
}

// std::chrono::system_clock::now() and steady_clock::now().
std::chrono::nanoseconds __wrap__ZNSt6chrono3_V212system_clock3nowEv()
{
    return std::chrono::nanoseconds(llround(date() * 1e9));
}

std::chrono::nanoseconds __wrap__ZNSt6chrono3_V212steady_clock3nowEv()
{
    return std::chrono::nanoseconds(llround((UPTIME + shim::now()) * 1e9));
}

void _sleep(unsigned milliseconds)
{
    Sleep(milliseconds);
}

// From the library's generator, which a scripted run seeds.
errno_t rand_s(unsigned *number)
{
    *number =
        unsigned(hge_c::hgeRandom_Int(0, 0xFFFF)) << 16 | unsigned(hge_c::hgeRandom_Int(0, 0xFFFF));
    return 0;
}

void __wrap_srand(unsigned seed)
{
    random_state = seed;
}

int __wrap_rand()
{
    random_state = random_state * 214013 + 2531011;
    return int(random_state >> 16 & RAND_MAX);
}

} // extern "C"
