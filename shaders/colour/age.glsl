// Age: the start of a ramp of hue for a newborn, and one step further along it for a survivor, up to its end.

const bool NEEDS_SOURCES = false;

uniform uint uStartHue;
uniform uvec2 uRamp;  // The hue of one step, and the number of steps.

uint modeColour(Heir cell) {
    if (cell.born) return vividWithHue(uStartHue);
    // The colour is all the memory that there is. One from another mode or another ramp counts as the start.
    uint along = hueOf(cell.previous - uStartHue), steps = along / uRamp.x;
    if (steps > uRamp.y || cell.previous != vividWithHue(uStartHue + steps * uRamp.x)) steps = 0u;
    return vividWithHue(uStartHue + min(steps + 1u, uRamp.y) * uRamp.x);
}
