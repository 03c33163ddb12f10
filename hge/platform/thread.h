// A background thread that does some work, rests, and does it again. There may be no threads to be
// had, so whoever starts one must also be able to do without.
#pragma once

typedef struct Thread Thread;

// `work` returns the most milliseconds to rest for. NULL, and no error, if no thread can start.
Thread *hge_thread_start(const char *name, int (*work)(void));

// Ends its rest early. Both of these ignore NULL.
void hge_thread_wake(Thread *thread);

// Waits for the work in hand, and frees the thread.
void hge_thread_stop(Thread *thread);
