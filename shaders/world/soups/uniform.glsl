// For sow.glsl: a soup with no shape.

bool sownAt(ivec2 cell) { return drawsLife(cell); }
