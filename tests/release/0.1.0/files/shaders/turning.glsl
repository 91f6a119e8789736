// Uses every part of the interface, and paints newborns in one hue
uniform float turn;  // slider 0 180 90: Their hue

Colour colour(Cell cell) {
    Colour mixed = blend(cell);
    float used = float(cell.position.x + cell.generation + cell.count) + cell.random + cell.sources[0].tone;
    // Whole hues, so that every GPU rounds them alike.
    return Colour(cell.born && used + mixed.chroma + cell.previous.hue > -1e9 ? turn : 180.0, 1.0, 1.0);
}
