// lf_art_ground_vertex_t
layout(location = 0) in ivec2 grid;
layout(location = 1) in float height;
layout(location = 2) in vec3 normal;
layout(location = 3) in int corner_and_count;
layout(location = 4) in ivec3 packed_layers; // two in each

// The eye, as the corner of its landblock on the grid and its place from there. Subtracting whole
// numbers first keeps the ground steady anywhere on the map.
uniform ivec2 eye_grid;
uniform vec3 eye_origin;

out vec2 uv;
out vec3 at;
centroid out vec3 light;
flat out ivec4 recipe;

const float CELL_METRES = 24.0;
const float MOTTLING = 0.1;

// From -0.5 to 0.5. A little of it hides how often the ground's textures repeat.
float noise(ivec2 point)
{
    uint bits = uint(point.x) * 0x9E3779B1u ^ uint(point.y) * 0x85EBCA77u;
    return float((bits ^ bits >> 15) * 0x2C1B3C6Du >> 24) / 255.0 - 0.5;
}

void main()
{
    at = vec3(CELL_METRES * vec2(grid - eye_grid), height) - eye_origin;
    uv = vec2(corner_and_count & 1, 1 - (corner_and_count >> 1 & 1));
    light = min(ground_ambient + sunlight(normal), 1.0) * (1.0 + MOTTLING * noise(grid));
    recipe = ivec4(packed_layers, corner_and_count >> 2);
    gl_Position = view_projection * vec4(at, 1.0);
}
