#pragma once

#include <hge/system.h>

// Whether Initiate has succeeded. If not, reports that `what` needs it.
bool hge_system_require(const char *what);
