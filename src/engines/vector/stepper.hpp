#pragma once

#include <memory>

#include "core/laws.hpp"
#include "vector/crew.hpp"
#include "vector/tile.hpp"

namespace chromalife::simd {

/// Takes a board on, a pass at a time. It holds only what can be made again, so a copy of a world has none.
class Stepper {
public:
    /// The most generations in a pass.
    static int strideFor(const Laws& laws);

    Stepper(const Grid& grid, const Laws& laws, const Crew& crew);

    /// Whether it also serves for these laws.
    bool suits(const Laws& laws) const;
    /// Takes `board` from `generation` through up to a stride of generations. If it throws, the board is as it was.
    void pass(Board& board, const Laws& laws, std::uint64_t generation, int generations, const Kernels& kernels);

private:
    const Crew& crew_;
    BlockRule rule_;
    Program even_;
    Program odd_;
    Board spare_;
    Size core_;                                 ///< Of a tile. Those at the right and the bottom may be smaller.
    std::vector<std::unique_ptr<Tile>> tiles_;  ///< Each member of the crew makes its own.
};

}  // namespace chromalife::simd
