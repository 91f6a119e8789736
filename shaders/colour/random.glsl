// Random: a fresh vivid colour.

const bool NEEDS_SOURCES = false;

uint modeColour(Cell cell) { return randomColour(cell); }
