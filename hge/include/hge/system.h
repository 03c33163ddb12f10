/* The window and the frame loop. */
#pragma once

#include <hge/api.h>

/** How the picture fills a window of another size. It keeps its shape, between black bars. */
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

/** Frame rates, besides a number of frames a second. */
enum {
    HGE_FPS_VSYNC = 0,
    HGE_FPS_UNLIMITED = -1 /**< As fast as possible, up to 1000. */
};

/** Zero is the default for every field. The strings are copied. */
typedef struct hgeConfig {
    const char *title;           /**< "hge" */
    const char *icon;            /**< An image file for the window. */
    const char *resource_folder; /**< See hgeResource_SetFolder(). */
    const char *game_name;       /**< See hgeSave_SetGameName(). */
    const char *log_file;        /**< See hgeSystem_SetLogFile(). */
    uintptr_t parent_window;     /**< An X11 Window or an HWND to draw in, instead of a new one. */
    int width, height;           /**< The game's size, in game units: 800 by 600. */
    int fps;                     /**< See hgeSystem_SetFPS(). */
    int display;                 /**< Which display to open on, from 0. */
    int sample_rate;             /**< Of the sound: 44100. */
    hgeScaling scaling;
    hgeRenderer renderer; /**< The HGE_RENDERER variable overrides it. */
    bool fullscreen;      /**< Borderless. Alt+Enter switches too. */
    bool fixed_size;      /**< The player cannot resize the window. */
    bool large_window;    /**< It opens at the largest whole multiple of the game's size that leaves
                             room on the display. */
    bool hide_cursor;
    bool zbuffer;               /**< Gives the screen a depth buffer. */
    bool run_unfocused;         /**< Keeps running while another window has the focus. */
    bool pause_sound_unfocused; /**< Pauses all sound while another window has the focus. */
    bool pad_textures;          /**< Pads textures to powers of two, as old graphics cards did. */
    bool headless;              /**< As HGE_HEADLESS=1: no window, no waiting, a step of 1/60 s. */
} hgeConfig;

/** Called once a frame. @return true to end the loop. */
typedef bool (*hgeFrameFunc)(void *user);
typedef void (*hgeFocusFunc)(bool focused, void *user);
/** Called when the player closes the window. @return false to keep running. */
typedef bool (*hgeCloseFunc)(void *user);

/** Opens the window and the renderer, and seeds the core's random generator. Only drawing,
 *  textures, input and playing sound need this. A NULL config means all the defaults. */
HGE_API bool hgeSystem_Initiate(const hgeConfig *config);

/** Closes the window and frees every texture, target and sound. It may be called twice or from the
 *  frame function, and Initiate may follow. Helpers can be destroyed before or after it.
 *
 *  Handles stay dead after another Initiate, and so does each helper that holds one: sprites,
 *  animations, panels, distortion meshes, materials, bitmap fonts, Aseprite sheets, tile maps and
 *  what draws with them. Make them again. A resource manager would hand out its dead ones: call
 *  hgeResourceManager_Purge(manager, 0) before that Initiate, and ask it for everything again.
 *  TrueType and built-in fonts, their texts, string tables and actions go on working. */
HGE_API void hgeSystem_Shutdown(void);

HGE_API bool hgeSystem_IsInitiated(void);

/** Runs frames until `frame` returns true or the window is closed. It may be called again.
 *  @return false if the loop could not start. */
HGE_API bool hgeSystem_Start(hgeFrameFunc frame, void *user);

/** For a game with a loop of its own: waits until the next frame is due, gathers its input and
 *  advances the clock. @return false when the game should end. */
HGE_API bool hgeSystem_NextFrame(void);

/** Callbacks last until they are replaced; NULL removes one. */
HGE_API void hgeSystem_SetFocusFunc(hgeFocusFunc func, void *user);
HGE_API void hgeSystem_SetCloseFunc(hgeCloseFunc func, void *user);

/** Sets frames a second, HGE_FPS_VSYNC or HGE_FPS_UNLIMITED. The loop sleeps between frames. */
HGE_API void hgeSystem_SetFPS(int fps);
HGE_API void hgeSystem_SetRunUnfocused(bool run);
HGE_API bool hgeSystem_HasFocus(void);

HGE_API void hgeSystem_SetTitle(const char *title);
HGE_API bool hgeSystem_SetIcon(const char *filename);
HGE_API void hgeSystem_ShowCursor(bool show);

/** Goes to borderless full screen or back. A `display` of -1 is the one that the window is on. */
HGE_API bool hgeSystem_SetFullscreen(bool fullscreen, int display);
HGE_API bool hgeSystem_IsFullscreen(void);
/** 0 with no window. */
HGE_API int hgeSystem_GetDisplayCount(void);

/** The game's size in game units, whatever the window's; 0 before Initiate. */
HGE_API int hgeSystem_GetWidth(void);
HGE_API int hgeSystem_GetHeight(void);

/** The scaling that the game was initiated with; HGE_SCALING_SHARP before Initiate. */
HGE_API hgeScaling hgeSystem_GetScaling(void);

/** Sets the language of string tables, as a tag such as "de" or "pt-BR", or a list such as "ca,es"
 *  with the best first. At first, and after NULL, it is HGE_LANGUAGE or else the system's list.
 *  Tables follow a change at once. No Initiate is needed.
 *  @return false if the text is no tag, in which case nothing changes. */
HGE_API bool hgeSystem_SetLanguage(const char *tag);

/** The tag of the player's first language. The text changes with the language. */
HGE_API const char *hgeSystem_GetLanguage(void);

/** All of the player's languages, between commas and with the best first. */
HGE_API const char *hgeSystem_GetPreferredLanguages(void);

/** A run with no window, or a replay, has a clipboard of its own. A recording keeps what is read.
 *  @return UTF-8 to free with hgeResource_Free(), or NULL. */
HGE_API char *hgeSystem_GetClipboard(void);
HGE_API bool hgeSystem_SetClipboard(const char *text);

/** The X11 Window or the HWND; 0 where there is neither. */
HGE_API uintptr_t hgeSystem_GetNativeWindow(void);

/** Opens a web address, or one of the game's files, in the player's own program for it. A headless
 *  run opens nothing. */
HGE_API bool hgeSystem_Launch(const char *url);

enum {
    HGE_POWER_MAINS = -1,
    HGE_POWER_UNKNOWN = -2
};

/** The battery's charge in percent while it is in use, or HGE_POWER_*. */
HGE_API int hgeSystem_GetPowerStatus(void);

/** Describes the renderer, such as "cpu (avx2, 8 threads)" or "gl (the GPU's name)". */
HGE_API const char *hgeSystem_GetRendererName(void);

/** Saves the screen as it stands, in real pixels. The extension picks BMP or PNG, and the path is
 *  relative to the working directory. NULL takes the first unused shotNNN.png in the player's
 *  folder. */
HGE_API bool hgeSystem_Snapshot(const char *path);

/** Records input, time steps and the random seed to a text file, from the next frame on, as
 *  HGE_RECORD does. It reseeds the core's generator. NULL ends the recording. */
HGE_API bool hgeSystem_Record(const char *path);

/** Plays such a file from the next frame on, in place of the player's input, as HGE_REPLAY does.
 *  A file with a bad line is refused. NULL ends the replay. */
HGE_API bool hgeSystem_Replay(const char *path);
HGE_API bool hgeSystem_IsReplaying(void);
