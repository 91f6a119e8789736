#include "world/phases.hpp"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/failure.hpp"
#include "core/text.hpp"
#include "engines/engine_types.hpp"

namespace chromalife {
namespace {

/// In cells, with a tile counting as 64 more. Beyond it the oldest phases are forgotten.
constexpr std::uint64_t kMostPastWeight = 1'000'000;
/// A search for a period may cost as much as so many of the largest steps.
constexpr std::size_t kStepsInASearch = 8;

int generationsInAPhase(const Rule& rule) {
    return rule.alternates() ? 2 : 1;
}

/// The reference takes longer over a tile the further a rule looks. A small pattern may still lie across four.
std::size_t mostTilesUnder(const Rule& rule) {
    return std::max<std::size_t>(Phases::kMostTiles / rule.radius(), 4);
}

void requirePhases(const CellMap& cells, const Rule& rule) {
    if (failureOf([&] { checkRuleOnGrid(rule, Grid{}); }))
        throw InputError("this rule brings empty space to life, so a pattern by itself has no phases");
    if (cells.tiles().size() > mostTilesUnder(rule)) {
        throw InputError(fmt::format(
            "the pattern is too large to step in hand: it covers {} squares of {}x{} cells, and the limit is {}",
            withCommas(cells.tiles().size()), CellMap::kTileSide, CellMap::kTileSide, mostTilesUnder(rule)));
    }
    cells.forEachState([&](Point /*position*/, Cell cell) {
        if (cell.state >= rule.states) throw InputError("the pattern has cells in states that this rule lacks");
    });
}

CellMap nextPhase(const CellMap& cells, const Laws& laws, std::uint64_t generation) {
    const bool coloured = cells.coloured() && laws.colour.storesColour();
    const Laws used = coloured ? portableLaws(laws) : Laws{laws.rule, {.mode = Mode::Monochrome}};
    const std::unique_ptr<Engine> engine = referenceEngineType().make(nullptr, Grid{}, used, generation);
    engine->put(cells);
    engine->step(generationsInAPhase(laws.rule));
    return engine->read(kWholePlane, coloured ? Detail::CellsAndColours : Detail::Cells);
}

/// The same for any two that differ only in place and colours.
CellMap shapeOfPhase(CellMap cells) {
    cells.dropColours();
    return cells.moved(-cells.bounds().corner());
}

}  // namespace

void Phases::keep(CellMap cells, int phase) {
    const std::uint64_t weight = cells.population() + CellMap::kTileSide * cells.tiles().size();
    past_.push_back({std::move(cells), phase, weight});
    for (pastWeight_ += weight; past_.size() > 1 && pastWeight_ > kMostPastWeight; past_.pop_front())
        pastWeight_ -= past_.front().weight;
}

void Phases::stepOn(const Laws& laws, std::uint64_t generation) {
    requirePhases(cells_, laws.rule);
    CellMap next = nextPhase(cells_, laws, generation);
    if (next.empty()) throw InputError("the pattern dies out after this phase");
    keep(std::exchange(cells_, std::move(next)), phase_);
    phase_ += generationsInAPhase(laws.rule);
}

void Phases::findPast(const Laws& laws, std::uint64_t generation) {
    requirePhases(cells_, laws.rule);
    const int stride = generationsInAPhase(laws.rule);
    const CellMap shape = shapeOfPhase(cells_);
    std::vector<CellMap> period{cells_};
    int generations = 0;
    for (std::size_t spent = 0; generations < kLongestPeriod && spent < kStepsInASearch * mostTilesUnder(laws.rule);) {
        spent += period.back().tiles().size();
        CellMap next = nextPhase(period.back(), laws, generation);
        generations += stride;
        if (next.empty()) throw InputError("no earlier phase is known: the pattern dies out, and so never repeats");
        if (shapeOfPhase(next) == shape) {
            const Point back = cells_.bounds().corner() - next.bounds().corner();
            for (const CellMap& cells : period) {
                keep(cells.moved(back), phase_ - generations);
                generations -= stride;
            }
            return;
        }
        period.push_back(std::move(next));
    }
    throw InputError(
        fmt::format("no earlier phase is known: the pattern does not repeat within {} generations", generations));
}

void Phases::stepBack(const Laws& laws, std::uint64_t generation) {
    if (past_.empty()) findPast(laws, generation);
    cells_ = std::move(past_.back().cells);
    phase_ = past_.back().phase;
    pastWeight_ -= past_.back().weight;
    past_.pop_back();
}

void Phases::turn(const Orientation& orientation) {
    if (cells_.empty()) return;
    const TurnInPlace turned(cells_.bounds(), orientation);
    cells_ = turned(cells_);
    for (Earlier& earlier : past_) earlier.cells = turned(earlier.cells);
}

}  // namespace chromalife
