in vec2 inside;
in vec3 letter;
in vec4 colour;
flat in vec4 outline;

uniform sampler2D pictures;

out vec4 result;

float box_cover()
{
    vec2 past = abs(inside) - outline.xy + outline.z;
    float depth = outline.z - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
    if (outline.w > 0.0)
        depth = min(depth, outline.w - depth);
    return clamp(depth + 0.5, 0.0, 1.0);
}

// Light letters on a dark ground look thin unless their edges are lifted.
float letter_cover()
{
    float cover = texture(pictures, letter.xy).r;
    return cover * (1.4 - 0.4 * cover);
}

void main()
{
    float opacity = colour.a * mix(box_cover(), letter_cover(), letter.z);
    result = vec4(colour.rgb * opacity, opacity);
}
