// One generation of a B/S rule for 32 cells at once. `odd` is the parity of the generation, which matters only
// under B0; STARTS_ODD is that of a dispatch's first.
//
// Every file given as RULE defines these three. A row's digest is all that the rows above and below need to know of it.
// It serves twice, so the kernels keep it. Here it is the ones and the twos of each three-cell sum.

#define XOR3(a, b, c) ((a) ^ (b) ^ (c))
#define MAJORITY(a, b, c) (((a) & (b)) | ((c) & ((a) | (b))))

#define Digest uvec2

Digest digestOf(uint west, uint alive, uint east) { return uvec2(XOR3(west, alive, east), MAJORITY(west, alive, east)); }

#if CONWAY

// Conway's rule in six gates of three inputs, beside the two for the sum. The odd spelling is deliberate: GLSL has no
// three-input operation, NVIDIA's compiler fuses greedily, and the natural spelling ran a quarter slower on an H200.
uint nextCells(Digest above, Digest below, uint west, uint alive, uint east, bool odd) {
    uvec2 lo = uvec2(above.x, below.x), hi = uvec2(above.y, below.y);
    uint low = XOR3(lo.x, lo.y, west), carry = MAJORITY(lo.x, lo.y, west);
    uint p = ~(~(alive & ~low) & (~low ^ east));          // One of low and east, or neither and alive.
    uint q = ~(~alive & ~carry) & (carry ^ ~p);           // Both of carry and p, or neither and alive.
    uint single = hi.y ^ (hi.x ^ ~(~q | (hi.y & hi.x)));  // Exactly one of q, hi.x and hi.y.
    return single & (q | (single ^ ~p));                  // Single, and p or q.
}

#else

// Generated for the rule: uint evenFate(ones, twos, fours, eights, alive), and oddFate() alike.
#include LOGIC

// Adds the neighbours up in binary, and looks the count up.
uint nextCells(Digest above, Digest below, uint west, uint alive, uint east, bool odd) {
    uvec2 lo = uvec2(above.x, below.x), hi = uvec2(above.y, below.y);
    uint partOnes = XOR3(lo.x, lo.y, west), carryA = MAJORITY(lo.x, lo.y, west);
    uint ones = partOnes ^ east, carryB = partOnes & east;
    uint partTwos = XOR3(hi.x, hi.y, carryA), foursA = MAJORITY(hi.x, hi.y, carryA);
    uint twos = partTwos ^ carryB, foursB = partTwos & carryB;
    uint fours = foursA ^ foursB, eights = foursA & foursB;
    return odd ? oddFate(ones, twos, fours, eights, alive) : evenFate(ones, twos, fours, eights, alive);
}

#endif
