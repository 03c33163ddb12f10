// The attributes are a LitVertex's, or with DEPTH_ONLY a DepthVertex's. With CUTS_OUT, only those
// that a CutOutVertex has are used.
layout(location = 0) in vec2 at;
layout(location = 1) in vec2 depth_and_inverse_w;
uniform vec2 half_target;

#if !DEPTH_ONLY
layout(location = 2) in vec3 position;
layout(location = 3) in vec3 normal;
layout(location = 4) in vec2 uv;
layout(location = 5) in vec4 color;
layout(location = 6) in vec3 right;
layout(location = 7) in vec3 up;
layout(location = 8) in vec4 bounds;
flat out vec4 v_bounds;
out vec3 v_position, v_normal;
out vec2 v_uv;
out vec4 v_color;
flat out vec3 v_right, v_up;
#endif

void main()
{
    gl_Position = vec4(at / half_target - 1.0, depth_and_inverse_w.x * 2.0 - 1.0, 1.0);
#if !DEPTH_ONLY
    gl_Position /= depth_and_inverse_w.y;
    v_position = position;
    v_normal = normal;
    v_uv = uv;
    v_color = color;
    v_right = right;
    v_up = up;
    v_bounds = bounds;
#endif
}
