/* The window and the frame loop. */
#pragma once

#include <hge/api.h>

/** How the picture fills a window of another size. It keeps its aspect ratio, with black bars at
 *  the sides or at the top and bottom, unless hgeConfig has `expand`. */
typedef enum hgeScaling {
    HGE_SCALING_SHARP,    /**< Drawn at the window's real resolution. */
    HGE_SCALING_STRETCH,  /**< Drawn at the game's size, then stretched smoothly. */
    HGE_SCALING_PIXEL_ART /**< Drawn unfiltered at the game's size, then enlarged a whole number
                               of times. */
} hgeScaling;

typedef enum hgeRenderer {
    HGE_RENDERER_AUTO, /**< GL where there is a GPU and a window, otherwise the CPU. */
    HGE_RENDERER_GL,
    HGE_RENDERER_CPU
} hgeRenderer;

/** Special values for a frame rate. */
enum {
    HGE_FPS_VSYNC = 0,
    HGE_FPS_UNLIMITED = -1 /**< As fast as possible, up to 1000. */
};

/** Settings for hgeSystem_Initiate(). A field that is left at zero gets its default. The strings
 *  are copied. */
typedef struct hgeConfig {
    const char *title;           /**< Default "hge". */
    const char *icon;            /**< An image file for the window. */
    const char *resource_folder; /**< See hgeResource_SetFolder(). */
    const char *game_name;       /**< See hgeSave_SetGameName(). */
    const char *log_file;        /**< See hgeSystem_SetLogFile(). */
    uintptr_t parent_window;     /**< An X11 Window or an HWND to draw in, instead of a new one. */
    int width, height;           /**< The game's size, in game units. Default 800 by 600. */
    int fps;                     /**< See hgeSystem_SetFPS(). */
    int display;                 /**< Which display to open on, from 0. */
    int sample_rate;             /**< Of the sound output, in Hz. Default 44100. */
    hgeScaling scaling;
    hgeRenderer renderer; /**< The HGE_RENDERER variable overrides it. */
    bool fullscreen;      /**< Borderless. Alt+Enter switches too. */
    bool fixed_size;      /**< The player cannot resize the window. */
    bool large_window;    /**< Opens at the largest whole multiple of the game's size that fits
                             comfortably on the display. */
    bool hide_cursor;
    bool zbuffer;               /**< Gives the screen a depth buffer. */
    bool run_unfocused;         /**< Keeps running while another window has the focus. */
    bool pause_sound_unfocused; /**< Pauses all sound while another window has the focus. */
    bool pad_textures;          /**< Pads textures to powers of two, as old graphics cards did. */
    bool headless;              /**< As HGE_HEADLESS=1: no window, no waiting, a step of 1/60 s. */
    /** Samples textures exactly as Direct3D 8 did, which HGE's games were drawn for: the filter
     * mixes in clear texels and a sprite's neighbours, and targets repeat. The facade sets it. */
    bool direct3d_sampling;
    /** Fills a window of another shape with more of the game instead of black bars, with any
     * scaling. `width` and `height` are then the least that the game has: ask hgeSystem_GetWidth()
     * and hgeSystem_GetHeight() in each frame. */
    bool expand;
    /** Everything writes depth until HGE_BLEND_ZWRITE is first used, and hgeGfx_Clear() spares the
     * last run of shapes with one texture and blend mode, as in HGE. Ports set it. */
    bool direct3d_depth;
} hgeConfig;

/** Called once a frame. @return true to end the loop. */
typedef bool (*hgeFrameFunc)(void *user);

/** Called when the window gains or loses the keyboard focus. */
typedef void (*hgeFocusFunc)(bool focused, void *user);
/** Called when the player closes the window. @return false to keep running. */
typedef bool (*hgeCloseFunc)(void *user);

/** Opens the window and the renderer, and seeds the shared random generator. Only drawing,
 *  textures, input and playing sound need this. A NULL config means all the defaults.
 *  @return false on failure; hgeSystem_GetErrorMessage() says why. */
HGE_API bool hgeSystem_Initiate(const hgeConfig *config);

/** Closes the window and frees every texture, target and sound. It is safe to call twice, or from
 *  the frame function. Helpers can be destroyed before or after it.
 *
 *  You may call hgeSystem_Initiate() again, but old handles stay invalid. So create again every
 *  helper that holds one: sprites, animations, panels, distortion meshes, materials, bitmap fonts,
 *  Aseprite sheets and tile maps. For a resource manager, call hgeResourceManager_Purge() with
 *  group 0 before initiating again, and then get its resources again. TrueType and built-in fonts,
 *  their texts, string tables and actions keep working. */
HGE_API void hgeSystem_Shutdown(void);

/** Returns true between a successful hgeSystem_Initiate() and hgeSystem_Shutdown(). */
HGE_API bool hgeSystem_IsInitiated(void);

/** Runs frames until `frame` returns true or the window is closed. It may be called again.
 *  @return false if the loop could not start. */
HGE_API bool hgeSystem_Start(hgeFrameFunc frame, void *user);

/** For a game with its own loop, instead of hgeSystem_Start(): waits until the next frame is due,
 *  gathers its input and advances the clock.
 *  @return false when the game should end. */
HGE_API bool hgeSystem_NextFrame(void);

/** Sets the function to call when the window gains or loses the focus. NULL removes it. */
HGE_API void hgeSystem_SetFocusFunc(hgeFocusFunc func, void *user);

/** Sets the function to call when the player closes the window. With NULL, the default, closing
 *  always ends the loop. */
HGE_API void hgeSystem_SetCloseFunc(hgeCloseFunc func, void *user);

/** Sets the frame rate: a number of frames per second, HGE_FPS_VSYNC or HGE_FPS_UNLIMITED. The loop
 *  sleeps between frames. */
HGE_API void hgeSystem_SetFPS(int fps);

/** Sets whether frames keep running while another window has the focus. By default the game
 *  sleeps. */
HGE_API void hgeSystem_SetRunUnfocused(bool run);

/** Returns whether the window has the keyboard focus. */
HGE_API bool hgeSystem_HasFocus(void);

/** Sets the window's title, in UTF-8. */
HGE_API void hgeSystem_SetTitle(const char *title);

/** Sets the window's icon from an image file. Returns false if that cannot be loaded. */
HGE_API bool hgeSystem_SetIcon(const char *filename);

/** Shows or hides the system's mouse pointer while it is over the window. */
HGE_API void hgeSystem_ShowCursor(bool show);

/** Makes an image file the mouse pointer, with (hot_x, hot_y) as the pixel that points. It is at
 *  most 128 pixels a side, and in pixel art is enlarged with the game. NULL brings the system's
 *  back. Returns false if the image cannot be used. */
HGE_API bool hgeSystem_SetCursor(const char *filename, int hot_x, int hot_y);

/** Gives the size of the window's inside, in the desktop's units, which on a HiDPI display are
 *  larger than pixels. A replay gives the recorded size. Either pointer may be NULL. */
HGE_API void hgeSystem_GetWindowSize(int *width, int *height);

/** Resizes the window, to no more than fits on its display. In full screen, this is the size to go
 *  back to.
 *  @return false for a size below 1, or where the size is another's: a page's or a parent's. */
HGE_API bool hgeSystem_SetWindowSize(int width, int height);

/** Switches to borderless full screen, or back to a window. Displays are counted from 0, and -1
 *  means the one that the window is on. Returns false on failure. */
HGE_API bool hgeSystem_SetFullscreen(bool fullscreen, int display);

/** Returns whether the game is in full screen. The player can change this with Alt+Enter. */
HGE_API bool hgeSystem_IsFullscreen(void);

/** Returns the number of displays, or 0 if there is no window. */
HGE_API int hgeSystem_GetDisplayCount(void);

/** Returns the game's width in game units, or 0 before hgeSystem_Initiate(). Only with hgeConfig's
 *  `expand` does it follow the window, from one frame to the next. */
HGE_API int hgeSystem_GetWidth(void);

/** Returns the game's height in game units, as hgeSystem_GetWidth() returns its width. */
HGE_API int hgeSystem_GetHeight(void);

/** Returns the `scaling` of the game's hgeConfig, or HGE_SCALING_SHARP before
 *  hgeSystem_Initiate(). */
HGE_API hgeScaling hgeSystem_GetScaling(void);

/** Sets the language of all string tables, with immediate effect. `tag` is a language tag such as
 *  "de" or "pt-BR", or a list in order of preference such as "ca,es". NULL restores the default,
 *  which is HGE_LANGUAGE if that is set, and otherwise the system's list. It may be called before
 *  hgeSystem_Initiate().
 *  @return false, changing nothing, if the text is not a language tag. */
HGE_API bool hgeSystem_SetLanguage(const char *tag);

/** Returns the tag of the player's first language. The text is overwritten when the language
 *  changes. */
HGE_API const char *hgeSystem_GetLanguage(void);

/** Returns all of the player's languages in order of preference, separated by commas. */
HGE_API const char *hgeSystem_GetPreferredLanguages(void);

/** Reads the text on the clipboard. A headless run or a replay uses a private clipboard instead of
 *  the system's. While input is being recorded, the text is written to the recording.
 *  @return UTF-8 to free with hgeResource_Free(), or NULL. */
HGE_API char *hgeSystem_GetClipboard(void);

/** Puts UTF-8 text on the clipboard. Returns false on failure. */
HGE_API bool hgeSystem_SetClipboard(const char *text);

/** Returns the X11 Window or the Windows HWND, or 0 where there is neither. */
HGE_API uintptr_t hgeSystem_GetNativeWindow(void);

/** Opens a web address, or one of the game's files, in the player's default program for it. A
 *  headless run opens nothing. Returns false on failure. */
HGE_API bool hgeSystem_Launch(const char *url);

enum {
    HGE_POWER_MAINS = -1,
    HGE_POWER_UNKNOWN = -2
};

/** Returns the battery's charge in percent while running on battery, and otherwise HGE_POWER_MAINS
 *  or HGE_POWER_UNKNOWN. */
HGE_API int hgeSystem_GetPowerStatus(void);

/** Describes the renderer, such as "cpu (avx2, 8 threads)" or "gl (the GPU's name)". */
HGE_API const char *hgeSystem_GetRendererName(void);

/** Saves a screenshot at the screen's real resolution. The extension chooses BMP or PNG, and the
 *  path is relative to the working directory. NULL uses the first unused name shotNNN.png in the
 *  player's folder. Returns false on failure. */
HGE_API bool hgeSystem_Snapshot(const char *path);

/** Records input, time steps and the random seed to a text file from the next frame on, as
 *  HGE_RECORD does. This reseeds the shared random generator. NULL ends the recording. Returns
 *  false if the file cannot be written. */
HGE_API bool hgeSystem_Record(const char *path);

/** Plays a recording from the next frame on, instead of the player's input, as HGE_REPLAY does.
 *  NULL ends the replay. Returns false if the file cannot be read or has a bad line. */
HGE_API bool hgeSystem_Replay(const char *path);

/** Returns whether a replay is playing and has not reached its end. */
HGE_API bool hgeSystem_IsReplaying(void);
