// Blend Wheel: the direction of the sum of the sources' hue vectors, and their mean tone.
//
// Angles are measured from a random source, and the sine and arctangent below are exactly odd. So turning or mirroring
// all the sources turns or mirrors the result exactly: rounding favours no hue, and equal hues blend to themselves.

const bool NEEDS_SOURCES = true;

const int QUARTER_TURN = 16384, HALF_TURN = 32768;
const int UNIT = 32768;  // The length of one hue vector.

// UNIT times the sine of 0 to QUARTER_TURN.
uvec2 quarterSine(uvec2 angle) {
    uvec2 t = angle << 1, square = t * t >> 15;
    uvec2 factor = 2602u - (142u * square >> 15);
    factor = 21165u - (factor * square >> 15);
    factor = 51472u - (factor * square >> 15);
    return factor * t >> 15;
}

ivec2 hueVector(uint hue) {
    uvec2 angle = uvec2(hue + uint(QUARTER_TURN), hue), inHalf = angle & 0x7fffu;
    ivec2 magnitude = ivec2(quarterSine(min(inHalf, uint(HALF_TURN) - inHalf)));
    return magnitude * (1 - ivec2(angle >> 14 & 2u));
}

// Within a tenth of a degree. The vector is not zero.
int directionOf(ivec2 vector) {
    uvec2 size = uvec2(abs(vector));
    uint slope = (min(size.x, size.y) << 13) / max(max(size.x, size.y), 1u);
    uint bulge = (8192u - slope) * (2552u + (691u * slope >> 13)) >> 13;
    int angle = int(slope * (8192u + bulge) >> 13);
    if (size.y > size.x) angle = QUARTER_TURN - angle;
    if (vector.x < 0) angle = HALF_TURN - angle;
    return vector.y < 0 ? -angle : angle;
}

uint modeColour(Heir cell) {
    drawSource(cell);
    uint pivot = cell.sources[0];
    ivec2 sum = hueVector(0u);
    for (int i = 1; i < MAX_SOURCES; ++i) sum += i < cell.count ? hueVector(cell.sources[i] - pivot) : ivec2(0);
    if (max(abs(sum.x), abs(sum.y)) < UNIT / 32) return pivot;  // They cancel.

    uvec3 means = fairMeans(cell);
    return makeColour(pivot + uint(directionOf(sum)), means.y, means.z);
}
