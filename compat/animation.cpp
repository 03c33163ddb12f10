#include "bridge.h"

// Lends out the C animation, up to date with the sprite's members, until the end of the statement.
class hgeAnimation::Playing
{
public:
    explicit Playing(hgeAnimation *lender) : animation(*lender)
    {
        hge_c::hgeAnimation &own = animation.playback;
        own.sprite = hgeBridge::to_c(animation);
        own.first_x = animation.tx;
        own.first_y = animation.ty;
        own.sprite.tw = animation.width;
        own.sprite.th = animation.height;
    }
    ~Playing() { hgeBridge::take_texels(animation, animation.playback.sprite); }
    operator hge_c::hgeAnimation *() { return &animation.playback; }

private:
    hgeAnimation &animation;
};

void hgeBridge::take(hgeAnimation &animation, const hge_c::hgeAnimation &from)
{
    take(animation, from.sprite);
    animation.playback = from;
    animation.tx = from.first_x;
    animation.ty = from.first_y;
}

hgeAnimation::hgeAnimation(HTEXTURE texture, int frames, float fps, float x, float y, float w,
                           float h)
{
    hgeBridge::take(*this, hge_c::hgeAnimation_Make(c_texture(texture), frames, fps, x, y, w, h));
}

void hgeAnimation::SetTextureRect(float x, float y, float w, float h)
{
    hgeSprite::SetTextureRect(x, y, w, h);
    SetFrame(GetFrame());
}

void hgeAnimation::Update(float delta)
{
    if (IsPlaying())
        hge_c::hgeAnimation_Update(Playing(this), delta);
}

// The C API's bit means once where HGE's means loop.
void hgeAnimation::SetMode(int mode)
{
    hge_c::hgeAnimation_SetMode(Playing(this), mode ^ HGEANIM_LOOP);
}

int hgeAnimation::GetMode() const
{
    return playback.mode ^ HGEANIM_LOOP;
}

void hgeAnimation::Play()
{
    hge_c::hgeAnimation_Play(Playing(this));
}

void hgeAnimation::Stop()
{
    hge_c::hgeAnimation_Stop(&playback);
}

void hgeAnimation::Resume()
{
    hge_c::hgeAnimation_Resume(&playback);
}

void hgeAnimation::SetTexture(HTEXTURE texture)
{
    hge_c::hgeAnimation_SetTexture(Playing(this), c_texture(texture));
}

void hgeAnimation::SetSpeed(float fps)
{
    hge_c::hgeAnimation_SetSpeed(&playback, fps);
}

void hgeAnimation::SetFrame(int frame)
{
    hge_c::hgeAnimation_SetFrame(Playing(this), frame);
}

void hgeAnimation::SetFrames(int frames)
{
    hge_c::hgeAnimation_SetFrames(Playing(this), frames);
}
