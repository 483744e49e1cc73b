in vec2 uv; // across the land cell: east, and south
in vec3 at;
centroid in vec3 light;
flat in ivec4 recipe; // six layers in x, y and z; w is the number in use

uniform sampler2DArray pictures;
uniform float tilings[64];
uniform vec3 eye_origin;

out vec4 pixel;

const int MASK_SHIFT = 6;
const int ROTATION_SHIFT = 12;
const int WATER = 1 << 14;

// How much of what is below shows through a layer. The sampler repeats, so this keeps `edge`, half
// a texel of the level, away from the mask's border.
float mask(int layer, float level, float edge)
{
    vec2 turned = (layer >> ROTATION_SHIFT & 1) != 0 ? vec2(1.0 - uv.y, uv.x) : uv;
    turned = (layer >> ROTATION_SHIFT & 2) != 0 ? 1.0 - turned : turned;
    vec3 place = vec3(clamp(turned, edge, 1.0 - edge), layer >> MASK_SHIFT & 63);
    return textureLod(pictures, place, level).r;
}

// Water is ground like any other, but ripples, mirrors the haze at a low angle, and glitters.
vec3 as_water(vec3 colour)
{
    const float TURN_A_LANDBLOCK = 6.2831853 / 192.0; // Whole turns leave no seam at a border.
    vec2 place = (at.xy + eye_origin.xy) * TURN_A_LANDBLOCK;
    vec2 waves = sin(place * mat2(67.0, 31.0, -23.0, 89.0) + seconds * vec2(1.0, 1.5) +
                     2.0 * sin(place * mat2(-13.0, 29.0, 37.0, 11.0) - seconds * 0.5));
    float range = length(at);
    vec3 mirrored = reflect(at / range, normalize(vec3(waves / (24.0 + range), 1.0)));
    float grazing = 1.0 - abs(mirrored.z);
    float glitter = pow(max(0.0, dot(mirrored, normalize(to_sun + 0.0001))), 150.0);
    grazing *= grazing;
    return mix(colour, fog_colour, 0.05 + 0.5 * grazing * grazing) +
           glitter * length(to_sun) * sun_colour;
}

void main()
{
    // By the pixel's shorter side, so that a road keeps its edges far along its length.
    float side = float(textureSize(pictures, 0).x);
    float level = clamp(log2(side * min(length(dFdx(uv)), length(dFdy(uv)))), 0.0, log2(side) - 2.0);
    float edge = 0.5 * exp2(ceil(level)) / side;

    // From the top down, so that the base needs no mask.
    vec4 ground = vec4(0.0); // its alpha is the share of water
    float uncovered = 1.0;
    for (int i = recipe.w - 1; i >= 0; i--) {
        int layer = (i < 2 ? recipe.x : i < 4 ? recipe.y : recipe.z) >> (16 * (i & 1));
        vec3 texel = texture(pictures, vec3(uv * tilings[layer & 63], layer & 63)).rgb;
        float through = i > 0 ? mask(layer, level, edge) : 0.0;
        ground += uncovered * (1.0 - through) * vec4(texel, (layer & WATER) != 0);
        uncovered *= through;
    }
    vec3 colour = ground.rgb * light;
#ifdef RIPPLES
    if (ground.a > 0.0)
        colour = mix(colour, as_water(colour), ground.a);
#endif
    pixel = vec4(mix(colour, fog_colour, fog_share(at)), 1.0);
}
