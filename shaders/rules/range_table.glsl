// The lists of a rule with a wide neighbourhood: its runs, for range_step.glsl, and then its candidates, for
// range_sources.glsl. They are a texture because there may be thousands, and OpenGL 3.3 promises uniforms for only 256.
#include "common/list.glsl"

uniform usampler2D uRangeTable;
