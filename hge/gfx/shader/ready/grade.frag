// Colour grading from a table of N squares of N by N texels.
uniform sampler2D table;
uniform float amount;

vec4 effect(vec4 color, vec2 uv)
{
    vec4 texel = hge_texel(uv) * color;
    vec2 size = vec2(max(textureSize(table, 0), 1));
    vec3 place = texel.rgb * (size.y - 1.0);
    float square = min(floor(place.b), size.y - 2.0);
    vec2 at = (vec2(square * size.y + place.r, place.g) + 0.5) * (1.0 / size);
    vec3 graded = mix(textureLod(table, at, 0.0).rgb,
                      textureLod(table, vec2(at.x + size.y / size.x, at.y), 0.0).rgb, place.b - square);
    return vec4(mix(texel.rgb, graded, size.y > 1.0 ? amount : 0.0), texel.a);
}
