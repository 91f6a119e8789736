// A gathering job (see jobs/gather.comp): a tile's reach, for the kernels that do not report it as they step.
#include "life/reach.glsl"

uniform usampler2DArray uNextCells;

uvec4 jobResult(Block tile, int item) {
    Bands bands = NO_BANDS;
    for (int y = 0; y < BLOCK_ROWS; ++y) note(bands, y, (occupiedIn(uCells, tile, y) | occupiedIn(uNextCells, tile, y)).xy);
    return uvec4(reachOf(bands));
}
