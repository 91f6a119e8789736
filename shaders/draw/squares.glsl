// Square cells, for compose.frag.

// How far a point lies outside a square with rounded corners.
float beyondShape(vec2 offset, float halfWidth, float radius) {
    vec2 beyond = abs(offset) - (halfWidth - radius);
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

Spot spotAt(Place place) {
    Spot spot;
    vec2 position = place.position;
    spot.offset = fract(position) - 0.5;
#if ALIGNED  // Each pixel lies within one sample.
    spot.cell = sampleAt(position);
    spot.share = spot.cell.a;
#else
    // The exact mean of the samples under the pixel, which are those around the nearest corner.
    vec2 size = PERSPECTIVE == 1 ? max(place.size, 1.0) : place.size;
    vec2 corner = floor(position + 0.5), beyond = clamp((position - corner) * size + 0.5, 0.0, 1.0);
    mat4 cells = mat4(sampleAt(corner - 1.0), sampleAt(corner - vec2(0.0, 1.0)), sampleAt(corner - vec2(1.0, 0.0)), sampleAt(corner));
    spot.cell = mix(mix(cells[0], cells[1], beyond.x), mix(cells[2], cells[3], beyond.x), beyond.y);
    vec2 shares = spot.offset.x < 0.0 ? vec2(cells[1].a, cells[3].a) : vec2(cells[0].a, cells[2].a);
    spot.share = spot.offset.y < 0.0 ? shares.y : shares.x;
#endif
#if PERSPECTIVE
    vec2 toLines = (0.5 - abs(spot.offset)) * place.size;
    spot.line = clamp(1.0 - min(toLines.x, toLines.y), 0.0, 1.0);
#else
    // A line is the pixels in which a cell starts. Antialiased lines would come out alternately sharp and faint.
    spot.line = float(any(lessThan(fract(position + 0.49 * vPixelSize) * place.size, vec2(1.0))));
#endif
    vec2 within = min(position - vWorld.xy, vWorld.zw - position) * place.size + 0.5;
    vec2 inside = clamp(within, 0.0, 1.0);
    spot.inside = inside.x * inside.y;
    spot.edged = clamp(min(within.x, within.y) + 1.0, 0.0, 1.0);
    return spot;
}
