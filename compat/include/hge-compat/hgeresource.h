#pragma once

#include "hge.h"
#include "hgeanim.h"
#include "hgedistort.h"
#include "hgefont.h"
#include "hgeparticle.h"
#include "hgesprite.h"
#include "hgestrings.h"

class hgeResourceManager
{
public:
    hgeResourceManager(const char *script = 0);
    ~hgeResourceManager();

    void ChangeScript(const char *script = 0);
    bool Precache(int group = 0);
    void Purge(int group = 0);

    void *GetResource(const char *name, int group = 0);
    HTEXTURE GetTexture(const char *name, int group = 0);
    HEFFECT GetEffect(const char *name, int group = 0);
    HMUSIC GetMusic(const char *name, int group = 0);
    HSTREAM GetStream(const char *name, int group = 0);
    hgeStringTable *GetStringTable(const char *name, int group = 0);

    HTARGET GetTarget(const char *name);
    hgeSprite *GetSprite(const char *name);
    hgeAnimation *GetAnimation(const char *name);
    hgeFont *GetFont(const char *name);
    hgeParticleSystem *GetParticleSystem(const char *name);
    hgeDistortionMesh *GetDistortionMesh(const char *name);

private:
    hgeResourceManager(const hgeResourceManager &);
    hgeResourceManager &operator=(const hgeResourceManager &);

    hgeReference reference;
    hge_c::hgeResourceManager *manager;
};
