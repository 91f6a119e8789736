#version 430
// Does the job of inherit.glsl more quickly than jobs/colours.comp would.
//
// Only the cells that need a colour are touched. With PERSISTENCE those are the newborns, while only cells that were
// already alive are read, so the colour plane is updated in place.
//
// Such cells come in clumps, which would leave most threads idle. With QUEUE a work group first lists them in shared
// memory and then colours one a thread. That pays on a GPU, but not on software GL, where barriers are dear.

#include "storage/blocks.glsl"
#include "storage/colour_image.glsl"
#include "colour/inherit.glsl"

layout(local_size_x = 64) in;

void colourCell(Block block, ivec2 offset, uint near) { storeColour(block.home + offset, colourOfHeir(block, offset, near)); }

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
    Block block = blockAt(uFirstBlock + int(gl_WorkGroupID.x));
    int y = int(gl_LocalInvocationIndex);
    for (int i = 0; i < 3; ++i) {
        rows[i] = loadRow(block, y + i - 1, 0);
        sides[i] = loadSides(block, y + i - 1, 0);
    }
    uvec4 waiting = heirsIn(block, y);
#if PLANES > 1 && !PERSISTENCE
    for (uvec4 dying = jobCells(block, y) & ~waiting; anyCell(dying);) {
        ivec2 home = block.home + ivec2(takeCell(dying), y);
        storeColour(home, storedColour(home));
    }
#endif

#if QUEUE
    for (bool more = true; more;) {
        if (y == 0) wanted = 0u;
        barrier();
        uint place = atomicAdd(wanted, uint(cellsIn(waiting)));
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
