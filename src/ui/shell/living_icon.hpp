#pragma once

#include <memory>
#include <set>

#include "core/engine.hpp"
#include "formats/images/image.hpp"

namespace chromalife::ui {

/// The window's icon: a small Life of its own, on a torus. It starts from a glider, and is sown afresh when it comes
/// back to a state that it has been in: when it is still or blinks, or a ship has gone all the way round.
class LivingIcon {
public:
    /// With a margin of one cell, each cell is a whole number of pixels at the usual sizes.
    static constexpr int kCellsAcross = 14;

    explicit LivingIcon(std::uint64_t seed);
    /// Starts from other cells, which lie in Rect::centred() of the grid.
    LivingIcon(std::uint64_t seed, const CellMap& cells);

    void step();
    CellMap cells() const;
    /// `side` is a multiple of 16.
    formats::Image image(int side) const;

private:
    void makeEngine();

    std::uint64_t seed_;
    std::unique_ptr<Engine> engine_;
    std::set<std::uint64_t> seen_;  ///< Checksums of the states since it was sown.
};

}  // namespace chromalife::ui
