// lf_art_vertex_t
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec3 normal;
layout(location = 3) in int part;
layout(location = 4) in vec4 tint;
layout(location = 5) in vec3 glow;
layout(location = 6) in ivec4 picture; // its layer, cutoff, flags and page
layout(location = 7) in float texel_side;

// lf_gpu_instance_t
layout(location = 8) in vec4 origin_and_scale;
layout(location = 9) in vec4 rotation;
layout(location = 10) in ivec4 rows; // first part, first lamp, number of lamps, first look or 0
layout(location = 11) in vec4 shading; // opacity, luminosity, share of sun, share of fog
layout(location = 12) in vec2 scroll;

// Two texels a row. A part's are its origin and rotation; a lamp's, its place and reach, and light;
// a look's, its opacity, luminosity and diffusion, and scroll.
uniform samplerBuffer table;

out vec2 picture_place;
centroid out vec4 colour;
centroid out float fog;
flat out ivec4 surface;
flat out float edge;

const int ADDITIVE = 8;
const int MODE_SHIFT = 4;

// Quaternions are stored w first.
mat3 axes_of(vec4 q)
{
    vec3 v = q.yzw;
    return mat3(q.x * q.x - dot(v, v)) + 2.0 * outerProduct(v, v) +
           2.0 * q.x * mat3(0.0, v.z, -v.y, -v.z, 0.0, v.x, v.y, -v.x, 0.0);
}

// Far levels of detail are often flat cards, which turn their backs away from the eye.
mat3 turn_from_eye(mat3 axes, vec3 away, int mode)
{
    if (mode == 2) {
        vec3 x = normalize(vec3(away.y, -away.x, 0.0));
        return mat3(x, away, cross(x, away));
    }
    vec3 kept = mode == 3 ? axes[0] : mode == 4 ? axes[1] : axes[2];
    vec3 side = normalize(cross(away, kept));
    vec3 back = cross(kept, side);
    return mode == 3 ? mat3(kept, side, back) : mode == 4 ? mat3(back, kept, side)
                                                          : mat3(side, back, kept);
}

vec3 lamplight(vec3 at, vec3 facing)
{
    vec3 light = vec3(0.0);
    for (int row = rows.y; row < rows.y + rows.z; row++) {
        vec4 lamp = texelFetch(table, 2 * row);
        vec3 to_lamp = lamp.xyz - at;
        float squared = max(dot(to_lamp, to_lamp), 0.0001);
        if (squared < lamp.w * lamp.w)
            light += texelFetch(table, 2 * row + 1).rgb * max(0.0, dot(facing, to_lamp)) / squared;
    }
    return light;
}

void main()
{
    int row = rows.x + part, flags = picture.z;
    float scale = origin_and_scale.w;
    mat3 axes = axes_of(rotation);
    vec3 origin = origin_and_scale.xyz + axes * (scale * texelFetch(table, 2 * row).xyz);
    axes *= axes_of(texelFetch(table, 2 * row + 1));
    if (flags >> MODE_SHIFT >= 2)
        axes = turn_from_eye(axes, normalize(origin), flags >> MODE_SHIFT);
    vec3 at = origin + axes * (scale * position);
    vec3 facing = axes * normal;

    vec3 look = vec3(shading.xy, 1.0);
    picture_place = uv + scroll;
    if (rows.w > 0) {
        look = texelFetch(table, 2 * (rows.w + part)).xyz;
        picture_place = uv + texelFetch(table, 2 * (rows.w + part) + 1).xy;
    }
    vec3 own = glow == vec3(0.0) ? vec3(look.y) : glow;
    vec3 lit = shading.z * sunlight(facing) + lamplight(at, facing);
    colour = tint * vec4(min(own + mesh_ambient + look.z * lit, 1.0), look.x);
    fog = (flags & ADDITIVE) != 0 ? 0.0 : shading.w * fog_share(at);
    surface = picture;
    edge = texel_side;
    gl_Position = view_projection * vec4(look.x > 0.0 ? at : origin, 1.0);
}
