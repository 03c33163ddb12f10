#pragma once

#include "hge.h"
#include "hgefont.h"
#include "hgegui.h"
#include "hgesprite.h"

#define HGESLIDER_BAR 0
#define HGESLIDER_BARRELATIVE 1
#define HGESLIDER_SLIDER 2

/* A control that forwards to one of the C API's. */
class hgeGUIStockControl : public hgeGUIObject
{
public:
    virtual ~hgeGUIStockControl();

    virtual void Render();
    virtual bool MouseMove(float x, float y);
    virtual bool MouseLButton(bool down);
    virtual bool MouseWheel(int notches);

protected:
    explicit hgeGUIStockControl(hge_c::hgeGUIObject *adopted);

    /* With this object's rectangle and colour. */
    hge_c::hgeGUIObject *stock_control() const;

private:
    hgeGUIStockControl(const hgeGUIStockControl &);
    hgeGUIStockControl &operator=(const hgeGUIStockControl &);

    hge_c::hgeGUIObject *stock;
};

class hgeGUIText : public hgeGUIStockControl
{
public:
    hgeGUIText(int control_id, float x, float y, float w, float h, hgeFont *text_font);

    void SetMode(int align);
    void SetText(const char *text);
    void printf(const char *format, ...);

    virtual void Render();

private:
    hgeFont *font;
};

class hgeGUIButton : public hgeGUIStockControl
{
public:
    hgeGUIButton(int control_id, float x, float y, float w, float h, HTEXTURE texture, float tx,
                 float ty);

    void SetMode(bool trigger);
    void SetState(bool pressed);
    bool GetState() const;
};

class hgeGUISlider : public hgeGUIStockControl
{
public:
    hgeGUISlider(int control_id, float x, float y, float w, float h, HTEXTURE texture, float tx,
                 float ty, float sw, float sh, bool vertical = false);

    void SetMode(float min, float max, int mode);
    void SetValue(float value);
    float GetValue() const;
};

class hgeGUIListbox : public hgeGUIStockControl
{
public:
    hgeGUIListbox(int control_id, float x, float y, float w, float h, hgeFont *font,
                  DWORD text_color, DWORD selected_text_color, DWORD highlight_color);

    int AddItem(const char *text);
    void DeleteItem(int item);
    void Clear();
    int GetSelectedItem() const;
    void SetSelectedItem(int item);
    int GetTopItem() const;
    void SetTopItem(int item);
    char *GetItemText(int item) const;
    int GetNumItems() const;
    int GetNumRows() const;

    virtual bool KeyClick(int key, int chr);
};

/* HGE's macros. Here an unknown id is harmless. */
bool hgeButtonGetState(const hgeGUI *gui, int id);
void hgeButtonSetState(const hgeGUI *gui, int id, bool pressed);
float hgeSliderGetValue(const hgeGUI *gui, int id);
void hgeSliderSetValue(const hgeGUI *gui, int id, float value);
hgeGUIText *hgeGetTextCtrl(const hgeGUI *gui, int id);
hgeGUIListbox *hgeGetListboxCtrl(const hgeGUI *gui, int id);
