// The world is a Quadtree, which never changes, and a step replaces it with another. So a copy costs nothing, and the
// window draws, edits and saves one generation while the Stepper's threads work on a later one.
#include "hashlife/hashlife_engine.hpp"

#include <fmt/core.h>

#include <limits>
#include <mutex>
#include <utility>

#include "core/error.hpp"
#include "hashlife/checksums.hpp"
#include "hashlife/shading.hpp"
#include "hashlife/stepping/stepper.hpp"
#include "hashlife/tree_sampler.hpp"
#include "platform/memory.hpp"
#include "reference/sowing.hpp"

namespace chromalife::hashlife {
namespace {

void requireNoObjection(const Grid& grid, const Laws& laws) {
    if (const auto objection = objectionTo(grid, laws)) throw InputError("the hashlife engine " + *objection);
}

/// Where a world leaves its Stepper when it ends, for a copy of it to find. Rewinding replaces a world with a copy,
/// which would otherwise have to work everything out again.
struct SpareStepper {
    std::mutex mutex;
    std::unique_ptr<Stepper> stepper;

    std::unique_ptr<Stepper> exchange(std::unique_ptr<Stepper> other) {
        const std::lock_guard lock(mutex);
        return std::exchange(stepper, std::move(other));
    }
};

class HashLifeEngine final : public Engine {
public:
    HashLifeEngine(const Grid& grid, const Laws& laws, std::uint64_t generation) : Engine(grid, laws, generation) {
        requireNoObjection(grid, laws);
    }
    HashLifeEngine(const HashLifeEngine& original)
        : Engine(original), cells_(original.cells_), spare_(original.spare_) {}
    HashLifeEngine& operator=(const HashLifeEngine&) = delete;
    ~HashLifeEngine() override {
        if (stepper_) spare_->exchange(std::move(stepper_));
    }

    std::unique_ptr<Engine> clone() const override { return std::make_unique<HashLifeEngine>(*this); }
    /// The Stepper's cache is no part of a copy, and is not counted.
    std::size_t memoryBytes() const override { return cells_.bytes(); }
    std::uint64_t cellsHeld() const override {
        constexpr Population kMostTiles = std::numeric_limits<std::int64_t>::max() / CellMap::kTileSize.area();
        return static_cast<std::uint64_t>(std::min(cells_.tiles(), kMostTiles)) * CellMap::kTileSize.area();
    }
    const Quadtree* tree() const override { return &cells_; }
    std::string_view kernel() const override { return "hashlife"; }
    bool leaps() const override { return true; }

    void rest() override {
        stepper_.reset();
        spare_->exchange(nullptr);
        sampler_ = {};
    }

    void setLaws(const Laws& laws) override {
        requireNoObjection(grid_, laws);
        checkRuleOnGrid(laws.rule, grid_);
        if (laws.rule != laws_.rule) {
            cells_ = cells_.withStates(statesAfterChange(meaningOf(laws_.rule), laws.rule));
            rest();
            spare_ = std::make_shared<SpareStepper>();
        }
        laws_ = laws;
    }

    void loadTree(const Quadtree& cells) override { cells_ = cells.withStatesBelow(laws_.rule.states); }
    void paint(const Rect& /*span*/) override {}
    void erase(const CellMap& cells) override { cells_ = cells_.without(cells); }
    void put(const CellMap& cells) override {
        CellMap allowed = cells;
        allowed.dropStatesFrom(laws_.rule.states);
        cells_ = cells_.with(allowed);
    }

    Census census() const override { return {cells_.population(), cells_.bounds()}; }
    Checksums checksums() const override { return checksumsOf(cells_, Shading(laws_)); }
    CellMap read(const Rect& area, Detail detail) const override {
        return detail == Detail::Cells ? cells_.cellsIn(area) : colouredCellsIn(cells_, area, Shading(laws_));
    }
    void sample(const SampleGrid& grid, SampleTarget& target) const override {
        sampler_.sample(cells_, laws_, grid, target);
    }

private:
    void loadCells(const CellMap& cells) override { cells_ = Quadtree(cells); }
    void paintRegions(const Soup& /*soup*/) override {}

    void sowCells(const Soup& soup) override {
        // As bits, in a CellMap and then several times over while the tree is built.
        const auto needed = static_cast<std::uint64_t>(soup.size.area()) * 3 / 4;
        if (needed > hostMemoryBudget()) {
            throw MachineError(fmt::format("out of memory: the hashlife engine needs {} for this soup and has {}",
                                           describeBytes(needed), describeBytes(hostMemoryBudget())));
        }
        const reference::Sower sower(soup, laws_);
        const Rect area = Rect::centred(soup.size);
        CellMap cells;
        for (Point first = area.corner(); first.y < area.bottom(); ++first.y) {
            for (first.x = area.left; first.x < area.right(); first.x += CellMap::kTileSide) {
                std::uint64_t bits = 0;
                for (int x = 0; x < std::min(CellMap::kTileSide, area.right() - first.x); ++x)
                    bits |= std::uint64_t{sower.sows(first + Point{x, 0})} << x;
                cells.addBits(first, bits);
            }
        }
        if (laws_.rule.liveStates() == LiveStates::All) {
            for (const Point cell : cells.points()) cells.setState(cell, sower.stateAt(cell));
        }
        loadCells(cells);
    }

    std::uint64_t advance(std::uint64_t generations, double seconds) override {
        if (!stepper_) stepper_ = spare_->exchange(nullptr);
        if (!stepper_) stepper_ = std::make_unique<Stepper>(laws_.rule);
        // As in any engine, the count may wrap. The stepper's does not, and needs only the same parity.
        if (generations > std::numeric_limits<std::uint64_t>::max() - (generation_ - epoch_))
            epoch_ = generation_ / 2 * 2;
        const std::uint64_t start = generation_ - epoch_;
        const double end = secondsNow() + seconds;
        // It returns early only before a failure, which the next call throws.
        do {
            State reached = stepper_->advance({cells_, generation_ - epoch_}, start + generations,
                                              std::max(end - secondsNow(), 0.0));
            cells_ = std::move(reached.cells);
            generation_ = epoch_ + reached.generation;
        } while (generation_ - epoch_ < start + generations && secondsNow() < end);
        return generation_ - epoch_ - start;
    }

    std::uint64_t epoch_ = 0;  ///< The generation that is the stepper's 0.
    Quadtree cells_;
    std::unique_ptr<Stepper> stepper_;  ///< Made on first use, as most copies of a world are never stepped.
    std::shared_ptr<SpareStepper> spare_ = std::make_shared<SpareStepper>();  ///< Shared by copies of one rule.
    mutable TreeSampler sampler_;
};

}  // namespace

std::optional<std::string> objectionTo(const Grid& grid, const Laws& laws) {
    if (grid.edges != Edges::Infinite) return "runs only on the infinite plane";
    if (std::holds_alternative<RangeRule>(laws.rule.family)) return "runs only rules that look no further than 3x3";
    if (laws.colour.storesColour())
        return "has only the modes Monochrome, Density and States, as it cannot inherit colour";
    return std::nullopt;
}

std::unique_ptr<Engine> makeEngine(const Grid& grid, const Laws& laws, std::uint64_t generation) {
    return std::make_unique<HashLifeEngine>(grid, laws, generation);
}

}  // namespace chromalife::hashlife
