// A game's own shader follows this, so the names here keep out of its way.
uniform sampler2D hge_textures[HGE_SLOTS];
in vec2 v_uv;
in vec4 v_color;
flat in vec2 v_level_size;
flat in uint v_style;
flat in vec4 v_bounds;
#if HGE_CUSTOM
flat in vec4 v_own_bounds;
#else
#define v_own_bounds v_bounds
#endif
#if HGE_COARSE
in vec2 v_coarse_uv;
flat in vec4 v_coarse_bounds;
#endif
out vec4 hge_pixel;

#define HGE_HAS(bit) ((v_style & bit) != 0u)
#define HGE_SLOT(n) if (slot == n) texel = textureLod(hge_textures[n], uv, level);

vec4 hge_fetch(uint slot_shift, vec2 uv, float level)
{
    int slot = int(v_style >> slot_shift & 15u);
    vec4 texel = vec4(1.0);
    HGE_SAMPLE_SLOTS
    return texel;
}

vec4 hge_sample(vec2 uv, bool is_bounded)
{
    if (!HGE_HAS(STYLE_TEXTURED))
        return vec4(1.0);
    if (HGE_HAS(STYLE_NEAREST))
        uv = (floor(uv * v_level_size + HGE_NEAREST_BIAS) + 0.5) / v_level_size;
    if (is_bounded)
        uv = min(max(uv, v_own_bounds.xy), v_own_bounds.zw);
    return hge_fetch(STYLE_SLOT_SHIFT, uv, float(v_style >> STYLE_LEVEL_SHIFT & 15u));
}

// How much of this pixel a shape with a smooth edge covers. See RoundBox in cpu/kernels.h.
float hge_coverage()
{
#if HGE_ROUND
    vec2 past = abs(v_uv) - v_bounds.xy;
    float depth = v_bounds.z - (length(max(past, 0.0)) + min(max(past.x, past.y), 0.0));
    return clamp(depth, 0.0, 1.0) - clamp(depth - v_bounds.w, 0.0, 1.0);
#elif HGE_MASK
    return hge_sample(v_uv, true).a;
#else
    return 1.0;
#endif
}

#if HGE_CUSTOM
uniform float hge_time, hge_pixel_size;
flat in vec2 v_texture_size;
#define hge_position (gl_FragCoord.xy * hge_pixel_size)
#define hge_texture_size v_texture_size
#define hge_bounds (v_bounds + vec4(-0.5, -0.5, 0.5, 0.5) / v_level_size.xyxy)

// Within the sprite it is filtered as the sprite would be. A shader may also look beyond that.
vec4 hge_texel(vec2 uv)
{
    vec2 rim = 0.55 / v_level_size;
    bool is_inside = all(greaterThan(vec4(uv, v_bounds.zw + rim), vec4(v_bounds.xy - rim, uv)));
    vec4 texel = HGE_MASK != 0 ? vec4(1.0) : hge_sample(uv, is_inside).bgra;
    return HGE_HAS(STYLE_PREMULTIPLIED) && texel.a > 0.0 ? vec4(texel.rgb / texel.a, texel.a) : texel;
}

vec4 effect(vec4 color, vec2 uv);
#endif

// The result is premultiplied, so that one blend function serves for laying over and adding.
void main()
{
#if HGE_CUSTOM
    vec2 uv = HGE_ROUND + HGE_MASK != 0 ? vec2(0.0) : v_uv;
    vec4 color = clamp(effect(v_color.bgra, uv).bgra, 0.0, 1.0);
    color.rgb *= color.a;
#else
    vec4 texel = hge_sample(v_uv, true);
#if HGE_COARSE
    float share = float(v_style >> STYLE_COARSE_SHARE_SHIFT) / HGE_COARSE_SHARES;
    if (share > 0.0) {
        vec2 uv = min(max(v_coarse_uv, v_coarse_bounds.xy), v_coarse_bounds.zw);
        texel = mix(texel, hge_fetch(STYLE_COARSE_SLOT_SHIFT, uv, 0.0), share);
    }
#endif
    vec4 color = texel * v_color;
    bool premultiplied = HGE_HAS(STYLE_PREMULTIPLIED);
    float white = premultiplied ? texel.a : 1.0;
    if (HGE_HAS(STYLE_COLORADD))
        color.rgb = min(texel.rgb + v_color.rgb * white, max(texel.rgb, white));
    color.rgb *= premultiplied ? v_color.a : color.a;
#endif
    color *= hge_coverage();
#if HGE_WRITES_DEPTH
    if (color.a < 0.5 / 255.0)
        discard;
#endif
    hge_pixel = vec4(color.rgb, HGE_HAS(STYLE_ADD) ? 0.0 : color.a);
}
