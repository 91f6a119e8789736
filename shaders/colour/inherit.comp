#version 430
// Colours one generation, after a stepping kernel has decided who lives. It knows nothing of the rule.
//
// Only the cells that need a colour are touched. With PERSISTENCE those are the newborns, while only cells that were
// already alive are read, so the colour plane is updated in place.
//
// Such cells come in clumps, which would leave most threads idle. With QUEUE a work group first lists them in shared
// memory and then colours one a thread. That pays on a GPU, but not on software GL, where barriers are dear.

#include "storage/blocks.glsl"
#include "storage/colour_image.glsl"
#include "storage/row_threads.glsl"
#include "colour/inheritance.glsl"

uniform usampler2DArray uNextCells, uColours;

// `neighbourhood` has a bit for each cell of the 3x3 block, in three rows four bits apart.
void colourCell(Block block, ivec2 offset, uint neighbourhood) {
    Heir cell;
    cell.position = block.origin + offset;
    cell.count = bitCount(neighbourhood);
    cell.born = (neighbourhood & 0x20u) == 0u;
    cell.previous = 0u;
    for (int i = 0; i < MAX_SOURCES; ++i) {
        cell.sources[i] = 0u;
        if (neighbourhood != 0u) {
            int bit = findLSB(neighbourhood);
            neighbourhood &= neighbourhood - 1u;
            cell.sources[i] = texelFetch(uColours, colourTexel(homeOf(block, offset + ivec2(bit & 3, bit >> 2) - 1)), 0).r;
            if (bit == 5) cell.previous = cell.sources[i];
        }
    }
    storeColour(block.home + offset, inheritedColour(cell));
}

uvec4 rows[3];
uint sides[3];

uint neighbourhoodOf(int x) {
    uint neighbourhood = 0u;
    for (int i = 0; i < 3; ++i) neighbourhood |= (cellsFrom(rows[i], sides[i], x - 1) & 7u) << (4 * i);
    return neighbourhood;
}

#if QUEUE
const uint CAPACITY = 1024u;
shared uint queue[CAPACITY];
shared uint wanted;  // Places asked for in this round, which may be more than there are.
#endif

void main() {
    Block block = blockAt(blockIndex());
    int y = rowInBlock();
    for (int i = 0; i < 3; ++i) {
        rows[i] = loadRow(block, y + i - 1);
        sides[i] = loadSides(block, y + i - 1);
    }
    uvec4 waiting = ownCells(block, y);
    if (anyCell(waiting)) waiting &= texelFetch(uNextCells, cellTexel(block.home + ivec2(0, y)), 0);
    if (PERSISTENCE == 1) waiting &= ~rows[1];

#if QUEUE
    for (bool more = true; more;) {
        if (y == 0) wanted = 0u;
        barrier();
        ivec4 counts = bitCount(waiting);
        uint place = atomicAdd(wanted, uint(counts.x + counts.y + counts.z + counts.w));
        for (; place < CAPACITY && anyCell(waiting); ++place) {
            int x = takeCell(waiting);
            queue[place] = neighbourhoodOf(x) | uint(x) << 12 | uint(y) << 20;
        }
        barrier();
        uint listed = min(wanted, CAPACITY);
        more = wanted > CAPACITY;
        for (uint i = uint(y); i < listed; i += uint(BLOCK_ROWS)) {
            uint entry = queue[i];
            colourCell(block, ivec2(entry >> 12 & 0xffu, entry >> 20), entry & 0xfffu);
        }
        barrier();
    }
#else
    while (anyCell(waiting)) {
        int x = takeCell(waiting);
        colourCell(block, ivec2(x, y), neighbourhoodOf(x));
    }
#endif
}
