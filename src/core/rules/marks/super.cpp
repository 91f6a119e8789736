// Super. It has History's states, and more live ones that pass from parents to children, and dead ones for labels.
// Cells in odd states are alive, and follow the base rule unless they touch a wall.
#include <bit>

#include "core/rules/marks/kind.hpp"

namespace chromalife::marks {
namespace super {
namespace {

enum State : std::uint8_t {
    Empty = 0,
    Alive = 1,
    MarkedAlive = 3,
    MarkedDead = 4,
    Original = 5,
    Wall = 6,
    GateAlive = 7,
    GateDead = 8,
    SecondAlive = 9,
    SecondTrail = 10,
    ThirdAlive = 11,
    ThirdTrail = 12,
    FirstTrailless = 13,
    Vanishing = 14,
    Erasable = 16,
    FirstLabel = 18,
    SecondLabel = 20,
    ThirdLabel = 22,
    Hidden = 24,
};

constexpr StateSet kOwnTrail = setOf({SecondAlive, ThirdAlive});
constexpr StateSet kTrailless = setOf({13, 15, 17, 19, 21, 23, 25});

constexpr auto kStates = std::to_array<NamedState>({
    {"empty", {0, 0, 0}},
    {"alive", {70, 255, 100}},
    {"trail", {28, 48, 172}},
    {"marked, alive", {255, 220, 250}},
    {"marked, dead", {224, 44, 48}},
    {"alive from the start", {255, 232, 64}},
    {"wall", {108, 112, 122}},
    {"gate, alive", {255, 116, 190}},
    {"gate, dead", {140, 36, 150}},
    {"alive, sky blue", {48, 192, 255}},
    {"trail of sky blue", {16, 74, 134}},
    {"alive, turquoise", {72, 230, 210}},
    {"trail of turquoise", {12, 118, 76}},
    {"no trail, white", {248, 250, 255}},
    {"vanishing label", {244, 100, 72}},
    {"no trail, salmon", {255, 142, 124}},
    {"erasable label", {200, 104, 140}},
    {"no trail, orange", {255, 170, 40}},
    {"label, wheat", {226, 202, 158}},
    {"no trail, cyan", {56, 250, 255}},
    {"label, silver", {176, 180, 188}},
    {"no trail, lime", {196, 255, 124}},
    {"label, pink", {234, 166, 180}},
    {"no trail, mint", {40, 255, 150}},
    {"hidden label", {10, 10, 14}},
    {"no trail, rose", {255, 48, 140}},
});

std::uint8_t onlyStateIn(StateSet states) {
    return static_cast<std::uint8_t>(std::countr_zero(states.to_ulong()));
}

/// The state of a cell that is born on neither a mark nor a gate.
std::uint8_t childOf(StateSet parents) {
    // Parents on marks have no say against one state without a trail, nor those on gates against one with its own.
    const StateSet offMarks = parents & ~setOf({MarkedAlive});
    if (offMarks.count() == 1 && (offMarks & kTrailless).any()) return onlyStateIn(offMarks);
    const StateSet offGates = parents & ~setOf({GateAlive});
    if (offGates.count() == 1 && (offGates & kOwnTrail).any()) return onlyStateIn(offGates);
    return (offGates & ~kTrailless).none() ? FirstTrailless : Alive;
}

std::uint8_t remainsOf(std::uint8_t state) {
    switch (state) {
        case GateAlive: return GateDead;
        case SecondAlive: return SecondTrail;
        case ThirdAlive: return ThirdTrail;
        default: return Empty;
    }
}

/// For a cell that is dead and stays so.
std::uint8_t nextLabel(const Surroundings& around) {
    const bool disturbed = around.touches(kOddStates) || around.touches(Vanishing);
    switch (around.state()) {
        case Vanishing: return Empty;
        case Erasable: return disturbed ? Vanishing : Erasable;
        case FirstLabel: return around.touches(ThirdLabel) ? ThirdLabel : FirstLabel;
        case SecondLabel: return around.touches(FirstLabel) ? FirstLabel : SecondLabel;
        case ThirdLabel: return around.touches(SecondLabel) ? SecondLabel : ThirdLabel;
        case Hidden: return disturbed || around.touches(FirstLabel) ? FirstLabel : Hidden;
        default: return around.state();
    }
}

std::uint8_t next(const Surroundings& around) {
    const std::uint8_t state = around.state();
    if (setOf({Alive, MarkedAlive, MarkedDead, Original, Wall})[state]) return kHistory.next(around);

    // A wall wipes out gates and labels too, though not trails.
    const bool walled = around.touches(Wall);
    if (walled && (state == GateAlive || state == GateDead || state >= FirstTrailless)) return Empty;

    const bool lives = around.livesNext(kOddStates);
    if (kOddStates[state]) return lives && !walled ? state : remainsOf(state);
    if (!lives) return nextLabel(around);
    return state == GateDead ? std::uint8_t{GateAlive} : childOf(around.neighbours() & kOddStates);
}

}  // namespace
}  // namespace super

constinit const Kind kSuper{
    .suffix = "Super",
    .description = "Patterns keep their own colours, with a trail or without, among marks, walls and labels.",
    .states = super::kStates,
    .next = super::next,
    .watchOf = watchInSuper,
};

}  // namespace chromalife::marks
