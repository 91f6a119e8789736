// Monochrome: one colour for the whole world. Nothing is stored (see world/shown_colour.glsl).

const bool COUNTS_SQUARE = false;

uniform uint uStartHue;

uint shownColour(int liveInSquare, int cellsInSquare) { return vividWithHue(uStartHue); }
