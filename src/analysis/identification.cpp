#include "analysis/identification.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstdlib>
#include <numeric>

#include "core/advice.hpp"
#include "core/text.hpp"
#include "formats/expansion.hpp"
#include "reference/reference_engine.hpp"
#include "world/time/pace.hpp"

namespace chromalife {
namespace {

/// How far the cells of `earlier` have moved, if `later` has the same ones. The cheapest tests come first.
std::optional<Point> travelBetween(Engine& earlier, const Census& then, Engine& later, const Census& now) {
    const Rect from = narrowed(then.bounds);
    const Rect to = narrowed(now.bounds);
    if (then.population != now.population || from.size() != to.size()) return std::nullopt;
    const Point travel = to.corner() - from.corner();
    if (now.population == 0) return travel;
    if (travel == Point{} && earlier.checksums().cells != later.checksums().cells) return std::nullopt;
    const bool same = earlier.read(from, Detail::Cells).moved(travel) == later.read(to, Detail::Cells);
    return same ? std::optional(travel) : std::nullopt;
}

/// Cells are compared in 32 bits, so a few that lie far off are brought to where they have room to travel.
Quadtree nearOrigin(const Quadtree& tree) {
    constexpr Population kMostCellsMoved = 1'000'000;
    constexpr WideRect kNear = WideRect{0, 0, 1, 1}.grown(kPlaneReach / 2);
    const WideRect& bounds = tree.bounds();
    if (kNear.contains(bounds) || tree.population() > kMostCellsMoved ||
        std::max(bounds.width, bounds.height) > kNear.right()) {
        return tree;
    }
    CellMap cells;
    tree.forEachNode(Quadtree::kLeafLevel, bounds, [&](WidePoint corner, Quadtree::Index node) {
        const Point first{static_cast<int>(corner.x - bounds.left), static_cast<int>(corner.y - bounds.top)};
        forEachCellOf(Rect{0, 0, Quadtree::kLeafSide, Quadtree::kLeafSide}, [&](Point cell) {
            const int state = Quadtree::stateAt(tree.leaf(node), cell);
            if (state > 0) cells.add(first + cell);
            if (state > 1) cells.setState(first + cell, static_cast<std::uint8_t>(state));
        });
    });
    return Quadtree(cells);
}

/// Whether it has marks, and would do the same without. A trail would otherwise keep a spaceship from ever repeating.
bool onlyAnnotated(const Engine& engine) {
    const Rule& rule = engine.laws().rule;
    if (!rule.hasMarks()) return false;
    StateMap active{};
    for (const int state : rule.table()->activeMarks) active[state] = 1;
    const Quadtree cells =
        engine.tree() != nullptr ? *engine.tree() : Quadtree(engine.read(kWholePlane, Detail::Cells));
    return cells.withStates(active).empty();
}

bool clearOfEdges(const Census& census, const Grid& grid) {
    return WideRect(grid.rect()).contains(census.bounds.grown(1));
}

std::string generationsInWords(std::uint64_t count) {
    return fmt::format("{} generation{}", withCommas(count), count == 1 ? "" : "s");
}

}  // namespace

std::string_view nameOf(Identity::Kind kind) {
    switch (kind) {
        case Identity::Kind::Empty: return "empty";
        case Identity::Kind::StillLife: return "still life";
        case Identity::Kind::Oscillator: return "oscillator";
        case Identity::Kind::Spaceship: return "spaceship";
        case Identity::Kind::Unknown: break;
    }
    return "unknown";
}

std::string_view directionOf(const Identity& identity) {
    const auto [x, y] = identity.travel;
    if (x == 0 || y == 0) return "orthogonal";
    return std::abs(x) == std::abs(y) ? "diagonal" : "oblique";
}

std::string speedOf(const Identity& identity) {
    const std::uint64_t longer = std::max(std::abs(identity.travel.x), std::abs(identity.travel.y));
    const std::uint64_t shorter = std::min(std::abs(identity.travel.x), std::abs(identity.travel.y));
    const std::uint64_t common = std::gcd(std::gcd(longer, shorter), identity.period);
    const std::string over = identity.period == common ? "" : fmt::format("/{}", identity.period / common);
    if (shorter != 0 && shorter != longer) return fmt::format("({},{})c{}", longer / common, shorter / common, over);
    return longer == common ? "c" + over : fmt::format("{}c{}", longer / common, over);
}

std::string describe(const Identity& identity) {
    using Kind = Identity::Kind;
    const std::string after = generationsInWords(identity.after);
    if (identity.kind == Kind::Unknown) return "no repeat found in " + after;
    if (identity.kind == Kind::Empty) return identity.after == 0 ? "empty" : "dies out after " + after;
    std::string text(nameOf(identity.kind));
    if (identity.kind == Kind::Spaceship) {
        text += fmt::format(" of speed {} {}, period {}", speedOf(identity), directionOf(identity),
                            withCommas(identity.period));
    } else if (identity.kind == Kind::Oscillator) {
        text += " of period " + withCommas(identity.period);
    }
    if (identity.after == 0) return text;
    return fmt::format("becomes {} {} after {}", identity.kind == Kind::Oscillator ? "an" : "a", text, after);
}

std::unique_ptr<Engine> colourlessCopy(const Engine& engine) {
    std::unique_ptr<Engine> copy = engine.clone();
    Laws laws = engine.laws();
    laws.colour.mode = Mode::Monochrome;
    if (onlyAnnotated(engine)) laws.rule = laws.rule.withoutMarks();
    copy->setLaws(laws);
    return copy;
}

std::unique_ptr<Engine> partOnItsOwn(const Engine& engine, const Rect& area) {
    constexpr int kLargestSide = 1024;
    const WideRect live = engine.census().bounds;
    if (WideRect(area).contains(live)) return colourlessCopy(engine);
    const Rect part = area.intersected(narrowed(live));
    if (part.size().area() > kLargestSide * kLargestSide) {
        throw InputError(
            fmt::format("select no more than {0}x{0} cells to identify, or the whole world", kLargestSide));
    }
    std::unique_ptr<Engine> alone = reference::makeEngine({}, {.rule = engine.laws().rule}, engine.generation());
    if (!part.empty()) alone->load(engine.read(part, Detail::Cells));
    return alone;
}

Identification::Identification(const Engine& engine, std::uint64_t limit)
    : limit_(limit),
      evenPeriodsOnly_(engine.laws().rule.alternates()),
      ahead_(colourlessCopy(engine)),
      firstGeneration_(engine.generation()) {
    try {
        if (const Quadtree* tree = engine.tree()) {
            ahead_->loadTree(nearOrigin(*tree));
            formats::checkExpandable(*ahead_->tree());
        }
    } catch (const InputError& error) {
        rethrowWithin("this world is too large to identify", error);
    }
    landmarks_.push_back(landmarkHere(ahead_->census()));
}

Identification::Landmark Identification::landmarkHere(const Census& census) const {
    return {searched_, census, ahead_->clone(), clearOfEdges(census, ahead_->grid())};
}

const std::optional<Identity>& Identification::advance(double seconds) {
    const double end = secondsNow() + seconds;
    while (!answer_) {
        cycle_ ? findStart() : search();
        if (secondsNow() >= end) break;
    }
    return answer_;
}

void Identification::search() {
    if (searched_ == limit_) {
        answer_ = Identity{.after = searched_};
        return;
    }
    ahead_->step(1);
    ++searched_;
    const Census census = ahead_->census();
    if (!WideRect(kWholePlane).contains(census.bounds)) throw InputError("this world has spread too far to identify");
    for (Landmark& landmark : landmarks_) {
        landmark.clearOfEdges = landmark.clearOfEdges && clearOfEdges(census, ahead_->grid());
        const std::uint64_t gap = searched_ - landmark.at;
        if (evenPeriodsOnly_ && gap % 2 != 0) continue;
        const std::optional<Point> travel = travelBetween(*landmark.engine, landmark.census, *ahead_, census);
        if (!travel || (*travel != Point{} && !landmark.clearOfEdges)) continue;
        cycle_ = Identity{.period = gap, .travel = *travel};
        behind_ = std::move(landmarks_.front().engine);
        landmarks_.clear();
        ahead_ = behind_->clone();
        return;
    }
    const std::uint64_t lastMove = limit_ / 2;
    if (searched_ == lastMove || (searched_ < lastMove && std::has_single_bit(searched_))) {
        landmarks_.resize(1);
        landmarks_.push_back(landmarkHere(census));
    }
}

void Identification::findStart() {
    if (ahead_->generation() - behind_->generation() == cycle_->period) {
        if (travelBetween(*behind_, behind_->census(), *ahead_, ahead_->census()) == cycle_->travel) {
            conclude(*cycle_);
            return;
        }
        behind_->step(1);
    }
    ahead_->step(1);
}

void Identification::conclude(Identity cycle) {
    using Kind = Identity::Kind;
    cycle.after = behind_->generation() - firstGeneration_;
    cycle.kind = cycle.period == 1 ? Kind::StillLife : Kind::Oscillator;
    if (cycle.travel != Point{}) cycle.kind = Kind::Spaceship;
    // Under a rule that alternates, an empty generation may be followed by a full one.
    behind_->step(1);
    const bool empty = ahead_->census().population == 0 && behind_->census().population == 0;
    answer_ = empty ? Identity{.kind = Kind::Empty, .after = cycle.after} : cycle;
}

}  // namespace chromalife
