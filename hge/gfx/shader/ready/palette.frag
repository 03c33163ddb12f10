// Swaps the colours in a palette's top row for those in another.
uniform sampler2D palette;
uniform int row;

float key_of(vec3 color)
{
    return dot(floor(color * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0));
}

vec4 effect(vec4 color, vec2 uv)
{
    // A filter would mix colours that are in no palette.
    vec4 texel = hge_texel((floor(uv * hge_texture_size) + 0.5) * (1.0 / hge_texture_size));
    ivec2 last = textureSize(palette, 0) - 1;
    float key = key_of(texel.rgb);
    int found = -1;
    // Fixed counts let the CPU renderer read the palette once, rather than for each pixel.
    for (int first = 0; first < 64; first += 16) {
        if (first <= last.x && last.y > 0) {
            int within = found;
            for (int i = first; i < first + 16; i++) {
                int column = min(i, last.x);
                within = key == key_of(texelFetch(palette, ivec2(column, 0), 0).rgb) ? column : within;
            }
            found = within;
        }
    }
    for (int column = 64; column <= last.x && last.y > 0; column++)
        found = key == key_of(texelFetch(palette, ivec2(column, 0), 0).rgb) ? column : found;
    if (found >= 0) {
        vec4 swapped = texelFetch(palette, ivec2(found, clamp(row, 0, last.y)), 0);
        texel = vec4(swapped.rgb, swapped.a * texel.a);
    }
    return texel * color;
}
