#include "Check.h"
#include <mmsystem.h>
#include <process.h>
#include <chrono>

static DWORD ticks, multimedia, timer_calls, naps;
static clock_t clocks;
static long seconds;
static LARGE_INTEGER counter;
static std::chrono::steady_clock::time_point steady;
static bool go, loaded;
static HTEXTURE texture;
static int shared;
static CRITICAL_SECTION section;

DWORD WINAPI Loader(LPVOID name)
{
	while (!go) {}
	texture = hge->Texture_Load((char *)name);
	loaded = true;
	return 42;
}

unsigned __stdcall Adder(void *)
{
	for (int i = 0; i < 100; i++) {
		EnterCriticalSection(&section);
		int old = shared;
		Sleep(0);
		shared = old + 1;
		LeaveCriticalSection(&section);
	}
	return 0;
}

void Napper(void *)
{
	for (;; naps++)
		Sleep(1);
}

void CALLBACK OnTimer(HWND, UINT, UINT, DWORD) { timer_calls++; }

unsigned __int64 cycles;

void StartTimeChecks()
{
	DWORD result, start = GetTickCount();
	while (GetTickCount() - start < 50) {}
	Sleep(5000);
	CHECK(waiting_moves_the_scripted_clock, GetTickCount() - start >= 5050 && GetTickCount() - start < 5060);

	HANDLE loader = CreateThread(NULL, 0, Loader, "art/ball.png", 0, NULL);
	CHECK(a_wait_can_time_out, WaitForSingleObject(loader, 3) == WAIT_TIMEOUT);
	go = true;
	while (!loaded) {}
	CHECK(a_thread_may_spin_and_call_hge, texture && GetExitCodeThread(loader, &result) && result == 42);
	InitializeCriticalSection(&section);
	HANDLE adders[2];
	for (int i = 0; i < 2; i++)
		adders[i] = (HANDLE)_beginthreadex(NULL, 0, Adder, NULL, 0, NULL);
	WaitForMultipleObjects(2, adders, TRUE, INFINITE);
	CHECK(critical_sections_exclude, shared == 200);

	_beginthread(Napper, 0, NULL);
	SetTimer(NULL, 0, 300, OnTimer);
	ticks = GetTickCount();
	multimedia = timeGetTime();
	clocks = clock();
	cycles = __rdtsc();
	time(&seconds);
	QueryPerformanceCounter(&counter);
	steady = std::chrono::steady_clock::now();
}

// The first frame's step was spent by the waits above, so this is one second later.
void FinishTimeChecks()
{
	LARGE_INTEGER now, frequency;
	QueryPerformanceCounter(&now);
	QueryPerformanceFrequency(&frequency);
	SYSTEMTIME date;
	GetSystemTime(&date);
	CHECK(tick_counts_follow_the_frames, GetTickCount() - ticks == 1000 && timeGetTime() - multimedia == 1000);
	CHECK(clock_and_time_follow_the_frames, clock() - clocks == CLOCKS_PER_SEC && time(NULL) - seconds == 1 && date.wYear == 2008);
	CHECK(fine_clocks_follow_the_frames, (now.QuadPart - counter.QuadPart + 500) / (frequency.QuadPart / 1000) == 1000 &&
		llround(std::chrono::duration<double>(std::chrono::steady_clock::now() - steady).count() * 1000) == 1000);
	CHECK(the_cycle_counter_follows_the_frames, __rdtsc() - cycles == 1000000000);
	CHECK(timers_follow_the_frames, timer_calls == 3);
	CHECK(short_sleeps_add_up, naps == 1000);
}
