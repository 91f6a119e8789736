// Investigator for the tree. investigator.cpp tells what the states mean.
#include "core/rules/marks/watches.hpp"

namespace chromalife::marks {
namespace {

constexpr Signals kKills = 1U << 0U;
constexpr Signals kSpawns = 1U << 1U;
constexpr Signals kCatalyses = 1U << 2U;
constexpr Signals kOrdinary = 1U << 3U;

struct Role {
    bool liveToEmpty;
    bool liveToAlive;
    Signals signals;
    int next;  ///< Of a fixture.
};

constexpr auto kRoles = std::to_array<Role>({
    {false, false, 0, 0},
    {true, true, kOrdinary, 1},
    {true, true, kKills, 2},
    {false, false, kKills, 3},
    {true, true, 0, 4},
    {false, false, 0, 5},
    {true, true, kKills, 7},
    {false, false, kKills, 6},
    {true, true, kSpawns, 8},
    {false, false, kSpawns, 9},
    {true, true, 0, 11},
    {false, false, 0, 10},
    {true, true, kSpawns, 13},
    {false, false, kSpawns, 12},
    {false, false, kKills | kSpawns, 14},
    {true, true, kCatalyses, 15},
    {true, true, kCatalyses | kKills, 16},
    {true, false, 0, 17},
    {false, true, 0, 18},
    {true, false, 0, 20},
    {false, true, 0, 19},
});

}  // namespace

Watch watchInInvestigator(int state) {
    const auto see = [state](int other) -> Watch::Sight {
        const Role& role = kRoles[other];
        if (state == 0) return {role.liveToEmpty, role.signals & ~kKills};
        if (state == 1) return {role.liveToAlive, role.signals & kKills};
        return {};
    };
    const auto outcome = [state](bool lives, Signals signals) {
        if (state > 1) return kRoles[state].next;
        const bool barred = (signals & kKills) != 0 || (signals & (kCatalyses | kOrdinary)) == kCatalyses;
        return (signals & kSpawns) != 0 || (lives && !barred) ? 1 : 0;
    };
    return {see, outcome};
}

}  // namespace chromalife::marks
