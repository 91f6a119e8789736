// See PaletteTable in src/render/palette.hpp.

uniform sampler3D uPalette;

const vec3 PALETTE_SIZE = vec3(96.0, 33.0, 5.0);

// Linear light for a hue in turns, and a tone and chroma from 0 to 1.
vec3 lookUp(float hue, float tone, float chroma) {
    vec3 place = (vec3(hue, tone, chroma) * (PALETTE_SIZE - vec3(0.0, 1.0, 1.0)) + 0.5) * (1.0 / PALETTE_SIZE);
    return textureLod(uPalette, place, 0.0).rgb;
}

// The darkest pixels of an imported image are lifted clear of the background.
float visibleTone(float tone) { return max(tone, 0.34 + 0.42 * tone); }
