#include "gpu/reading.hpp"

#include "gpu/colour_shaders.hpp"

namespace chromalife::gpu {
namespace {

/// Blocks whose results are fetched together: some megabytes.
constexpr int kReadBatch = 512;
constexpr int kChecksumBatch = 16384;
/// Two rows each, which keeps the longest loops within what software GL allows.
constexpr int kChecksumItems = kBlockRows / 2;

/// shaders/world/export_colours.glsl gives four cells an item.
int colourItemsOf(const Selection& selection) {
    return selection.blockWidth * kBlockRows / 4;
}

/// The 64 cells of a row from x on.
std::uint64_t bitsOf(const Result& row, int x) {
    return std::uint64_t{row[x / 32 + 1]} << 32U | row[x / 32];
}

/// One block as shaders/world/export_cells.glsl and export_colours.glsl give it.
struct ReadBlock {
    Point origin;
    int width;
    std::span<const Result> rows;
    std::span<const Result> colours;

    void addRow(CellMap& cells, int y) const {
        for (int left = 0; left < width; left += 64) {
            const Point first = origin + Point{left, y};
            std::uint64_t higher = 0;
            for (std::size_t row = y + kBlockRows; row < rows.size(); row += kBlockRows)
                higher |= bitsOf(rows[row], left);
            const std::uint64_t occupied = bitsOf(rows[y], left) | higher;
            if (colours.empty()) cells.addBits(first, occupied);
            forEachBit(colours.empty() ? 0 : occupied, [&](int bit) {
                cells.add(first + Point{bit, 0}, Colour::unpack(colours[(y * width + left + bit) / 4][bit % 4]));
            });
            forEachBit(higher, [&](int bit) { cells.setState(first + Point{bit, 0}, stateAt(left + bit, y)); });
        }
    }

    std::uint8_t stateAt(int x, int y) const {
        unsigned steps = 0;
        for (std::size_t plane = 1; plane < rows.size() / kBlockRows; ++plane) {
            steps |= (rows[plane * kBlockRows + y][x / 32] >> x % 32 & 1U) << (plane - 1);
        }
        return static_cast<std::uint8_t>(steps + 1);
    }
};

/// The rows of some selected blocks, from `first` on.
struct ReadBatch {
    const Selection& selection;
    int first;
    std::size_t rowItems;
    std::span<const Result> rows;

    int end() const { return first + static_cast<int>(rows.size() / rowItems); }
    std::span<const Result> rowsOf(int block) const { return rows.subspan((block - first) * rowItems, rowItems); }
    bool occupied(int block) const {
        return std::ranges::any_of(rowsOf(block), [](const Result& row) { return row != Result{}; });
    }

    /// `colours`, if there are any, are those of the blocks from `firstColoured` on, as far as any holds a cell.
    void addTo(CellMap& cells, int firstColoured, std::span<const Result> colours) const {
        const auto items = static_cast<std::size_t>(colourItemsOf(selection));
        std::vector<ReadBlock> blocks;
        for (int block = first; block < end(); ++block) {
            if (!occupied(block)) continue;
            blocks.push_back({selection.originOf(block), selection.blockWidth, rowsOf(block),
                              colours.empty() ? colours : colours.subspan((block - firstColoured) * items, items)});
        }
        // Row by row across the blocks, because a CellMap takes colours quickest in reading order.
        for (int y = 0; y < kBlockRows; ++y) {
            for (const ReadBlock& block : blocks) block.addRow(cells, y);
        }
    }
};

/// Batch by batch, waiting for each, and asking for the colours only where there are cells.
CellMap readMany(JobRunner& jobs, const Job& rows, int rowItems, const std::optional<Job>& colours) {
    CellMap cells;
    for (int first = 0; first < rows.on.blocks; first += kReadBatch) {
        int end = std::min(first + kReadBatch, rows.on.blocks);
        const std::vector<Result> gathered = jobs.gather(rows, first, end, rowItems).take();
        const ReadBatch batch{rows.on, first, static_cast<std::size_t>(rowItems), gathered};
        int firstOccupied = first;
        while (firstOccupied < end && !batch.occupied(firstOccupied)) ++firstOccupied;
        while (end > firstOccupied && !batch.occupied(end - 1)) --end;
        batch.addTo(
            cells, firstOccupied,
            colours ? jobs.gather(*colours, firstOccupied, end, colourItemsOf(rows.on)).take() : std::vector<Result>());
    }
    return cells;
}

CellMap within(CellMap cells, const Rect& area) {
    return area == kWholePlane ? std::move(cells) : cells.cropped(area);
}

}  // namespace

Job showingJob(Selection selection, const Laws& laws, std::string file, double weight) {
    return {std::move(selection), shownColourVariant(laws.colour).with({.files = {{"JOB", std::move(file)}}}),
            laws.colour.mode != Mode::Monochrome && !laws.colour.storesColour() ? 4 * weight : weight,
            [laws](gl::Program& program) { setShownColourUniforms(program, laws); }};
}

Checksums checksumsOf(const Storage& storage, const Laws& laws) {
    Job job = showingJob(storage.select(kWholePlane, Storage::Order::Any), laws, "world/checksum.glsl");
    job.setUniforms = [shown = job.setUniforms](gl::Program& program) {
        shown(program);
        program.set("uHighKey", uniformOf(kChecksumKeys[0])).set("uLowKey", uniformOf(kChecksumKeys[1]));
    };
    Result totals{};
    for (int first = 0; first < job.on.blocks; first += kChecksumBatch) {
        const int end = std::min(first + kChecksumBatch, job.on.blocks);
        for (const Result& sums : storage.jobs().gather(job, first, end, kChecksumItems).take()) {
            for (std::size_t i = 0; i < totals.size(); ++i) totals[i] += sums[i];
        }
    }
    return {std::uint64_t{totals[0]} << 32U | totals[1], std::uint64_t{totals[2]} << 32U | totals[3]};
}

Pending<CellMap> requestCells(const Storage& storage, const Rect& area, const std::optional<Laws>& laws) {
    const Job rows{storage.select(area, Storage::Order::Reading),
                   {.files = {{"JOB", "world/export_cells.glsl"}}},
                   kBitsOnlyWeight};
    const int rowItems = storage.needs().cellPlanes * kBlockRows;
    std::optional<Job> colours;
    if (laws) colours = showingJob(rows.on, *laws, "world/export_colours.glsl");
    JobRunner& jobs = storage.jobs();
    const int blocks = rows.on.blocks;
    if (blocks > kReadBatch) return within(readMany(jobs, rows, rowItems, colours), area);

    const Pending<std::vector<Result>> gathered = jobs.gather(rows, 0, blocks, rowItems);
    const Pending<std::vector<Result>> last =
        colours ? jobs.gather(*colours, 0, blocks, colourItemsOf(rows.on)) : gathered;
    return last.then([selection = rows.on, rowItems, gathered, area, coloured = laws.has_value()](const auto& results) {
        CellMap cells;
        ReadBatch{selection, 0, static_cast<std::size_t>(rowItems), gathered.get()}.addTo(
            cells, 0, coloured ? std::span(results) : std::span<const Result>());
        return within(std::move(cells), area);
    });
}

}  // namespace chromalife::gpu
