// A sample of a script's MenuStyle, for hge view.
#pragma once

#include <hge/menu.h>

// Updates and draws it.
void view_menu_sample(const hgeMenuStyle *style);
void view_menu_free(void);
