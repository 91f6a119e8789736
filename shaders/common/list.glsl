// Reads a TexelList (see src/gl/texel_list.hpp), whose items lie in rows of 2048.

ivec4 listItem(usampler2D list, int index) { return ivec4(texelFetch(list, ivec2(index & 2047, index >> 11), 0)); }
