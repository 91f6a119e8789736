Colour colour(Cell cell) { return 1; }
