#pragma once

#include "hge/base/error.h"

// Reports a size that a distortion mesh cannot have.
bool hge_check_mesh_size(Place place, int cols, int rows);
