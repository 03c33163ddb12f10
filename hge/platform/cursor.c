#include "hge/platform/cursor.h"

#include "hge/base/common.h"
#include "hge/platform/window.h"

typedef struct Cursor {
    SDL_Surface *image;
    SDL_Cursor *shown;
    SDL_Point hot_spot;
    bool is_pixel_art;
    int scale; // of `shown`
} Cursor;

static Cursor cursor;

static int wanted_scale(void)
{
    if (!cursor.is_pixel_art)
        return 1;
    float left = 0, right = 1, y = 0;
    hge_window_from_game(&left, &y);
    hge_window_from_game(&right, &y);
    const int most = MOST_CURSOR_SIDE / max_int(cursor.image->w, cursor.image->h);
    return (int)clamp_float(right - left + 0.5f, 1, (float)most);
}

static bool show(void)
{
    const int scale = cursor.scale = wanted_scale();
    SDL_Surface *enlarged = SDL_CreateRGBSurfaceWithFormat(
        0, cursor.image->w * scale, cursor.image->h * scale, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Cursor *made =
        enlarged && SDL_SoftStretch(cursor.image, NULL, enlarged, NULL) == 0
            ? SDL_CreateColorCursor(enlarged, cursor.hot_spot.x * scale, cursor.hot_spot.y * scale)
            : NULL;
    SDL_FreeSurface(enlarged);
    if (!made)
        return false;
    SDL_SetCursor(made);
    SDL_FreeCursor(cursor.shown);
    cursor.shown = made;
    return true;
}

bool hge_cursor_set(uint32_t *pixels, SDL_Point size, SDL_Point hot_spot, bool is_pixel_art)
{
    SDL_FreeSurface(cursor.image);
    if (!pixels) {
        SDL_FreeCursor(cursor.shown); // which brings the system's back
        cursor = (Cursor){0};
        return true;
    }
    SDL_Surface *lent = SDL_CreateRGBSurfaceWithFormatFrom(pixels, size.x, size.y, 32, size.x * 4,
                                                           SDL_PIXELFORMAT_ARGB8888);
    cursor =
        (Cursor){lent ? SDL_DuplicateSurface(lent) : NULL, cursor.shown, hot_spot, is_pixel_art, 0};
    SDL_FreeSurface(lent);
    return cursor.image && show();
}

void hge_cursor_follow_picture(void)
{
    if (cursor.image && hge_window_is_shown() && cursor.scale != wanted_scale())
        show();
}
