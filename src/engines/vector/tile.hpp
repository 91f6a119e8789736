#pragma once

#include "vector/kernels.hpp"

namespace chromalife::simd {

/// Some generations that are taken in one go.
struct Pass {
    struct Step {
        const Program* program;
        Inheritance inheritance;
    };

    const Kernels& kernels;
    std::vector<Step> steps;  ///< No more than kWordBits.
};

/// One thread's copy of a part of the board, small enough to stay in its cache for a whole pass.
///
/// Around that part, the core, lies a halo of the cells that can reach it in the time: a word to each side, and a row
/// above and below for each generation. The halo spoils from the outside in, by a cell a generation, and is thrown
/// away. So tiles never wait for one another, and the kernels know nothing of edges.
class Tile {
public:
    /// With room for a core of this size, passes of so many generations, and the slots of a Program. With colour, the
    /// core and its halo must be no wider than kColouredWidth.
    Tile(Size core, int generations, bool coloured, int slots);

    /// `core` starts at a whole word. Other threads may do other cores at the same time.
    void advance(const Pass& pass, const Board& from, const Rect& core, Board& to);

private:
    /// Each plane starts with a spare row, since the kernels read the word before a row.
    Word* row(AlignedVector<Word>& plane, int y) const { return &plane[static_cast<std::size_t>(y + 1) * pitch_]; }

    /// Returns whether any cell is alive.
    bool loadCells(const Board& board);
    void loadColours(const Board& board, int halo);
    void killBeyondEdges(Size board);
    void storeCells(const Rect& core, Board& board);
    void storeColours(const Rect& core, Board& board) const;

    int pitch_;  ///< In words.
    Rect area_;  ///< On the board, with the halo.
    AlignedVector<Word> cells_;
    AlignedVector<Word> next_;
    AlignedVector<Word> slots_;
    AlignedVector<std::uint32_t> colours_;  ///< This and the rest are as in ColourJob, or empty.
    AlignedVector<std::int32_t> indices_;
    AlignedVector<std::uint32_t> results_;
    std::vector<std::int32_t> worldX_;
    std::vector<std::int32_t> worldY_;
};

}  // namespace chromalife::simd
