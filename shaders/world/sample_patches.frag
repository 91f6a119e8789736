#version 330
// Follows sample_patches.vert.

flat in vec4 vSums;
out vec4 sums;

void main() { sums = vSums; }
