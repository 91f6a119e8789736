// History. Cells in odd states are alive, and follow the base rule unless they touch a wall.
#include "core/rules/marks/kind.hpp"

namespace chromalife::marks {
namespace history {
namespace {

enum State : std::uint8_t { Empty, Alive, Trail, MarkedAlive, MarkedDead, Original, Wall };

constexpr auto kStates = std::to_array<NamedState>({
    {"empty", {0, 0, 0}},
    {"alive", {70, 255, 100}},
    {"trail", {24, 44, 150}},
    {"marked, alive", {222, 255, 226}},
    {"marked, dead", {224, 44, 48}},
    {"alive from the start", {255, 232, 64}},
    {"wall", {108, 112, 122}},
});

std::uint8_t next(const Surroundings& around) {
    const bool lives = around.livesNext(kOddStates);
    // A wall kills what is beside it, but lets cells be born there.
    const bool survives = lives && !around.touches(Wall);
    switch (around.state()) {
        case Empty:
        case Trail: return lives ? std::uint8_t{Alive} : around.state();
        case Alive: return survives ? Alive : Trail;
        case MarkedDead: return lives ? MarkedAlive : MarkedDead;
        case MarkedAlive: return survives ? MarkedAlive : MarkedDead;
        case Original: return survives ? Original : MarkedDead;
        default: return Wall;
    }
}

}  // namespace
}  // namespace history

constinit const Kind kHistory{
    .suffix = "History",
    .description = "Cells leave a trail where they have lived, places can be marked, and walls kill what touches them.",
    .states = history::kStates,
    .next = history::next,
    .watchOf = watchInSuper,
};

}  // namespace chromalife::marks
