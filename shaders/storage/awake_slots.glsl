// A SELECTION of the plane's tiles that the GPU has listed itself: see src/engines/gpu/stepping/awake_list.hpp.

const int MOST_CHUNKS = 64, CHUNK_TILES = 32768;

// For each chunk of the list there are two commands for glDispatchComputeIndirect: with a work group for each 32 tiles,
// and with one for each tile.
layout(std430, binding = 2) restrict readonly buffer AwakeTiles {
    uvec4 commands[2 * MOST_CHUNKS];
    int count;
    int slots[];
} awake;

int selectedSlot(int index) { return awake.slots[index]; }
