// The "shader" example: rings that spread from a point. Try changing it under HGE_RELOAD=1.
uniform vec2 centre; // 0 to 800

vec4 effect(vec4 color, vec2 uv)
{
    vec2 away = hge_position - centre;
    float wave = sin(length(away) / 12.0 - hge_time * 6.0) * exp(-length(away) / 220.0);
    vec4 texel = hge_texel(uv + away / (length(away) + 1.0) * wave * 9.0 / hge_texture_size);
    return vec4(texel.rgb * (1.0 + 0.35 * wave), texel.a) * color;
}
