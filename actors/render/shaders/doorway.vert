layout(location = 0) in vec3 position;

out float fog;

void main()
{
    fog = fog_share(position);
    gl_Position = view_projection * vec4(position, 1.0);
}
