// The insides of a set of named actions.
#pragma once

#include "hge/base/memory.h"

#include <hge/actions.h>

typedef struct Buttons {
    int codes[HGE_MAX_BINDINGS];
    int count;
} Buttons;

typedef struct Binding {
    const char *name;
    Buttons buttons, defaults;
} Binding;

struct hgeActions {
    Binding *bindings;
    int count, pad;
    Arena memory;
};

// NULL, and no report, for an unknown name.
Binding *hge_binding_named(const hgeActions *actions, const char *name);

// False if there is no room. One that is there already is not added again.
bool hge_buttons_add(Buttons *buttons, int code);
