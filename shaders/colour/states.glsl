// States: a colour for each. Nothing is stored (see world/shown_colour.glsl).
#define VARIES_BY_CELL

const bool COUNTS_SQUARE = false;

uniform uvec4 uStateColours[64];

uint shownColour(Block block, ivec2 offset, int liveInSquare, int cellsInSquare) {
    uint state = stateAt(block, offset);
    return uStateColours[state >> 2][state & 3u];
}
