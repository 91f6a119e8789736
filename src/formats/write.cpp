#include "formats/write.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/compression.hpp"
#include "formats/encoding.hpp"
#include "formats/expansion.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/notes.hpp"
#include "formats/rules/rule_finder.hpp"
#include "formats/scenes/scene_checks.hpp"
#include "platform/file_io.hpp"

namespace chromalife::formats {
namespace {

/// What a format can hold beside live cells. A name, a position or a generation is not listed, since a pattern is
/// the same without them.
using Kept = unsigned;
constexpr Kept kRule = 1U << 0U;
constexpr Kept kStates = 1U << 1U;
constexpr Kept kGrid = 1U << 2U;
constexpr Kept kNotes = 1U << 3U;
constexpr Kept kColours = 1U << 4U;
constexpr Kept kSoupRecipe = 1U << 5U;
constexpr Kept kTree = 1U << 6U;   ///< Without expanding it.
constexpr Kept kTable = 1U << 7U;  ///< And not just its name.
constexpr Kept kWholePattern = kRule | kStates | kGrid | kNotes;
constexpr Kept kWholeWorld = kWholePattern | kColours | kSoupRecipe | kTree | kTable;

struct Writer {
    std::string_view ending;
    Format format;
    std::string_view name;
    std::string (*write)(const Scene&);
    Kept kept;
    Population (*leastBytes)(const Quadtree&) = nullptr;  ///< Lets a tree be refused before it is expanded.

    bool keeps(Kept part) const { return (kept & part) != 0; }
};

constexpr auto kWriters = std::to_array<Writer>({
    {".rle", Format::Rle, "RLE", writeRle, kWholePattern | kTable, leastBytesOfRle},
    {".cells", Format::Plaintext, "plaintext", writePlaintext, kNotes, leastBytesOfPlaintext},
    {".lif", Format::Life106, "Life 1.06", writeLife106, 0, leastBytesOfLife106},
    {".life", Format::Life106, "Life 1.06", writeLife106, 0, leastBytesOfLife106},
    {".mc", Format::Macrocell, "macrocell", writeMacrocell, kWholePattern | kTree},
    {".chroma", Format::Scene, "a scene", writeSceneFile, kWholeWorld},
    {".link", Format::Link, "a link", writeLink, kWholeWorld},
    {".csv", Format::Csv, "CSV", writeCsv, kStates | kColours, leastBytesOfCsv},
});

std::string listOfEndings() {
    std::string list;
    for (const Writer& writer : kWriters) {
        if (!list.empty()) list += &writer == &kWriters.back() ? " or " : ", ";
        list += writer.ending;
    }
    return list + ", with or without .gz";
}

const Writer& writerOf(Format format) {
    const auto writer = std::ranges::find(kWriters, format, &Writer::format);
    if (writer == kWriters.end()) throw InputError("this format can only be read: write " + listOfEndings());
    return *writer;
}

/// What a format that keeps no tree would write of one. Throws InputError if that is sure to be past the limits.
Quadtree partToExpand(const Quadtree& tree, const Rule& rule, const Writer& writer) {
    Quadtree part = writer.keeps(kStates) ? tree : tree.withStates(onlyLive(rule.liveStates()));
    try {
        checkExpandable(part);
        const Population bytes = writer.leastBytes != nullptr ? writer.leastBytes(part) : 0;
        if (bytes > kMaxFileBytes) {
            throw InputError(fmt::format("its {} cells would take at least {} bytes, and the limit is {}",
                                         withCommas(part.population()), withCommas(bytes), withCommas(kMaxFileBytes)));
        }
    } catch (const InputError& cause) {
        throw InputError(
            fmt::format("the world is too large for {}: {}; save it as .mc or .chroma", writer.name, cause.what()));
    }
    return part;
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
    return writerOf(format).keeps(kColours);
}

bool holdsTrees(Format format) {
    return writerOf(format).keeps(kTree);
}

void checkWritable(const Quadtree& tree, const Rule& rule, Format format) {
    if (!holdsTrees(format)) partToExpand(tree, rule, writerOf(format));
}

std::string writeDocument(const Scene& scene, OutputFormat output) {
    const Writer& writer = writerOf(output.format);
    if (scene.soup && !writer.keeps(kSoupRecipe)) {
        throw InputError("only a scene or a link can hold a soup in place of its cells");
    }
    checkTreeIsAlone(scene);
    if (scene.tree) {
        checkStates(scene);
        if (!writer.keeps(kTree)) {
            Scene withCells = scene;
            withCells.cells = expanded(partToExpand(*scene.tree, scene.laws.rule, writer));
            withCells.tree.reset();
            return writeDocument(withCells, output);
        }
    }
    if (scene.cells.hasStates()) {
        if (!writer.keeps(kStates)) {
            Scene plain{.name = scene.name, .cells = scene.cells, .notes = scene.notes};
            plain.cells.mapStates(onlyLive(scene.laws.rule.liveStates()));
            return writeDocument(plain, output);
        }
        checkSizeWithStates(scene.cells.population(), scene.cells.tiles().size());
        checkStates(scene);
    }
    checkTiles(scene.cells.tiles().size());
    checkPopulation(scene.cells.population());
    if (!kWholePlane.contains(scene.cells.bounds())) refuseBeyondPlane();

    std::string bytes = writer.write(scene);
    checkOutputSize(bytes.size());
    if (output.gzip) bytes = deflated(bytes, Framing::Gzip);
    return bytes;
}

std::vector<std::string> lossesOf(const Scene& scene, Format format) {
    const Writer& writer = writerOf(format);
    std::vector<std::string> losses;
    const auto warn = [&](Kept part, bool present, std::string_view what) {
        if (present && !writer.keeps(part)) losses.push_back(fmt::format("{} cannot hold {}", writer.name, what));
    };
    const Rule& rule = scene.laws.rule;
    const Size size = scene.grid.size;
    const std::string grid =
        scene.grid.tube() ? "grid " + gridSuffix(scene.grid) : fmt::format("{}x{} grid", size.width, size.height);
    warn(kRule, rule != Rule{},
         fmt::format("the rule {}, so the file will open as Conway's Life; .rle keeps it", toString(rule)));
    // In the order of LiveStates.
    constexpr std::array kLostStates{"dying cells, so any were left out", "states, so all but 0 were written as alive",
                                     "marks, so only live cells were written"};
    warn(kStates, rule.states > 2,
         fmt::format("{}; .rle keeps them", kLostStates[static_cast<std::size_t>(rule.liveStates())]));
    warn(kTable, writer.keeps(kRule) && !isBuiltIn(rule),
         fmt::format("a table, so the file needs {}.rule in order to open; .rle and .chroma keep it", toString(rule)));
    warn(kGrid, scene.grid.edges != Edges::Infinite,
         fmt::format("the {}, so the file will open on the infinite plane; .rle keeps it", grid));
    warn(kNotes, cleanNotes(scene.notes) != Notes{}, "the author or comments, so they were left out; .rle keeps them");
    return losses;
}

}  // namespace chromalife::formats
