// The formulas of lit/lit_list.h. cpu/lit_kernel.c does the same.
uniform sampler2D maps[CHANNEL_COUNT];
uniform vec4 values[CHANNEL_COUNT]; // the value; with a map, how much of each component counts
uniform int mapped, premultiplied;  // a bit for each channel
uniform float levels[CHANNEL_COUNT];
uniform float emission_strength;
uniform bool is_bumpy, nearest, adds_color, is_added;

uniform highp sampler2D lights; // a LitLight in each row
uniform highp sampler2D atlas;
uniform int light_count;
uniform vec4 eye;
uniform vec3 ambient;

in vec3 v_position, v_normal;
in vec2 v_uv;
in vec4 v_color;
flat in vec3 v_right, v_up;
flat in vec4 v_bounds; // a MapBounds
out vec4 pixel;

vec2 uv_across, uv_down;

vec4 sample_map(sampler2D map, float level_count)
{
    vec2 size = vec2(textureSize(map, 0)), across = uv_across * size, down = uv_down * size;
    float level = floor(0.5 * log2(max(max(dot(across, across), dot(down, down)) * 2.0, 1.0)));
    level = min(level, level_count - 1.0);
    // As within_own_texels().
    vec4 own = floor(v_bounds * size.xyxy / exp2(level) + vec4(0.999, 0.999, 0.001, 0.001));
    size = max(floor(size / exp2(level)), 1.0);
    vec2 uv = nearest ? (floor(v_uv * size + NEAREST_BIAS) + 0.5) / size : v_uv;
    bvec2 has_own = bvec2(vec2(lessThan(own.xy, own.zw)) * step(0.0, v_bounds.xy) * level);
    uv = mix(uv, min(max(uv, (own.xy + 0.5) / size), (own.zw - 0.5) / size), has_own);
    vec2 held = min(max(uv, v_bounds.xy + 0.5 / size), v_bounds.zw - 0.5 / size);
    return textureLod(map, mix(held, uv, lessThan(v_bounds.xy, vec2(0.0))), level).bgra;
}

vec4 straightened(vec4 texel, int channel)
{
    return (premultiplied >> channel & 1) != 0 ? vec4(texel.rgb / max(texel.a, 1.0 / 255.0), texel.a) : texel;
}

vec4 decoded(vec4 texel)
{
    vec3 curve = pow((texel.rgb + 0.055) / 1.055, vec3(2.4));
    return vec4(mix(curve, texel.rgb / 12.92, lessThanEqual(texel.rgb, vec3(0.04045))), texel.a);
}

vec3 encoded(vec3 light)
{
    light = clamp(light, 0.0, 1.0);
    vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, light * 12.92, lessThanEqual(light, vec3(0.0031308)));
}

#define HAS_MAP(channel) ((mapped >> channel & 1) != 0)
#define TEXEL(channel) sample_map(maps[channel], levels[channel])
#define COLOR(channel) (HAS_MAP(channel) ? decoded(straightened(TEXEL(channel), channel)) : values[channel])
#define SINGLE(channel) (HAS_MAP(channel) ? dot(TEXEL(channel), values[channel]) : values[channel].x)

// `offset` counts a LitLight's floats.
vec4 field(int light, int offset)
{
    return texelFetch(lights, ivec2(offset >> 2, light), 0);
}

vec2 table_pair(int light, int offset)
{
    return vec2(field(light, offset)[offset & 3], field(light, offset + 1)[(offset + 1) & 3]);
}

float share_before(vec2 depths, float depth, float across)
{
    return mix(step(depth, depths.x), step(depth, depths.y), across);
}

float past_walls(int light, bool sky, vec3 way, vec3 away)
{
    float depth = abs(away.x) + abs(away.y), rise = away.y / max(depth, 1e-30);
    float at = (away.x >= 0.0 ? 1.0 + rise : 3.0 - rise) * (WALL_STEPS / 4.0);
    if (sky) {
        vec2 steps = field(light, AT_cone_edge).zw;
        at = steps.x + steps.y * (way.x * v_position.y - way.y * v_position.x);
        depth = dot(way.xy, v_position.xy);
    }
    at = clamp(at, 0.0, WALL_STEPS);
    return share_before(table_pair(light, AT_walls + int(at)), depth, fract(at));
}

vec2 atlas_pair(ivec2 texel)
{
    return vec2(texelFetch(atlas, texel, 0).r, texelFetch(atlas, texel + ivec2(1, 0), 0).r);
}

float past_meshes(int light, int kind, vec3 way, vec3 away, vec3 face_normal, float distance)
{
    vec4 map = field(light, AT_map_left);
    away += face_normal * ((kind == SHADOW_MAP_FLAT ? 1.0 : distance) * map.w * SHADOW_BIAS);
    vec3 at = vec3(dot(vec4(away, 1.0), field(light, AT_map_right)),
                   dot(vec4(away, 1.0), field(light, AT_map_up)), dot(away, way));
    if (kind == SHADOW_MAP_CUBE) {
        vec3 size = abs(away);
        int axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
        at = axis == 0 ? away.yzx : (axis == 1 ? away.zxy : away);
        map.xy += vec2(axis, at.z < 0.0) * map.z;
        at.z = abs(at.z);
    }
    if (kind != SHADOW_MAP_FLAT)
        at = vec3(at.xy, 1.0) / at.z;
    float depth = min(dot(field(light, AT_depth_offset).xy, vec2(1.0, at.z)), DEEPEST_RECEIVER);
    vec2 inside = clamp((at.xy + 1.0) * map.z / 2.0 - 0.5, 0.0, map.z - 1.001);
    ivec2 texel = ivec2(map.xy) + ivec2(inside);
    return mix(share_before(atlas_pair(texel), depth, fract(inside.x)),
               share_before(atlas_pair(texel + ivec2(0, 1)), depth, fract(inside.x)), fract(inside.y));
}

float intensity_at(int light, float share)
{
    int bits = floatBitsToInt(clamp(share, 1.0 / 65536.0, 1.0)) - TABLE_FIRST_BITS;
    vec2 pair = table_pair(light, AT_intensities + (bits >> TABLE_SHIFT));
    return mix(pair.x, pair.y, float(bits & ((1 << TABLE_SHIFT) - 1)) / float(1 << TABLE_SHIFT));
}

float tabled_cone(int light, float inside)
{
    float at = sqrt(1.0 - inside) * CONE_STEPS;
    vec2 pair = table_pair(light, AT_cone + int(at));
    return inside > 0.0 ? mix(pair.x, pair.y, fract(at)) : 0.0;
}

// What arrives of a light, without the cosine, and from where.
vec3 arriving(int light, vec3 face_normal, out vec3 to_light)
{
    vec4 place = field(light, AT_position), way = field(light, AT_direction), range = field(light, AT_near);
    bool sky = int(place.w) == HGE_LIGHT_SKY;
    vec3 away = v_position - place.xyz;
    float distance = sky ? dot(away, way.xyz) : max(length(away), 1e-15);
    to_light = sky ? -way.xyz : -away / distance;
    if (distance < range.x || distance > range.y)
        return vec3(0.0);
    float strength = intensity_at(light, distance * range.z);
    if (int(place.w) == HGE_LIGHT_SPOT) {
        vec4 cone = field(light, AT_cone_edge);
        float inside = clamp((-dot(to_light, way.xyz) - cone.x) * cone.y, 0.0, 1.0);
        strength *= range.w != 0.0 ? tabled_cone(light, inside) : smoothstep(0.0, 1.0, inside);
    }
    vec4 color = field(light, AT_color);
    if (way.w != 0.0)
        strength *= past_walls(light, sky, way.xyz, away);
    if (int(color.w) != SHADOW_MAP_NONE)
        strength *= past_meshes(light, int(color.w), way.xyz, away, face_normal, distance);
    return color.rgb * strength;
}

vec3 unit(vec3 vector)
{
    return vector / sqrt(dot(vector, vector) + 1e-30);
}

vec3 bumped(vec3 normal)
{
    vec3 bump = HAS_MAP(CHANNEL_NORMAL) ? TEXEL(CHANNEL_NORMAL).xyz * 2.0 - 1.0 : values[CHANNEL_NORMAL].xyz;
    vec3 right = unit(v_right - normal * dot(v_right, normal)), up = unit(v_up - normal * dot(v_up, normal));
    return unit(mat3(right, up, normal) * bump);
}

#if CUTS_OUT
void main()
{
    uv_across = uv_down = vec2(0.0);
    if (sample_map(maps[CHANNEL_BASE], 1.0).a < 0.5)
        discard;
}
#else
void main()
{
    uv_across = dFdx(v_uv);
    uv_down = dFdy(v_uv);
    vec4 base = COLOR(CHANNEL_BASE) * v_color;
    if (adds_color) {
        vec3 texel = straightened(TEXEL(CHANNEL_BASE), CHANNEL_BASE).rgb;
        base.rgb = decoded(vec4(min(texel + v_color.rgb / 255.0, 1.0), 1.0)).rgb;
    }
    float opacity = clamp(base.a * SINGLE(CHANNEL_OPACITY), 0.0, 1.0);
    if (opacity < 0.5 / 255.0)
        discard;

    vec3 face_normal = unit(v_normal), normal = is_bumpy ? bumped(face_normal) : face_normal;
    vec3 to_eye = unit(eye.xyz - v_position * eye.w);
    float metallic = SINGLE(CHANNEL_METALLIC), eye_cosine = dot(normal, to_eye);
    vec3 diffuse = base.rgb * (1.0 - metallic);
    vec3 reflectance = mix(vec3(0.08 * SINGLE(CHANNEL_SPECULAR)), base.rgb, metallic);
    float grazing = min(50.0 * max(max(reflectance.r, reflectance.g), reflectance.b), 1.0);
    float roughness = max(SINGLE(CHANNEL_ROUGHNESS), LEAST_ROUGHNESS), alpha = roughness * roughness;
    float eye_term = 4.0 * mix(max(eye_cosine, 0.0), 1.0, alpha / 2.0);

    vec3 sum = COLOR(CHANNEL_EMISSION).rgb * emission_strength +
               ambient * SINGLE(CHANNEL_OCCLUSION) * (diffuse + reflectance);
    for (int light = 0; light < light_count; light++) {
        vec3 to_light, strength = arriving(light, face_normal, to_light);
        float cosine = dot(normal, to_light);
        if (cosine <= 0.0 || strength == vec3(0.0))
            continue;
        float span = max(2.0 + 2.0 * dot(to_light, to_eye), 1e-6);
        float lift = min((cosine + eye_cosine) * (cosine + eye_cosine), span);
        float peak = alpha * span / (span - lift + lift * alpha * alpha);
        float shine = peak * peak / (mix(cosine, 1.0, alpha / 2.0) * eye_term);
        vec3 fresnel = mix(reflectance, vec3(grazing), pow(max(1.0 - 0.5 * sqrt(span), 0.0), 5.0));
        sum += strength * cosine * mix(diffuse, vec3(shine), fresnel);
    }
    pixel = vec4(encoded(sum).bgr, is_added ? 0.0 : 1.0) * opacity;
}
#endif
