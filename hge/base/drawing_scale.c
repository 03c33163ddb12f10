#include "hge/base/drawing_scale.h"

float hge_drawing_scale = 1;
