// Square cells, for compose.frag.

// How far a point lies outside a square with rounded corners.
float beyondShape(vec2 offset, float halfWidth, float radius) {
    vec2 beyond = abs(offset) - (halfWidth - radius);
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

Spot spotAt(vec2 pixel) {
    Spot spot;
    spot.position = uCorner + pixel / uSampleSize;
    spot.offset = fract(spot.position) - 0.5;
    spot.cell = sampleAt(spot.position);
    spot.share = spot.cell.a;
#if !ALIGNED  // Unless each pixel lies within one sample.
    // Squeezing the linear filter's ramp into one pixel makes it the exact mean of the samples under that pixel.
    vec2 edge = floor(spot.position + 0.5);
    spot.cell = textureLod(uCells, (edge + clamp((spot.position - edge) * uSampleSize, -0.5, 0.5)) * uTexel, 0.0);
#endif
    // A line is the pixels in which a cell starts. Antialiased lines would come out alternately sharp and faint.
    spot.line = float(any(lessThan(fract(spot.position + 0.49 / uSampleSize) * uSampleSize, vec2(1.0))));
    vec2 inside = clamp(min(pixel - uWorld.xy, uWorld.zw - pixel) + 0.5, 0.0, 1.0);
    spot.inside = inside.x * inside.y;
    return spot;
}
