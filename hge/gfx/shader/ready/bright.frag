// The part of a picture that glows.
uniform float threshold;

vec4 effect(vec4 color, vec2 uv)
{
    vec4 texel = hge_texel(uv);
    float brightness = max(texel.r, max(texel.g, texel.b));
    float share = clamp((brightness - threshold) * (1.0 / max(1.0 - threshold, 0.001)), 0.0, 1.0);
    return vec4(texel.rgb * share, texel.a);
}
