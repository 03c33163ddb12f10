#include "hge/input/sdl_pads.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/input/pads.h"
#include "hge/platform/run.h"

#include <SDL.h>

_Static_assert(HGE_PAD_SOUTH + SDL_CONTROLLER_BUTTON_DPAD_RIGHT == HGE_PAD_RIGHT &&
                   (int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT == (int)HGE_AXIS_RTRIGGER,
               "buttons and axes are in SDL's order");

typedef struct Devices {
    bool wanted, tried, started;
    SDL_GameController *open[HGE_MAX_PADS];
    bool announced[HGE_MAX_PADS]; // a replay has gamepads of its own, and hides these
} Devices;

static Devices devices;

void hge_sdl_pads_want(void)
{
    devices.wanted = true;
}

static PadStyle style_of(SDL_GameController *device)
{
    switch (SDL_GameControllerGetType(device)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return PAD_NINTENDO;
    default:
        return PAD_XBOX;
    }
}

static void announce(Deliver deliver)
{
    bool replaying = hge_run()->replaying;
    for (int i = 0; i < HGE_MAX_PADS; i++) {
        SDL_GameController *device = devices.open[i];
        bool known = hgePad_IsConnected(i + 1);
        const char *name = device ? SDL_GameControllerName(device) : NULL;
        if (device && !(known && devices.announced[i])) {
            deliver(&(RawEvent){.kind = RAW_PLUG,
                                .pad = i + 1,
                                .value = (int)style_of(device),
                                .text = name ? name : ""});
        } else if (!device && known) {
            deliver(&(RawEvent){.kind = RAW_UNPLUG, .pad = i + 1});
        }
        devices.announced[i] = device && !replaying;
    }
}

void hge_sdl_pads_update(Deliver deliver)
{
    if (devices.wanted && !devices.tried) {
        devices.tried = true;
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        devices.started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        if (!devices.started)
            hge_warning_at((Place){0}, "gamepads cannot be used: %s", SDL_GetError());
    }
    if (devices.started)
        announce(deliver);
}

// The number of the gamepad that is this device, or with NULL the first free one. 0 is none.
static int number_of(const SDL_GameController *device)
{
    for (int i = 0; i < HGE_MAX_PADS; i++) {
        if (devices.open[i] == device)
            return i + 1;
    }
    return 0;
}

static int number_with_id(SDL_JoystickID id)
{
    const SDL_GameController *device = SDL_GameControllerFromInstanceID(id);
    return device ? number_of(device) : 0;
}

void hge_sdl_pads_event(const SDL_Event *event, Deliver deliver)
{
    int pad;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        pad = number_of(NULL);
        if (pad && !number_with_id(SDL_JoystickGetDeviceInstanceID(event->cdevice.which)))
            devices.open[pad - 1] = SDL_GameControllerOpen(event->cdevice.which);
        announce(deliver);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = number_with_id(event->cdevice.which);
        if (pad) {
            SDL_GameControllerClose(devices.open[pad - 1]);
            devices.open[pad - 1] = NULL;
            announce(deliver);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = number_with_id(event->cbutton.which);
        if (pad && event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            deliver(&(RawEvent){.kind = event->cbutton.state == SDL_PRESSED ? RAW_DOWN : RAW_UP,
                                .pad = pad,
                                .key = HGE_PAD_SOUTH + event->cbutton.button});
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = number_with_id(event->caxis.which);
        if (pad && event->caxis.axis < HGE_AXIS_COUNT) {
            float lowest = event->caxis.axis < HGE_AXIS_LTRIGGER ? -1 : 0;
            deliver(&(RawEvent){
                .kind = RAW_AXIS,
                .pad = pad,
                .value = event->caxis.axis,
                .x = clamp_float((float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX, lowest, 1)});
        }
        break;
    default:
        break;
    }
}

void hgePad_Rumble(int pad, float heavy, float light, float seconds)
{
    pad = pad == HGE_ANY_PAD ? hgePad_GetLastUsed() : pad;
    if (pad < 1 || pad > HGE_MAX_PADS || !devices.open[pad - 1] || hge_run()->replaying)
        return;
    // SDL takes a duration of 0 for one without end.
    Uint32 milliseconds = (Uint32)clamp_float(seconds * 1000, 0, 60000);
    float most = milliseconds ? UINT16_MAX : 0;
    SDL_GameControllerRumble(devices.open[pad - 1], (Uint16)(clamp_float(heavy, 0, 1) * most),
                             (Uint16)(clamp_float(light, 0, 1) * most), milliseconds);
}

void hge_sdl_pads_close(void)
{
    if (devices.started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    devices = (Devices){0};
}
