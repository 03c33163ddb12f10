/* The core: window, frame loop, input, files, drawing and sound. <hge/helpers.h> adds sprites,
 * fonts and the rest. Call everything from the main thread, unless its comment says otherwise. */
#pragma once

#include <hge/actions.h>
#include <hge/diagnostics.h>
#include <hge/gamepad.h>
#include <hge/gfx.h>
#include <hge/image.h>
#include <hge/ini.h>
#include <hge/input.h>
#include <hge/lit.h>
#include <hge/loader.h>
#include <hge/mix.h>
#include <hge/random.h>
#include <hge/resource.h>
#include <hge/save.h>
#include <hge/shader.h>
#include <hge/shapes.h>
#include <hge/sound.h>
#include <hge/space.h>
#include <hge/stats.h>
#include <hge/system.h>
#include <hge/texture.h>
#include <hge/timer.h>
#include <hge/vector.h>
