// For table_step.glsl: each cell that has anything near it walks down a tree that is too large to be made into logic.
// See RuleTree in src/core/rules/tables/rule_tree.hpp, whose branches lie in rows of 2048.

uniform usampler2D uTree;

const uint FIRST_NODE = 256u;

void stepWord(uint around[9 * PLANES], out uint next[PLANES]) {
    uint occupied[9], walkers = maskIf(FILLS_EMPTY_SPACE == 1);
    for (int place = 0; place < 9; ++place) {
        occupied[place] = 0u;
        for (int plane = 0; plane < PLANES; ++plane) occupied[place] |= around[place * PLANES + plane];
        walkers |= occupied[place];
    }
    for (int plane = 0; plane < PLANES; ++plane) next[plane] = 0u;

    for (; walkers != 0u; walkers &= walkers - 1u) {
        int x = lowestBit(walkers);
        // A byte a cell and a word a row, so that choosing one needs no index, which would put them in memory.
        uvec3 states = uvec3(0u);
        for (int place = 0; place < 9; ++place) {
            uint state = occupied[place] >> x & 1u;
            for (int plane = 1; plane < PLANES; ++plane) state += (around[place * PLANES + plane] >> x & 1u) << (plane - 1);
            states[place / 3] |= state << (8 * (place % 3));
        }
        uint at = uint(ROOT);
        while (at >= FIRST_NODE) {
            uint place = at & 15u;
            uint row = place < 3u ? states.x : place < 6u ? states.y : states.z;
            uint column = place - (place < 3u ? 0u : place < 6u ? 3u : 6u);
            uint branch = ((at - FIRST_NODE) >> 4) + (row >> (8u * column) & 0xffu);
            at = texelFetch(uTree, ivec2(branch & 2047u, branch >> 11), 0).r;
        }
        uint bits = at == 0u ? 0u : (at - 1u) << 1 | (ODD_ARE_LIVE == 1 ? at & 1u : 1u);
        for (int plane = 0; plane < PLANES; ++plane) next[plane] |= (bits >> plane & 1u) << x;
    }
}
