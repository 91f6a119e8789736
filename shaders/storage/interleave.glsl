// A second order for the 128 cells of a texel: cell x is bit x / 4 of word x % 4. A word's neighbours to west and east
// are then other words as they stand, which saves six shifts in eight. Only the stepping kernels that set INTERLEAVED
// meet it; the cells are back in reading order before anything else can look at them.

#ifndef INTERLEAVED
#define INTERLEAVED 0
#endif

// Bits 0, 4, 8 ... 28 as one byte, and back.
uvec4 gatherFourths(uvec4 bits) {
    bits &= 0x11111111u;
    bits = (bits | bits >> 3) & 0x03030303u;
    bits = (bits | bits >> 6) & 0x000f000fu;
    return (bits | bits >> 12) & 0xffu;
}

uvec4 spreadFourths(uvec4 bits) {
    bits &= 0xffu;
    bits = (bits | bits << 12) & 0x000f000fu;
    bits = (bits | bits << 6) & 0x03030303u;
    return (bits | bits << 3) & 0x11111111u;
}

uvec4 interleave(uvec4 row) {
    uvec4 result = uvec4(0u);
    for (int word = 0; word < 4; ++word) result |= gatherFourths(uvec4(row[word]) >> uvec4(0, 1, 2, 3)) << (8 * word);
    return result;
}

uvec4 deinterleave(uvec4 row) {
    uvec4 result = uvec4(0u);
    for (int word = 0; word < 4; ++word) result |= spreadFourths(uvec4(row[word]) >> uvec4(0, 8, 16, 24)) << word;
    return result;
}

uvec4 inReadingOrder(uvec4 stored) { return INTERLEAVED == 1 ? deinterleave(stored) : stored; }
uvec4 inStoredOrder(uvec4 row) { return INTERLEAVED == 1 ? interleave(row) : row; }
