in vec2 place; // its x is from 2 to 3 in a picture
in vec4 colour;

uniform sampler2D pictures;
uniform sampler2D table; // the letters

out vec4 result;

void main()
{
    // Light letters on a dark ground look thin unless their edges are lifted.
    float cover = textureLod(table, place, 0.0).r;
    vec4 letter = vec4(1.0, 1.0, 1.0, cover * (1.4 - 0.4 * cover));
    vec4 picture = texture(pictures, place - vec2(2.0, 0.0));
    vec4 shown = colour * (place.x > 1.5 ? picture : letter);
    result = vec4(shown.rgb * shown.a, shown.a);
}
