// Counting, summing, reading back and sampling a world.
#include "gpu/colour_shaders.hpp"
#include "gpu/gpu_engine.hpp"

namespace chromalife::gpu {
namespace {

/// Blocks whose results are fetched together: some megabytes.
constexpr int kReadBatch = 256;
constexpr int kChecksumBatch = 16384;
/// Two rows each, which keeps the longest loops within what software GL allows.
constexpr int kChecksumItems = kBlockRows / 2;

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
            std::uint64_t dying = 0;
            for (std::size_t row = y + kBlockRows; row < rows.size(); row += kBlockRows)
                dying |= bitsOf(rows[row], left);
            const std::uint64_t occupied = bitsOf(rows[y], left) | dying;
            if (colours.empty()) cells.addBits(first, occupied);
            forEachBit(colours.empty() ? 0 : occupied, [&](int bit) {
                cells.add(first + Point{bit, 0}, Colour::unpack(colours[(y * width + left + bit) / 4][bit % 4]));
            });
            forEachBit(dying, [&](int bit) { cells.setState(first + Point{bit, 0}, stateAt(left + bit, y)); });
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

}  // namespace

Job GpuEngine::showingJob(int blocks, std::string file, double weight) {
    Job job = jobOn(blocks, shownColourVariant(laws_.colour).with({.files = {{"JOB", std::move(file)}}}),
                    laws_.colour.mode == Mode::Density ? 4 * weight : weight);
    return job.with([this](gl::Program& program) { setShownColourUniforms(program, laws_.colour); });
}

std::optional<Census> GpuEngine::count(bool waits) {
    if (!waits && kernels_->counting()) return std::nullopt;
    return kernels_->census(jobOn(select(kWholePlane), {.files = {{"JOB", "world/census.glsl"}}}, 0.02), waits);
}

Checksums GpuEngine::checksums() {
    Job job = showingJob(select(kWholePlane), "world/checksum.glsl");
    job.with([](gl::Program& program) {
        program.set("uHighKey", uniformOf(kChecksumKeys[0])).set("uLowKey", uniformOf(kChecksumKeys[1]));
    });
    Result totals{};
    for (int first = 0; first < job.blocks; first += kChecksumBatch) {
        for (const Result& sums :
             kernels_->gather(job, first, std::min(first + kChecksumBatch, job.blocks), kChecksumItems)) {
            for (std::size_t i = 0; i < totals.size(); ++i) totals[i] += sums[i];
        }
    }
    return {std::uint64_t{totals[0]} << 32U | totals[1], std::uint64_t{totals[2]} << 32U | totals[3]};
}

void GpuEngine::readBatch(CellMap& cells, const Job& rows, const Job* colours, int first, int end) {
    const auto rowItems = static_cast<std::size_t>(textures_.layout().cells.planes) * kBlockRows;
    const std::vector<Result> allRows = kernels_->gather(rows, first, end, static_cast<int>(rowItems));
    std::vector<ReadBlock> occupied;
    int firstOccupied = end;
    int endOccupied = first;
    for (int block = first; block < end; ++block) {
        const auto own = std::span(allRows).subspan((block - first) * rowItems, rowItems);
        if (std::ranges::all_of(own, [](const Result& row) { return row == Result{}; })) continue;
        occupied.push_back({originOfSelected(block), rows.blockWidth, own});
        firstOccupied = std::min(firstOccupied, block);
        endOccupied = block + 1;
    }

    std::vector<Result> allColours;
    if (colours != nullptr && !occupied.empty()) {
        const auto items = static_cast<std::size_t>(rows.blockWidth) * kBlockRows / 4;
        allColours = kernels_->gather(*colours, firstOccupied, endOccupied, static_cast<int>(items));
        for (ReadBlock& block : occupied) {
            const auto place = static_cast<std::size_t>(block.rows.data() - occupied.front().rows.data()) / rowItems;
            block.colours = std::span(allColours).subspan(place * items, items);
        }
    }
    // Row by row across the blocks, because a CellMap takes colours quickest in reading order.
    for (int y = 0; y < kBlockRows; ++y) {
        for (const ReadBlock& block : occupied) block.addRow(cells, y);
    }
}

CellMap GpuEngine::read(const Rect& area, Detail detail) {
    const int blocks = select(area);
    const Job rows = jobOn(blocks, {.files = {{"JOB", "world/export_cells.glsl"}}}, 0.02);
    const Job colours = showingJob(blocks, "world/export_colours.glsl");
    CellMap cells;
    for (int first = 0; first < blocks; first += kReadBatch) {
        readBatch(cells, rows, detail == Detail::Cells ? nullptr : &colours, first,
                  std::min(first + kReadBatch, blocks));
    }
    if (area.contains(grid_.rect())) return cells;
    return cells.cropped(area);
}

void GpuEngine::sample(const SampleGrid& grid, SampleTarget& target) {
    Job job = showingJob(select(grid.area()), "world/sample.glsl");
    job.variant.numbers.erase("STATES");  // Rules with as many planes share their sampling shaders.
    if (!sampler_) sampler_.emplace(*device_, stage_);
    sampler_->sample(job, grid_, laws_.rule.states, grid, target);
}

}  // namespace chromalife::gpu
