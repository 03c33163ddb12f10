#include <hgeguictrls.h>

#include "bridge.h"

#include <new>

namespace
{

hge_c::hgeGUIObject *create_slider(int id, float x, float y, float w, float h,
                                   const hge_c::hgeSprite &sprite, bool vertical)
{
    return hge_c::hgeGUISlider_Create(id, x, y, w, h, &sprite, vertical);
}

hge_c::hgeListboxColors listbox_colors(DWORD text, DWORD selected_text, DWORD highlight)
{
    const hge_c::hgeListboxColors colors = {text, selected_text, highlight};
    return colors;
}

// Not dynamic_cast: a game's subclass may have been compiled without type information.
template <class Control> Control *find(const hgeGUI *gui, int id)
{
    return static_cast<Control *>(gui->GetCtrl(id));
}

} // namespace

hgeGUIStockControl::hgeGUIStockControl(hge_c::hgeGUIObject *adopted) : stock(adopted)
{
    if (!stock)
        throw std::bad_alloc();
    id = stock->id;
    bStatic = stock->is_static;
    give_rect(stock->rect, &rect);
}

hgeGUIStockControl::~hgeGUIStockControl()
{
    hge_c::hgeGUIObject_Destroy(take(stock));
}

hge_c::hgeGUIObject *hgeGUIStockControl::stock_control() const
{
    stock->rect = c_rect(rect);
    stock->color = color;
    return stock;
}

void hgeGUIStockControl::Render()
{
    stock->methods->render(stock_control());
}

bool hgeGUIStockControl::MouseMove(float x, float y)
{
    return stock->methods->mouse_move && stock->methods->mouse_move(stock_control(), x, y);
}

bool hgeGUIStockControl::MouseLButton(bool down)
{
    return stock->methods->mouse_left && stock->methods->mouse_left(stock_control(), down);
}

bool hgeGUIStockControl::MouseWheel(int notches)
{
    return stock->methods->mouse_wheel && stock->methods->mouse_wheel(stock_control(), notches);
}

hgeGUIText::hgeGUIText(int control_id, float x, float y, float w, float h, hgeFont *text_font)
    : hgeGUIStockControl(
          hge_c::hgeGUIText_Create(control_id, x, y, w, h, hgeBridge::to_c(text_font))),
      font(text_font)
{
}

void hgeGUIText::Render()
{
    if (font)
        font->SetColor(color); // which stays set afterwards, as games expect
    hgeGUIStockControl::Render();
}

void hgeGUIText::printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hge_c::hgeGUIText_PrintfV(stock_control(), format, arguments);
    va_end(arguments);
}

void hgeGUIText::SetMode(int align)
{
    hge_c::hgeGUIText_SetMode(stock_control(), align);
}

void hgeGUIText::SetText(const char *text)
{
    hge_c::hgeGUIText_SetText(stock_control(), text);
}

hgeGUIButton::hgeGUIButton(int control_id, float x, float y, float w, float h, HTEXTURE texture,
                           float tx, float ty)
    : hgeGUIStockControl(
          hge_c::hgeGUIButton_Create(control_id, x, y, w, h, c_texture(texture), tx, ty))
{
}

void hgeGUIButton::SetMode(bool trigger)
{
    hge_c::hgeGUIButton_SetMode(stock_control(), trigger);
}

void hgeGUIButton::SetState(bool pressed)
{
    hge_c::hgeGUIButton_SetState(stock_control(), pressed);
}

bool hgeGUIButton::GetState() const
{
    return hge_c::hgeGUIButton_GetState(stock_control());
}

hgeGUISlider::hgeGUISlider(int control_id, float x, float y, float w, float h, HTEXTURE texture,
                           float tx, float ty, float sw, float sh, bool vertical)
    : hgeGUIStockControl(create_slider(control_id, x, y, w, h,
                                       hge_c::hgeSprite_Make(c_texture(texture), tx, ty, sw, sh),
                                       vertical))
{
}

void hgeGUISlider::SetMode(float min, float max, int mode)
{
    hge_c::hgeGUISlider_SetMode(stock_control(), min, max,
                                static_cast<hge_c::hgeSliderMode>(mode & 3));
}

void hgeGUISlider::SetValue(float value)
{
    hge_c::hgeGUISlider_SetValue(stock_control(), value);
}

float hgeGUISlider::GetValue() const
{
    return hge_c::hgeGUISlider_GetValue(stock_control());
}

hgeGUIListbox::hgeGUIListbox(int control_id, float x, float y, float w, float h, hgeFont *font,
                             DWORD text_color, DWORD selected_text_color, DWORD highlight_color)
    : hgeGUIStockControl(hge_c::hgeGUIListbox_Create(
          control_id, x, y, w, h, hgeBridge::to_c(font),
          listbox_colors(text_color, selected_text_color, highlight_color)))
{
}

int hgeGUIListbox::AddItem(const char *text)
{
    return hge_c::hgeGUIListbox_AddItem(stock_control(), text);
}

void hgeGUIListbox::DeleteItem(int item)
{
    hge_c::hgeGUIListbox_DeleteItem(stock_control(), item);
}

void hgeGUIListbox::Clear()
{
    hge_c::hgeGUIListbox_Clear(stock_control());
}

int hgeGUIListbox::GetSelectedItem() const
{
    return hge_c::hgeGUIListbox_GetSelectedItem(stock_control());
}

void hgeGUIListbox::SetSelectedItem(int item)
{
    hge_c::hgeGUIListbox_SetSelectedItem(stock_control(), item);
}

int hgeGUIListbox::GetTopItem() const
{
    return hge_c::hgeGUIListbox_GetTopItem(stock_control());
}

void hgeGUIListbox::SetTopItem(int item)
{
    hge_c::hgeGUIListbox_SetTopItem(stock_control(), item);
}

char *hgeGUIListbox::GetItemText(int item) const
{
    return const_cast<char *>(hge_c::hgeGUIListbox_GetItemText(stock_control(), item));
}

int hgeGUIListbox::GetNumItems() const
{
    return hge_c::hgeGUIListbox_GetNumItems(stock_control());
}

int hgeGUIListbox::GetNumRows() const
{
    return hge_c::hgeGUIListbox_GetNumRows(stock_control());
}

bool hgeGUIListbox::KeyClick(int key, int chr)
{
    // HGE's list does not report Enter.
    return key != HGEK_ENTER && stock_control()->methods->key_click(stock_control(), key, chr);
}

bool hgeButtonGetState(const hgeGUI *gui, int id)
{
    const hgeGUIButton *button = find<hgeGUIButton>(gui, id);
    return button && button->GetState();
}

void hgeButtonSetState(const hgeGUI *gui, int id, bool pressed)
{
    if (hgeGUIButton *button = find<hgeGUIButton>(gui, id))
        button->SetState(pressed);
}

float hgeSliderGetValue(const hgeGUI *gui, int id)
{
    const hgeGUISlider *slider = find<hgeGUISlider>(gui, id);
    return slider ? slider->GetValue() : 0;
}

void hgeSliderSetValue(const hgeGUI *gui, int id, float value)
{
    if (hgeGUISlider *slider = find<hgeGUISlider>(gui, id))
        slider->SetValue(value);
}

hgeGUIText *hgeGetTextCtrl(const hgeGUI *gui, int id)
{
    return find<hgeGUIText>(gui, id);
}

hgeGUIListbox *hgeGetListboxCtrl(const hgeGUI *gui, int id)
{
    return find<hgeGUIListbox>(gui, id);
}
