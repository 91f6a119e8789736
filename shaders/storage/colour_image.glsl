// For the kernels that write colours. A dead cell's colour means nothing, so only live ones are ever written.

layout(binding = 1, r32ui) writeonly uniform uimage2DArray uColoursOut;

void storeColour(ivec2 home, uint colour) { imageStore(uColoursOut, colourTexel(home), uvec4(colour)); }
