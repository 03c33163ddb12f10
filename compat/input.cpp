#include "bridge.h"

// HGE had no codes for the side buttons, the wheel, or one side of a modifier.
static bool is_hge_key(int key)
{
    return key != hge_c::HGEK_XBUTTON1 && key != hge_c::HGEK_XBUTTON2 &&
           (key < hge_c::HGEK_WHEELUP || key > hge_c::HGEK_RALT);
}

bool HGE::Input_GetEvent(hgeInputEvent *event)
{
    for (hge_c::hgeInputEvent next; event && hge_c::hgeInput_GetEvent(&next);) {
        const hgeInputEvent copy = {next.type,  next.key, next.flags, as_byte(next.chr),
                                    next.wheel, next.x,   next.y};
        if (next.type <= hge_c::HGE_INPUT_MOUSEWHEEL && is_hge_key(next.key)) {
            *event = copy;
            return true;
        }
    }
    return false;
}

void HGE::Input_GetMousePos(float *x, float *y)
{
    hge_c::hgeInput_GetMousePos(x, y);
}

void HGE::Input_SetMousePos(float x, float y)
{
    hge_c::hgeInput_SetMousePos(x, y);
}

int HGE::Input_GetMouseWheel()
{
    return hge_c::hgeInput_GetMouseWheel();
}

bool HGE::Input_IsMouseOver()
{
    return hge_c::hgeInput_IsMouseOver();
}

bool HGE::Input_KeyDown(int key)
{
    return is_hge_key(key) && hge_c::hgeInput_KeyDown(key);
}

bool HGE::Input_KeyUp(int key)
{
    return is_hge_key(key) && hge_c::hgeInput_KeyUp(key);
}

bool HGE::Input_GetKeyState(int key)
{
    return is_hge_key(key) && hge_c::hgeInput_GetKeyState(key);
}

char *HGE::Input_GetKeyName(int key)
{
    return const_cast<char *>(hge_c::hgeInput_GetKeyName(is_hge_key(key) ? key : 0));
}

int HGE::Input_GetKey()
{
    const int key = hge_c::hgeInput_GetKey();
    return is_hge_key(key) ? key : 0;
}

int HGE::Input_GetChar()
{
    return as_byte(hge_c::hgeInput_GetChar());
}
