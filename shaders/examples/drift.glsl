// Each birth turns the hue a little, so busy regions run through the rainbow
uniform float turn;    // slider -20 20 3: Degrees of hue added at each birth
uniform float jitter;  // slider 0 30 4: Degrees of chance either way

Colour colour(Cell cell) {
    if (!cell.born) return cell.previous;
    Colour mixed = blend(cell);
    mixed.hue += turn + jitter * (2.0 * cell.random - 1.0);
    return mixed;
}
