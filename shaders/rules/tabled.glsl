// As counted.glsl, for any rule on the 3x3 block. Its table has been compiled to logic on the nine cells.

// Generated for the rule: uint evenFate(nw, n, ne, w, c, e, sw, s, se), and oddFate() alike.
#include LOGIC

#define Digest uvec3

Digest digestOf(uint west, uint alive, uint east) { return uvec3(west, alive, east); }

uint nextCells(Digest above, Digest below, uint west, uint alive, uint east, bool odd) {
    if (odd) return oddFate(above.x, above.y, above.z, west, alive, east, below.x, below.y, below.z);
    return evenFate(above.x, above.y, above.z, west, alive, east, below.x, below.y, below.z);
}
