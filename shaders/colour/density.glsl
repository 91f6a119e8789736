// Density: a point on a span of hue, by how full the square around the cell is. Nothing is stored
// (see world/shown_colour.glsl).

const bool COUNTS_SQUARE = true;

uniform uint uStartHue, uDensitySpan;
uniform int uCrowdedPerCent;

uint shownColour(Block block, ivec2 offset, int liveInSquare, int cellsInSquare) {
    uint crowded = uint(cellsInSquare * uCrowdedPerCent);
    return vividWithHue(uStartHue + uDensitySpan * min(100u * uint(liveInSquare), crowded) / crowded);
}
