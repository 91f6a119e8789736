// For the fragment shaders that follow blocks.vert.
#include "storage/blocks.glsl"

flat in Block vBlock;
flat in ivec2 vCorner;

// In texels of the target.
ivec2 offsetInBlock() { return ivec2(gl_FragCoord.xy) - vCorner; }
