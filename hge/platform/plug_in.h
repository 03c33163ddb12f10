// Libraries that are loaded only when they are needed, and then stay.
#pragma once

typedef void PlugInFunction(void);

// NULL, with no report, if the library or the function is not there.
PlugInFunction *hge_plug_in_load(const char *path, const char *function);

// The same for a library in the folder of the one that holds hge, or of a static program.
PlugInFunction *hge_plug_in_load_beside_hge(const char *name, const char *function);
