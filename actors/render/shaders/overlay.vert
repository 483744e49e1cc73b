// A corner of one of the overlay's marks (lf_mark_t), in pixels from the window's top left.

layout(location = 0) in vec4 place; // its centre and half its size
layout(location = 1) in vec4 form;  // cosine, sine, corner and stroke
layout(location = 2) in vec4 glyph;
layout(location = 3) in vec4 top;
layout(location = 4) in vec4 bottom;

uniform vec2 window;
uniform sampler2D pictures;

out vec2 inside;
out vec3 letter; // its place in the atlas, and 1; or 0 in a box
out vec4 colour;
flat out vec4 outline; // half its size, corner and stroke

void main()
{
    vec2 share = vec2(gl_VertexID >> 1, gl_VertexID & 1);
    bool is_letter = glyph.z > 0.0;
    inside = (2.0 * share - 1.0) * (place.zw + (is_letter ? 0.0 : 1.0)); // room for a soft edge
    letter = vec3(mix(glyph.xy, glyph.zw, share) / vec2(textureSize(pictures, 0)), is_letter);
    colour = mix(top, bottom, share.y);
    outline = vec4(place.zw, form.zw);

    vec2 pixel = place.xy + inside.x * form.xy + inside.y * vec2(-form.y, form.x);
    gl_Position = vec4((2.0 * pixel / window - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
