// Blend Spectrum: the plain mean of hue and of tone, so 350 and 10 degrees give 180.

const bool NEEDS_SOURCES = true;

uint modeColour(Heir cell) {
    uvec3 means = fairMeans(cell);
    return makeColour(means.x, means.y, means.z);
}
