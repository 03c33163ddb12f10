#pragma once

#include <hge/resource.h>

// Calls back for the files that have changed. Between frames.
void hge_watch_poll(void);
