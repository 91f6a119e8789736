// The inner loops, compiled once for each instruction set. They work on the planes of a Tile.
#pragma once

#include <span>
#include <string_view>

#include "core/colour_settings.hpp"
#include "core/hash.hpp"
#include "vector/board.hpp"
#include "vector/program.hpp"

namespace chromalife::simd {

/// A cache line, and the widest vector. A tile's rows are a whole number of these.
inline constexpr int kLineWords = kCacheLineBytes / sizeof(Word);
/// The length of the rows of a tile with colours. A cell's index there is y * kColouredWidth + x, for its bit and its
/// colour alike.
inline constexpr int kColouredWords = kLineWords;
inline constexpr int kColouredWidth = kColouredWords * kWordBits;
/// A Program is run on so many rows at a time.
inline constexpr int kProgramRows = 16;
/// Cells are coloured so many at a time.
inline constexpr int kBatch = 64;

/// Takes the cells of `area` one generation on. The rest of its rows, and up to kProgramRows rows below it, may be read
/// and filled with nonsense.
struct LifeJob {
    const Program& program;
    const Word* cells;  ///< The word before it may be read too.
    Word* next;
    int pitch;  ///< In words.
    Rect area;
    Word* slots;  ///< Room for kProgramRows lines for each slot of the program.
};

/// What the colours of one generation follow from, beside the cells.
struct Inheritance {
    Mode mode;
    bool persists;
    unsigned neighbourhood;  ///< As BlockRule::mask().
    HashKey key;
    std::uint32_t mutationThreshold;
    std::uint32_t colour;  ///< In Generation that of the generation, and in Age that of a newborn.
    int ageStep;           ///< In hue.
    int ageSteps;
};

/// Colours the cells of `area` that live in `next` and do not keep the colour that they have.
struct ColourJob {
    const Inheritance& inheritance;
    const Word* cells;
    const Word* next;
    Rect area;
    std::uint32_t* colours;
    const std::int32_t* worldX;  ///< For each column of the tile.
    const std::int32_t* worldY;  ///< For each row.
    /// Each has room for the whole area and a batch more.
    std::int32_t* indices;
    std::uint32_t* results;
};

struct Kernels {
    std::int64_t target;  ///< As Highway numbers them.
    void (*live)(const LifeJob& job);
    void (*colour)(const ColourJob& job);
    /// Fills `count` words with the cells of a uniform soup, from a position in the world rightwards.
    void (*sow)(HashKey key, std::uint32_t threshold, Point first, Word* words, int count);

    std::string_view name() const;
};

/// Those that this processor can run, the best first.
std::span<const Kernels* const> supportedKernels();

}  // namespace chromalife::simd
