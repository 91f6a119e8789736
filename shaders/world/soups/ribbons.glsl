// A figure: lanes across the soup, in each of which two ribbons wind about one another.

bool inFigure(inout ivec2 place) {
    // All the lanes sway together, by up to half a pitch.
    int sway = wave(partOf(place.x, uPeriod.x, 2 * uScale).z + uPhase) * uPitch >> 13;
    ivec3 lane = partOf((place.y + sway) % uPeriod.y, uPeriod.y, uPitch);
    int along = partOf(place.x, uPeriod.x, 2 * uPitch).z + shareAt(uFigureKey, lane.x, 0);
    // The two are mirror images about the middle of the lane, and widest where they are furthest apart.
    int apart = abs(wave(along) - HALF);
    return abs(abs(lane.z - HALF) - apart / 2) < ONE / 12 + apart / 10;
}
