// A finite grid is one patch. The infinite plane and a tube are a map of patches, made as life comes near. Before each
// generation every patch's border is filled from the cells around it, and that is the only place where edges matter.
#include "reference/reference_engine.hpp"

#include <fmt/core.h>

#include <thread>
#include <unordered_map>

#include "core/error.hpp"
#include "core/state_colours.hpp"
#include "platform/memory.hpp"
#include "platform/thread_team.hpp"
#include "reference/patch.hpp"
#include "reference/sowing.hpp"

namespace chromalife::reference {
namespace {

constexpr Cell kDead{.state = 0};
constexpr std::int64_t kCellsWorthAThread = 100'000;
constexpr std::uint64_t kGenerationsBetweenSweeps = 32;

/// Calls work(share, shares) once for each share, on a thread each.
template <typename Work>
void shareOut(std::int64_t cells, Work work) {
    const auto shares =
        static_cast<int>(std::clamp<std::int64_t>(cells / kCellsWorthAThread, 1, platform::coreCount()));
    std::vector<std::thread> threads;
    for (int share = 1; share < shares; ++share) threads.emplace_back(work, share, shares);
    work(0, shares);
    for (std::thread& thread : threads) thread.join();
}

/// Each side of the ring of cells around an area, and each corner. On the plane, each lies within one patch.
std::array<Rect, 8> ringAround(const Rect& area, int thickness) {
    const int left = area.left - thickness;
    const int top = area.top - thickness;
    return {Rect{left, top, thickness, thickness},
            Rect{area.left, top, area.width, thickness},
            Rect{area.right(), top, thickness, thickness},
            Rect{left, area.top, thickness, area.height},
            Rect{area.right(), area.top, thickness, area.height},
            Rect{left, area.bottom(), thickness, thickness},
            Rect{area.left, area.bottom(), area.width, thickness},
            Rect{area.right(), area.bottom(), thickness, thickness}};
}

void requireBuiltInMode(const Laws& laws) {
    if (laws.colour.mode.custom() != nullptr) throw MachineError("a colour mode of your own needs a GPU engine");
}

class ReferenceEngine final : public Engine {
public:
    ReferenceEngine(const Grid& grid, const Laws& laws, std::uint64_t generation) : Engine(grid, laws, generation) {
        requireBuiltInMode(laws);
        if (grid.finite()) makePatchAt({});
    }

    std::string_view kernel() const override { return "reference"; }
    std::unique_ptr<Engine> clone() const override { return std::make_unique<ReferenceEngine>(*this); }

    std::size_t memoryBytes() const override { return patches_.size() * Patch::bytesFor(patchSize(), laws_); }
    std::uint64_t cellsHeld() const override { return patches_.size() * patchSize().area(); }

    void setLaws(const Laws& laws) override {
        requireBuiltInMode(laws);
        if (laws.rule.states == laws_.rule.states && laws.rule.radius() == laws_.rule.radius() &&
            meaningOf(laws.rule) == meaningOf(laws_.rule) &&
            laws.colour.storesColour() == laws_.colour.storesColour()) {
            checkRuleOnGrid(laws.rule, grid_);
            laws_ = laws;
            return;
        }
        ReferenceEngine rebuilt(grid_, laws, generation_);
        const StateMap states = statesAfterChange(meaningOf(laws_.rule), laws.rule);
        forEachLiveCell(kWholePlane, [&](const Patch& patch, Point cell) {
            if (const std::uint8_t state = states[patch.state(cell)]) rebuilt.set(cell, {patch.colour(cell), state});
        });
        patches_ = std::move(rebuilt.patches_);
        laws_ = laws;
    }

    void sowCells(const Soup& soup) override {
        const Sower sower(soup, laws_);
        requireRoom(static_cast<std::size_t>(soup.size.area() / patchSize().area()));
        forEachCellOf(Rect::centred(soup.size), [&](Point cell) {
            if (const std::uint8_t state = sower.stateAt(cell)) set(cell, {.state = state});
        });
    }

    void loadCells(const CellMap& cells) override { put(cells); }

    void paint(const Rect& span) override {
        if (!laws_.colour.storesColour()) return;
        forEachLiveCell(kWholePlane, [&](const Patch& patch, Point cell) {
            set(cell, {firstColour(laws_, span, cell), patch.state(cell)});
        });
    }

    void paintRegions(const Soup& soup) override {
        const Regions regions(soup, laws_);
        forEachLiveCell(kWholePlane, [&](const Patch& patch, Point cell) {
            set(cell, {regions.colourOf(cell), patch.state(cell)});
        });
    }

    void put(const CellMap& cells) override {
        cells.forEachState([&](Point position, Cell cell) { set(position, cell); });
    }

    void erase(const CellMap& cells) override {
        cells.forEachCell([&](Point position, Colour /*colour*/) { set(position, kDead); });
    }

    std::uint64_t advance(std::uint64_t generations, double seconds) override {
        stepOnce();
        std::uint64_t done = 1;
        for (const double end = secondsNow() + seconds; done < generations && secondsNow() < end; ++done) stepOnce();
        return done;
    }

    Census census() const override {
        Census result;
        forEachLiveCell(kWholePlane, [&](const Patch& /*patch*/, Point cell) {
            ++result.population;
            result.bounds = result.bounds.united({cell.x, cell.y, 1, 1});
        });
        return result;
    }

    Checksums checksums() const override {
        std::array<std::uint32_t, 2> cells{};
        std::array<std::uint32_t, 2> colours{};
        const std::vector<Colour> ofStates = stateColours(laws_);
        forEachLiveCell(kWholePlane, [&](const Patch& patch, Point cell) {
            const std::uint32_t colour = shownColour(patch, cell, ofStates).packed();
            for (std::size_t half = 0; half < 2; ++half) {
                const std::uint32_t term = checksumTerm(kChecksumKeys[half], cell, patch.state(cell));
                cells[half] += term;
                colours[half] += mixBits(term ^ colour);
            }
        });
        return {std::uint64_t{cells[0]} << 32U | cells[1], std::uint64_t{colours[0]} << 32U | colours[1]};
    }

    CellMap read(const Rect& area, Detail detail) const override {
        CellMap cells;
        const std::vector<Colour> ofStates = stateColours(laws_);
        forEachLiveCell(area, [&](const Patch& patch, Point cell) {
            if (detail == Detail::Cells) {
                cells.add(cell);
            } else {
                cells.add(cell, shownColour(patch, cell, ofStates));
            }
            if (patch.state(cell) > 1) cells.setState(cell, patch.state(cell));
        });
        return cells;
    }

private:
    /// No less than the radius, so that a cell's neighbours lie in the patches beside its own.
    int endlessSide() const { return laws_.rule.radius() <= 64 ? 64 : RangeRule::kLargestRadius; }

    Size patchSize() const {
        const auto side = [this](int length) { return length == 0 ? endlessSide() : length; };
        return {side(grid_.size.width), side(grid_.size.height)};
    }

    /// The corner of the patch that a cell of the grid belongs in.
    Point keyOf(Point cell) const {
        const auto start = [this](int position, int length) {
            return length == 0 ? position - floorMod(position, endlessSide()) : -(length / 2);
        };
        return {start(cell.x, grid_.size.width), start(cell.y, grid_.size.height)};
    }

    void requireRoom(std::size_t patchCount) const {
        const std::uint64_t bytes = patchCount * Patch::bytesFor(patchSize(), laws_);
        if (bytes > hostMemoryBudget()) {
            throw MachineError(fmt::format("out of memory: the reference engine needs {} for this world and has {}",
                                           describeBytes(bytes), describeBytes(hostMemoryBudget())));
        }
    }

    Patch& makePatchAt(Point cell) {
        const Point key = keyOf(cell);
        if (const auto found = patches_.find(key); found != patches_.end()) return found->second;
        requireRoom(patches_.size() + 1);
        return patches_.try_emplace(key, Rect{key.x, key.y, patchSize().width, patchSize().height}, laws_)
            .first->second;
    }

    void set(Point position, Cell cell) {
        if (cell.state < laws_.rule.states) makePatchAt(position).set(position, cell);
    }

    /// Null in the empty parts of an endless grid.
    const Patch* patchAt(Point cell) const {
        const auto found = patches_.find(keyOf(cell));
        return found != patches_.end() ? &found->second : nullptr;
    }

    /// At any position, within the grid or beyond an edge.
    Cell cellAt(Point position) const {
        const std::optional<Point> cell = grid_.cellAt(position);
        const Patch* patch = cell ? patchAt(*cell) : nullptr;
        return patch != nullptr ? Cell{patch->colour(*cell), patch->state(*cell)} : kDead;
    }

    /// All that are not dead.
    template <typename Visit>
    void forEachLiveCell(const Rect& area, Visit visit) const {
        for (const auto& entry : patches_) {
            const Patch& patch = entry.second;
            forEachCellOf(patch.area().intersected(area), [&](Point cell) {
                if (patch.state(cell) != 0) visit(patch, cell);
            });
        }
    }

    Colour shownColour(const Patch& patch, Point cell, const std::vector<Colour>& ofStates) const {
        const ModeNumbers& numbers = laws_.colour.numbers;
        if (laws_.colour.mode == Mode::Monochrome) return monochromeColour(numbers);
        if (laws_.colour.mode == Mode::States) return ofStates[patch.state(cell)];
        if (laws_.colour.mode != Mode::Density) return patch.colour(cell);
        int live = 0;
        const Rect square = Rect{cell.x, cell.y, 1, 1}.grown(numbers.densityRadius);
        if (patch.area().contains(square)) {
            forEachCellOf(square, [&](Point near) { live += patch.alive(near) ? 1 : 0; });
        } else {
            const LiveStates counted = laws_.rule.liveStates();
            forEachCellOf(square, [&](Point near) { live += isLive(cellAt(near).state, counted) ? 1 : 0; });
        }
        return densityColour(numbers, live);
    }

    /// Makes the patches in which a cell might be born, and now and then frees those that have emptied.
    void followLife() {
        if (generation_ % kGenerationsBetweenSweeps == 0) {
            std::erase_if(patches_, [](const auto& entry) { return entry.second.empty(); });
        }
        const int radius = laws_.rule.radius();
        std::vector<Point> reached;
        for (const auto& entry : patches_) {
            const Patch& patch = entry.second;
            for (const Rect& outside : ringAround(patch.area(), radius)) {
                // Along a tube, the patches at its ends are the only other ones.
                const bool endless = (grid_.size.width == 0 || outside.left == patch.area().left) &&
                                     (grid_.size.height == 0 || outside.top == patch.area().top);
                bool touched = false;
                forEachCellOf(outside.grown(radius).intersected(patch.area()),
                              [&](Point cell) { touched = touched || patch.state(cell) != 0; });
                if (touched && endless) reached.push_back(outside.corner());
            }
        }
        for (const Point cell : reached) {
            requireOnPlane(cell);
            makePatchAt(cell);
        }
    }

    void fillBorder(Patch& patch) const {
        for (const Rect& side : ringAround(patch.area(), laws_.rule.radius())) {
            if (grid_.edges != Edges::Infinite) {
                forEachCellOf(side, [&](Point cell) { patch.set(cell, cellAt(cell)); });
            } else if (const Patch* source = patchAt(side.corner())) {
                forEachCellOf(side, [&](Point cell) { patch.set(cell, {source->colour(cell), source->state(cell)}); });
            } else {
                forEachCellOf(side, [&](Point cell) { patch.set(cell, kDead); });
            }
        }
    }

    void stepOnce() {
        if (!grid_.finite()) followLife();
        for (auto& [key, patch] : patches_) fillBorder(patch);

        shareOut(patchSize().area() * static_cast<std::int64_t>(patches_.size()), [&](int share, int shares) {
            for (auto& [key, patch] : patches_) {
                const Rect& area = patch.area();
                patch.decideRows(area.top + area.height * share / shares, area.top + area.height * (share + 1) / shares,
                                 laws_, generation_);
            }
        });
        for (auto& [key, patch] : patches_) patch.commit();
        ++generation_;
    }

    std::unordered_map<Point, Patch, PointHash> patches_;
};

}  // namespace

std::unique_ptr<Engine> makeEngine(const Grid& grid, const Laws& laws, std::uint64_t generation) {
    return std::make_unique<ReferenceEngine>(grid, laws, generation);
}

}  // namespace chromalife::reference
