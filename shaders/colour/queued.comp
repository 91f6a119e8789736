#version 430
// A coloured generation (see kernel.glsl). A work group takes a block, and shares out its work evenly:
//
//   1. the block and the cells around it are read into shared memory
//   2. a thread takes a word of 32 cells on, and puts those that need a colour in a queue
//   3. a thread colours one cell of the queue, and then another; and the words are stored, as whole texels
//
// The queue holds a quarter of the block, which is enough for all but the wildest generations. Those go round again.
#include "colour/kernel.glsl"

layout(local_size_x = THREADS) in;  // WORDS * BLOCK_ROWS

const uint CAPACITY = uint(THREADS) * 8u;

// From the row above the block to that beneath. Each row has its loadSides() at both ends.
shared uint present[BLOCK_ROWS + 2][WORDS + 2];
shared uint queue[CAPACITY];
shared uint heirsInBlock;
#if FUSED
shared uint decided[PLANES][BLOCK_ROWS][WORDS];
#endif

void readBlock(Block block, int thread) {
    if (thread == 0) heirsInBlock = 0u;
    if (thread >= BLOCK_ROWS + 2) return;
    // Rows further than this beyond the grid are of no use, and may not be fetched.
    int y = min(thread - 1, heightOf(block));
    uvec4 row = loadRow(block, y, 0);
    for (int word = 0; word < WORDS; ++word) present[thread][word + 1] = row[word];
    present[thread][0] = present[thread][WORDS + 1] = loadSides(block, y, 0);
}

uvec3 presentAround(int word, int y) { return uvec3(present[y + 1][word], present[y + 1][word + 1], present[y + 1][word + 2]); }

// Takes a word on, and returns those of its cells that need a colour.
uint stepWord(Block block, int word, int y) {
    uint alive = present[y + 1][word + 1], own = wordOf(ownCells(block, y), 0u, word), cells[PLANES];
#if FUSED
    cells[0] = alive;
    for (int plane = 1; plane < PLANES; ++plane) cells[plane] = wordOf(loadRow(block, y, plane), 0u, word);
    uint lives = livesAmid(presentAround(word, y - 1), presentAround(word, y), presentAround(word, y + 1));
    advance(cells, WRAP == 1 ? lives : lives & own);
    for (int plane = 0; plane < PLANES; ++plane) decided[plane][y][word] = cells[plane];
#else
    for (int plane = 0; plane < PLANES; ++plane) cells[plane] = wordOf(decidedRow(block, y, plane), 0u, word);
#endif
    uint dying = 0u;
    for (int plane = 1; plane < PLANES; ++plane) dying |= cells[plane] & own;
    for (; CARRIES_DYING && dying != 0u; dying &= dying - 1u) carryColour(block, ivec2(32 * word + lowestBit(dying), y));
    return cells[0] & own & ~(alive * uint(PERSISTENCE));
}

// `cell` counts from the block's corner, in reading order.
void colourQueued(Block block, uint cell) {
    ivec2 offset = ivec2(cell % uint(BLOCK_WIDTH), cell / uint(BLOCK_WIDTH));
    int word = (offset.x + 31) >> 5, bit = (offset.x + 31) & 31;
    uint near = 0u;
    for (int i = 0; i < 3; ++i) {
        near |= ((present[offset.y + i][word] >> bit | present[offset.y + i][word + 1] << 1 << (31 - bit)) & 7u) << (4 * i);
    }
    colourHeir(block, offset, near);
}

void main() {
    Block block = blockAt(uFirstBlock + int(gl_WorkGroupID.x));
    uint thread = gl_LocalInvocationIndex;
    readBlock(block, int(thread));
    barrier();

    uint heirs = stepWord(block, int(thread % uint(WORDS)), int(thread / uint(WORDS))), place = 0u;
    if (heirs != 0u) place = atomicAdd(heirsInBlock, uint(bitsIn(heirs)));
    // It is THREADS, but the compiler cannot know that, which keeps it from making eight copies of the mode.
    uint stride = uint(THREADS + min(uFirstBlock, 0));
    for (uint first = 0u;; first += CAPACITY) {
        for (; heirs != 0u && place < first + CAPACITY; heirs &= heirs - 1u) {
            queue[place++ - first] = 32u * thread + uint(lowestBit(heirs));
        }
        barrier();
        uint left = heirsInBlock - first;
        for (uint i = thread; i < min(left, CAPACITY); i += stride) colourQueued(block, queue[i]);
        if (left <= CAPACITY) break;
        barrier();
    }

#if FUSED
    // The last threads store, since they are the likeliest to have had no cell to colour.
    int y = THREADS - 1 - int(thread);
    if (y >= heightOf(block)) return;
    for (int plane = 0; plane < PLANES; ++plane) {
        uvec4 row = uvec4(0u);
        for (int word = 0; word < WORDS; ++word) row[word] = decided[plane][y][word];
        storeRow(block.home + ivec2(0, y), plane, row);
    }
#endif
}
