/* Everything built on the core for game code. */
#pragma once

#include <hge/animation.h>
#include <hge/color.h>
#include <hge/font.h>
#include <hge/rect.h>
#include <hge/sprite.h>
#include <hge/string_table.h>
#include <hge/vector.h>
