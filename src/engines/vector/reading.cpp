#include "vector/reading.hpp"

#include <atomic>

#include "core/hash.hpp"
#include "reference/colouring.hpp"

namespace chromalife::simd {
namespace {

/// Roughly, to go through the live cells of a soup.
double nanosecondsToVisit(const Rect& area) {
    return static_cast<double>(area.size().area());
}

/// The part of an area of the world that lies on the board, in the board's terms.
Rect onBoard(const Board& board, const Rect& area) {
    return area.intersected(board.area().moved(board.corner())).moved(-board.corner());
}

/// The live cells of a board, with the colours in which they are shown.
class LiveCells {
public:
    LiveCells(const Board& board, const ColourSettings& settings)
        : board_(board),
          radius_(settings.mode == Mode::Density ? settings.numbers.densityRadius : 0),
          plain_(reference::monochromeColour(settings.numbers)) {
        for (int live = 0; radius_ > 0 && live <= side() * side(); ++live) {
            byDensity_.push_back(reference::densityColour(settings.numbers, live));
        }
    }

    /// Calls visit(position, colour) in reading order, for an area within the board. Both are in the board's terms.
    template <typename Visit>
    void forEach(const Rect& area, Visit visit) const {
        for (int y = area.top; y < area.bottom(); ++y) {
            for (int word = area.left / kWordBits; word * kWordBits < area.right(); ++word) {
                const Word cells = board_.row(y)[word];
                if (cells != 0)
                    visitWord({word * kWordBits, y}, cells & cellsBetween(area.left, area.right(), word), visit);
            }
        }
    }

private:
    static constexpr int kLargestSide = 2 * ModeNumbers::kDensityRadius.most + 1;
    /// Quicker than std::popcount where the compiler may not assume an instruction for it.
    static constexpr auto kPopulations = [] {
        std::array<std::uint8_t, 1U << kLargestSide> populations{};
        for (unsigned bits = 0; bits < populations.size(); ++bits) populations[bits] = std::popcount(bits);
        return populations;
    }();

    int side() const { return 2 * radius_ + 1; }

    template <typename Visit>
    void visitWord(Point first, Word word, Visit& visit) const {
        if (radius_ == 0) {
            const std::uint32_t* colours = board_.coloured() ? board_.colours(first.y) + first.x : nullptr;
            forEachBit(word, [&](int x) {
                visit(first + Point{x, 0}, colours != nullptr ? Colour::unpack(colours[x]) : plain_);
            });
            return;
        }
        std::array<std::uint64_t, kLargestSide> rows{};
        for (int y = 0; y < side(); ++y) rows[y] = board_.spanAt(first + Point{-radius_, y - radius_});
        const Word square = firstCells(side());
        forEachBit(word, [&](int x) {
            int live = 0;
            for (int y = 0; y < side(); ++y) live += kPopulations[rows[y] >> x & square];
            visit(first + Point{x, 0}, byDensity_[live]);
        });
    }

    const Board& board_;
    int radius_;  ///< 0 unless the mode is Density.
    Colour plain_;
    std::vector<Colour> byDensity_;
};

/// Calls fill(band, samples) for each row of samples that touches the board. `band` is its cells there, and
/// `samples` the whole row.
template <typename Sample, typename Fill>
std::vector<Sample> sampled(const Board& board, const SampleGrid& grid, const Crew& crew, Fill fill) {
    std::vector<Sample> samples(static_cast<std::size_t>(grid.count.area()));
    const Rect area = grid.area();
    crew.share(grid.count.height, nanosecondsToVisit(onBoard(board, area)), [&](int row, int /*member*/) {
        const Rect band = onBoard(board, {area.left, area.top + (row << grid.level), area.width, 1 << grid.level});
        if (!band.empty()) fill(band, &samples[static_cast<std::size_t>(row) * grid.count.width]);
    });
    return samples;
}

}  // namespace

Census censusOf(const Board& board, const Crew& crew) {
    struct alignas(64) Part {
        std::uint64_t population = 0;
        Rect bounds;
    };
    std::vector<Part> parts(static_cast<std::size_t>(crew.members()));
    crew.share(board.size().height, nanosecondsToVisit(board.area()) / kWordBits, [&](int y, int member) {
        const Word* row = board.row(y);
        int first = 0;
        int end = board.wordsInRow();
        while (first < end && row[first] == 0) ++first;
        if (first == end) return;
        while (row[end - 1] == 0) --end;
        Part& part = parts[member];
        for (int word = first; word < end; ++word) part.population += std::popcount(row[word]);
        part.bounds = part.bounds.united(Rect::fromEdges(first * kWordBits + std::countr_zero(row[first]), y,
                                                         end * kWordBits - std::countl_zero(row[end - 1]), y + 1));
    });
    Part all;
    for (const Part& part : parts) {
        all = {all.population + part.population, all.bounds.united(part.bounds)};
    }
    return Census{all.population, all.population > 0 ? all.bounds.moved(board.corner()) : Rect{}};
}

Checksums checksumsOf(const Board& board, const ColourSettings& settings, const Crew& crew) {
    const LiveCells live(board, settings);
    const Point corner = board.corner();
    // The two halves of the sum of cells, then those of colours.
    std::array<std::atomic<std::uint32_t>, 4> totals{};
    crew.share(board.size().height, nanosecondsToVisit(board.area()), [&](int y, int /*member*/) {
        std::array<std::uint32_t, 4> sums{};
        live.forEach({0, y, board.size().width, 1}, [&](Point cell, Colour colour) {
            for (std::size_t half = 0; half < 2; ++half) {
                const std::uint32_t term = checksumTerm(kChecksumKeys[half], corner + cell, 1);
                sums[half] += term;
                sums[2 + half] += mixBits(term ^ colour.packed());
            }
        });
        for (std::size_t sum = 0; sum < sums.size(); ++sum) totals[sum] += sums[sum];
    });
    return {std::uint64_t{totals[0]} << 32U | totals[1], std::uint64_t{totals[2]} << 32U | totals[3]};
}

CellMap cellsOf(const Board& board, const ColourSettings& settings, const Rect& area, Detail detail, const Crew& crew) {
    constexpr int kSide = CellMap::kTileSide;
    struct Found {
        Point position;
        CellMap::Rows rows{};
        std::vector<Colour> colours;
    };
    const LiveCells live(board, settings);
    const Rect wanted = onBoard(board, area);
    const Rect tiles = latticeCover(wanted.moved(board.corner()), CellMap::kTileSize);
    std::vector<std::vector<Found>> bands(static_cast<std::size_t>(tiles.height));
    crew.share(tiles.height, nanosecondsToVisit(wanted), [&](int band, int /*member*/) {
        std::vector<Colour> colours;
        for (int column = tiles.left; column < tiles.right(); ++column) {
            Found tile{{column, tiles.top + band}};
            const Point corner = tile.position * kSide - board.corner();
            const Rect part = wanted.intersected({corner.x, corner.y, kSide, kSide});
            for (int y = part.top; y < part.bottom(); ++y) {
                tile.rows[y - corner.y] = board.spanAt({part.left, y}, part.width) << (part.left - corner.x);
            }
            if (tile.rows == CellMap::Rows{}) continue;
            if (detail == Detail::CellsAndColours) {
                colours.clear();
                live.forEach(part, [&](Point /*cell*/, Colour colour) { colours.push_back(colour); });
                tile.colours = colours;
            }
            bands[band].push_back(std::move(tile));
        }
    });
    CellMap cells;
    for (std::vector<Found>& band : bands) {
        for (Found& tile : std::exchange(band, {})) cells.setTile(tile.position, tile.rows, std::move(tile.colours));
    }
    return cells;
}

void sampleBoard(const Board& board, const ColourSettings& settings, const SampleGrid& grid, SampleTarget& target,
                 const Crew& crew) {
    const LiveCells live(board, settings);
    const int left = grid.corner.x - board.corner().x;
    if (!grid.holdsLight()) {
        target.write(sampled<CellSample>(board, grid, crew, [&](const Rect& band, CellSample* samples) {
            live.forEach(band, [&](Point cell, Colour colour) { samples[cell.x - left] = cellSample(colour, 1); });
        }));
        return;
    }
    target.write(sampled<LightSample>(board, grid, crew, [&](const Rect& band, LightSample* samples) {
        // In doubles, since a float stops counting by ones at 2^24.
        std::vector<std::array<double, 4>> sums(static_cast<std::size_t>(grid.count.width));
        Colour last;
        LinearRgb light = target.lightOf(last);
        live.forEach(band, [&](Point cell, Colour colour) {
            if (colour != last) light = target.lightOf(last = colour);
            auto& sum = sums[(cell.x - left) >> grid.level];
            sum = {sum[0] + light.red, sum[1] + light.green, sum[2] + light.blue, sum[3] + 1};
        });
        for (const auto& [red, green, blue, weight] : sums) {
            *samples++ = {static_cast<float>(red), static_cast<float>(green), static_cast<float>(blue),
                          static_cast<float>(weight)};
        }
    }));
}

}  // namespace chromalife::simd
