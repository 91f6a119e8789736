// uint colourAt(Block, ivec2 offset): the colour of a cell of the block that is not dead, in any mode.
//
// It is read from the colour plane or, in a mode that stores none, worked out by the file given as MODE, which defines
//
//   const bool COUNTS_SQUARE                                 whether it needs the live cells of the square around it
//   uint shownColour(Block, ivec2 offset, int liveInSquare, int cellsInSquare)

#include "common/colour.glsl"

#if STORES_COLOUR

uniform usampler2DArray uColours;

uint colourAt(Block block, ivec2 offset) { return texelFetch(uColours, colourTexel(block.home + offset), 0).r; }

#else

uniform int uSquareRadius;

#include MODE

uint colourAt(Block block, ivec2 offset) {
    int side = 2 * uSquareRadius + 1, live = 0;
    for (int row = 0; COUNTS_SQUARE && row < side; ++row) {
        live += bitsIn(cellsAround(block, offset - uSquareRadius + ivec2(0, row), side));
    }
    return shownColour(block, offset, live, side * side);
}

#endif
