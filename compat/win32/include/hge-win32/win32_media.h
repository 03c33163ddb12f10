/* The sound and joystick calls of <mmsystem.h>. A sound that is asked for before HGE has been
 * initiated starts after that. */
#pragma once

#include "win32_codes_system.h"
#include "win32_system.h"

#define SND_SYNC 0
#define SND_ASYNC 1
#define SND_NODEFAULT 2
#define SND_MEMORY 4
#define SND_LOOP 8
#define SND_NOSTOP 0x10
#define SND_PURGE 0x40
#define SND_NOWAIT 0x2000
#define SND_FILENAME 0x20000

/* Of a file, or of its bytes. */
BOOL PlaySound(hge_win32::Text name, HMODULE, DWORD flags);
BOOL Beep(DWORD hertz, DWORD milliseconds);
#define sndPlaySound(name, flags) ::PlaySound(name, NULL, flags)

typedef DWORD MCIERROR;

/* Of sound files: open, close, play, stop, pause, resume, seek, setaudio and status. */
MCIERROR mciSendString(hge_win32::Text line, hge_win32::TextBuffer answer, UINT size, HWND);

#define JOYSTICKID1 0
#define JOYSTICKID2 1
#define JOYERR_NOERROR 0
#define JOYERR_UNPLUGGED 167
#define JOY_RETURNX 1
#define JOY_RETURNY 2
#define JOY_RETURNPOV 0x40
#define JOY_RETURNBUTTONS 0x80
#define JOY_RETURNALL 0xFF
#define JOY_POVCENTERED 0xFFFF
#define JOY_POVFORWARD 0
#define JOY_POVRIGHT 9000
#define JOY_POVBACKWARD 18000
#define JOY_POVLEFT 27000
#define JOY_BUTTON1 1
#define JOY_BUTTON2 2
#define JOY_BUTTON3 4
#define JOY_BUTTON4 8

typedef struct joyinfo_tag {
    UINT wXpos, wYpos, wZpos, wButtons;
} JOYINFO;

typedef struct joyinfoex_tag {
    DWORD dwSize, dwFlags, dwXpos, dwYpos, dwZpos, dwRpos, dwUpos, dwVpos, dwButtons,
        dwButtonNumber, dwPOV, dwReserved1, dwReserved2;
} JOYINFOEX;

/* A gamepad is laid out as Windows showed an Xbox 360's. */
UINT joyGetNumDevs();
MMRESULT joyGetPos(UINT joystick, JOYINFO *state);
MMRESULT joyGetPosEx(UINT joystick, JOYINFOEX *state);

namespace hge_win32
{
template <class Char> struct Joystick {
    WORD wMid, wPid;
    Char szPname[32];
    UINT wXmin, wXmax, wYmin, wYmax, wZmin, wZmax, wNumButtons, wPeriodMin, wPeriodMax, wRmin,
        wRmax, wUmin, wUmax, wVmin, wVmax, wCaps, wMaxAxes, wNumAxes, wMaxButtons;
};
} // namespace hge_win32

typedef hge_win32::Joystick<char> JOYCAPSA;
typedef hge_win32::Joystick<wchar_t> JOYCAPSW;
typedef hge_win32::Joystick<TCHAR> JOYCAPS;

template <class Char>
MMRESULT joyGetDevCaps(UINT_PTR joystick, hge_win32::Joystick<Char> *description, UINT)
{
    const UINT most = 65535, parts = JOYCAPS_HASZ | JOYCAPS_HASR | JOYCAPS_HASU | JOYCAPS_HASPOV;
    *description = {0,    0, {},   0, most, 0, most, 0,     most, 10, 10,
                    1000, 0, most, 0, most, 0, most, parts, 6,    5,  32};
    hge_win32::TextBuffer(+description->szPname).put("Gamepad", 32);
    JOYINFO state;
    return joyGetPos(UINT(joystick), &state);
}

typedef struct timecaps_tag {
    UINT wPeriodMin, wPeriodMax;
} TIMECAPS;

inline MMRESULT timeGetDevCaps(TIMECAPS *periods, UINT)
{
    *periods = {1, 1000000};
    return TIMERR_NOERROR;
}

/* Games read .wav files with these. */
#define MAKEFOURCC(a, b, c, d) ((DWORD)MAKELONG(MAKEWORD(a, b), MAKEWORD(c, d)))
#define mmioFOURCC MAKEFOURCC
#define waveOutGetNumDevs() 1u

#define joyGetDevCapsA joyGetDevCaps
#define joyGetDevCapsW joyGetDevCaps
#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
#define mciSendStringA mciSendString
#define mciSendStringW mciSendString
#define sndPlaySoundA sndPlaySound
#define sndPlaySoundW sndPlaySound
