// What a shader can use, as gl/batch.frag gives it to a GL driver. uniforms.c knows these names.
uniform sampler2D hge_drawn;
uniform float hge_time, hge_pixel_size;
uniform vec2 hge_texture_size;
uniform vec4 hge_bounds;
in vec2 v_uv;
in vec4 v_color;
out vec4 hge_pixel;
#define hge_position (gl_FragCoord.xy * hge_pixel_size)

vec4 hge_texel(vec2 uv) { return textureLod(hge_drawn, uv, 0.0); }
vec4 effect(vec4 color, vec2 uv);
void main() { hge_pixel = effect(v_color, v_uv); }
