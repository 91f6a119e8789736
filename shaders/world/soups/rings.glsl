// A figure: rings that fill the largest disc. Each has its own number of lobes, and at those it bends outwards and
// swells by amounts of its own.

bool inFigure(inout ivec2 place) {
    Polar polar = polarOf(place);
    ivec3 ring = partOf(polar.radius, max(uReach, 1), uPitch);
    int lobes = (uHexagonal ? 6 : 4) * (2 + ring.x / 2 + shareAt(uFigureKey, ring.x, 0) * 2 / ONE);
    int lobe = wave(phaseRound(polar, lobes) + (shareAt(uFigureKey, ring.x, 1) & HALF));
    int bend = shareAt(uFigureKey, ring.x, 2);
    int middle = between(HALF, between(ONE * 5 / 16, ONE * 11 / 16, lobe), bend);
    int halfWidth = between(between(ONE / 6, HALF, lobe), ONE * 3 / 10, bend);
    return polar.radius <= uReach && abs(ring.z - middle) < halfWidth;
}
