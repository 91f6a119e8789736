// Where samples lie if they are HEXAGONS. See Camera in src/render/camera.hpp.

const float ROW_PITCH = 0.8660254;

// A step across the samples as a flat picture shows it, in widths of one.
vec2 toPicture(vec2 step) { return HEXAGONS == 1 ? vec2(step.x - 0.5 * step.y, ROW_PITCH * step.y) : step; }
