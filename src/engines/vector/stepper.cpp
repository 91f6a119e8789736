#include "vector/stepper.hpp"

namespace chromalife::simd {
namespace {

/// More generations to a pass mean less copying, but more work on halos.
struct Tiling {
    int generations;
    Size largestCore;  ///< With the halo it is a whole number of cache lines wide.
};

/// Each kind of tile fits a second cache of 512 kB.
constexpr Tiling kPlainTiling{kWordBits, {(3 * kLineWords - 2) * kWordBits, 512}};
constexpr Tiling kColouredTiling{16, {kColouredWidth - 2 * kWordBits, 192}};

Tiling tilingFor(const Laws& laws) {
    return laws.colour.storesColour() ? kColouredTiling : kPlainTiling;
}

/// Cores of equal height, and enough of them for all the threads unless they would then be mostly halo.
Size coreFor(Size grid, const Tiling& tiling, int threads) {
    const int width = std::min(grid.width, tiling.largestCore.width);
    const int wanted = std::min(ceilDiv(threads, ceilDiv(grid.width, width)), grid.height / (2 * tiling.generations));
    const int bands = std::max(wanted, ceilDiv(grid.height, tiling.largestCore.height));
    return {width, ceilDiv(grid.height, bands)};
}

/// Roughly, for a generation of a soup on one core. Copying a tile in and out costs at least as much again.
double nanosecondsPerCell(const Board& board, const Program& program) {
    return (board.coloured() ? 0.4 : 0.015) + 0.002 * static_cast<double>(program.instructions.size());
}

/// `generation` is the one being made.
Inheritance inheritanceFor(const Laws& laws, std::uint64_t generation) {
    const ColourSettings& settings = laws.colour;
    const ModeNumbers& numbers = settings.numbers;
    const HashKey key = hashKey(laws.seed, Occasion::Step, generation);
    Colour colour{static_cast<std::uint16_t>(hueFromDegrees(numbers.hue)), kMiddleTone, kFullChroma};
    if (settings.mode == Mode::Generation && settings.usesSpectrum()) {
        colour.hue += static_cast<std::uint16_t>(generation % numbers.sweep * kHueTurn / numbers.sweep);
    } else if (settings.mode == Mode::Generation) {
        colour = vividColour(draw(key.first, Purpose::Colour));
    }
    return {.mode = settings.mode.portable(),
            .persists = settings.persists(),
            .neighbourhood = std::get<BlockRule>(laws.rule.family).mask(),
            .key = key,
            .mutationThreshold = chanceThreshold(settings.mutationRate()),
            .colour = colour.packed(),
            .ageStep = hueFromDegrees(numbers.ageSpan) / numbers.ageSteps,
            .ageSteps = numbers.ageSteps};
}

}  // namespace

int Stepper::strideFor(const Laws& laws) {
    return tilingFor(laws).generations;
}

Stepper::Stepper(const Grid& grid, const Laws& laws, const Crew& crew)
    : crew_(crew),
      rule_(std::get<BlockRule>(laws.rule.family)),
      even_(rule_, 0),
      odd_(rule_.alternates() ? Program(rule_, 1) : even_),
      spare_(grid, laws.colour.storesColour()),
      core_(coreFor(grid.size, tilingFor(laws), crew.members())),
      tiles_(static_cast<std::size_t>(crew.members())) {}

bool Stepper::suits(const Laws& laws) const {
    return std::get<BlockRule>(laws.rule.family) == rule_ && laws.colour.storesColour() == spare_.coloured();
}

void Stepper::pass(Board& board, const Laws& laws, std::uint64_t generation, int generations, const Kernels& kernels) {
    Pass pass{kernels};
    for (int step = 0; step < generations; ++step, ++generation) {
        pass.steps.push_back({generation % 2 == 0 ? &even_ : &odd_,
                              board.coloured() ? inheritanceFor(laws, generation + 1) : Inheritance{}});
    }

    const Size tiles = latticeCover(board.area(), core_).size();
    const double nanoseconds =
        nanosecondsPerCell(board, even_) * static_cast<double>(board.size().area()) * (generations + 1);
    crew_.share(static_cast<int>(tiles.area()), nanoseconds, [&](int item, int member) {
        std::unique_ptr<Tile>& tile = tiles_[member];
        if (!tile)
            tile = std::make_unique<Tile>(core_, strideFor(laws), board.coloured(), std::max(even_.slots, odd_.slots));
        const Rect core{item % tiles.width * core_.width, item / tiles.width * core_.height, core_.width, core_.height};
        tile->advance(pass, board, core.intersected(board.area()), spare_);
    });
    std::swap(board, spare_);
}

}  // namespace chromalife::simd
