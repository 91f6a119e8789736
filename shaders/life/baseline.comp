#version 430
// The usual GPU Life, for `bench` to compare with: a thread and nine fetches for each cell of a torus. A texel is 0 for
// a dead cell, and else 1 or, if COLOURED, the cell's colour.

layout(local_size_x = 32, local_size_y = 8) in;

uniform usampler2D uCells;
uniform ivec2 uGridCorner;

#if COLOURED
#include "colour/inheritance.glsl"
layout(binding = 0, r32ui) writeonly uniform uimage2D uCellsOut;
#else
layout(binding = 0, r8ui) writeonly uniform uimage2D uCellsOut;
#endif

void main() {
    ivec2 position = ivec2(gl_GlobalInvocationID.xy), size = textureSize(uCells, 0);
    if (any(greaterThanEqual(position, size))) return;
    ivec3 columns = ivec3(position.x == 0 ? size.x - 1 : position.x - 1, position.x, position.x + 1 == size.x ? 0 : position.x + 1);
    ivec3 rows = ivec3(position.y == 0 ? size.y - 1 : position.y - 1, position.y, position.y + 1 == size.y ? 0 : position.y + 1);

    uint block[9];
    int live = 0;
    for (int i = 0; i < 9; ++i) {
        block[i] = texelFetch(uCells, ivec2(columns[i % 3], rows[i / 3]), 0).r;
        live += int(block[i] != 0u);
    }
    bool alive = block[4] != 0u;
    uint next = uint((alive ? SURVIVAL << 1 : BIRTH) >> live & 1);

#if COLOURED
    if (next != 0u && alive && PERSISTENCE == 1) {
        next = block[4];
    } else if (next != 0u) {
        Heir cell;
        cell.position = uGridCorner + position;
        cell.born = !alive;
        cell.previous = block[4];
        cell.count = 0;
        for (int place = 0; place < MAX_SOURCES; ++place) cell.sources[place] = 0u;
        for (int i = 0; i < 9; ++i) {
            for (int place = 0; place < MAX_SOURCES; ++place) cell.sources[place] |= place == cell.count ? block[i] : 0u;
            cell.count += int(block[i] != 0u);
        }
        next = inheritedColour(cell);
    }
#endif
    imageStore(uCellsOut, position, uvec4(next));
}
