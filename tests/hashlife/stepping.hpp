// Patterns for the stepper, and what the reference makes of them.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "core/failure.hpp"
#include "hashlife/stepping/stepper.hpp"
#include "reference/reference_engine.hpp"
#include "support/cells.hpp"

namespace chromalife::testing {

/// Half full, across the axes, with cells in every state.
inline CellMap seededSoup(unsigned seed, int side, int states = 2) {
    std::mt19937 random(seed);
    CellMap cells;
    forEachCellOf(Rect::centred({side, side}).moved({3, -5}), [&](Point cell) {
        if (random() % 2 == 0) return;
        cells.add(cell);
        if (states > 2 && random() % 4 == 0)
            cells.setState(cell, static_cast<std::uint8_t>(2 + random() % (states - 2)));
    });
    return cells;
}

/// Sends a glider south-east every 30 generations.
inline CellMap gosperGun() {
    return drawn({"........................O...........", "......................O.O...........",
                  "............OO......OO............OO", "...........O...O....OO............OO",
                  "OO........O.....O...OO..............", "OO........O...O.OO....O.O...........",
                  "..........O.....O.......O...........", "...........O...O....................",
                  "............OO......................"});
}

inline hashlife::State byReference(const Rule& rule, const hashlife::State& from, std::uint64_t goal) {
    const auto engine = reference::makeEngine({}, {.rule = rule}, from.generation);
    engine->load(from.cells.cellsIn(kWholePlane));
    engine->step(goal - from.generation);
    return {Quadtree(engine->read(narrowed(engine->census().bounds), Detail::Cells)), goal};
}

/// Goes to each goal in turn, and compares it with the reference.
inline void expectAgreement(hashlife::Stepper& stepper, const Rule& rule, hashlife::State state,
                            std::initializer_list<std::uint64_t> goals) {
    for (const std::uint64_t goal : goals) {
        const hashlife::State expected = byReference(rule, state, goal);
        state = stepper.advance(state, goal, kNoTimeLimit);
        ASSERT_EQ(state.generation, goal);
        ASSERT_EQ(state.cells, expected.cells) << toString(rule) << " at generation " << goal;
    }
}

/// The message of the MachineError that a call ends in.
inline std::string failureOfAdvance(hashlife::Stepper& stepper, const hashlife::State& from, std::uint64_t goal) {
    try {
        stepper.advance(from, goal, kNoTimeLimit);
    } catch (const MachineError& error) {
        return error.what();
    }
    return "no failure";
}

}  // namespace chromalife::testing
