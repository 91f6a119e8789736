// For the fragment shaders that are drawn over a page of the world's textures.
#include "storage/blocks.glsl"

uniform ivec2 uPageCorner;

// In the whole picture.
ivec2 drawnTexel() { return uPageCorner + ivec2(gl_FragCoord.xy); }

// Finds the block of a cell, and its place within that.
bool locate(ivec2 home, out Block block, out ivec2 offset) {
    bool found = blockHolding(home, block);
    offset = home - block.home;
    return found;
}
