// Rings of hue spread from the origin, and newborn cells pick them up
uniform float spacing;  // slider 20 600 160: Cells from one ring to the next
uniform float speed;    // slider -2 2 0.4: Cells that a ring travels in a generation

Colour colour(Cell cell) {
    float travelled = length(vec2(cell.position)) - speed * float(cell.generation);
    return Colour(360.0 * travelled / spacing, 0.74, 1.0);
}
