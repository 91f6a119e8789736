// A figure: everything.

bool inFigure(inout ivec2 place) { return true; }
