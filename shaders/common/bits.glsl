// Counting and finding bits, which GLSL 330 has no functions for. The last two need a word that is not 0.

#if __VERSION__ >= 400
int bitsIn(uint word) { return bitCount(word); }
int lowestBit(uint word) { return findLSB(word); }
int highestBit(uint word) { return findMSB(word); }
#else
int bitsIn(uint word) {
    word -= word >> 1 & 0x55555555u;
    word = (word & 0x33333333u) + (word >> 2 & 0x33333333u);
    return int(((word + (word >> 4)) & 0x0f0f0f0fu) * 0x01010101u >> 24);
}
int lowestBit(uint word) { return bitsIn(~word & (word - 1u)); }
int highestBit(uint word) {
    for (int shift = 1; shift < 32; shift *= 2) word |= word >> shift;
    return bitsIn(word) - 1;
}
#endif

uint lowBits(int count) { return count >= 32 ? ~0u : (1u << max(count, 0)) - 1u; }
uint maskIf(bool condition) { return condition ? ~0u : 0u; }
