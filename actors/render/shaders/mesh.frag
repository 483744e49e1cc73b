// Gives colour already multiplied by alpha, so that one blend function serves glass and flames.

in vec3 texel_place;
centroid in vec4 colour;
centroid in float fog;
flat in int surface_flags;
flat in float cutoff;

uniform sampler2DArray pictures;

out vec4 pixel;

const int TEXTURED = 1;
const int CLAMPED = 2;
const int USES_ALPHA = 4;
const int ADDITIVE = 8;

bool has(int flag)
{
    return (surface_flags & flag) != 0;
}

void main()
{
    // The sampler repeats, since pictures that clamp share it with those that do not.
    vec2 edge = 1.0 / vec2(textureSize(pictures, 0).xy);
    vec2 uv = has(CLAMPED) ? clamp(texel_place.xy, edge, 1.0 - edge) : texel_place.xy;
    vec4 texel = texture(pictures, vec3(uv, texel_place.z));
    texel = has(TEXTURED) ? texel : vec4(1.0);
#ifdef ALPHA_TEST
    if (texel.a < cutoff)
        discard;
#endif
    float alpha = colour.a * (has(USES_ALPHA) ? texel.a : 1.0);
    pixel = vec4(mix(texel.rgb * colour.rgb, fog_colour, fog) * alpha, has(ADDITIVE) ? 0.0 : alpha);
}
