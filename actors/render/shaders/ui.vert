// A corner of one of the toolkit's triangles (lf_ui_vertex_t).

layout(location = 0) in vec4 corner; // its pixel, and its place in an atlas
layout(location = 1) in vec4 tint;

uniform vec2 window;

out vec2 place;
out vec4 colour;

void main()
{
    place = corner.zw;
    colour = tint;
    gl_Position = vec4((2.0 * corner.xy / window - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
