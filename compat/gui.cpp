// The C GUI knows each control by a proxy, which it brings up to date whenever it looks.
#include "bridge.h"

struct hgeControlProxy : hge_c::hgeGUIObject {
    ::hgeGUIObject *owner;
    ::hgeGUI *home;
    bool is_added; // to a GUI, which has not yet destroyed it
};

namespace
{

typedef hge_c::hgeGUIObject Control;

hgeGUIObject *owner_of(Control *control)
{
    return control ? static_cast<hgeControlProxy *>(control)->owner : 0;
}

void pull(Control *control)
{
    const hgeGUIObject *owner = owner_of(control);
    control->id = owner->id;
    control->rect = c_rect(owner->rect);
    control->color = owner->color;
    control->is_static = owner->bStatic;
    control->hidden = !owner->bVisible;
    control->disabled = !owner->bEnabled;
    control->gui = hgeBridge::to_c(owner->gui);
    control->next = hgeBridge::to_c(owner->next);
    control->prev = hgeBridge::to_c(owner->prev);
    if (owner->gui)
        static_cast<hgeControlProxy *>(control)->home = owner->gui;
}

void push(Control *control)
{
    hgeGUIObject *owner = owner_of(control);
    give_rect(control->rect, &owner->rect);
    owner->bVisible = !control->hidden;
    owner->bEnabled = !control->disabled;
    owner->gui = control->gui ? static_cast<hgeControlProxy *>(control)->home : 0;
    owner->next = owner_of(control->next);
    owner->prev = owner_of(control->prev);
}

void destroy(Control *control)
{
    static_cast<hgeControlProxy *>(control)->is_added = false;
    delete owner_of(control);
}

void render(Control *control)
{
    owner_of(control)->Render();
}

void update(Control *control, float delta)
{
    owner_of(control)->Update(delta);
}

void enter(Control *control)
{
    owner_of(control)->Enter();
}

void leave(Control *control)
{
    owner_of(control)->Leave();
}

void reset(Control *control)
{
    owner_of(control)->Reset();
}

bool is_done(Control *control)
{
    return owner_of(control)->IsDone();
}

void focus(Control *control, bool focused)
{
    owner_of(control)->Focus(focused);
}

void mouse_over(Control *control, bool over)
{
    owner_of(control)->MouseOver(over);
}

void set_color(Control *control, uint32_t color)
{
    owner_of(control)->SetColor(color);
}

bool mouse_move(Control *control, float x, float y)
{
    return owner_of(control)->MouseMove(x, y);
}

bool mouse_left(Control *control, bool down)
{
    return owner_of(control)->MouseLButton(down);
}

bool mouse_right(Control *control, bool down)
{
    return owner_of(control)->MouseRButton(down);
}

bool mouse_wheel(Control *control, int notches)
{
    return owner_of(control)->MouseWheel(notches);
}

bool key_click(Control *control, int key, int chr)
{
    return owner_of(control)->KeyClick(key, as_byte(chr));
}

const hge_c::hgeGUIWrapperMethods wrapper_methods = {pull, push};

const hge_c::hgeGUIMethods methods = {
    destroy,     render,      update,     enter,     leave,           reset,
    is_done,     focus,       mouse_over, set_color, mouse_move,      mouse_left,
    mouse_right, mouse_wheel, key_click,  0,         &wrapper_methods};

// What is left of a control that the game deleted while a GUI still had it.
void destroy_orphan(Control *control)
{
    delete static_cast<hgeControlProxy *>(control);
}

hge_c::hgeGUIMethods make_orphan_methods()
{
    hge_c::hgeGUIMethods only_destroy = hge_c::hgeGUIMethods();
    only_destroy.destroy = destroy_orphan;
    return only_destroy;
}

hgeControlProxy *make_proxy(hgeGUIObject *owner)
{
    hgeControlProxy *proxy = new hgeControlProxy();
    proxy->methods = &methods;
    proxy->owner = owner;
    return proxy;
}

} // namespace

hge_c::hgeGUIObject *hgeBridge::to_c(hgeGUIObject *control)
{
    return control ? control->proxy : 0;
}

hge_c::hgeGUI *hgeBridge::to_c(const hgeGUI *gui)
{
    return gui ? gui->controls : 0;
}

HGE *hgeGUIObject::hge = &hgeInstance;
HGE *hgeGUIObject::hge_ = &hgeInstance;

hgeGUIObject::hgeGUIObject()
    : id(0), bStatic(false), bVisible(true), bEnabled(true), color(0xFFFFFFFF), gui(0), next(0),
      prev(0), proxy(make_proxy(this))
{
}

hgeGUIObject::hgeGUIObject(const hgeGUIObject &other)
    : gui(0), next(0), prev(0), proxy(make_proxy(this))
{
    *this = other;
}

hgeGUIObject &hgeGUIObject::operator=(const hgeGUIObject &other)
{
    if (this == &other)
        return *this;
    id = other.id;
    bStatic = other.bStatic;
    bVisible = other.bVisible;
    bEnabled = other.bEnabled;
    rect = other.rect;
    color = other.color;
    return *this;
}

hgeGUIObject::~hgeGUIObject()
{
    static const hge_c::hgeGUIMethods orphan_methods = make_orphan_methods();
    if (proxy && proxy->is_added) {
        pull(proxy);
        proxy->methods = &orphan_methods;
        if (proxy->gui) // otherwise the GUI has let go of it, and is about to destroy it
            hge_c::hgeGUIObject_Destroy(proxy);
        take(proxy);
    }
    delete take(proxy);
}

hgeGUI::hgeGUI() : cursor(0)
{
    const hge_c::hgeGUIOptions options = {true};
    controls = hge_c::hgeGUI_Create(&options);
}

hgeGUI::~hgeGUI()
{
    hge_c::hgeGUI_Destroy(controls); // whose controls may still use this GUI as they go
    take(controls);
}

void hgeGUI::AddCtrl(hgeGUIObject *control)
{
    if (!control)
        return;
    if (control->gui == this && GetCtrl(control->id) != control) // a constructor set it
        control->gui = 0;
    hgeControlProxy *proxy = static_cast<hgeControlProxy *>(hgeBridge::to_c(control));
    proxy->home = this;
    proxy->is_added = true;
    hge_c::hgeGUI_AddCtrl(controls, proxy);
}

void hgeGUI::Render()
{
    const hge_c::hgeSprite sprite = cursor ? hgeBridge::to_c(*cursor) : hge_c::hgeSprite();
    hge_c::hgeGUI_SetCursor(controls, cursor ? &sprite : 0);
    hge_c::hgeGUI_Render(controls); // which may delete this GUI; only it reads the cursor
}

void hgeGUI::DelCtrl(int id)
{
    hge_c::hgeGUI_DelCtrl(controls, id);
}

hgeGUIObject *hgeGUI::GetCtrl(int id) const
{
    return owner_of(hge_c::hgeGUI_GetCtrl(controls, id));
}

void hgeGUI::MoveCtrl(int id, float x, float y)
{
    hge_c::hgeGUI_MoveCtrl(controls, id, x, y);
}

void hgeGUI::ShowCtrl(int id, bool visible)
{
    hge_c::hgeGUI_ShowCtrl(controls, id, visible);
}

void hgeGUI::EnableCtrl(int id, bool enabled)
{
    hge_c::hgeGUI_EnableCtrl(controls, id, enabled);
}

void hgeGUI::SetNavMode(int mode)
{
    hge_c::hgeGUI_SetNavMode(controls, mode);
}

void hgeGUI::SetColor(DWORD color)
{
    hge_c::hgeGUI_SetColor(controls, color);
}

void hgeGUI::SetFocus(int id)
{
    hge_c::hgeGUI_SetFocus(controls, id);
}

int hgeGUI::GetFocus() const
{
    return hge_c::hgeGUI_GetFocus(controls);
}

void hgeGUI::Enter()
{
    hge_c::hgeGUI_Enter(controls);
}

void hgeGUI::Leave()
{
    hge_c::hgeGUI_Leave(controls);
}

void hgeGUI::Reset()
{
    hge_c::hgeGUI_Reset(controls);
}

void hgeGUI::Move(float dx, float dy)
{
    hge_c::hgeGUI_Move(controls, dx, dy);
}

int hgeGUI::Update(float delta)
{
    return hge_c::hgeGUI_Update(controls, delta);
}
