// A gathering job (see jobs/gather.comp): a tile's extent, where no kernel has noted it.
#include "life/extent.glsl"

uvec4 jobResult(Block tile, int item) { return uvec4(packedExtent(extentOf(tile))); }
