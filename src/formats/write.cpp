#include "formats/write.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/compression.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "formats/scenes/scene_checks.hpp"
#include "platform/file_io.hpp"

namespace chromalife::formats {
namespace {

struct Writer {
    std::string_view ending;
    Format format;
    std::string (*write)(const Scene&);
};

constexpr auto kWriters = std::to_array<Writer>({{".rle", Format::Rle, writeRle},
                                                 {".cells", Format::Plaintext, writePlaintext},
                                                 {".lif", Format::Life106, writeLife106},
                                                 {".life", Format::Life106, writeLife106},
                                                 {".mc", Format::Macrocell, writeMacrocell},
                                                 {".chroma", Format::Scene, writeSceneFile},
                                                 {".link", Format::Link, writeLink},
                                                 {".csv", Format::Csv, writeCsv}});

bool holdsOnlyLiveCells(Format format) {
    return format == Format::Plaintext || format == Format::Life106;
}

std::string listOfEndings() {
    std::string list;
    for (const Writer& writer : kWriters) {
        if (!list.empty()) list += &writer == &kWriters.back() ? " or " : ", ";
        list += writer.ending;
    }
    return list + ", with or without .gz";
}

}  // namespace

void checkOutputSize(std::uint64_t bytes) {
    static_assert(kMaxFileBytes <= kMaxInflatedBytes, "a gzipped file must inflate again");
    if (bytes > kMaxFileBytes) {
        throw InputError(fmt::format(
            "the world is too large for this format: the limit is {} bytes; .rle and .mc are the most compact",
            withCommas(kMaxFileBytes)));
    }
}

OutputFormat outputFormatFor(const std::filesystem::path& path) {
    std::string name = lowerCase(platform::utf8(path.filename()));
    const bool gzip = name.ends_with(".gz");
    if (gzip) name.resize(name.size() - 3);
    for (const Writer& writer : kWriters) {
        if (name.ends_with(writer.ending)) return {writer.format, gzip};
    }
    throw InputError(fmt::format("cannot tell the format from the name {}: end it in {}",
                                 excerpt(platform::utf8(path.filename())), listOfEndings()));
}

bool needsColours(Format format) {
    return format == Format::Scene || format == Format::Link || format == Format::Csv;
}

std::string writeDocument(const Scene& scene, OutputFormat output) {
    const auto writer = std::ranges::find(kWriters, output.format, &Writer::format);
    if (writer == kWriters.end()) throw InputError("this format can only be read: write " + listOfEndings());
    if (scene.soup && output.format != Format::Scene && output.format != Format::Link) {
        throw InputError("only a scene or a link can hold a soup in place of its cells");
    }
    if (scene.cells.hasDying()) {
        if (holdsOnlyLiveCells(output.format)) {
            const auto isLive = [](Point /*position*/, Cell cell) { return cell.state == 1; };
            return writeDocument({.name = scene.name, .cells = scene.cells.filtered(isLive)}, output);
        }
        checkSizeWithStates(scene.cells.population(), scene.cells.tiles().size());
        checkStates(scene);
    }
    checkTiles(scene.cells.tiles().size());
    checkPopulation(scene.cells.population());
    if (!kWholePlane.contains(scene.cells.bounds())) refuseBeyondPlane();

    std::string bytes = writer->write(scene);
    checkOutputSize(bytes.size());
    if (output.gzip) bytes = deflated(bytes, Framing::Gzip);
    return bytes;
}

std::vector<std::string> lossesOf(const Scene& scene, Format format) {
    // CSV is a table of results, from which nobody expects a rule.
    if (!holdsOnlyLiveCells(format)) return {};
    const std::string_view name = format == Format::Plaintext ? "plaintext" : "Life 1.06";
    std::vector<std::string> losses;
    if (scene.laws.rule != Rule{}) {
        losses.push_back(
            fmt::format("{} cannot hold the rule {}, so the file will open as Conway's Life; .rle keeps it", name,
                        toString(scene.laws.rule)));
    }
    if (scene.laws.rule.states > 2) {
        losses.push_back(fmt::format("{} cannot hold dying cells, so any were left out; .rle keeps them", name));
    }
    if (scene.grid.edges != Edges::Infinite) {
        const Size size = scene.grid.size;
        losses.push_back(fmt::format(
            "{} cannot hold the {}, so the file will open on the infinite plane; .rle keeps it", name,
            scene.grid.tube() ? "grid " + gridSuffix(scene.grid) : fmt::format("{}x{} grid", size.width, size.height)));
    }
    return losses;
}

}  // namespace chromalife::formats
