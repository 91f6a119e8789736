// The pass that starts the wide glow: the cells' light at half the haze's resolution. It is a pass of its own, since
// blurring the full picture in coarse steps would leave streaks.
#include "draw/sample_light.glsl"

uniform sampler2D uCells;

FLOAT_TARGET(0, oShrunk);

void shade(ivec2 texel) { STORE(oShrunk, texel, meanLight(uCells, texel, 2 * HAZE_SIDE)); }
