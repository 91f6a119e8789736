// Where a cell lies in a shaped soup (see src/core/soup_plan.hpp).
//
// A cell is folded onto one wedge of the soup before anything else is asked of it, so cells that the symmetry pairs
// get the same answers however those are rounded. A folded place is in half cells, and is never negative.

const int NO_SYMMETRY = 0, MIRRORS = 1, TURNS = 2, KALEIDOSCOPE = 3;

uniform ivec4 uFrame;  // Left, top, width, height.
uniform int uSymmetry, uScale;
uniform bool uHexagonal;
uniform ivec2 uPeriod;

ivec2 sorted(ivec2 place) { return ivec2(max(place.x, place.y), min(place.x, place.y)); }

ivec2 foldSquares(ivec2 cell) {
    ivec2 place = 2 * cell + 1 - (uFrame.zw & 1), size = abs(place);
    bool oddQuarter = (place.x <= 0 && place.y > 0) || (place.x >= 0 && place.y < 0);
    if (uSymmetry == TURNS) return oddQuarter ? size.yx : size;
    return uSymmetry == KALEIDOSCOPE ? sorted(size) : size;
}

// The middle is cell (0, 0). A sixth of a turn takes the three axes, x, y and x - y, into one another.
ivec2 foldHexagons(ivec2 cell) {
    if (uSymmetry == KALEIDOSCOPE) {
        ivec3 axes = abs(ivec3(cell, cell.x - cell.y));
        cell = ivec2(max(axes.x, max(axes.y, axes.z)), min(axes.x, min(axes.y, axes.z)));
    }
    for (int turn = 0; uSymmetry == TURNS && turn < 5; ++turn) {
        if (cell.y < 0 || cell.x <= cell.y) cell = ivec2(cell.x - cell.y, cell.x);
    }
    return ivec2(abs(2 * cell.x - cell.y), abs(cell.y) * 111 >> 6);  // Rows are the root of 3 apart.
}

// Any cell of the plane has a place, since life that has left its soup may be painted again.
ivec2 placeOf(ivec2 cell) {
    if (uSymmetry == NO_SYMMETRY) return 2 * ((cell - uFrame.xy + (1 << 30) / uFrame.zw * uFrame.zw) % uFrame.zw);
    cell = clamp(cell, -(1 << 19), 1 << 19);
    return uHexagonal ? foldHexagons(cell) : foldSquares(cell);
}

// A block of hexagons is slanted, so some of them have no mirror image in it.
bool hasImages(ivec2 cell) {
    ivec2 reach = (uFrame.zw - 1) / 2;
    return !uHexagonal || (max(abs(cell.x), abs(cell.x - cell.y)) <= reach.x && abs(cell.y) <= reach.y);
}
