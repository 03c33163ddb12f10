/* Not HGE's: the C API, as a program that uses the facade sees it. */
#pragma once

/* Standard headers first, so that none of them is first read inside the namespace. */
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The C API has types with the same names as the classes here. This namespace keeps them apart, and
 * is the only way for a program that uses these headers to reach it. */
namespace hge_c
{
/* Without these, `typedef struct hgeFont` would mean the class that a game has declared ahead. */
struct hgeDistortionMesh;
struct hgeFont;
struct hgeGUI;
struct hgeGUIObject;
struct hgeParticleManager;
struct hgeParticleSystem;
struct hgeResourceManager;
struct hgeStringTable;
struct hgeText;

#include <hge/helpers.h>
#include <hge/hge.h>
#include <hge/wrappers.h>
} // namespace hge_c
