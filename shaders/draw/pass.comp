#version 430
// Runs a pass: see pass.frag.

#define FLOAT_TARGET(slot, name) layout(binding = slot) writeonly uniform image2D name
#define WORD_TARGET(slot, name) layout(binding = slot) writeonly uniform uimage2D name
#define STORE(name, texel, value) imageStore(name, texel, value)

#include PASS

layout(local_size_x = 16, local_size_y = 8) in;
uniform ivec2 uTargetSize;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(texel, uTargetSize))) shade(texel);
}
