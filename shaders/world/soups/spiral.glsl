// A figure: uLobes arms that wind outwards, to the left or to the right.

bool inFigure(inout ivec2 place) {
    Polar polar = polarOf(place);
    int outwards = phaseOut(polar, uPitch);
    return zigzag(phaseRound(polar, uLobes) + ((uPhase & 1) == 0 ? outwards : -outwards) + uPhase) < ONE * 9 / 20;
}
