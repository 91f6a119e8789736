// One generation of a B/S rule for 32 cells at once. BIRTH and SURVIVAL are the rule's masks.
//
// The rows above and below come as the two bits of each three-cell sum: `lo` holds the ones of (above, below) and `hi`
// the twos. A row's sum serves three rows of results, so the kernels keep it.

#define XOR3(a, b, c) ((a) ^ (b) ^ (c))
#define MAJORITY(a, b, c) (((a) & (b)) | ((c) & ((a) | (b))))

#if BIRTH == 8 && SURVIVAL == 12

// Conway's rule in six gates of three inputs, beside the two for the sum. The odd spelling is deliberate: GLSL has no
// three-input operation, NVIDIA's compiler fuses greedily, and the natural spelling ran a quarter slower on an H200.
uint nextCells(uvec2 lo, uvec2 hi, uint west, uint alive, uint east) {
    uint low = XOR3(lo.x, lo.y, west), carry = MAJORITY(lo.x, lo.y, west);
    uint p = ~(~(alive & ~low) & (~low ^ east));          // One of low and east, or neither and alive.
    uint q = ~(~alive & ~carry) & (carry ^ ~p);           // Both of carry and p, or neither and alive.
    uint single = hi.y ^ (hi.x ^ ~(~q | (hi.y & hi.x)));  // Exactly one of q, hi.x and hi.y.
    return single & (q | (single ^ ~p));                  // Single, and p or q.
}

#else

uint choose(uint selector, uint ifClear, uint ifSet) { return ifClear & ~selector | ifSet & selector; }

// The fate of cells with a given number of neighbours. It folds to 0, ~0, alive or ~alive.
uint fate(int neighbours, uint alive) {
    return ((BIRTH >> neighbours & 1) != 0 ? ~alive : 0u) | ((SURVIVAL >> neighbours & 1) != 0 ? alive : 0u);
}

// Adds the neighbours up in binary, and lets the bits of the count choose among the nine fates.
uint nextCells(uvec2 lo, uvec2 hi, uint west, uint alive, uint east) {
    uint partOnes = XOR3(lo.x, lo.y, west), carryA = MAJORITY(lo.x, lo.y, west);
    uint ones = partOnes ^ east, carryB = partOnes & east;
    uint partTwos = XOR3(hi.x, hi.y, carryA), foursA = MAJORITY(hi.x, hi.y, carryA);
    uint twos = partTwos ^ carryB, foursB = partTwos & carryB;
    uint underFour = choose(twos, choose(ones, fate(0, alive), fate(1, alive)),
                            choose(ones, fate(2, alive), fate(3, alive)));
    uint fourToSeven = choose(twos, choose(ones, fate(4, alive), fate(5, alive)),
                              choose(ones, fate(6, alive), fate(7, alive)));
    return choose(foursA & foursB, choose(foursA | foursB, underFour, fourToSeven), fate(8, alive));
}

#endif
