// The world is a Board. A Stepper takes it on a pass at a time, by sharing out its parts among a Crew of threads. Each
// copies its part into a Tile, where the Kernels run several generations before it is written to a second board.
#include "vector/vector_engine.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "platform/memory.hpp"
#include "reference/colouring.hpp"
#include "reference/sowing.hpp"
#include "vector/reading.hpp"
#include "vector/stepper.hpp"

namespace chromalife::simd {
namespace {

/// Roughly, to ask the reference about a cell.
constexpr double kNanosecondsToAsk = 10;

/// Of both boards. The tiles are small beside them, or else small anyway.
std::uint64_t bytesToRun(Size size, bool coloured) {
    return 2 * Board::bytesFor(size, coloured);
}

void requireRunnable(const Grid& grid, const Laws& laws) {
    if (const auto objection = objectionTo(grid, laws)) throw InputError("the vector engine " + *objection);
    const bool coloured = laws.colour.storesColour();
    const std::uint64_t needed = bytesToRun(grid.size, coloured);
    if (needed <= hostMemoryBudget()) return;
    const std::string message = fmt::format("out of memory: a {}x{} grid needs {}{}, and there is room for {}",
                                            grid.size.width, grid.size.height, describeBytes(needed),
                                            coloured ? " in colour" : "", describeBytes(hostMemoryBudget()));
    const std::uint64_t plain = bytesToRun(grid.size, false);
    if (plain > hostMemoryBudget()) throw MachineError(message);
    throw NoRoomForColour(fmt::format("{}; in Monochrome it needs {}", message, describeBytes(plain)));
}

/// The system may refuse memory that is within the budget.
template <typename Work>
auto allocating(Work work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        throw MachineError("out of memory: the system has no more for this world");
    }
}

class VectorEngine final : public Engine {
public:
    VectorEngine(const Grid& grid, const Laws& laws, std::uint64_t generation, int threads)
        : Engine(grid, laws, generation), board_(grid, laws.colour.storesColour()), crew_(grid.size, threads) {}
    VectorEngine(const VectorEngine& other)
        : Engine(other), board_(other.board_), crew_(other.crew_), kernels_(other.kernels_) {}

    std::unique_ptr<Engine> clone() const override {
        return allocating([&] { return std::make_unique<VectorEngine>(*this); });
    }

    std::size_t memoryBytes() const override {
        return Board::bytesFor(grid_.size, board_.coloured()) * (stepper_ ? 2 : 1);
    }

    void setLaws(const Laws& laws) override {
        requireRunnable(grid_, laws);
        if (stepper_ && !stepper_->suits(laws)) stepper_.reset();
        allocating([&] { board_.setColoured(laws.colour.storesColour()); });
        laws_ = laws;
    }

    void paint(const Rect& span) override {
        paintWith([&](Point cell) { return reference::firstColour(laws_, span, cell); });
    }

    void put(const CellMap& cells) override {
        if (cells.hasStates()) {
            put(cells.filtered([](Point /*position*/, Cell cell) { return cell.state == 1; }));
            return;
        }
        for (const auto& [position, tile] : cells.tiles()) {
            const Point corner = position * CellMap::kTileSide - board_.corner();
            const Colour* colour = tile.colours.empty() ? nullptr : tile.colours.data();
            for (int y = 0; y < CellMap::kTileSide; ++y) {
                board_.set(corner + Point{0, y}, tile.rows[y], true);
                if (!board_.coloured()) continue;
                forEachBit(tile.rows[y], [&](int x) {
                    board_.colours(corner.y + y)[corner.x + x] = colour != nullptr ? colour++->packed() : 0;
                });
            }
        }
    }

    void erase(const CellMap& cells) override {
        for (const auto& [position, tile] : cells.tiles()) {
            const Point corner = position * CellMap::kTileSide - board_.corner();
            for (int y = 0; y < CellMap::kTileSide; ++y) board_.set(corner + Point{0, y}, tile.rows[y], false);
        }
    }

    int stride() const override { return Stepper::strideFor(laws_); }

    std::vector<std::string_view> kernels() const override {
        std::vector<std::string_view> names;
        for (const Kernels* kernels : supportedKernels()) names.push_back(kernels->name());
        return names;
    }

    std::string_view kernel() const override { return kernels_->name(); }

    void useKernel(std::string_view name) override {
        for (const Kernels* kernels : supportedKernels()) {
            if (kernels->name() == name) kernels_ = kernels;
        }
    }

    Census census() const override { return censusOf(board_, crew_); }
    Checksums checksums() const override { return checksumsOf(board_, laws_.colour, crew_); }

    CellMap read(const Rect& area, Detail detail) const override {
        return allocating([&] { return cellsOf(board_, laws_.colour, area, detail, crew_); });
    }

    void sample(const SampleGrid& grid, SampleTarget& target) const override {
        sampleBoard(board_, laws_.colour, grid, target, crew_);
    }

private:
    void sowCells(const Soup& soup) override {
        const reference::Sower sower(soup, laws_);
        const Point corner = board_.corner();
        const Rect area = Rect::centred(soup.size).moved(-corner).intersected(board_.area());
        const bool uniform = soup.shape == SoupShape::Uniform;
        const HashKey key = hashKey(laws_.seed, Occasion::Soup);
        const double nanoseconds = static_cast<double>(area.size().area()) * (uniform ? 1 : kNanosecondsToAsk);
        crew_.share(area.height, nanoseconds, [&](int row, int /*member*/) {
            const int y = area.top + row;
            Word* words = board_.row(y);
            const int count = board_.wordsInRow();
            if (uniform) {
                kernels_->sow(key, chanceThreshold(soup.density), corner + Point{0, y}, words, count);
                for (int word = 0; word < count; ++word) words[word] &= cellsBetween(area.left, area.right(), word);
                return;
            }
            for (int x = area.left; x < area.right(); ++x) {
                words[x / kWordBits] |= Word{sower.sows(corner + Point{x, y})} << x % kWordBits;
            }
        });
    }

    void loadCells(const CellMap& cells) override { put(cells); }

    void paintRegions(const Soup& soup) override {
        const reference::Regions regions(soup, laws_);
        paintWith([&](Point cell) { return regions.colourOf(cell); });
    }

    template <typename ColourOf>
    void paintWith(ColourOf colourOf) {
        if (!board_.coloured()) return;
        crew_.share(grid_.size.height, static_cast<double>(cellsHeld()) * kNanosecondsToAsk,
                    [&](int y, int /*member*/) {
                        for (int word = 0; word < board_.wordsInRow(); ++word) {
                            forEachBit(board_.row(y)[word], [&](int bit) {
                                const int x = word * kWordBits + bit;
                                board_.colours(y)[x] = colourOf(board_.corner() + Point{x, y}).packed();
                            });
                        }
                    });
    }

    /// Takes up to a stride of generations, and returns how many.
    std::uint64_t passOnce(std::uint64_t wanted) {
        const std::uint64_t generations = std::min<std::uint64_t>(wanted, stride());
        allocating([&] {
            if (!stepper_) stepper_.emplace(grid_, laws_, crew_);
            stepper_->pass(board_, laws_, generation_, static_cast<int>(generations), *kernels_);
        });
        generation_ += generations;
        return generations;
    }

    std::uint64_t advance(std::uint64_t generations, double seconds) override {
        std::uint64_t done = passOnce(generations);
        const double end = secondsNow() + seconds;
        while (done < generations && secondsNow() < end) done += passOnce(generations - done);
        return done;
    }

    Board board_;
    Crew crew_;
    const Kernels* kernels_ = supportedKernels().front();
    std::optional<Stepper> stepper_;
};

}  // namespace

std::optional<std::string> objectionTo(const Grid& grid, const Laws& laws) {
    if (!grid.finite() || grid.twisted())
        return "runs only on wrapped and dead-edged grids, with no twist, shift or endless side";
    if (laws.rule.table() != nullptr) return "runs no rule tables, and no marks";
    if (!std::holds_alternative<BlockRule>(laws.rule.family)) return "runs no Larger than Life or HROT rules";
    if (laws.rule.states != 2) return "runs only rules with two states";
    if (laws.colour.mode.custom() != nullptr) return "runs only the built-in colour modes";
    return std::nullopt;
}

int largestSquare(const Laws& laws) {
    int side = 0;
    for (int step = kMaxGridSide; step > 0; step /= 2) {
        const int tried = side + step;
        if (tried <= kMaxGridSide && bytesToRun({tried, tried}, laws.colour.storesColour()) <= hostMemoryBudget())
            side = tried;
    }
    return side;
}

std::unique_ptr<Engine> makeEngine(const Grid& grid, const Laws& laws, std::uint64_t generation, int threads) {
    requireRunnable(grid, laws);
    return allocating([&] { return std::make_unique<VectorEngine>(grid, laws, generation, threads); });
}

}  // namespace chromalife::simd
