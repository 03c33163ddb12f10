// A line in the clear texels around a picture.
uniform vec4 outline_color;
uniform float width;

// Held within the sprite, so that its neighbours on a sheet do not show.
float alpha_at(vec2 uv)
{
    return hge_texel(clamp(uv, hge_bounds.xy, hge_bounds.zw)).a;
}

float most_alpha_around(vec2 uv, vec2 reach)
{
    vec2 corner = reach * 0.7071, other = vec2(corner.x, -corner.y);
    float straight = max(max(alpha_at(uv + vec2(reach.x, 0.0)), alpha_at(uv - vec2(reach.x, 0.0))),
                         max(alpha_at(uv + vec2(0.0, reach.y)), alpha_at(uv - vec2(0.0, reach.y))));
    return max(straight, max(max(alpha_at(uv + corner), alpha_at(uv - corner)),
                             max(alpha_at(uv + other), alpha_at(uv - other))));
}

vec4 effect(vec4 color, vec2 uv)
{
    vec4 texel = hge_texel(uv);
    float around = 0.0;
    if (texel.a < 1.0 && width > 0.0) {
        // A wide line needs rings in between, or it would miss what is thin.
        float rings = min(ceil(width * 0.5), 8.0);
        for (float ring = 1.0; ring <= rings; ring++)
            around = max(around, most_alpha_around(uv, ring * (width / rings / hge_texture_size)));
    }
    float line = around * outline_color.a * (1.0 - texel.a), alpha = texel.a + line;
    vec3 sum = texel.rgb * color.rgb * texel.a + outline_color.rgb * line;
    return vec4(sum * (1.0 / max(alpha, 0.0001)), alpha * color.a);
}
