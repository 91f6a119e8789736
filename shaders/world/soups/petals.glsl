// A figure: rows of pointed petals, each row set between those of the one before. They overlap, so a petal is two
// rows long. Further out they come closer together, so that they do not grow ever wider.

bool inPetals(Polar polar, int row, int along) {
    int count = (uHexagonal ? 6 : 4) * (2 + (row + uLobes / 8) / 3);
    int bulge = ONE - ((along - HALF) * (along - HALF) >> 10);
    return zigzag(phaseRound(polar, count) + (row + uPhase) * HALF) < bulge * 7 / 20;
}

bool inFigure(inout ivec2 place) {
    Polar polar = polarOf(place);
    int row = polar.radius / uPitch, along = phaseOut(polar, uPitch) / 2;
    return inPetals(polar, row, HALF + along) || inPetals(polar, row + 1, along);
}
