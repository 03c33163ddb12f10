// CSS colours.
#include "hge/image/svg/values.h"

#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/utf8.h"

static const char named_colors[] =
    " aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff beige=f5f5dc"
    " bisque=ffe4c4 black=000000 blanchedalmond=ffebcd blue=0000ff blueviolet=8a2be2 brown=a52a2a"
    " burlywood=deb887 cadetblue=5f9ea0 chartreuse=7fff00 chocolate=d2691e coral=ff7f50"
    " cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c cyan=00ffff darkblue=00008b"
    " darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9 darkgreen=006400 darkgrey=a9a9a9"
    " darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen=556b2f darkorange=ff8c00"
    " darkorchid=9932cc darkred=8b0000 darksalmon=e9967a darkseagreen=8fbc8f darkslateblue=483d8b"
    " darkslategray=2f4f4f darkslategrey=2f4f4f darkturquoise=00ced1 darkviolet=9400d3"
    " deeppink=ff1493 deepskyblue=00bfff dimgray=696969 dimgrey=696969 dodgerblue=1e90ff"
    " firebrick=b22222 floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc"
    " ghostwhite=f8f8ff gold=ffd700 goldenrod=daa520 gray=808080 green=008000 greenyellow=adff2f"
    " grey=808080 honeydew=f0fff0 hotpink=ff69b4 indianred=cd5c5c indigo=4b0082 ivory=fffff0"
    " khaki=f0e68c lavender=e6e6fa lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd"
    " lightblue=add8e6 lightcoral=f08080 lightcyan=e0ffff lightgoldenrodyellow=fafad2"
    " lightgray=d3d3d3 lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1 lightsalmon=ffa07a"
    " lightseagreen=20b2aa lightskyblue=87cefa lightslategray=778899 lightslategrey=778899"
    " lightsteelblue=b0c4de lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6"
    " magenta=ff00ff maroon=800000 mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3"
    " mediumpurple=9370db mediumseagreen=3cb371 mediumslateblue=7b68ee mediumspringgreen=00fa9a"
    " mediumturquoise=48d1cc mediumvioletred=c71585 midnightblue=191970 mintcream=f5fffa"
    " mistyrose=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead navy=000080 oldlace=fdf5e6 olive=808000"
    " olivedrab=6b8e23 orange=ffa500 orangered=ff4500 orchid=da70d6 palegoldenrod=eee8aa"
    " palegreen=98fb98 paleturquoise=afeeee palevioletred=db7093 papayawhip=ffefd5"
    " peachpuff=ffdab9 peru=cd853f pink=ffc0cb plum=dda0dd powderblue=b0e0e6 purple=800080"
    " rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f royalblue=4169e1 saddlebrown=8b4513"
    " salmon=fa8072 sandybrown=f4a460 seagreen=2e8b57 seashell=fff5ee sienna=a0522d silver=c0c0c0"
    " skyblue=87ceeb slateblue=6a5acd slategray=708090 slategrey=708090 snow=fffafa"
    " springgreen=00ff7f steelblue=4682b4 tan=d2b48c teal=008080 thistle=d8bfd8 tomato=ff6347"
    " turquoise=40e0d0 violet=ee82ee wheat=f5deb3 white=ffffff whitesmoke=f5f5f5 yellow=ffff00"
    " yellowgreen=9acd32"
    " transparent=00000000";

// Reads rgb, rgba, rrggbb or rrggbbaa.
static bool read_hex(const char *text, Rgba *color)
{
    const char *end = text;
    uint32_t value;
    if (!hge_parse_hex(&end, &value) || (*end && *end != ' ' && *end != ')'))
        return false;
    int length = (int)(end - text), bits = length <= 4 ? 4 : 8, count = length * 4 / bits;
    uint32_t most = (1u << bits) - 1;
    *color = (Rgba){0, 0, 0, 1};
    for (int i = 0; i < count; i++)
        (*color)[i] = (float)(value >> (count - 1 - i) * bits & most) / (float)most;
    return count >= 3 && length != 7;
}

static Rgba from_hsl(Rgba hsl)
{
    Rgba color = hsl;
    for (int i = 0; i < 3; i++) {
        float twelfths = fmodf(hsl[0] * 12 + (float)(12 - 4 * i), 12);
        color[i] = hsl[2] - hsl[1] * fminf(hsl[2], 1 - hsl[2]) *
                                clamp_float(fminf(twelfths - 3, 9 - twelfths), -1, 1);
    }
    return color;
}

// Reads the numbers of rgb(), rgba(), hsl() or hsla().
static bool read_function(const char *text, bool is_hsl, Rgba *color)
{
    *color = (Rgba){0, 0, 0, 1};
    int count = 0;
    for (double value; count < 4 && hge_svg_next_number(&text, &value); count++) {
        if (is_hsl && count == 0)
            value = value / 360 - floor(value / 360);
        else if (*text == '%' || count < 3)
            value /= *text == '%' || is_hsl ? 100 : 255;
        (*color)[count] = (float)clamp_double(value, 0, 1);
        text += strspn(text, "%deg /");
    }
    if (is_hsl)
        *color = from_hsl(*color);
    return count >= 3 && *text == ')';
}

static bool read_color(const char *text, Rgba *color)
{
    if (*text == '#')
        return read_hex(text + 1, color);
    bool is_hsl = hge_after_prefix(text, "hsl");
    if (strchr(text, '(') && (is_hsl || hge_after_prefix(text, "rgb")))
        return read_function(strchr(text, '(') + 1, is_hsl, color);
    char key[32] = " ";
    size_t length = strcspn(text, " )");
    if (length + 3 > sizeof key)
        return false;
    for (size_t i = 0; i < length; i++)
        key[i + 1] = (char)(text[i] | 0x20);
    key[length + 1] = '=';
    const char *entry = strstr(named_colors, key);
    return entry && read_hex(entry + length + 2, color);
}

Rgba hge_svg_color(const Scope *scope, const char *text, Rgba fallback)
{
    if (text && hge_equal_ignoring_case(text, "currentColor")) {
        text = hge_svg_inherited(scope, "color");
        if (!text || hge_equal_ignoring_case(text, "currentColor"))
            return BLACK;
    }
    if (!text)
        return fallback;
    const char *comma = hge_after_prefix(text, "var(") ? strchr(text, ',') : NULL;
    Rgba color;
    if (read_color(comma ? past_spaces(comma + 1) : text, &color))
        return premultiplied(color);
    hge_svg_mention_value(scope, text);
    return fallback;
}
