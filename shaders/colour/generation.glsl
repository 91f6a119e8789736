// Generation: one colour for each generation. With spectrum it is a step along a sweep of hue; without, it is random.

const bool NEEDS_SOURCES = false;

uniform bool uSpectrum;
uniform uint uStartHue;
uniform uvec2 uSweep;  // Generations into the present turn, and generations to a turn.

uint modeColour(Heir cell) {
    if (uSpectrum) return vividWithHue(uStartHue + uSweep.x * HUE_TURN / uSweep.y);
    return vividColour(draw(uStepKey.x, FOR_COLOUR));
}
