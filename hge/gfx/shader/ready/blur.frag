// A blur for one sprite. Over a scene, chain.c uses blur_line.frag instead.
uniform float radius;

vec4 effect(vec4 color, vec2 uv)
{
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 32; i++) {
        // A sunflower's spiral, which thins out as a Gaussian does.
        float reach = 0.5 * sqrt(-2.0 * log(1.0 - (float(i) + 0.5) / 35.0)), angle = 2.39996 * float(i);
        vec2 at = uv + vec2(cos(angle), sin(angle)) * reach * radius / hge_texture_size;
        vec4 texel = hge_texel(clamp(at, hge_bounds.xy, hge_bounds.zw));
        sum += vec4(texel.rgb * texel.a, texel.a);
    }
    return vec4(sum.rgb / max(sum.a, 0.0001), sum.a / 32.0) * color;
}
