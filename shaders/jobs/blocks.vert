#version 330
// Covers each selected block's place in a texture with a quad, an instance a block.
#include "storage/blocks.glsl"

uniform ivec2 uScale;  // log2 of the cells to a texel, across and down.
uniform ivec4 uPage;   // The part of the picture that is being drawn: left and top in cells, width and height in texels.

flat out Block vBlock;
flat out ivec2 vCorner;  // Of the quad, in texels.

void main() {
    vBlock = blockAt(uFirstBlock + gl_InstanceID);
    vCorner = ((IN_WORLD == 1 ? vBlock.origin : vBlock.home) - uPage.xy) >> uScale;
    ivec2 size = (ivec2(BLOCK_WIDTH, heightOf(vBlock)) + (ivec2(1) << uScale) - 1) >> uScale;
    ivec2 vertex = clamp(vCorner + size * ivec2(gl_VertexID & 1, gl_VertexID >> 1), ivec2(0), uPage.zw);
    gl_Position = vec4(2.0 * vec2(vertex) / vec2(uPage.zw) - 1.0, 0.0, 1.0);
}
