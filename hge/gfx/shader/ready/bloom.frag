// A glow for one sprite. Over a scene, chain.c uses bright.frag, a blur and glow.frag instead.
uniform float threshold, strength, radius;

vec4 effect(vec4 color, vec2 uv)
{
    vec3 light = vec3(0.0);
    for (int i = 0; i < 32; i++) {
        float reach = 0.5 * sqrt(-2.0 * log(1.0 - (float(i) + 0.5) / 35.0)), angle = 2.39996 * float(i);
        vec2 at = uv + vec2(cos(angle), sin(angle)) * reach * radius / hge_texture_size;
        vec4 texel = hge_texel(clamp(at, hge_bounds.xy, hge_bounds.zw));
        float brightness = max(texel.r, max(texel.g, texel.b));
        light += texel.rgb * (texel.a * clamp((brightness - threshold) / max(1.0 - threshold, 0.001), 0.0, 1.0));
    }
    vec4 texel = hge_texel(uv);
    vec3 sum = min(texel.rgb * texel.a + light * (strength / 32.0), 1.0);
    float alpha = max(max(texel.a, sum.r), max(sum.g, sum.b));
    return vec4(sum / max(alpha, 0.0001), alpha) * color;
}
