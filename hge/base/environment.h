// The HGE_* variables. An empty one counts as unset.
#pragma once

#include <hge/api.h>

const char *hge_env_text(const char *name);

// Each leaves `*value` alone if the variable is unset, and reports a value that is not allowed.
bool hge_env_number(const char *name, int low, int high, int *value);
bool hge_env_switch(const char *name, bool *value);

// Whether a switch is set, and to on.
bool hge_env_is_on(const char *name);
