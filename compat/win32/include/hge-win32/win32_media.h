/* The sound and joystick calls of <mmsystem.h>. They work once HGE has been initiated. */
#pragma once

#include "win32_system.h"

#define SND_SYNC 0
#define SND_ASYNC 1
#define SND_NODEFAULT 2
#define SND_LOOP 8
#define SND_NOSTOP 0x10
#define SND_PURGE 0x40
#define SND_NOWAIT 0x2000
#define SND_FILENAME 0x20000

/* Of files only, and it never waits. */
BOOL PlaySound(hge_win32::Text name, HMODULE, DWORD flags);
#define sndPlaySound(name, flags) ::PlaySound(name, NULL, flags)

typedef DWORD MCIERROR;

/* Of sound files: open, close, play, stop, pause, resume, seek, setaudio and status. It never
 * waits. */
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

#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
#define mciSendStringA mciSendString
#define mciSendStringW mciSendString
#define sndPlaySoundA sndPlaySound
#define sndPlaySoundW sndPlaySound
