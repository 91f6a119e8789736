#include "analysis/naming.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/clock.hpp"
#include "core/failure.hpp"
#include "formats/patterns/apgcode.hpp"
#include "reference/reference_engine.hpp"
#include "world/turning.hpp"

namespace chromalife {
namespace {

/// The cells with the corner of their bounds at (0, 0). Nothing if there are none, or too many to name.
std::optional<CellMap> objectIn(const Engine& engine) {
    const Census census = engine.census();
    if (census.population == 0 || census.population > Naming::kMostCells ||
        std::max(census.bounds.width, census.bounds.height) > Naming::kLongestSide ||
        !WideRect(kWholePlane).contains(census.bounds)) {
        return std::nullopt;
    }
    const Rect bounds = narrowed(census.bounds);
    return engine.read(bounds, Detail::Cells).moved(-bounds.corner());
}

CellMap inCorner(const CellMap& cells) {
    return cells.moved(-cells.bounds().corner());
}

constexpr Orientation kTransposed{{0, 1}, {1, 0}};

/// The eight of squares or the twelve of hexagons, each in the corner.
std::vector<CellMap> orientationsOf(CellMap cells, bool hexagonal) {
    std::vector<CellMap> all;
    for (int turns = hexagonal ? 6 : 4; turns > 0; --turns) {
        cells = inCorner(cells.mapped(Orientation::of(Turn::Clockwise, hexagonal)));
        all.push_back(cells);
        all.push_back(cells.mapped(kTransposed));
    }
    return all;
}

/// Whether the rule is the same after a turn or a reflection.
bool keptBy(const Rule& rule, const Orientation& map) {
    bool kept = true;
    const auto* wide = std::get_if<RangeRule>(&rule.family);
    const auto weightAt = [&](Point offset) {
        return wide != nullptr ? wide->weightAt(offset) : int{rule.covers(offset)};
    };
    forEachCellOf(Rect{0, 0, 1, 1}.grown(rule.radius()),
                  [&](Point offset) { kept = kept && weightAt(offset) == weightAt(map(offset)); });
    const auto* block = std::get_if<BlockRule>(&rule.family);
    for (unsigned cells = 0; block != nullptr && cells < BlockRule::kBlocks; ++cells) {
        const auto aliveAt = [&](Point offset) { return (cells & BlockRule::bitOf(map(offset))) != 0; };
        kept = kept && block->table[cells] == rule.livesNext(0, aliveAt);
    }
    return kept;
}

/// An apgcode holds only live cells on a dead ground, and stands for all eight of their orientations.
bool hasApgcodes(const Rule& rule) {
    const auto* block = std::get_if<BlockRule>(&rule.family);
    const bool deadGround = block != nullptr ? !block->table[0] : std::holds_alternative<RangeRule>(rule.family);
    return rule.states == 2 && deadGround && keptBy(rule, kTransposed) &&
           keptBy(rule, Orientation::of(Turn::Clockwise, false));
}

template <typename Suits>
std::vector<const library::Entry*> entriesUnder(const Rule& rule, Suits suits) {
    std::vector<const library::Entry*> found;
    for (const library::Entry& entry : library::entries()) {
        if (suits(entry) && parseRule(splitRuleText(entry.pattern.rule).rule) == rule) found.push_back(&entry);
    }
    return found;
}

std::string titleAmong(const std::vector<const library::Entry*>& entries, const std::vector<CellMap>& orientations) {
    for (const library::Entry* entry : entries) {
        if (std::ranges::count(orientations, inCorner(entry->pattern.cells)) > 0) return entry->title;
    }
    return {};
}

std::string prefixOf(const Identity& identity, std::uint64_t population) {
    if (identity.kind == Identity::Kind::StillLife) return fmt::format("xs{}_", population);
    return fmt::format("x{}{}_", identity.kind == Identity::Kind::Spaceship ? 'q' : 'p', identity.period);
}

}  // namespace

std::string titleInLibrary(const Engine& engine) {
    const std::optional<CellMap> cells = objectIn(engine);
    if (!cells) return {};
    const Rule& rule = engine.laws().rule;
    const auto asMany = [population = cells->population()](const library::Entry& entry) {
        return entry.pattern.cells.population() == population;
    };
    return titleAmong(entriesUnder(rule, asMany), orientationsOf(*cells, rule.hexagonal()));
}

Naming::Naming(const Engine& cycling, const Identity& identity)
    : identity_(identity), coded_(hasApgcodes(cycling.laws().rule)) {
    const Rule& rule = cycling.laws().rule;
    candidates_ = entriesUnder(rule, [&](const library::Entry& entry) {
        return static_cast<std::uint64_t>(entry.claim.period) == identity.period;
    });
    const std::optional<CellMap> cells = objectIn(cycling);
    const bool runsOnPlane = !failureOf([&] { checkRuleOnGrid(rule, {}); });
    if (!cells || !runsOnPlane || (!coded_ && candidates_.empty())) {
        answer_.emplace();
        return;
    }
    first_ = *cells;
    alone_ = reference::makeEngine({}, {.rule = rule});
    alone_->load(first_);
}

const std::optional<Names>& Naming::advance(double seconds) {
    const double end = secondsNow() + seconds;
    while (!answer_) {
        takePhase();
        if (secondsNow() >= end) break;
    }
    return answer_;
}

void Naming::takePhase() {
    const std::optional<CellMap> cells = objectIn(*alone_);
    const bool returned = phase_ > 0 && cells == first_;
    if (!cells || returned || phase_ == identity_.period) {
        const bool asOnItsGrid =
            returned && phase_ == identity_.period && narrowed(alone_->census().bounds).corner() == identity_.travel;
        const std::string code = coded_ ? prefixOf(identity_, first_.population()) + leastSpelling_ : "";
        answer_ = asOnItsGrid ? Names{code, title_} : Names{};
        return;
    }
    const std::vector<CellMap> orientations = orientationsOf(*cells, alone_->laws().rule.hexagonal());
    if (title_.empty()) title_ = titleAmong(candidates_, orientations);
    if (coded_) spell(orientations);
    alone_->step(1);
    ++phase_;
}

void Naming::spell(const std::vector<CellMap>& orientations) {
    for (const CellMap& cells : orientations) {
        std::string spelling = formats::wechslerOf(cells.points());
        const bool less = spelling.size() != leastSpelling_.size() ? spelling.size() < leastSpelling_.size()
                                                                   : spelling < leastSpelling_;
        if (less || leastSpelling_.empty()) leastSpelling_ = std::move(spelling);
    }
}

}  // namespace chromalife
