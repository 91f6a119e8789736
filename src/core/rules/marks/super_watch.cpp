// Super for the tree. super.cpp tells what the states mean.
//
// A child's state depends on the set of its parents' states, and there are thousands of such sets. So each parent
// signals the states that it rules out instead, and those add up in only some twenty ways.
#include <bit>

#include "core/rules/marks/watches.hpp"

namespace chromalife::marks {
namespace {

// Bit n, for odd n from 9 on, rules out that the child inherits state n.
constexpr Signals kNotOwnTrail = 1U << 9U | 1U << 11U;
constexpr Signals kNotTrailless = 0x2AA'A000;
constexpr Signals kNoneInherited = kNotOwnTrail | kNotTrailless;
constexpr Signals kLeavesTrail = 1U << 0U;
constexpr Signals kByWall = 1U << 1U;
constexpr Signals kTriggered = 1U << 2U;

constexpr int kWallState = 6;
/// In place of a state: the one that the parents give.
constexpr int kChild = -1;
/// In place of a state: a wall makes no difference.
constexpr int kUnharmed = -2;

struct Fate {
    int ifLives;
    int ifNot;
    int byWall;
    /// A label becomes `ifTriggered` instead of `ifNot` beside any of these states, a bit each.
    std::uint32_t triggers = 0;
    int ifTriggered = 0;
};

Fate fateOf(int state) {
    constexpr std::uint32_t kLiveOr14 = 0xAAAA'AAAAU | 1U << 14U;
    switch (state) {
        case 0:
        case 2:
        case 10:
        case 12: return {kChild, state, kUnharmed};
        case 1:
        case 3:
        case 9:
        case 11: return {state, state + 1, state + 1};
        case 4: return {3, 4, kUnharmed};
        case 5: return {5, 4, 4};
        case 6: return {6, 6, kUnharmed};
        case 7:
        case 8: return {7, 8, 0};
        case 14: return {kChild, 0, 0};
        case 16: return {kChild, 16, 0, kLiveOr14, 14};
        case 18: return {kChild, 18, 0, 1U << 22U, 22};
        case 20: return {kChild, 20, 0, 1U << 18U, 18};
        case 22: return {kChild, 22, 0, 1U << 20U, 20};
        case 24: return {kChild, 24, 0, kLiveOr14 | 1U << 18U, 18};
        default: return {state, 0, 0};
    }
}

Signals signalsOfParent(int state) {
    if (state == 3) return kNotOwnTrail | kLeavesTrail;
    if (state == 7) return kNotTrailless;
    return (kNoneInherited & ~(1U << state)) | (state < 13 ? kLeavesTrail : 0);
}

int childGiven(Signals signals) {
    const Signals allowed = kNoneInherited & ~signals;
    if (std::has_single_bit(allowed)) return std::countr_zero(allowed);
    return (signals & kLeavesTrail) != 0 ? 1 : 13;
}

}  // namespace

Watch watchInSuper(int state) {
    const Fate fate = fateOf(state);
    const auto see = [fate](int other) {
        Watch::Sight sight{.live = other % 2 == 1};
        if (sight.live && fate.ifLives == kChild) sight.signals |= signalsOfParent(other);
        if (other == kWallState && fate.byWall != kUnharmed) sight.signals |= kByWall;
        if ((fate.triggers >> other & 1U) != 0) sight.signals |= kTriggered;
        return sight;
    };
    const auto outcome = [fate](bool lives, Signals signals) {
        if ((signals & kByWall) != 0) return fate.byWall;
        if (lives) return fate.ifLives == kChild ? childGiven(signals) : fate.ifLives;
        return (signals & kTriggered) != 0 ? fate.ifTriggered : fate.ifNot;
    };
    return {see, outcome};
}

}  // namespace chromalife::marks
