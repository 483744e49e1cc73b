// With PAINT, a coast at dusk; without, a copy of that. Its points are in picture heights, from the
// middle of the bottom edge.
in vec2 place;
out vec4 pixel;

#ifndef PAINT

uniform sampler2D pictures;

void main()
{
    pixel = texture(pictures, place);
}

#else

uniform vec2 size;

const float HORIZON = 0.40;

float hash(vec2 p)
{
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
}

float smooth_noise(vec2 p)
{
    vec2 cell = floor(p), t = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), t.x),
               mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), t.x), t.y);
}

float rough(vec2 p)
{
    float sum = 0.0;
    for (float share = 0.5; share > 0.02; share *= 0.5, p = 2.03 * p + 17.0)
        sum += share * smooth_noise(p);
    return sum;
}

// 1 on the positive side of an edge.
float inside(float depth)
{
    return clamp(depth * size.y + 0.5, 0.0, 1.0);
}

vec3 sky(vec2 p, vec2 sun)
{
    float up = (p.y - HORIZON) / (1.0 - HORIZON);
    vec3 colour = mix(vec3(0.80, 0.40, 0.33), vec3(0.30, 0.19, 0.42), smoothstep(-0.1, 0.42, up));
    colour = mix(colour, vec3(0.04, 0.05, 0.15), smoothstep(0.12, 1.0, up));
    float glow = exp(-3.2 * length((p - sun) * vec2(0.55, 1.5)));
    colour += vec3(0.85, 0.52, 0.16) * glow;

    vec2 cell = floor(p * 46.0);
    vec2 star = (cell + 0.2 + 0.6 * vec2(hash(cell + 3.0), hash(cell + 7.0))) / 46.0;
    colour += pow(hash(cell), 9.0) * smoothstep(0.3, 0.8, up) * smoothstep(0.0026, 0.0, distance(p, star));

    vec2 far = vec2(p.x, 2.6) / (up + 0.3) * vec2(1.3, 1.5);
    float cloud = smoothstep(0.5, 0.78, rough(far)) * smoothstep(0.85, 0.25, up);
    float lit = smoothstep(-0.06, 0.1, rough(far) - rough(far + vec2(0.05, 0.12)));
    vec3 vapour = mix(0.62 * colour, colour + vec3(0.42, 0.2, 0.1) * (0.35 + 1.6 * glow), lit);
    colour = mix(colour, vapour, cloud);
    return mix(colour, vec3(1.5, 1.35, 1.0), smoothstep(0.031, 0.026, distance(p, sun)));
}

// The ranges rise toward the left, and leave the sun a gap.
vec3 distance_view(vec2 p, vec2 sun)
{
    vec3 colour = sky(p, sun);
    for (float range = 0.0; range < 3.0; range++) {
        float away = smoothstep(0.05 + 0.16 * range, 0.8 + 0.3 * range, abs(p.x - sun.x));
        float crest = 1.0 - abs(2.0 * rough(vec2((2.6 + range) * p.x + 9.0 * range, 4.0 * range)) - 1.0);
        float height = away * (0.2 - 0.045 * range) * crest * crest - 0.002;
        vec3 rock = mix(vec3(0.34, 0.22, 0.40), vec3(0.09, 0.08, 0.19), range / 2.0);
        rock = mix(rock, vec3(0.56, 0.32, 0.38), 0.4 * exp(-28.0 * (p.y - HORIZON)));
        colour = mix(colour, rock, inside(HORIZON + height - p.y));
    }
    return colour;
}

vec3 sea(vec2 p, vec2 sun)
{
    float down = HORIZON - p.y;
    vec2 water = vec2(7.0 * p.x, 9.0) / (down + 0.05);
    float wave = rough(water * vec2(0.4, 1.0)) - 0.5;
    vec3 colour = distance_view(vec2(p.x + 0.1 * wave * down, HORIZON + down * (1.15 + 1.3 * wave)), sun);
    colour = mix(colour * vec3(0.72, 0.7, 0.8), vec3(0.05, 0.07, 0.16), smoothstep(0.0, 0.4, down));
    float path = exp(-pow((p.x - sun.x) / (0.025 + 0.3 * down), 2.0));
    return colour + vec3(1.0, 0.68, 0.3) * path * smoothstep(-0.02, 0.25, wave) * 0.7;
}

// A headland, with a portal between two standing stones.
vec3 shore(vec2 p, vec3 colour, vec2 portal)
{
    float ground = 0.17 - 0.075 * smoothstep(-0.5, 0.7, p.x) + 0.04 * rough(vec2(3.0 * p.x, 1.0));
    float grass = 0.012 * pow(smooth_noise(vec2(420.0 * p.x - 900.0 * p.y, 2.0)), 2.0);
    vec2 from = (p - portal) * vec2(1.0, 0.62);
    float reach = length(from), light = exp(-11.0 * reach);
    float swirl = sin(3.0 * atan(from.y, from.x) + 210.0 * reach + 5.0 * smooth_noise(60.0 * p));
    colour += vec3(0.5, 0.25, 0.9) * (0.55 * light + smoothstep(0.042, 0.012, reach) * (0.6 + 0.3 * swirl));
    colour += smoothstep(0.02, 0.0, reach);

    vec3 earth = vec3(0.035, 0.045, 0.075) * (0.6 + 4.0 * p.y + 0.7 * rough(p * vec2(9.0, 60.0)));
    earth += vec3(0.26, 0.13, 0.5) * light;
    for (float side = -1.0; side < 2.0; side += 2.0) {
        float up = p.y - portal.y, lumps = 0.008 * smooth_noise(45.0 * p);
        float aside = abs(p.x - portal.x - side * (0.068 - 0.05 * up));
        float stone = min(0.015 - 0.04 * up + lumps - aside, 0.08 + 0.012 * side + lumps - up - 0.7 * aside);
        colour = mix(colour, vec3(0.025, 0.025, 0.05) + 0.45 * light * light * vec3(0.6, 0.3, 1.0), inside(stone));
    }
    return mix(colour, earth, inside(ground + grass - p.y));
}

void main()
{
    float aspect = size.x / size.y;
    vec2 p = vec2((place.x - 0.5) * aspect, place.y), sun = vec2(0.415 * aspect, HORIZON + 0.022);
    vec3 colour = p.y > HORIZON ? distance_view(p, sun) : sea(p, sun);
    colour = shore(p, colour, vec2(-0.425 * aspect, 0.26));
    colour *= 1.0 - 0.5 * dot(place - 0.5, place - 0.5);
    pixel = vec4(colour + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}

#endif
