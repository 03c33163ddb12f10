// Adds a bloom's blurred light to the picture.
uniform sampler2D light; // premultiplied
uniform float strength;

vec4 effect(vec4 color, vec2 uv)
{
    vec4 texel = hge_texel(uv);
    vec3 sum = min(texel.rgb * texel.a + textureLod(light, uv, 0.0).rgb * strength, 1.0);
    float alpha = max(max(texel.a, sum.r), max(sum.g, sum.b));
    return vec4(sum * (1.0 / max(alpha, 0.0001)), alpha);
}
