// Textures hold blue first, so every way of reading one is given its colours in order.
vec4 hge_texture(sampler2D map, vec2 uv) { return texture(map, uv).bgra; }
vec4 hge_texture(sampler2D map, vec2 uv, float bias) { return texture(map, uv, bias).bgra; }
vec4 hge_projected(sampler2D map, vec3 uv) { return texture(map, uv.xy / uv.z).bgra; }
vec4 hge_projected(sampler2D map, vec4 uv) { return texture(map, uv.xy / uv.w).bgra; }
vec4 hge_projected(sampler2D map, vec3 uv, float bias) { return texture(map, uv.xy / uv.z, bias).bgra; }
vec4 hge_projected(sampler2D map, vec4 uv, float bias) { return texture(map, uv.xy / uv.w, bias).bgra; }
vec2 hge_shift(sampler2D map, ivec2 by) { return vec2(by) / vec2(textureSize(map, 0)); }
vec4 hge_shifted(sampler2D map, vec2 uv, ivec2 by) { return texture(map, uv + hge_shift(map, by)).bgra; }
vec4 hge_shifted(sampler2D map, vec2 uv, ivec2 by, float bias) { return texture(map, uv + hge_shift(map, by), bias).bgra; }
#define texture hge_texture
#define textureProj hge_projected
#define textureOffset hge_shifted
#define textureLod(map, uv, level) textureLod(map, uv, level).bgra
#define textureGrad(map, uv, dx, dy) textureGrad(map, uv, dx, dy).bgra
#define texelFetch(map, at, level) texelFetch(map, at, level).bgra
#define textureLodOffset(map, uv, level, by) textureLodOffset(map, uv, level, by).bgra
#define textureGradOffset(map, uv, dx, dy, by) textureGradOffset(map, uv, dx, dy, by).bgra
#define texelFetchOffset(map, at, level, by) texelFetchOffset(map, at, level, by).bgra
#define textureProjLod(map, uv, level) textureProjLod(map, uv, level).bgra
#define textureProjGrad(map, uv, dx, dy) textureProjGrad(map, uv, dx, dy).bgra
#define textureProjOffset(map, uv, by) textureProjOffset(map, uv, by).bgra
#define textureProjLodOffset(map, uv, level, by) textureProjLodOffset(map, uv, level, by).bgra
#define textureProjGradOffset(map, uv, dx, dy, by) textureProjGradOffset(map, uv, dx, dy, by).bgra
