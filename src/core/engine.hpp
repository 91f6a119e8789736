#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "core/cell_map.hpp"
#include "core/clock.hpp"
#include "core/grid.hpp"
#include "core/laws.hpp"
#include "core/pending.hpp"
#include "core/rules/state_change.hpp"
#include "core/samples.hpp"
#include "core/scene.hpp"

namespace chromalife {

/// Of the cells that are not dead.
struct Census {
    Population population = 0;
    WideRect bounds;

    friend bool operator==(const Census&, const Census&) = default;
};

/// Sums of a hash over the cells that are not dead, so that neither storage nor order matters.
struct Checksums {
    std::uint64_t cells = 0;    ///< Of positions and states alone.
    std::uint64_t colours = 0;  ///< Of positions with their colours.

    friend bool operator==(const Checksums&, const Checksums&) = default;
};

enum class Detail { Cells, CellsAndColours };

/// All that must be read of a world in order to go on with it elsewhere.
inline Detail storedDetail(const Laws& laws) {
    return laws.colour.storesColour() ? Detail::CellsAndColours : Detail::Cells;
}

/// Holds the cells and colours of one grid and advances them. Every engine gives the same bits.
///
/// A call that needs more memory than there is throws MachineError, and leaves a whole generation in place.
class Engine {
public:
    virtual ~Engine() = default;

    virtual std::unique_ptr<Engine> clone() const = 0;
    /// A copy with only the live cells, under the rule that the marks were added to.
    std::unique_ptr<Engine> withoutMarks() const;
    virtual std::size_t memoryBytes() const = 0;

    /// Dead or alive: all of a finite grid, or the tiles of the plane that hold life.
    virtual std::uint64_t cellsHeld() const { return static_cast<std::uint64_t>(grid_.size.area()); }

    /// Null unless it keeps its cells as one. They may then be too many to read(), and lie anywhere on the wide plane.
    virtual const Quadtree* tree() const { return nullptr; }
    bool holdsLargeTree() const { return tree() != nullptr && tree()->large(); }
    /// All the cells that it could ever hold.
    WideRect space() const { return tree() != nullptr ? kWidePlane : WideRect(grid_.rect()); }

    const Grid& grid() const { return grid_; }
    const Laws& laws() const { return laws_; }
    std::uint64_t generation() const { return generation_; }

    /// On going from a mode that stores no colour to one that does, colours are undefined until paint(). Cells
    /// take the statesAfterChange(). Throws InputError if the rule cannot run on the grid, or a custom mode does
    /// not compile.
    virtual void setLaws(const Laws& laws) = 0;

    /// Fills a new engine with a soup, coloured as a first generation is.
    void sow(const Soup& soup);
    /// Fills a new engine with cells that the grid and the rule allow. Those without colours are painted.
    void load(const CellMap& cells);
    /// The same. An engine that keeps no tree() expands this one, so the caller first makes sure that it can.
    virtual void loadTree(const Quadtree& cells) { load(cells.cellsIn(kWholePlane)); }
    /// Colours every live cell as a first generation is coloured, with any gradient stretched over `span`.
    virtual void paint(const Rect& span) = 0;
    /// The same as that soup's first generation is coloured: in regions, if it has a shape.
    void paintAs(const Soup& soup);
    /// Lays cells within the grid over the world, with their colours. Those in a state that the rule lacks are left
    /// out.
    virtual void put(const CellMap& cells) = 0;
    /// Kills the cells at these positions within the grid.
    virtual void erase(const CellMap& cells) = 0;

    /// Returns how many generations it took: all, unless `seconds` go by first, counted from the end of the first
    /// stride. A GPU may still be at work on them; whatever reads the world waits for it. One that leaps() may
    /// have taken none in that time.
    std::uint64_t step(std::uint64_t generations, double seconds = kNoTimeLimit) {
        return generations > 0 ? advance(generations, seconds) : 0;
    }
    /// Whether a step() of so many, 1 or stride(), can start at once. If not, what it lacks is being made ready.
    virtual bool readyToStep(int /*generations*/) { return true; }
    /// step() is quickest for multiples of this.
    virtual int stride() const { return 1; }
    /// Whether it is quickest for powers of two, and a long step may cost no more than a short one. What a step() had
    /// no time for goes on in the background for a moment, and is taken up by the next.
    virtual bool leaps() const { return false; }
    /// It will not be stepped for a while, and may free what only makes stepping quicker.
    virtual void rest() {}
    /// Waits until all work is done.
    virtual void finish() const {}
    /// Runs `work`, and answers how many seconds it kept the engine's processor busy.
    virtual Pending<double> timed(const std::function<void()>& work) const;

    /// The ways in which this world could be stepped here, the usual one first. All give the same bits.
    virtual std::vector<std::string_view> kernels() const { return {kernel()}; }
    virtual std::string_view kernel() const = 0;
    /// Whether only a trial can tell which of them is fastest.
    virtual bool needsTrial() const { return false; }
    /// A name that is not among kernels() changes nothing.
    virtual void useKernel(std::string_view /*name*/) {}

    virtual Census census() const = 0;
    /// It costs what the cells number, and leaves out any beyond kWholePlane.
    virtual Checksums checksums() const = 0;
    virtual CellMap read(const Rect& area, Detail detail) const = 0;
    /// As census() and read(), for a display that must not wait. The answers are those of the present generation.
    virtual Pending<Census> requestCensus() const { return census(); }
    virtual Pending<CellMap> requestCells(const Rect& area, Detail detail) const { return read(area, detail); }
    /// Reduces the world to what a picture of it needs. Unless an engine knows better, that is done to what read()
    /// gives.
    virtual void sample(const SampleGrid& grid, SampleTarget& target) const;

protected:
    Engine(const Grid& grid, const Laws& laws, std::uint64_t generation)
        : grid_(grid), laws_(laws), generation_(generation) {
        checkRuleOnGrid(laws.rule, grid);
    }
    Engine(const Engine&) = default;
    Engine& operator=(const Engine&) = default;

    /// As sow() and load(), but they leave the painting to those.
    virtual void sowCells(const Soup& soup) = 0;
    virtual void loadCells(const CellMap& cells) = 0;
    /// As paintAs(), for a shaped soup in a mode that starts from varied colours.
    virtual void paintRegions(const Soup& soup) = 0;
    /// As step(), for at least one generation.
    virtual std::uint64_t advance(std::uint64_t generations, double seconds) = 0;

    Grid grid_;
    Laws laws_;
    std::uint64_t generation_;
};

}  // namespace chromalife
