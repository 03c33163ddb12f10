// The attributes are a SpriteRecord's, or without SPRITES a VertexRecord's.
layout(location = 0) in vec4 position;
layout(location = 1) in vec2 corner_3;
layout(location = 2) in vec4 texels;
layout(location = 3) in vec4 color;
layout(location = 4) in float depth;
layout(location = 5) in uint style;
uniform vec2 half_target;
uniform vec2 texture_sizes[HGE_SLOTS];
out vec2 v_uv;
out vec4 v_color;
flat out vec2 v_level_size;
flat out uint v_style;

void main()
{
    vec2 at = position.xy, uv = texels.xy;
#if HGE_SPRITES
    // The strip runs through corners 1, 0, 2 and 3, so that its diagonal is 0-2.
    bool right = (gl_VertexID & 1) == 0, lower = gl_VertexID > 1;
    vec2 skew = vec2(uvec2(style) >> uvec2(STYLE_SKEW_X_SHIFT, STYLE_SKEW_Y_SHIFT) & 7u) - HGE_MAX_SKEW;
    if (right)
        at = position.zw, uv.x = texels.z;
    if (lower)
        at += corner_3 - position.xy + (right ? skew : vec2(0)), uv.y = texels.w;
#endif
    vec2 size = texture_sizes[style >> STYLE_SLOT_SHIFT & 15u];
    v_uv = uv / size;
    v_level_size = vec2(max(ivec2(size) >> int(style >> STYLE_LEVEL_SHIFT & 15u), 1));
    v_color = color;
    v_style = style;
    gl_Position = vec4(at / half_target - 1.0, depth * 2.0 - 1.0, 1.0);
}
