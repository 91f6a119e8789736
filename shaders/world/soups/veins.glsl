// A figure: a band along the middle contour of noise.

bool inFigure(inout ivec2 place) {
    int height = 3 * noiseAt(uFigureKey, place, uPitch) + noiseAt(uFigureKey, place, uPitch / 2);
    return abs(height - 4 * HALF) < HALF;
}
