#pragma once

#include <future>
#include <memory>
#include <optional>

#include "analysis/difference.hpp"
#include "world/world.hpp"

namespace chromalife {

/// Runs a copy of a world beside the CPU reference, a generation at a time, until they differ. The reference works on
/// another thread, and the caller never waits for it longer than it chooses to.
class Comparison {
public:
    /// Reading back a larger world would hold up the window, and the reference would take seconds a generation.
    static constexpr std::uint64_t kMostCells = std::uint64_t{1} << 25U;

    /// The view is a square of `side` cells around `middle`. Throws InputError if the world is too large.
    Comparison(const World& world, Point middle, int side);
    Comparison(const Comparison&) = delete;
    Comparison& operator=(const Comparison&) = delete;

    /// Compares up to this many more generations, within about this time. Throws MachineError, after which it can only
    /// be destroyed.
    void advance(std::uint64_t generations, double seconds);
    /// Whether advance() has work to do even if it is asked for no generations.
    bool busy() const { return turn_.valid() || !viewFresh_ || planting_; }

    /// Flips the middle cell of the view in the GPU's copy, and compares the present generation again.
    void plantFault() { planting_ = !difference_; }
    bool faultPlanted() const { return planted_; }
    void look(Point middle, int side);
    Point middle() const { return middle_; }
    int side() const { return side_; }

    /// The generations stepped since the start in which all agreed.
    std::uint64_t agreeing() const { return agreeing_; }
    /// The last one that was compared.
    std::uint64_t generation() const { return generation_; }
    /// Once there is one, nothing steps any more, and the view has moved to it.
    const std::optional<Difference>& difference() const { return difference_; }

    struct View {
        Rect area;
        CellPair cells;
        std::uint64_t serial = 0;  ///< Differs for each; 0 before the first.
    };
    const View& view() const { return view_; }

private:
    /// What the reference has to say.
    struct Turn {
        std::optional<Checksums> checksums;
        std::optional<CellMap> viewed;
        std::optional<Difference> difference;
    };

    void startCheck(bool steps);
    void startView();
    void startSearch();
    void take(Turn turn);

    World world_;
    std::unique_ptr<Engine> reference_;  ///< Only the other thread touches it.
    std::uint64_t firstGeneration_;
    std::uint64_t generation_;
    std::uint64_t agreeing_ = 0;
    Checksums onGpu_;
    std::optional<Difference> difference_;
    bool planting_ = false;
    bool planted_ = false;

    Point middle_;
    int side_;
    bool viewFresh_ = false;
    View view_;
    View nextView_;  ///< Lacks the reference's cells.
    /// Last, so that its thread has ended before anything else is destroyed.
    std::future<Turn> turn_;
};

}  // namespace chromalife
