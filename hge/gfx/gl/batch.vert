// The attributes are a SpriteRecord's, or without SPRITES a VertexRecord's.
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 corner_3_or_bounds;
layout(location = 2) in vec4 texels;
layout(location = 3) in vec4 color;
layout(location = 4) in float depth;
layout(location = 5) in uint style;
layout(location = 6) in vec4 coarse_or_rounding;
uniform vec2 hge_half_target;
uniform vec2 hge_texture_sizes[HGE_SLOTS];
out vec2 v_uv;
out vec4 v_color;
flat out vec2 v_level_size;
flat out uint v_style;
flat out vec4 v_bounds;
#if HGE_CUSTOM
flat out vec2 v_texture_size;
flat out vec4 v_own_bounds; // without a level's texels that hold some of a neighbour in the sheet
#endif
#if HGE_COARSE
out vec2 v_coarse_uv;
flat out vec4 v_coarse_bounds;
#endif

// From a box of texels to the centres of its outermost ones, from 0 to 1.
vec4 centres_of(vec4 box, vec2 size, bvec2 clamps)
{
    vec4 centres = (box + vec4(0.5, 0.5, -0.5, -0.5)) / size.xyxy;
    return mix(vec4(-1e30, -1e30, 1e30, 1e30), centres, bvec4(clamps, clamps));
}

void main()
{
    vec2 at = position.xy, uv = texels.xy, size = hge_texture_sizes[style >> STYLE_SLOT_SHIFT & 15u];
    bvec2 clamps = notEqual(uvec2(style) & uvec2(STYLE_CLAMP_U, STYLE_CLAMP_V), uvec2(0));
#if HGE_SPRITES
    // The strip runs through corners 1, 0, 2 and 3, so that its diagonal is 0-2.
    bool right = (gl_VertexID & 1) == 0, lower = gl_VertexID > 1;
    vec2 skew = vec2(uvec2(style) >> uvec2(STYLE_SKEW_X_SHIFT, STYLE_SKEW_Y_SHIFT) & 7u) - HGE_MAX_SKEW;
    if (right)
        at = position.zw, uv.x = texels.z;
    if (lower)
        at += corner_3_or_bounds.xy - position.xy + (right ? skew : vec2(0)), uv.y = texels.w;
    // As sprite_bounds().
    vec2 first = floor(clamp(min(texels.xy, texels.zw) + HGE_TEXEL_SLACK, vec2(0.0), size - 1.0));
    vec2 end = max(floor(min(max(texels.xy, texels.zw) + (1.0 - HGE_TEXEL_SLACK), size)), first + 1.0);
    vec4 box = mix(vec4(0.0, 0.0, size), vec4(first, end), bvec4(clamps, clamps));
#else
    vec4 box = corner_3_or_bounds;
#endif
    v_level_size = vec2(max(ivec2(size) >> int(style >> STYLE_LEVEL_SHIFT & 15u), 1));
#if HGE_ROUND
    // The bounds hold a RoundBox's inner_x, inner_y, reach and line_width.
    float reach = coarse_or_rounding.x + HGE_ROUND_BOX_MARGIN;
    v_uv = uv;
    v_bounds = vec4(texels.zw - reach, reach, coarse_or_rounding.y);
#if HGE_CUSTOM
    v_own_bounds = v_bounds;
#endif
#else
    vec4 in_level = box * v_level_size.xyxy / size.xyxy;
    in_level = vec4(floor(in_level.xy + 0.01), ceil(in_level.zw - 0.01));
#if HGE_CUSTOM
    // As describe_texture() in cpu/shader/shapes.c.
    int level = int(style >> STYLE_LEVEL_SHIFT & 15u);
    ivec4 own = (ivec4(box) + ivec4(1, 1, 0, 0) * ((1 << level) - 1)) >> level;
    v_own_bounds = centres_of(mix(in_level, vec4(own), lessThan(own.xyxy, own.zwzw)), v_level_size, clamps);
#endif
    v_uv = uv / size;
    v_bounds = centres_of(in_level, v_level_size, clamps);
#endif
#if HGE_COARSE
    vec4 coarse = coarse_or_rounding;
    vec2 coarse_size = hge_texture_sizes[style >> STYLE_COARSE_SLOT_SHIFT & 15u];
    vec2 ratio = (coarse.zw - coarse.xy) / (box.zw - box.xy);
    vec2 halving = mix(vec2(1.0), vec2(0.5), lessThan(coarse.zw - coarse.xy, box.zw - box.xy));
    v_coarse_uv = (coarse.xy + (uv - box.xy) * mix(ratio, halving, clamps)) / coarse_size;
    v_coarse_bounds = centres_of(coarse, coarse_size, clamps);
#endif
#if HGE_CUSTOM
    v_texture_size = max(size, 1.0);
#endif
    v_color = color;
    v_style = style;
    gl_Position = vec4(at / hge_half_target - 1.0, depth * 2.0 - 1.0, 1.0);
}
