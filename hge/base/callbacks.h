// Some of a game's callbacks run in the middle of the library's work: the diagnostic sink, the path
// function and a light's attenuation. If one of them frees what that work is using, the freeing is
// put off until the next frame, Initiate or Shutdown.
#pragma once

#include <hge/api.h>

// Call these around such a callback.
void hge_callback_begin(void);
void hge_callback_end(void);

bool hge_in_callback(void);

// Inside such a callback, notes the job and returns true. Otherwise the caller should do it now.
bool hge_put_off(void (*job)(void *object), void *object);

// Does this thread's jobs, unless it is inside such a callback.
void hge_do_put_off(void);

// Defines `function##_later`, which is `function` as a job.
#define AS_JOB(function)                                                                           \
    static void function##_later(void *object)                                                     \
    {                                                                                              \
        function(object);                                                                          \
    }
