// A figure: square tiles, each a small kaleidoscope with cells of its own. Two designs alternate as on a chessboard: a
// scalloped ring round a boss, and a star.

bool inFigure(inout ivec2 place) {
    ivec2 tile = (place + uPitch / 2) / uPitch, within = sorted(abs(place - tile * uPitch));
    place = tile * uPitch + within;
    Polar polar = polarOf(within);
    int design = (tile.x + tile.y + uPhase) & 1, outwards = polar.radius * ONE / uPitch;
    int lobe = wave(phaseRound(polar, design == 0 ? 8 : uLobes) + (shareAt(uFigureKey, design, 0) & HALF));
    if (design == 1) return outwards < between(ONE / 4, HALF, lobe);
    return outwards < ONE / 7 || abs(outwards - between(ONE / 3, ONE * 2 / 5, lobe)) < ONE / 10;
}
