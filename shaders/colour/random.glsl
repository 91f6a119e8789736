// Random: a fresh vivid colour.

const bool NEEDS_SOURCES = false;

uint modeColour(Heir cell) { return randomColour(cell); }
