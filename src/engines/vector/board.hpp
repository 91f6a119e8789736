#pragma once

#include <cstdint>

#include "core/grid.hpp"
#include "vector/aligned_vector.hpp"

namespace chromalife::simd {

/// Cells side by side, the leftmost in the lowest bit.
using Word = std::uint32_t;
inline constexpr int kWordBits = 32;

/// The first `count` cells of a word. Any count will do.
constexpr Word firstCells(int count) {
    return static_cast<Word>((std::uint64_t{1} << std::clamp(count, 0, kWordBits)) - 1);
}

/// The cells of a row's word number `word` that lie in the columns from `left` to `right` - 1.
constexpr Word cellsBetween(int left, int right, int word) {
    return firstCells(right - word * kWordBits) & ~firstCells(left - word * kWordBits);
}

/// One generation of a whole grid: a bit a cell, and in some modes a colour. Positions count from the grid's corner.
class Board {
public:
    Board(const Grid& grid, bool coloured);

    static std::uint64_t bytesFor(Size size, bool coloured);

    Size size() const { return size_; }
    Rect area() const { return {0, 0, size_.width, size_.height}; }
    /// The world's position of the first cell.
    Point corner() const { return Rect::centred(size_).corner(); }
    bool wraps() const { return wraps_; }
    int wordsInRow() const { return pitch_; }
    bool coloured() const { return !colours_.empty(); }
    /// Makes or frees the colours, and keeps the cells.
    void setColoured(bool coloured);

    /// The bits beyond the right edge must stay 0.
    Word* row(int y) { return &words_[static_cast<std::size_t>(y) * pitch_]; }
    const Word* row(int y) const { return &words_[static_cast<std::size_t>(y) * pitch_]; }
    /// As Colour::packed(). Those of dead cells mean nothing.
    std::uint32_t* colours(int y) { return &colours_[static_cast<std::size_t>(y) * size_.width]; }
    const std::uint32_t* colours(int y) const { return &colours_[static_cast<std::size_t>(y) * size_.width]; }

    /// The row that is found at any `y`, or -1 beyond a dead edge.
    int rowAt(int y) const { return y >= 0 && y < size_.height ? y : wraps_ ? floorMod(y, size_.height) : -1; }
    /// Cuts `length` columns from any `x` into runs that lie on the board, and calls visit(offset, column, count) for
    /// each. `offset` is the run's distance from `x`. What lies beyond a dead edge is left out.
    template <typename Visit>
    void forEachRun(int x, int length, Visit visit) const {
        const int end = wraps_ ? length : std::min(length, size_.width - x);
        int offset = wraps_ ? 0 : std::max(0, -x);
        int column = x + offset;
        if (column < 0 || column >= size_.width) column = floorMod(column, size_.width);
        for (int count = 0; offset < end; offset += count, column = 0) {
            count = std::min(end - offset, size_.width - column);
            visit(offset, column, count);
        }
    }

    /// The cells from any position rightwards, as the edges continue the world.
    Word wordAt(Point first) const {
        const int y = rowAt(first.y);
        if (y < 0) return 0;
        Word word = 0;
        forEachRun(first.x, kWordBits, [&](int offset, int column, int count) {
            const Word* words = row(y) + column / kWordBits;
            const std::uint64_t pair = words[0] | std::uint64_t{words[1]} << kWordBits;
            word |= (static_cast<Word>(pair >> column % kWordBits) & firstCells(count)) << offset;
        });
        return word;
    }

    /// The same for up to two words of cells.
    std::uint64_t spanAt(Point first, int count = 2 * kWordBits) const {
        const std::uint64_t second = wordAt(first + Point{kWordBits, 0}) & firstCells(count - kWordBits);
        return (wordAt(first) & firstCells(count)) | second << kWordBits;
    }

    /// Makes the cell at first.x + i alive or dead, for each set bit i. Those must lie on the board.
    void set(Point first, std::uint64_t bits, bool alive);

private:
    Size size_;
    bool wraps_;
    int pitch_;
    AlignedVector<Word> words_;  ///< With one to spare, so that any word can be read with its successor.
    AlignedVector<std::uint32_t> colours_;
};

}  // namespace chromalife::simd
