// What shows in a doorway whose rooms are not drawn.

in float fog;

out vec4 pixel;

const vec3 GLOOM = vec3(0.3, 0.24, 0.18);

void main()
{
    pixel = vec4(mix(GLOOM * mesh_ambient, fog_colour, fog), 1.0);
}
