/* Programs, clocks, threads and text. */
#pragma once

#include "msvc_secure.h"
#include "msvc_text.h"
#include "win32_types.h"

HMODULE GetModuleHandle(hge_win32::Text name);
LPSTR GetCommandLine();
[[noreturn]] void ExitProcess(UINT status);
void OutputDebugString(hge_win32::Text text);
BOOL GetUserName(hge_win32::TextBuffer name, LPDWORD size);
#define FatalAppExit(action, text) (MessageBox(NULL, text, NULL, MB_ICONERROR), ExitProcess(1))
#define TerminateProcess(process, status) ExitProcess(status)
DWORD GetLastError();
void SetLastError(DWORD error);
#define ERROR_SUCCESS 0
#define NO_ERROR 0
#define ERROR_FILE_NOT_FOUND 2
#define ERROR_PATH_NOT_FOUND 3
#define ERROR_NO_MORE_FILES 18
#define ERROR_ALREADY_EXISTS 183

/* Memory, which always starts as zeroes and never moves. */

#define GMEM_FIXED 0
#define GMEM_MOVEABLE 2
#define GMEM_ZEROINIT 0x40
#define GPTR 0x40
#define LPTR 0x40
#define HEAP_ZERO_MEMORY 8
#define GlobalAlloc(flags, size) calloc(1, size)
#define GlobalLock(block) ((void *)(block))
#define GlobalFree(block) free(block)
#define LocalAlloc GlobalAlloc
#define LocalFree GlobalFree
#define HeapAlloc(heap, flags, size) calloc(1, size)
#define HeapFree(heap, flags, block) free(block)
#define HeapReAlloc(heap, flags, block, size) realloc(block, size)
#define GlobalReAlloc(block, size, flags) realloc(block, size)
#define IsBadReadPtr(place, size) (!(place))
#define IsBadWritePtr IsBadReadPtr

/* Clocks. In a scripted run they follow the frames. */

typedef struct _SYSTEMTIME {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME, *LPSYSTEMTIME;

typedef struct _FILETIME {
    DWORD dwLowDateTime, dwHighDateTime;
} FILETIME, *PFILETIME, *LPFILETIME;

DWORD GetTickCount();
BOOL QueryPerformanceCounter(LARGE_INTEGER *count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *frequency);
void GetLocalTime(SYSTEMTIME *now);
void GetSystemTime(SYSTEMTIME *now);
void GetSystemTimeAsFileTime(FILETIME *now);
void Sleep(DWORD milliseconds);
#define SleepEx(milliseconds, alertable) Sleep(milliseconds)
#define SwitchToThread() Sleep(0)
#define GetTickCount64 GetTickCount
#define timeGetTime GetTickCount
#define timeBeginPeriod(milliseconds) 0
#define timeEndPeriod(milliseconds) 0

typedef void (*TIMERPROC)(HWND, UINT, UINT_PTR, DWORD);
typedef void (*LPTIMECALLBACK)(UINT, UINT, DWORD_PTR, DWORD_PTR, DWORD_PTR);
#define TIME_ONESHOT 0
#define TIME_PERIODIC 1
#define TIMERR_NOERROR 0
#define WM_TIMER 0x113

UINT_PTR SetTimer(HWND window, UINT_PTR id, UINT milliseconds, TIMERPROC function);
BOOL KillTimer(HWND window, UINT_PTR id);
MMRESULT timeSetEvent(UINT milliseconds, UINT resolution, LPTIMECALLBACK function, DWORD_PTR user,
                      UINT kind);
MMRESULT timeKillEvent(UINT id);

/* UINT_PTR was UINT, and games declare their callbacks with either. */
template <class Id>
UINT_PTR SetTimer(HWND window, UINT_PTR id, UINT milliseconds,
                  void (*function)(HWND, UINT, Id, DWORD))
{
    return SetTimer(window, id, milliseconds, reinterpret_cast<TIMERPROC>(function));
}

template <class Word>
MMRESULT timeSetEvent(UINT milliseconds, UINT resolution,
                      void (*function)(UINT, UINT, Word, Word, Word), DWORD_PTR user, UINT kind)
{
    return timeSetEvent(milliseconds, resolution, reinterpret_cast<LPTIMECALLBACK>(function), user,
                        kind);
}

/* Threads. They take turns on one processor, so they may all call HGE. */

typedef DWORD (*LPTHREAD_START_ROUTINE)(LPVOID);
typedef struct _SECURITY_ATTRIBUTES {
    DWORD nLength;
    LPVOID lpSecurityDescriptor;
    BOOL bInheritHandle;
} SECURITY_ATTRIBUTES, *LPSECURITY_ATTRIBUTES;
typedef struct _CRITICAL_SECTION {
    DWORD owner, depth;
} CRITICAL_SECTION, *LPCRITICAL_SECTION;

#define INFINITE 0xFFFFFFFFu
#define WAIT_OBJECT_0 0u
#define WAIT_TIMEOUT 258u
#define WAIT_FAILED 0xFFFFFFFFu
#define STILL_ACTIVE 259u
#define CREATE_SUSPENDED 4

HANDLE CreateThread(LPSECURITY_ATTRIBUTES, SIZE_T stack_size, LPTHREAD_START_ROUTINE function,
                    LPVOID argument, DWORD flags, LPDWORD id);
void ExitThread(DWORD result);
BOOL TerminateThread(HANDLE handle, DWORD result);
DWORD SuspendThread(HANDLE handle);
DWORD ResumeThread(HANDLE handle);
BOOL GetExitCodeThread(HANDLE handle, LPDWORD result);
HANDLE GetCurrentThread();
DWORD GetCurrentThreadId();
#define SetThreadPriority(thread, priority) TRUE
#define SetThreadAffinityMask(thread, mask) 1
#define SetPriorityClass(process, priority) TRUE
#define GetThreadPriority(thread) THREAD_PRIORITY_NORMAL
#define GetPriorityClass(process) NORMAL_PRIORITY_CLASS

DWORD TlsAlloc();
BOOL TlsFree(DWORD slot);
LPVOID TlsGetValue(DWORD slot);
BOOL TlsSetValue(DWORD slot, LPVOID value);

HANDLE CreateEvent(LPSECURITY_ATTRIBUTES, BOOL manual_reset, BOOL set, hge_win32::Text name);
BOOL SetEvent(HANDLE event);
BOOL ResetEvent(HANDLE handle);
HANDLE CreateMutex(LPSECURITY_ATTRIBUTES, BOOL owned, hge_win32::Text name);
BOOL ReleaseMutex(HANDLE handle);
#define OpenMutex(access, inherits, name) HANDLE() /* no other copy of the game is running */
HANDLE CreateSemaphore(LPSECURITY_ATTRIBUTES, LONG count, LONG most, hge_win32::Text name);
BOOL ReleaseSemaphore(HANDLE handle, LONG count, LPLONG previous);
DWORD WaitForSingleObject(HANDLE object, DWORD milliseconds);
DWORD WaitForMultipleObjects(DWORD count, const HANDLE *objects, BOOL all, DWORD milliseconds);
BOOL CloseHandle(HANDLE object);

void InitializeCriticalSection(CRITICAL_SECTION *section);
BOOL TryEnterCriticalSection(CRITICAL_SECTION *section);
void EnterCriticalSection(CRITICAL_SECTION *section);
void LeaveCriticalSection(CRITICAL_SECTION *section);
#define InitializeCriticalSectionAndSpinCount(section, count)                                      \
    (InitializeCriticalSection(section), TRUE)
#define DeleteCriticalSection InitializeCriticalSection

#define InterlockedIncrement(place) __sync_add_and_fetch(place, 1)
#define InterlockedDecrement(place) __sync_sub_and_fetch(place, 1)
#define InterlockedExchange(place, value) __sync_lock_test_and_set(place, value)
#define InterlockedExchangeAdd(place, value) __sync_fetch_and_add(place, value)
#define InterlockedCompareExchange(place, value, old) __sync_val_compare_and_swap(place, old, value)

/* Text. */

#define CP_ACP 0
#define CP_OEMCP 1
#define CP_THREAD_ACP 3
#define CP_UTF8 65001
#define MB_PRECOMPOSED 1
#define MB_ERR_INVALID_CHARS 8
#define WC_COMPOSITECHECK 0x200

UINT GetACP();
BOOL IsDBCSLeadByte(BYTE byte);
BOOL IsDBCSLeadByteEx(UINT code_page, BYTE byte);
int MultiByteToWideChar(UINT code_page, DWORD flags, LPCSTR from, int length, LPWSTR to, int size);
int WideCharToMultiByte(UINT code_page, DWORD flags, LPCWSTR from, int length, LPSTR to, int size,
                        LPCSTR substitute, LPBOOL substituted);

template <class Char> int wsprintf(Char *to, const Char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = hge_win32::print(to, 1025, _TRUNCATE, format, arguments);
    va_end(arguments);
    return length;
}

template <class Char> int wvsprintf(Char *to, const Char *format, va_list arguments)
{
    return hge_win32::print(to, 1025, _TRUNCATE, format, arguments);
}

template <class Char> Char *lstrcpyn(Char *to, const Char *from, int size)
{
    hge_win32::copy(to, size_t(size), from);
    return to;
}

template <class Char> Char *lstrcpy(Char *to, const Char *from)
{
    return lstrcpyn(to, from, INT_MAX);
}

template <class Char> Char *lstrcat(Char *to, const Char *from)
{
    hge_win32::append(to, INT_MAX, from);
    return to;
}

template <class Char> int lstrlen(const Char *text)
{
    return text ? int(std::char_traits<Char>::length(text)) : 0;
}

int lstrcmp(hge_win32::Text first, hge_win32::Text second);
int lstrcmpi(hge_win32::Text first, hge_win32::Text second);

/* Of ASCII letters. */
#define CharLower(text) hge_win32::shift_case(text, 'A', 'a')
#define CharUpper(text) hge_win32::shift_case(text, 'a', 'A')

namespace hge_win32
{
template <class Char> Char *shift_case(Char *text, char from, char to)
{
    for (Char *at = text; *at; at += sizeof *at == 1 && IsDBCSLeadByte(BYTE(*at)) && at[1] ? 2 : 1)
        *at = *at >= from && *at < from + 26 ? Char(*at - from + to) : *at;
    return text;
}
} // namespace hge_win32

inline int MulDiv(int value, int numerator, int denominator)
{
    return denominator ? int(lround(double(value) * numerator / denominator)) : -1;
}

#define GetCommandLineA GetCommandLine
#define CreateEventA CreateEvent
#define CreateEventW CreateEvent
#define CreateMutexA CreateMutex
#define CreateMutexW CreateMutex
#define CreateSemaphoreA CreateSemaphore
#define CreateSemaphoreW CreateSemaphore
#define GetModuleHandleA GetModuleHandle
#define GetModuleHandleW GetModuleHandle
#define GetUserNameA GetUserName
#define GetUserNameW GetUserName
#define OutputDebugStringA OutputDebugString
#define OutputDebugStringW OutputDebugString
#define lstrcatA lstrcat
#define lstrcatW lstrcat
#define lstrcmpA lstrcmp
#define lstrcmpW lstrcmp
#define lstrcmpiA lstrcmpi
#define lstrcmpiW lstrcmpi
#define lstrcpyA lstrcpy
#define lstrcpyW lstrcpy
#define lstrcpynA lstrcpyn
#define lstrcpynW lstrcpyn
#define lstrlenA lstrlen
#define lstrlenW lstrlen
#define wsprintfA wsprintf
#define wsprintfW wsprintf
#define wvsprintfA wvsprintf
#define wvsprintfW wvsprintf
#define CharLowerA CharLower
#define CharLowerW CharLower
#define CharUpperA CharUpper
#define CharUpperW CharUpper
#define OpenMutexA OpenMutex
#define OpenMutexW OpenMutex
