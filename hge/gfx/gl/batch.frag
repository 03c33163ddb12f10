// A game's own shader follows this, so the names here keep out of its way.
uniform sampler2D hge_textures[HGE_SLOTS];
in vec2 v_uv;
in vec4 v_color;
flat in vec2 v_level_size;
flat in uint v_style;
out vec4 hge_pixel;

#define HGE_HAS(bit) ((v_style & bit) != 0u)
#define HGE_SLOT(n) if (slot == n) texel = textureLod(hge_textures[n], uv, level);

vec4 hge_sample(vec2 uv)
{
    vec4 texel = vec4(1.0);
    if (HGE_HAS(STYLE_TEXTURED)) {
        if (HGE_HAS(STYLE_NEAREST))
            uv = (floor(uv * v_level_size + HGE_NEAREST_BIAS) + 0.5) / v_level_size;
        int slot = int(v_style >> STYLE_SLOT_SHIFT & 15u);
        float level = float(v_style >> STYLE_LEVEL_SHIFT & 15u);
        HGE_SAMPLE_SLOTS
    }
    return texel;
}

#if HGE_CUSTOM
uniform float hge_time, hge_pixel_size;
#define hge_position (gl_FragCoord.xy * hge_pixel_size)
#define hge_texture_size v_level_size
#define texture(map, uv) texture(map, uv).bgra

vec4 hge_texel(vec2 uv)
{
    vec4 texel = hge_sample(uv).bgra;
    return HGE_HAS(STYLE_PREMULTIPLIED) && texel.a > 0.0 ? vec4(texel.rgb / texel.a, texel.a) : texel;
}

vec4 effect(vec4 color, vec2 uv);
#endif

// The result is premultiplied, so that one blend function serves for laying over and adding.
void main()
{
#if HGE_CUSTOM
    vec4 color = clamp(effect(v_color.bgra, v_uv).bgra, 0.0, 1.0);
    color.rgb *= color.a;
#else
    vec4 texel = hge_sample(v_uv), color = texel * v_color;
    bool premultiplied = HGE_HAS(STYLE_PREMULTIPLIED);
    if (HGE_HAS(STYLE_COLORADD))
        color.rgb = min(texel.rgb + v_color.rgb * (premultiplied ? texel.a : 1.0), 1.0);
    color.rgb *= premultiplied ? v_color.a : color.a;
#endif
#if HGE_WRITES_DEPTH
    if (color.a < 0.5 / 255.0)
        discard;
#endif
    hge_pixel = vec4(color.rgb, HGE_HAS(STYLE_ADD) ? 0.0 : color.a);
}
