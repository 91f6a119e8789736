// Investigator. Only states 0 and 1 follow the base rule. The others are fixtures, which stay or blink whatever is near
// them, and act on their neighbours.
#include "core/rules/marks/kind.hpp"

namespace chromalife::marks {
namespace investigator {
namespace {

enum State : std::uint8_t {
    Empty,
    Alive,
    LiveKiller,
    DeadKiller,
    LiveStone,
    DeadStone,
    LiveBlinkingKiller,
    DeadBlinkingKiller,
    LiveSpawner,
    DeadSpawner,
    LiveBlinkingStone,
    DeadBlinkingStone,
    LiveBlinkingSpawner,
    DeadBlinkingSpawner,
    Flipper,
    Catalyst,
    KillingCatalyst,
    ForBirth,
    ForSurvival,
    BlinkingForBirth,
    BlinkingForSurvival,
};

constexpr StateSet kKillers =
    setOf({LiveKiller, DeadKiller, LiveBlinkingKiller, DeadBlinkingKiller, Flipper, KillingCatalyst});
constexpr StateSet kSpawners = setOf({LiveSpawner, DeadSpawner, LiveBlinkingSpawner, DeadBlinkingSpawner, Flipper});
constexpr StateSet kCatalysts = setOf({Catalyst, KillingCatalyst});
constexpr StateSet kAlwaysLive = setOf({Alive, LiveKiller, LiveStone, LiveBlinkingKiller, LiveSpawner,
                                        LiveBlinkingStone, LiveBlinkingSpawner, Catalyst, KillingCatalyst});

constexpr auto kStates = std::to_array<NamedState>({
    {"empty", {0, 0, 0}},
    {"alive", {48, 244, 112}},
    {"killer, alive", {48, 192, 255}},
    {"killer, dead", {224, 44, 48}},
    {"stone, alive", {244, 246, 252}},
    {"stone, dead", {86, 90, 98}},
    {"blinking killer, alive", {232, 72, 255}},
    {"blinking killer, dead", {86, 30, 152}},
    {"spawner, alive", {255, 228, 56}},
    {"spawner, dead", {150, 128, 24}},
    {"blinking stone, alive", {142, 208, 36}},
    {"blinking stone, dead", {18, 118, 52}},
    {"blinking spawner, alive", {255, 148, 36}},
    {"blinking spawner, dead", {142, 76, 20}},
    {"flipper", {52, 72, 255}},
    {"catalyst", {188, 192, 200}},
    {"killing catalyst", {130, 134, 142}},
    {"alive for births", {255, 120, 148}},
    {"alive for survival", {176, 32, 170}},
    {"blinking, alive for births", {20, 160, 136}},
    {"blinking, alive for survival", {12, 86, 72}},
});

bool isBorn(const Surroundings& around) {
    if (around.touches(kSpawners)) return true;
    if (around.touches(kCatalysts) && !around.touches(Alive)) return false;
    return around.livesNext(kAlwaysLive | setOf({ForBirth, BlinkingForBirth}));
}

bool survives(const Surroundings& around) {
    return !around.touches(kKillers) && around.livesNext(kAlwaysLive | setOf({ForSurvival, BlinkingForSurvival}));
}

std::uint8_t next(const Surroundings& around) {
    switch (around.state()) {
        case Empty: return isBorn(around) ? Alive : Empty;
        case Alive: return survives(around) ? Alive : Empty;
        case LiveBlinkingKiller:
        case LiveBlinkingStone:
        case LiveBlinkingSpawner:
        case BlinkingForBirth: return around.state() + 1;
        case DeadBlinkingKiller:
        case DeadBlinkingStone:
        case DeadBlinkingSpawner:
        case BlinkingForSurvival: return around.state() - 1;
        default: return around.state();
    }
}

}  // namespace
}  // namespace investigator

constinit const Kind kInvestigator{
    .suffix = "Investigator",
    .description = "Cells live among fixtures, which stay or blink, and can kill, spawn or count as neighbours.",
    .states = investigator::kStates,
    .next = investigator::next,
    .watchOf = watchInInvestigator,
};

}  // namespace chromalife::marks
