// The colour of a cell that is alive and does not keep its own: a mutation, or what the file given as MODE decides.

#include "colour/heir.glsl"

uniform uvec2 uStepKey;
uniform uint uMutationThreshold;

#include MODE

// The caller fills in all but the hash.
uint inheritedColour(Heir cell) {
    cell.hash = cellHash(uStepKey, cell.position);
    bool atRandom = happens(draw(cell.hash, FOR_MUTATION), uMutationThreshold) || (NEEDS_SOURCES && cell.count == 0);
    return atRandom ? randomColour(cell) : modeColour(cell);
}
