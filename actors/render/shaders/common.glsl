// Comes before every shader. Positions are in metres from the eye, along the world's axes.

layout(std140) uniform Frame { // lf_gpu_frame_t
    mat4 view_projection;
    vec3 to_sun; // as long as the sun is bright
    float fog_start;
    vec3 sun_colour;
    float fog_per_metre; // 0 for none
    vec3 ground_ambient;
    float seconds;
    vec3 mesh_ambient;
    vec3 fog_colour;
};

vec3 sunlight(vec3 normal)
{
    return sun_colour * max(0.0, dot(normal, to_sun));
}

float fog_share(vec3 position)
{
    return clamp((length(position) - fog_start) * fog_per_metre, 0.0, 1.0);
}
