// Monochrome: one colour for the whole world. Nothing is stored (see world/shown_colour.glsl).

const bool COUNTS_SQUARE = false;

uniform uint uStartHue;

uint shownColour(Block block, ivec2 offset, int liveInSquare, int cellsInSquare) { return vividWithHue(uStartHue); }
