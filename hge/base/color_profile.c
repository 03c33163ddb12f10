#include "hge/base/color_profile.h"

#include "hge/base/bytes.h"
#include "hge/base/error.h"

#include <math.h>
#include <string.h>

enum {
    AT_COLOR_SPACE = 16,
    AT_TAGS = 132,
    TAG_SIZE = 12,
    XYZ_SIZE = 20
};

// Whether the profile has this primary colour, and its X and Y are not those given.
static bool differs(const uint8_t *profile, size_t size, const char *tag, double x, double y)
{
    // A monitor's own profile is often a little off sRGB. Display P3's red is off by 0.079.
    const double margin = 0.03;
    uint32_t left = read_be32(profile + AT_TAGS - 4);
    for (size_t at = AT_TAGS; left && at + TAG_SIZE <= size; left--, at += TAG_SIZE) {
        const size_t start = read_be32(profile + at + 4);
        if (memcmp(profile + at, tag, 4) == 0 && start <= size - XYZ_SIZE)
            return fabs((int32_t)read_be32(profile + start + 8) / 65536.0 - x) > margin ||
                   fabs((int32_t)read_be32(profile + start + 12) / 65536.0 - y) > margin;
    }
    return false;
}

void hge_check_color_profile(const char *filename, const uint8_t *profile, size_t size)
{
    if (size < AT_TAGS)
        return;
    const bool is_cmyk = memcmp(profile + AT_COLOR_SPACE, "CMYK", 4) == 0;
    if (is_cmyk || differs(profile, size, "rXYZ", 0.436, 0.222) ||
        differs(profile, size, "gXYZ", 0.385, 0.717))
        hge_warning_at((Place){.file = filename},
                       "its %s colour profile is not applied, so its colours differ from the "
                       "editor's; convert it to sRGB when exporting",
                       is_cmyk ? "CMYK" : "wide or unusual");
}
