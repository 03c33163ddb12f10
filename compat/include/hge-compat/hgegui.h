#pragma once

#include "hge.h"
#include "hgerect.h"
#include "hgesprite.h"

#define HGEGUI_NONAVKEYS 0
#define HGEGUI_LEFTRIGHT 1
#define HGEGUI_UPDOWN 2
#define HGEGUI_CYCLED 4

class hgeGUI;
struct hgeControlProxy;

class hgeGUIObject
{
public:
    hgeGUIObject();
    virtual ~hgeGUIObject();

    virtual void Render() = 0;
    virtual void Update(float) {}

    virtual void Enter() {}
    virtual void Leave() {}
    virtual void Reset() {}
    virtual bool IsDone() { return true; }
    virtual void Focus(bool) {}
    virtual void MouseOver(bool) {}

    virtual bool MouseMove(float, float) { return false; }
    virtual bool MouseLButton(bool) { return false; }
    virtual bool MouseRButton(bool) { return false; }
    virtual bool MouseWheel(int) { return false; }
    virtual bool KeyClick(int, int) { return false; }

    virtual void SetColor(DWORD new_color) { color = new_color; }

    int id;
    bool bStatic, bVisible, bEnabled;
    hgeRect rect;
    DWORD color;
    hgeGUI *gui;
    hgeGUIObject *next, *prev;

protected:
    /* A copy is in no GUI. */
    hgeGUIObject(const hgeGUIObject &other);
    hgeGUIObject &operator=(const hgeGUIObject &other);

    static HGE *hge, *hge_; /* the second is the name in the Direct3D 9 fork */

private:
    friend struct hgeBridge;

    hgeReference reference;
    hgeControlProxy *proxy; /* what the C GUI knows this by */
};

class hgeGUI
{
public:
    hgeGUI();
    ~hgeGUI();

    void AddCtrl(hgeGUIObject *control);
    void DelCtrl(int id);
    hgeGUIObject *GetCtrl(int id) const;
    void MoveCtrl(int id, float x, float y);
    void ShowCtrl(int id, bool visible);
    void EnableCtrl(int id, bool enabled);

    void SetNavMode(int mode);
    void SetCursor(hgeSprite *sprite) { cursor = sprite; }
    void SetColor(DWORD color);
    void SetFocus(int id);
    int GetFocus() const;

    void Enter();
    void Leave();
    void Reset();
    void Move(float dx, float dy);

    int Update(float delta);
    void Render();

private:
    friend struct hgeBridge;
    hgeGUI(const hgeGUI &);
    hgeGUI &operator=(const hgeGUI &);

    hgeReference reference;
    hge_c::hgeGUI *controls;
    hgeSprite *cursor;
};
