// Burns a picture away in patches.
uniform float amount, grain, edge_width;
uniform vec4 edge_color;

// In whole numbers, which every GPU works out alike.
float chance(uint seed)
{
    seed = (seed ^ seed >> 15) * 0x85EBCA6Bu;
    return float(int(seed >> 16));
}

float noise(vec2 at)
{
    vec2 cell = floor(at), share = at - cell;
    share *= share * (3.0 - 2.0 * share);
    const uint across = 0x9E3779B1u, down = 0x7FEB352Du;
    uint seed = uint(int(cell.x)) * across + uint(int(cell.y)) * down;
    return mix(mix(chance(seed), chance(seed + across), share.x),
               mix(chance(seed + down), chance(seed + (across + down)), share.x), share.y) * (1.0 / 65536.0);
}

vec4 effect(vec4 color, vec2 uv)
{
    vec4 texel = hge_texel(uv) * color;
    float rim = max(edge_width, 0.0001), fade = 0.01;
    float left = noise(uv * (hge_texture_size / max(grain, 0.001))) - (amount * (1.0 + rim + fade) - rim - fade);
    float burning = clamp((rim + fade - left) * (2.0 / rim), 0.0, 1.0) * edge_color.a;
    return vec4(mix(texel.rgb, edge_color.rgb, burning), texel.a * clamp(left * (1.0 / fade), 0.0, 1.0));
}
