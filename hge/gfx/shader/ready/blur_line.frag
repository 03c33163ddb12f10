// One direction of a Gaussian blur.
uniform sampler2D picture; // never set, so it is the drawn one, premultiplied
uniform vec2 direction;
uniform float middle;
uniform vec2 taps[3]; // the distance in texels, and the weight

vec4 effect(vec4 color, vec2 uv)
{
    vec4 sum = textureLod(picture, uv, 0.0) * middle;
    for (int i = 0; i < 3; i++) {
        vec2 away = direction * taps[i].x / hge_texture_size;
        sum += (textureLod(picture, uv + away, 0.0) + textureLod(picture, uv - away, 0.0)) * taps[i].y;
    }
    return vec4(sum.rgb * (1.0 / max(sum.a, 0.0001)), sum.a);
}
