// Gives colour already multiplied by alpha, so that one blend function serves glass and flames.

in vec2 picture_place;
centroid in vec4 colour;
centroid in float fog;
flat in ivec4 surface; // its layer, the least alpha that passes, its flags and its page
flat in float edge;

uniform sampler2DArray shelf[8];

out vec4 pixel;

const int TEXTURED = 1;
const int CLAMPED = 2;
const int USES_ALPHA = 4;
const int ADDITIVE = 8;

bool has(int flag)
{
    return (surface.z & flag) != 0;
}

// Only a constant may choose a sampler. All pixels of a triangle take the same branch.
vec4 look_up(vec3 place)
{
#ifdef WIDE_SHELF
    int page = surface.w;
    if (page >= 4) {
        if (page >= 6)
            return page == 7 ? texture(shelf[7], place) : texture(shelf[6], place);
        return page == 5 ? texture(shelf[5], place) : texture(shelf[4], place);
    }
    if (page >= 2)
        return page == 3 ? texture(shelf[3], place) : texture(shelf[2], place);
    if (page == 1)
        return texture(shelf[1], place);
#endif
    return texture(shelf[0], place);
}

void main()
{
    // The sampler repeats, since pictures that clamp share it with those that do not.
    vec2 uv = has(CLAMPED) ? clamp(picture_place, edge, 1.0 - edge) : picture_place;
    vec4 texel = look_up(vec3(uv, surface.x));
    texel = has(TEXTURED) ? texel : vec4(1.0);
#ifdef ALPHA_TEST
    if (255.0 * texel.a < float(surface.y))
        discard;
#endif
    float alpha = colour.a * (has(USES_ALPHA) ? texel.a : 1.0);
    pixel = vec4(mix(texel.rgb * colour.rgb, fog_colour, fog) * alpha, has(ADDITIVE) ? 0.0 : alpha);
}
