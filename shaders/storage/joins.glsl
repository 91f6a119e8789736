// Which cell of a finite grid lies at a position beyond its edges. Positions count from the grid's corner.

uniform ivec2 uJoinShift;    // Added to x for each lap in y, and to y for each lap in x.
uniform ivec2 uJoinMirrors;  // 1 if a lap in y mirrors x; and the same for y. The shift then comes once, with the mirror.
uniform int uJoinSphere;

// How often a position has gone round the grid. Floats are exact enough for a guess, and integer division is slow.
ivec2 lapsOf(ivec2 position) {
    ivec2 laps = ivec2(floor(vec2(position) / vec2(uGridSize))), rest = position - laps * uGridSize;
    return laps - ivec2(lessThan(rest, ivec2(0))) + ivec2(greaterThanEqual(rest, uGridSize));
}

ivec2 joined(ivec2 position) {
#if TWISTED
    ivec2 laps = lapsOf(position);
    if (uJoinSphere == 1 && (laps.x == 0) != (laps.y == 0)) {
        position = laps.x == 0 ? ivec2(~position.y, position.x) : ivec2(position.y, ~position.x);
    } else {
        ivec2 mirrored = uJoinMirrors & laps.yx;
        position += mirrored * (~position - uJoinShift - position) + (1 - uJoinMirrors) * laps.yx * uJoinShift;
    }
#endif
    return position - lapsOf(position) * uGridSize;
}
