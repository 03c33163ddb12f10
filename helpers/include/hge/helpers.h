/* Everything built on the core for game code. */
#pragma once

#include <hge/animation.h>
#include <hge/aseprite.h>
#include <hge/camera.h>
#include <hge/color.h>
#include <hge/designer.h>
#include <hge/distortion_mesh.h>
#include <hge/easing.h>
#include <hge/font.h>
#include <hge/gui.h>
#include <hge/gui_controls.h>
#include <hge/lighting.h>
#include <hge/markup.h>
#include <hge/mesh.h>
#include <hge/opengex.h>
#include <hge/panel.h>
#include <hge/particles.h>
#include <hge/rect.h>
#include <hge/resource_manager.h>
#include <hge/scene.h>
#include <hge/shapes.h>
#include <hge/sprite.h>
#include <hge/string_table.h>
#include <hge/text.h>
#include <hge/tile_map.h>
#include <hge/vector.h>
