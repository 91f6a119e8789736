// All that a user's colour mode may rely on (docs/shaders.md). It is released: add to it, but change nothing.

struct Colour {
    float hue;     // Degrees; any value will do.
    float tone;    // Lightness, from 0 to 1.
    float chroma;  // From 0, grey, to 1.
};

struct Cell {
    ivec2 position;
    int generation;
    bool born;
    Colour previous;  // Its own colour; for a newborn, that of its first source.
    int count;
    Colour sources[9];
    float random;  // From 0 to under 1.
};

// The direction of the sum of the sources' hues, with their mean tone and chroma.
Colour blend(Cell cell) {
    vec4 sum = vec4(1e-6, 0.0, 0.0, 0.0);
    for (int i = 0; i < 9; ++i) {
        Colour source = cell.sources[i];
        float angle = radians(source.hue);
        if (i < cell.count) sum += vec4(cos(angle), sin(angle), source.tone, source.chroma);
    }
    return Colour(mod(degrees(atan(sum.y, sum.x)), 360.0), sum.z / float(cell.count), sum.w / float(cell.count));
}
