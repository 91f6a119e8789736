// A SELECTION of the plane's tiles that the CPU has listed, four slots to a texel.
#include "common/list.glsl"

uniform usampler2D uSelected;

int selectedSlot(int index) {
    ivec4 four = listItem(uSelected, index >> 2);
    ivec2 two = (index & 2) == 0 ? four.xy : four.zw;
    return (index & 1) == 0 ? two.x : two.y;
}
