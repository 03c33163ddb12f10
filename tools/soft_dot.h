#pragma once

#include <hge/sprite.h>

// A particle preset names no picture, so it is shown with this. Needs Initiate.
hgeSprite make_soft_dot(void);
