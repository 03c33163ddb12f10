// What the C API's contender and the facade's share, after Initiate.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// Gives the renderer's name.
const char *screen_prepare(void);

// Waits for a GPU to have drawn everything.
void screen_finish(void);

#ifdef __cplusplus
}
#endif
