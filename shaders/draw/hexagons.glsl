// Hexagonal cells, for compose.frag.

// How far a point lies outside a hexagon that stands on a rounded corner.
float beyondShape(vec2 offset, float halfWidth, float radius) {
    radius *= radius / halfWidth;  // Rounded as much as a square is, it would pass for a dot.
    // Folded onto the upper half of the right side.
    const vec2 MIRROR = vec2(-0.5, ROW_PITCH);
    offset = abs(offset);
    offset -= 2.0 * max(dot(offset, MIRROR), 0.0) * MIRROR;
    vec2 beyond = abs(offset) - (halfWidth - radius) * vec2(1.0, 0.5 / ROW_PITCH);
    return (beyond.y > 0.0 ? length(beyond) : beyond.x) - radius;
}

float withinWorld(vec2 middle) { return float(all(greaterThan(middle, vWorld.xy)) && all(lessThan(middle, vWorld.zw))); }

// A pixel is shared between the three cells whose middles make the triangle around it.
Spot spotAt(Place place) {
    Spot spot;
    vec2 a = floor(place.position - 0.5) + 0.5, c = a + 1.0, within = place.position - a;
    vec2 b = a + (within.x > within.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
    vec2 fromA = toPicture(within), fromB = toPicture(place.position - b), fromC = toPicture(place.position - c);

    // How many pixels deep within each of the cells it lies.
    vec3 squares = vec3(dot(fromA, fromA), dot(fromB, fromB), dot(fromC, fromC));
    vec3 depths = 0.5 * (min(squares.yzx, squares.zxy) - squares) * (PERSPECTIVE == 1 ? max(place.size.y, 1.0) : place.size.y);
    vec3 weights = clamp(0.5 + depths, 0.0, 1.0);
    weights /= weights.x + weights.y + weights.z;
    mat3x4 cells = mat3x4(sampleAt(a), sampleAt(b), sampleAt(c));
    spot.cell = cells * weights;
    vec3 inWorld = vec3(withinWorld(a), withinWorld(b), withinWorld(c));
    spot.inside = dot(weights, inWorld);
    spot.edged = min(dot(clamp(1.5 + depths, 0.0, 1.0), inWorld), 1.0);

    float deepest = max(depths.x, max(depths.y, depths.z));
    spot.offset = depths.x == deepest ? fromA : depths.y == deepest ? fromB : fromC;
    spot.share = depths.x == deepest ? cells[0].a : depths.y == deepest ? cells[1].a : cells[2].a;
    spot.line = clamp(1.0 - deepest, 0.0, 1.0);
    return spot;
}
