// A finite grid is one patch. The infinite plane is a map of square patches, made as life comes near. Before each
// generation every patch's border is filled from the cells around it, and that is the only place where edges matter.
#include "reference/reference_engine.hpp"

#include <fmt/core.h>

#include <thread>
#include <unordered_map>

#include "core/error.hpp"
#include "core/memory.hpp"
#include "reference/patch.hpp"

namespace chromalife::reference {
namespace {

constexpr int kPlanePatchSide = 64;
constexpr std::int64_t kCellsWorthAThread = 100'000;
constexpr std::uint64_t kGenerationsBetweenSweeps = 32;

/// Calls work(share, shares) once for each share, on a thread each.
template <typename Work>
void shareOut(std::int64_t cells, Work work) {
    static const std::int64_t cores = std::max(1U, std::thread::hardware_concurrency());
    const auto shares = static_cast<int>(std::clamp<std::int64_t>(cells / kCellsWorthAThread, 1, cores));
    std::vector<std::thread> threads;
    for (int share = 1; share < shares; ++share) threads.emplace_back(work, share, shares);
    work(0, shares);
    for (std::thread& thread : threads) thread.join();
}

/// Each side of the ring of cells around an area, and each corner. On the plane, each lies within one patch.
std::array<Rect, 8> ringAround(const Rect& area) {
    const int left = area.left - 1;
    const int top = area.top - 1;
    return {Rect{left, top, 1, 1},
            Rect{area.left, top, area.width, 1},
            Rect{area.right(), top, 1, 1},
            Rect{left, area.top, 1, area.height},
            Rect{area.right(), area.top, 1, area.height},
            Rect{left, area.bottom(), 1, 1},
            Rect{area.left, area.bottom(), area.width, 1},
            Rect{area.right(), area.bottom(), 1, 1}};
}

template <typename Visit>
void forEachCellOf(const Rect& area, Visit visit) {
    for (int y = area.top; y < area.bottom(); ++y) {
        for (int x = area.left; x < area.right(); ++x) visit(Point{x, y});
    }
}

class ReferenceEngine final : public Engine {
public:
    ReferenceEngine(const Grid& grid, const Laws& laws, std::uint64_t generation) : Engine(grid, laws, generation) {
        if (grid.finite()) makePatchAt({});
    }

    std::string_view name() const override { return "reference"; }
    std::unique_ptr<Engine> clone() const override { return std::make_unique<ReferenceEngine>(*this); }

    std::size_t memoryBytes() const override {
        return patches_.empty() ? 0 : patches_.size() * patches_.begin()->second.memoryBytes();
    }

    std::uint64_t cellsHeld() const override { return patches_.size() * patchSize().area(); }

    void setLaws(const Laws& laws) override {
        requireRoom(patches_.size(), laws);
        for (auto& [key, patch] : patches_) patch.setColoured(laws.colour.storesColour());
        laws_ = laws;
    }

    void sow(const Soup& soup) override {
        const HashKey key = hashKey(laws_.seed, Occasion::Soup);
        const std::uint32_t threshold = chanceThreshold(soup.density);
        requireRoom(grid_.finite() ? 1 : soup.size.area() / kPlanePatchSide / kPlanePatchSide, laws_);
        forEachCellOf(Rect::centred(soup.size), [&](Point cell) {
            if (happens(cellHash(key, cell), threshold)) makePatchAt(cell).set(cell, true, {});
        });
    }

    void load(const CellMap& cells) override {
        cells.forEachCell([&](Point cell, Colour colour) { makePatchAt(cell).set(cell, true, colour); });
    }

    void paint(const Rect& span) override {
        if (!laws_.colour.storesColour()) return;
        forEachLiveCell(kWholePlane,
                        [&](Patch& patch, Point cell) { patch.set(cell, true, firstColour(laws_, span, cell)); });
    }

    void setCells(std::span<const Point> cells, std::optional<Colour> colour) override {
        for (const Point cell : cells) makePatchAt(cell).set(cell, colour.has_value(), colour.value_or(Colour{}));
    }

    void step(std::uint64_t generations) override {
        for (std::uint64_t done = 0; done < generations; ++done) stepOnce();
    }

    Census census() override {
        Census result;
        forEachLiveCell(kWholePlane, [&](const Patch& /*patch*/, Point cell) {
            ++result.population;
            result.bounds = result.bounds.united({cell.x, cell.y, 1, 1});
        });
        return result;
    }

    Checksums checksums() override {
        std::array<std::uint32_t, 2> cells{};
        std::array<std::uint32_t, 2> colours{};
        forEachLiveCell(kWholePlane, [&](const Patch& patch, Point cell) {
            const std::uint32_t colour = shownColour(patch, cell).packed();
            for (std::size_t half = 0; half < 2; ++half) {
                cells[half] += cellHash(kChecksumKeys[half], cell);
                colours[half] += mixBits(cellHash(kChecksumKeys[half], cell) ^ colour);
            }
        });
        return {std::uint64_t{cells[0]} << 32U | cells[1], std::uint64_t{colours[0]} << 32U | colours[1]};
    }

    CellMap read(const Rect& area, Detail detail) override {
        CellMap cells;
        forEachLiveCell(area, [&](const Patch& patch, Point cell) {
            if (detail == Detail::Cells) {
                cells.add(cell);
            } else {
                cells.add(cell, shownColour(patch, cell));
            }
        });
        return cells;
    }

private:
    Point keyOf(Point cell) const {
        return grid_.finite() ? Point{} : Point{floorDiv(cell.x, kPlanePatchSide), floorDiv(cell.y, kPlanePatchSide)};
    }

    Size patchSize() const { return grid_.finite() ? grid_.size : Size{kPlanePatchSide, kPlanePatchSide}; }

    void requireRoom(std::size_t patchCount, const Laws& laws) const {
        const std::uint64_t bytesPerCell = 2 * (1 + (laws.colour.storesColour() ? sizeof(Colour) : 0));
        const std::uint64_t bytes = patchCount * bytesPerCell * static_cast<std::uint64_t>(patchSize().area());
        if (bytes > hostMemoryBudget()) {
            throw MachineError(fmt::format("out of memory: the reference engine needs {} for this world and has {}",
                                           describeBytes(bytes), describeBytes(hostMemoryBudget())));
        }
    }

    Patch& makePatchAt(Point cell) {
        const Point key = keyOf(cell);
        if (const auto found = patches_.find(key); found != patches_.end()) return found->second;
        requireRoom(patches_.size() + 1, laws_);
        const Rect area =
            grid_.finite() ? grid_.rect()
                           : Rect{key.x * kPlanePatchSide, key.y * kPlanePatchSide, kPlanePatchSide, kPlanePatchSide};
        return patches_.try_emplace(key, area, laws_.colour.storesColour()).first->second;
    }

    Point wrapped(Point cell) const {
        const Rect all = grid_.rect();
        if (grid_.edges != Edges::Wrap || all.contains(cell)) return cell;
        return {all.left + floorMod(cell.x - all.left, all.width), all.top + floorMod(cell.y - all.top, all.height)};
    }

    /// Null beyond a dead edge and in the empty parts of the plane.
    const Patch* patchAt(Point cell) const {
        const auto found = patches_.find(keyOf(cell));
        return found != patches_.end() && found->second.area().contains(cell) ? &found->second : nullptr;
    }

    template <typename Visit>
    void forEachLiveCell(const Rect& area, Visit visit) {
        for (auto& entry : patches_) {
            Patch& patch = entry.second;
            forEachCellOf(patch.area().intersected(area), [&](Point cell) {
                if (patch.alive(cell)) visit(patch, cell);
            });
        }
    }

    Colour shownColour(const Patch& patch, Point cell) const {
        const ModeNumbers& numbers = laws_.colour.numbers;
        if (laws_.colour.mode == Mode::Monochrome) return monochromeColour(numbers);
        if (laws_.colour.mode != Mode::Density) return patch.colour(cell);
        int live = 0;
        const Rect square = Rect{cell.x, cell.y, 1, 1}.grown(numbers.densityRadius);
        if (patch.area().contains(square)) {
            forEachCellOf(square, [&](Point near) { live += patch.alive(near) ? 1 : 0; });
        } else {
            forEachCellOf(square, [&](Point near) {
                const Patch* home = patchAt(wrapped(near));
                live += home != nullptr && home->alive(wrapped(near)) ? 1 : 0;
            });
        }
        return densityColour(numbers, live);
    }

    /// Makes the patches in which a cell might be born, and now and then frees those that have emptied.
    void followLife() {
        if (generation_ % kGenerationsBetweenSweeps == 0) {
            std::erase_if(patches_, [](const auto& entry) { return entry.second.empty(); });
        }
        std::vector<Point> reached;
        for (const auto& entry : patches_) {
            const Patch& patch = entry.second;
            for (const Rect& outside : ringAround(patch.area())) {
                bool touched = false;
                forEachCellOf(outside.grown(1).intersected(patch.area()),
                              [&](Point cell) { touched = touched || patch.alive(cell); });
                if (touched) reached.push_back(outside.corner());
            }
        }
        for (const Point cell : reached) {
            requireOnPlane(cell);
            makePatchAt(cell);
        }
    }

    void fillBorder(Patch& patch) const {
        for (const Rect& side : ringAround(patch.area())) {
            const Patch* source = patchAt(wrapped(side.corner()));
            forEachCellOf(side, [&](Point cell) {
                if (source == nullptr) {
                    patch.set(cell, false, {});
                } else {
                    patch.set(cell, source->alive(wrapped(cell)), source->colour(wrapped(cell)));
                }
            });
        }
    }

    void stepOnce() {
        if (!grid_.finite()) followLife();
        for (auto& [key, patch] : patches_) fillBorder(patch);

        const Inheritance inheritance(laws_, generation_ + 1);
        shareOut(patchSize().area() * static_cast<std::int64_t>(patches_.size()), [&](int share, int shares) {
            for (auto& [key, patch] : patches_) {
                const Rect& area = patch.area();
                patch.decideRows(area.top + area.height * share / shares, area.top + area.height * (share + 1) / shares,
                                 laws_.rule, inheritance);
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
