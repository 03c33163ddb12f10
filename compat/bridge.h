// Copying between the classes and the C API's values. Nothing is ever cast from one to the other.
#pragma once

#include <hgegui.h>
#include <hgehost.h>
#include <hgeresource.h>

#undef hgeColor

// The instance, without a new reference.
extern HGE hgeInstance;

struct hgeBridge {
    static hge_c::hgeSprite to_c(const hgeSprite &sprite);
    static void take(hgeSprite &sprite, const hge_c::hgeSprite &from);
    static void take_texels(hgeSprite &sprite, const hge_c::hgeSprite &from);
    static void take(hgeAnimation &animation, const hge_c::hgeAnimation &from);

    static hgeFont *borrow(hge_c::hgeFont *font, hgeFont *old);
    static hge_c::hgeFont *to_c(hgeFont *font);
    static hgeStringTable *borrow(hge_c::hgeStringTable *table, hgeStringTable *old);
    static void take(hgeDistortionMesh &mesh, const hge_c::hgeDistortionMesh *from);

    static hgeParticleSystemInfo from_c(const hge_c::hgeParticleSystemInfo *info,
                                        hgeSprite *sprite);
    static hge_c::hgeParticleSystem *to_c(hgeParticleSystem &system, bool for_drawing);

    static hge_c::hgeGUIObject *to_c(hgeGUIObject *control);
    static hge_c::hgeGUI *to_c(const hgeGUI *gui);
};

// For destructors, which must be harmless when a game runs them again. The store is volatile, as a
// compiler may otherwise drop it.
template <class Value> Value take(Value &member)
{
    Value value = member;
    *const_cast<volatile Value *>(&member) = Value();
    return value;
}

// HGE looked at three bits of a blend mode, and games leave anything in the others. So a script's
// MULTIPLY, which HGE lacks, is carried as a whole pattern that no accident gives.
const int BLEND_BITS = 7, MULTIPLY_PATTERN = 0x4D554C00;

// Zero is ordinary alpha in the C API and additive in HGE.
inline int c_blend(int blend)
{
    const bool multiplies = (blend & ~BLEND_BITS) == MULTIPLY_PATTERN;
    return ((blend & BLEND_BITS) ^ BLEND_ALPHABLEND) | (multiplies ? hge_c::HGE_BLEND_MULTIPLY : 0);
}

inline int from_c_blend(int blend)
{
    const bool multiplies = (blend & hge_c::HGE_BLEND_MULTIPLY) != 0;
    return ((blend & BLEND_BITS) ^ BLEND_ALPHABLEND) | (multiplies ? MULTIPLY_PATTERN : 0);
}

inline hge_c::hgeTexture c_texture(HTEXTURE texture)
{
    const hge_c::hgeTexture handle = {texture};
    return handle;
}

inline hge_c::hgeRect c_rect(const hgeRect &rect)
{
    const hge_c::hgeRect copy = {rect.x1, rect.y1, rect.x2, rect.y2, !rect.IsClean()};
    return copy;
}

inline hgeRect *give_rect(const hge_c::hgeRect &from, hgeRect *rect)
{
    rect->Set(from.x1, from.y1, from.x2, from.y2);
    if (!from.is_set)
        rect->Clear();
    return rect;
}

inline void give_point(hge_c::hgeVector point, float *x, float *y)
{
    *x = point.x;
    *y = point.y;
}

inline hge_c::hgeColor c_color(const hgeColorRGB &color)
{
    return hge_c::hgeColor_Make(color.r, color.g, color.b, color.a);
}

inline hgeColorRGB from_c_color(hge_c::hgeColor color)
{
    return hgeColorRGB(color.r, color.g, color.b, color.a);
}

// Games keep a character in a byte.
inline int as_byte(int character)
{
    return character <= 0xFF ? character : 0;
}

// What loading a sound gives while HGE_USESOUND is off.
const DWORD SILENT_HANDLE = 1;

inline bool sound_is_on()
{
    return hgeInstance.System_GetState(HGE_USESOUND);
}

HEFFECT with_hges_voices(hge_c::hgeEffect effect);
