#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "core/cell_map.hpp"
#include "core/grid.hpp"
#include "core/laws.hpp"
#include "core/samples.hpp"
#include "core/scene.hpp"

namespace chromalife {

/// Of the cells that are not dead.
struct Census {
    std::uint64_t population = 0;
    Rect bounds;

    friend bool operator==(const Census&, const Census&) = default;
};

/// Sums of a hash over the cells that are not dead, so that neither storage nor order matters.
struct Checksums {
    std::uint64_t cells = 0;    ///< Of positions and states alone.
    std::uint64_t colours = 0;  ///< Of positions with their colours.

    friend bool operator==(const Checksums&, const Checksums&) = default;
};

enum class Detail { Cells, CellsAndColours };

/// Holds the cells and colours of one grid and advances them. Every engine gives the same bits.
///
/// A call that needs more memory than there is throws MachineError, and leaves a whole generation in place.
class Engine {
public:
    virtual ~Engine() = default;

    /// As typed after --engine.
    virtual std::string_view name() const = 0;
    virtual std::unique_ptr<Engine> clone() const = 0;
    virtual std::size_t memoryBytes() const = 0;

    /// Dead or alive: all of a finite grid, or the part of the plane that is in memory.
    virtual std::uint64_t cellsHeld() const { return static_cast<std::uint64_t>(grid_.size.area()); }

    const Grid& grid() const { return grid_; }
    const Laws& laws() const { return laws_; }
    std::uint64_t generation() const { return generation_; }

    /// On going from a mode that stores no colour to one that does, colours are undefined until paint(). Cells in a
    /// state that the new rule lacks die. Throws InputError if the rule cannot run on the grid.
    virtual void setLaws(const Laws& laws) = 0;

    /// Fills a new engine with a soup, whose colours are undefined until paint().
    virtual void sow(const Soup& soup) = 0;
    /// Fills a new engine with cells that the grid and the rule allow. Without colours of their own they need a
    /// paint().
    virtual void load(const CellMap& cells) = 0;
    /// Colours every live cell as a first generation is coloured, with any gradient stretched over `span`.
    virtual void paint(const Rect& span) = 0;
    /// Lays cells within the grid over the world, with their colours. Those in a state that the rule lacks are left
    /// out.
    virtual void put(const CellMap& cells) = 0;
    /// Kills the cells at these positions within the grid.
    virtual void erase(const CellMap& cells) = 0;
    /// Brings cells within the grid to life in a colour or, given none, kills them.
    void setCells(std::span<const Point> cells, std::optional<Colour> colour);

    /// May return before the work is done; whatever reads the world waits for it.
    virtual void step(std::uint64_t generations) = 0;
    /// Waits until all work is done.
    virtual void finish() {}
    /// step() is quickest for multiples of this.
    virtual int stride() const { return 1; }

    virtual Census census() = 0;
    /// For a display that asks again and again: never waits, but may answer late or not yet.
    virtual std::optional<Census> recentCensus() { return census(); }
    virtual Checksums checksums() = 0;
    virtual CellMap read(const Rect& area, Detail detail) = 0;
    /// Reduces the world to what a picture of it needs. Unless an engine knows better, that is done to what read()
    /// gives.
    virtual void sample(const SampleGrid& grid, SampleTarget& target);

protected:
    Engine(const Grid& grid, const Laws& laws, std::uint64_t generation)
        : grid_(grid), laws_(laws), generation_(generation) {
        checkRuleOnGrid(laws.rule, grid);
    }
    Engine(const Engine&) = default;
    Engine& operator=(const Engine&) = default;

    Grid grid_;
    Laws laws_;
    std::uint64_t generation_;
};

}  // namespace chromalife
