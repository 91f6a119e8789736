#version 330
// Covers the samples of each selected block with a quad, an instance a block.
#include "world/sample_place.glsl"

flat out int vBlockIndex;

void main() {
    vBlockIndex = uFirstBlock + gl_InstanceID;
    ivec2 vertex = ivec2(BLOCK_WIDTH, BLOCK_ROWS) * ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = clipPosition(vec2(clamp(sampleHolding(blockAt(vBlockIndex), vertex), ivec2(0), uSampleCount)));
}
