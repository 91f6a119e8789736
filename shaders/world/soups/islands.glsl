// A figure: the high ground of broad noise, with finer noise for a coastline.

bool inFigure(inout ivec2 place) {
    return 2 * noiseAt(uFigureKey, place, uPitch) + noiseAt(uFigureKey, place, uPitch * 3 / 7) > 3 * HALF + ONE / 16;
}
