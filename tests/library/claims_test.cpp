// Proves the claim in each file of patterns/ on the reference engine. The figures in those files come from bgolly.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>

#include "library/entry_file.hpp"
#include "reference/reference_engine.hpp"

namespace chromalife::library {
namespace {

using Kind = Claim::Kind;
/// What is wrong with a claim; empty if it holds.
using Flaw = std::string;

std::unique_ptr<Engine> worldAt(const Pattern& pattern, int generation) {
    auto world = reference::makeEngine(Grid{}, Laws{.rule = parseRule(pattern.rule)});
    world->load(pattern.cells);
    world->step(generation);
    return world;
}

CellMap cellsOf(Engine& world, const Rect& area = kWholePlane) {
    return world.read(area, Detail::Cells);
}

CellMap atOrigin(const CellMap& cells) {
    return cells.moved(-cells.bounds().corner());
}

/// The whole pattern comes back, moved by `travel`, after `period` generations and nowhere before.
Flaw checkCycle(const Pattern& pattern, const Claim& claim) {
    if ((claim.kind == Kind::Spaceship) == (claim.travel == Point{})) return "only spaceships travel, and all do";
    if (claim.kind == Kind::Oscillator && claim.period == 1) return "it is a still life";
    const auto world = worldAt(pattern, 1);
    const CellMap shape = atOrigin(pattern.cells);
    for (int generation = 1; generation < claim.period; ++generation, world->step(1)) {
        if (atOrigin(cellsOf(*world)) == shape) return "it repeats sooner";
    }
    return cellsOf(*world) == pattern.cells.moved(claim.travel) ? "" : "it does not repeat";
}

/// The same for what lies near a gun or a puffer, while the population as a whole rises.
Flaw checkEmitter(const Pattern& pattern, const Claim& claim) {
    constexpr int kNear = 40;
    const auto world = worldAt(pattern, claim.generation);
    const auto nearCells = [&] {
        const auto now = static_cast<int>(world->generation());
        const Point offset{claim.travel.x * now / claim.period, claim.travel.y * now / claim.period};
        return cellsOf(*world, pattern.cells.bounds().grown(kNear).moved(offset)).moved(-offset);
    };
    const CellMap start = nearCells();
    if (start.empty()) return "it is not where it should be";
    const std::uint64_t population = world->census().population;

    for (int elapsed = 1; elapsed < claim.period; ++elapsed) {
        world->step(1);
        if (claim.period % elapsed == 0 && nearCells() == start) return "it repeats sooner";
    }
    world->step(1);
    if (nearCells() != start) return "it does not repeat";
    return world->census().population > population ? "" : "it leaves nothing behind";
}

/// In this many generations the oscillators of common ash come round, and a glider goes three cells.
constexpr int kAshPeriod = 12;

bool onlyGlidersMoved(const CellMap& before, const CellMap& after) {
    constexpr std::array<Point, 5> kMoves{{{0, 0}, {3, 3}, {3, -3}, {-3, 3}, {-3, -3}}};
    return before.population() == after.population() && std::ranges::all_of(before.points(), [&](Point cell) {
               return std::ranges::any_of(kMoves, [&](Point move) { return after.contains(cell + move); });
           });
}

Flaw checkLifespan(const Pattern& pattern, const Claim& claim) {
    const auto world = worldAt(pattern, claim.generation - 1);
    std::vector<CellMap> history;  // From one generation before the end.
    for (int i = 0; i <= 1 + 10 * kAshPeriod; ++i, world->step(1)) history.push_back(cellsOf(*world));

    if (onlyGlidersMoved(history[0], history[kAshPeriod])) return "it settles sooner";
    for (std::size_t i = 1; i + kAshPeriod < history.size(); i += kAshPeriod) {
        if (!onlyGlidersMoved(history[i], history[i + kAshPeriod])) return "it has not settled";
    }
    return history[1].population() == static_cast<std::uint64_t>(claim.population) ? "" : "its population differs";
}

Flaw checkCopies(const Pattern& pattern, const Claim& claim) {
    const std::vector<Point> original = pattern.cells.points();
    const std::vector<Point> later = cellsOf(*worldAt(pattern, claim.generation)).points();
    std::set<Point> left(later.begin(), later.end());
    int copies = 0;
    for (; !left.empty(); ++copies) {
        // The first cell that is left can only be the first cell of a copy.
        const Point offset = *left.begin() - original.front();
        for (const Point cell : original) {
            if (left.erase(cell + offset) == 0) return "some cells belong to no copy";
        }
    }
    return copies == claim.copies ? "" : "the number of copies differs";
}

/// How many of the four quarter turns, each after a reflection if `mirrored`, give the same shape.
int symmetriesOf(const CellMap& cells, bool mirrored) {
    std::vector<Point> points = cells.points();
    for (Point& point : points) point.x *= mirrored ? -1 : 1;
    int count = 0;
    for (int turn = 0; turn < 4; ++turn) {
        CellMap image;
        for (Point& point : points) {
            point = {-point.y, point.x};
            image.add(point);
        }
        count += atOrigin(image) == atOrigin(cells) ? 1 : 0;
    }
    return count;
}

Flaw checkGrowth(const Pattern& pattern, const Claim& claim) {
    const CellMap cells = cellsOf(*worldAt(pattern, claim.generation));
    if (cells.population() != static_cast<std::uint64_t>(claim.population)) return "its population differs";
    if (claim.kind != Kind::Carpet) return "";
    const bool symmetric = symmetriesOf(cells, false) == claim.turns && symmetriesOf(cells, true) == claim.mirrors;
    return symmetric ? "" : "its symmetry differs";
}

Flaw check(const Pattern& pattern, const Claim& claim) {
    switch (claim.kind) {
        case Kind::StillLife:
        case Kind::Oscillator:
        case Kind::Spaceship: return checkCycle(pattern, claim);
        case Kind::Gun:
        case Kind::Puffer: return checkEmitter(pattern, claim);
        case Kind::Methuselah: return checkLifespan(pattern, claim);
        case Kind::Replicator: return checkCopies(pattern, claim);
        case Kind::Growth:
        case Kind::Carpet: break;
    }
    return checkGrowth(pattern, claim);
}

class BuiltInPattern : public testing::TestWithParam<std::size_t> {};

TEST_P(BuiltInPattern, DoesWhatItsFileClaims) {
    const Entry& entry = entries()[GetParam()];
    EXPECT_EQ(check(entry.pattern, entry.claim), "") << entry.fact;
}

std::string testName(const testing::TestParamInfo<std::size_t>& test) {
    std::string name = entries()[test.param].name;
    std::ranges::replace(name, '-', '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Library, BuiltInPattern, testing::Range<std::size_t>(0, entries().size()), testName);

TEST(Claims, FalseOnesAreCaught) {
    struct Case {
        const char* pattern;
        const char* claim;
        const char* flaw;
    };
    for (const Case& wrong : {
             Case{"blinker", "still-life", "it does not repeat"},
             Case{"blinker", "oscillator period=4", "it repeats sooner"},
             Case{"block", "oscillator period=1", "it is a still life"},
             Case{"blinker", "spaceship period=2 dx=0 dy=0", "only spaceships travel, and all do"},
             Case{"glider", "spaceship period=4 dx=1 dy=-1", "it does not repeat"},
             Case{"glider", "spaceship period=8 dx=2 dy=2", "it repeats sooner"},
             Case{"gosper-gun", "gun period=60 from=180", "it repeats sooner"},
             Case{"gosper-gun", "gun period=15 from=180", "it does not repeat"},
             Case{"queen-bee-shuttle", "gun period=30 from=30", "it leaves nothing behind"},
             Case{"blinker-puffer", "puffer period=8 dx=4 dy=0 from=200", "it is not where it should be"},
             Case{"herschel", "methuselah lifespan=127 population=24", "it has not settled"},
             Case{"herschel", "methuselah lifespan=129 population=24", "it settles sooner"},
             Case{"herschel", "methuselah lifespan=128 population=25", "its population differs"},
             Case{"highlife-replicator", "replicator generation=11 copies=2", "some cells belong to no copy"},
             Case{"highlife-replicator", "replicator generation=12 copies=3", "the number of copies differs"},
             Case{"block", "growth generation=1 population=5", "its population differs"},
             Case{"persian-pinwheel", "carpet generation=0 population=8 turns=4 mirrors=4", "its symmetry differs"},
         }) {
        EXPECT_EQ(check(find(wrong.pattern)->pattern, parseClaim(wrong.claim)), wrong.flaw) << wrong.claim;
    }
}

}  // namespace
}  // namespace chromalife::library
