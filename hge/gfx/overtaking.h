// HGE cleared at once, while its latest shapes still waited to be drawn. Old games rely on that.
#pragma once

#include <stdint.h>

// Adds a clear to the draw list, before the shapes that would have been waiting.
void hge_clear_before_waiting(uint32_t color);
