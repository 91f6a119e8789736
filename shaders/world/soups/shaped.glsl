// For sow.glsl: a soup with a shape. The file given as FIGURE says which part of it is sown:
//
//   bool inFigure(inout ivec2 place)    it may fold the place further, to repeat the cells of one part in another
#include "world/soups/curves.glsl"

uniform uvec2 uFigureKey;
uniform int uPitch, uReach, uLobes, uPhase;

#include FIGURE

bool sownAt(ivec2 cell) {
    ivec2 place = placeOf(cell);
    bool inside = inFigure(place);
    // Where one side is odd and the other even, whole cells are what comes nearest to a diagonal mirror.
    return inside && hasImages(cell) && drawsLife(uHexagonal ? place : place >> 1);
}
