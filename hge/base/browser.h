// What a web page does for hge. packaging/web/library.js has these functions, so call them only
// behind `if (IN_BROWSER)`. Those that "wait" give the page its turn, and then return as usual.
#pragma once

#include <hge/api.h>

#ifdef __EMSCRIPTEN__
#define IN_BROWSER true
#else
#define IN_BROWSER false
#endif

// In seconds. SDL's clock there is the time of day, in whole milliseconds.
double hge_browser_now(void);

// Waits for the display's refresh that is nearest to `seconds` from now. A hidden tab has none.
void hge_browser_wait_for_frame(double seconds);
void hge_browser_sleep(double seconds);
// Between two refreshes, in seconds.
double hge_browser_refresh_period(void);

// Waits until the browser has stored a file of the player's, which is about to be renamed from
// `from` to `to`, or to be removed if `to` is NULL. False if the browser refuses.
bool hge_browser_store(const char *from, const char *to);

// Whether WebGL 2 is there, and is not drawn by software.
bool hge_browser_has_gpu(void);
bool hge_browser_gl_is_lost(void);
// Waits a few seconds for the browser to give a lost context back.
void hge_browser_wait_for_gl(void);

// Shows bytes of red, green, blue and alpha on the canvas, between black bars. NULL hides them.
void hge_browser_show(const void *pixels, int left, int top, int width, int height);
void hge_browser_set_icon(const uint32_t *pixels, int width, int height);
// A page may do this only just after a click or a key, so it may be put off until the next.
void hge_browser_set_fullscreen(bool on);
bool hge_browser_is_fullscreen(void);

// `mix` is called while the game waits. It gives that many frames of 16-bit stereo, up to 1,024.
void hge_browser_start_sound(int rate, const int16_t *(*mix)(int count));
void hge_browser_stop_sound(void);
// False until the player's first click or key.
bool hge_browser_sound_is_running(void);
// Queues enough sound for the game not to wait for this long.
void hge_browser_queue_sound(double seconds);
// Waits for the browser to decode a file. Gives its length, or 0; then take its stereo frames.
int hge_browser_decode_sound(const void *bytes, int size, int rate);
void hge_browser_take_sound(void *frames);

typedef enum BrowserTyping {
    TYPING_NONE,
    TYPING_TEXT,
    TYPING_COMPOSITION,
    TYPING_BACKSPACE
} BrowserTyping;

// Turns on the input method and the on-screen keyboard.
void hge_browser_set_text_entry(bool on);
void hge_browser_set_text_area(int left, int top, int width, int height);
// Takes the next thing that they have typed.
BrowserTyping hge_browser_take_typing(char *text, int size);

// The first gives what the player last pasted, to free with free(), or NULL if that is not new.
char *hge_browser_take_pasted(void);
void hge_browser_copy(const char *text);

// Sets `ends[i]` where a Thai word ends after `characters[i]`.
void hge_browser_find_words(const uint32_t *characters, int count, char *ends, char mark);
