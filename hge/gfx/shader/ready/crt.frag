// An old monitor: a bulging tube, scanlines, stripes of phosphor and dark corners.
uniform float curvature, scanlines, line_height, grille, vignette;

vec4 effect(vec4 color, vec2 uv)
{
    // A picture that repeats has no bounds of its own.
    vec2 low = max(hge_bounds.xy, 0.0), high = min(hge_bounds.zw, 1.0);
    vec2 middle = (low + high) * 0.5, reach = (high - low) * 0.5;
    vec2 place = (uv - middle) * (1.0 / reach);
    place += place * place.yx * place.yx * curvature;
    vec2 at = place * reach + middle;
    vec4 texel = hge_texel(at) * color;

    float lines = hge_texture_size.y * hge_pixel_size / max(line_height, 0.001);
    // Any sharper profile than a cosine beats against the rows of pixels.
    float light = (1.0 - scanlines * 0.15) - cos(at.y * (lines * 6.283185)) * (scanlines * 0.5);
    light *= 1.0 - dot(place, place) * (vignette * 0.5);
    vec2 within = (1.0 - abs(place)) * (reach * hge_texture_size) + 0.5;
    light *= clamp(min(within.x, within.y), 0.0, 1.0);

    float stripe = fract(gl_FragCoord.x * (1.0 / 3.0));
    vec3 phosphor = mix(vec3(1.0 - grille * 0.5), vec3(1.0 + grille),
                        bvec3(stripe < 0.33, abs(stripe - 0.5) < 0.17, stripe > 0.67));
    return vec4(texel.rgb * phosphor * light, texel.a);
}
