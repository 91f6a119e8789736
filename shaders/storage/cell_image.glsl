// For the kernels that write cells.

#if WORDS == 4
layout(binding = 0, rgba32ui) writeonly uniform uimage2DArray uCellsOut;
#else
layout(binding = 0, rg32ui) writeonly uniform uimage2DArray uCellsOut;
#endif

void storeRow(ivec2 home, int plane, uvec4 row) { imageStore(uCellsOut, cellTexel(home, plane), row); }
