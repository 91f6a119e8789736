// The libFuzzer targets, one for each parser, chosen with --target=NAME. docs/formats.md says how to run them.
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <random>

#include "core/error.hpp"
#include "core/rules/rule_description.hpp"
#include "core/rules/tables/built_in_tables.hpp"
#include "core/rules/tables/rule_file.hpp"
#include "engines/specimens.hpp"
#include "formats/codecs.hpp"
#include "formats/compression.hpp"
#include "formats/encoding.hpp"
#include "formats/expansion.hpp"
#include "formats/images/image.hpp"
#include "formats/images/pixels.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/cell_states.hpp"
#include "formats/patterns/notes.hpp"
#include "formats/patterns/viewer_script.hpp"
#include "formats/sample_images.hpp"
#include "formats/sample_zips.hpp"
#include "formats/samples.hpp"
#include "formats/scenes/packing.hpp"
#include "formats/scenes/scene_cells.hpp"
#include "formats/scenes/scene_tree.hpp"
#include "formats/write.hpp"
#include "platform/file_io.hpp"
#include "support/random_table.hpp"

namespace chromalife::formats {
namespace {

void require(bool holds, std::string_view promise) {
    if (holds) return;
    fmt::print(stderr, "broken promise: {}\n", promise);
    std::abort();
}

/// A writer may refuse a scene, but must not make a file that is then refused.
std::optional<Document> writtenAndRead(const Scene& scene, Format format) {
    const std::string bytes = writeDocument(scene, {format});
    try {
        return readDocument(bytes);
    } catch (const InputError& error) {
        require(false, error.what());
    }
    return std::nullopt;
}

template <typename Content>
Quadtree treeOf(const Content& content) {
    require(!content.tree || (content.tree->large() && content.cells.empty()),
            "a tree is large, and has no cells beside it");
    return content.tree ? *content.tree : Quadtree(content.cells);
}

void check(const Quadtree& tree) {
    Scene scene{.tree = tree};
    if (tree.highestState() > 1) scene.laws.rule.states = Rule::kMostStates;
    for (const Format format : {Format::Macrocell, Format::Link}) {
        const Quadtree again =
            std::visit([](const auto& content) { return treeOf(content); }, writtenAndRead(scene, format)->content);
        require(again == tree, "a tree survives a round trip");
        require(writeDocument({.laws = scene.laws, .tree = again}, {format}) == writeDocument(scene, {format}),
                "equal trees give equal files");
    }
    if (!expandable(tree)) return;
    const CellMap cells = expanded(tree);
    require(cells.tiles().size() <= (cells.hasStates() ? kMaxTilesWithStates : kMaxTiles),
            "expanded cells are within the limits");
    require(Quadtree(cells) == tree, "a tree survives being expanded");
    scene.tree.reset();
    scene.cells = cells;
    require(leastBytesOfRle(tree) <= writeRle(scene).size(), "an early refusal would be right");
}

void check(Pattern pattern) {
    if (pattern.tree) check(treeOf(pattern));
    require(kWholePlane.contains(pattern.cells.bounds()), "cells lie on the plane");
    require(pattern.name == cleanText(pattern.name, kMaxNameBytes), "the name is clean");
    require(!pattern.box || std::min(pattern.box->width, pattern.box->height) >= 0, "the box is not negative");
    if (pattern.cells.tiles().size() > 8) return;
    pattern.cells.dropColours();
    const bool dying = pattern.cells.hasStates();
    Scene scene{.name = pattern.name, .cells = std::move(pattern.cells), .notes = {pattern.author, pattern.comments}};
    if (dying) scene.laws.rule.states = Rule::kMostStates;
    // Taking turns by content keeps a run quick, and a finding repeatable.
    constexpr std::array kFormats{Format::Rle, Format::Macrocell, Format::Life106};
    const Format format = kFormats[scene.cells.population() % (kFormats.size() - (dying ? 1 : 0))];
    const auto again = std::get<Pattern>(writtenAndRead(scene, format)->content);
    require(again.cells == scene.cells, "cells survive a round trip");

    // A reader drops invisible characters, which only a target that skips decodeText can have let in.
    std::string storage;
    const std::string lines = noteLines(scene, kHashMarks);
    if (format == Format::Life106 || decodeText(lines, storage) != lines) return;
    require(Notes{again.author, again.comments} == cleanNotes(scene.notes), "notes survive a round trip");
}

void check(const Scene& scene) {
    const auto again = writtenAndRead(scene, scene.laws.seed % 2 == 0 ? Format::Scene : Format::Link);
    require(std::get<Scene>(again->content) == scene, "a scene survives a round trip");
}

template <Pattern (*Read)(Lines, CellCollector&)>
void fuzzText(std::string_view text) {
    check(CellCollector::collect([&](CellCollector& cells) { return Read(Lines(text), cells); }));
}

void fuzzDocument(std::string_view bytes) {
    std::visit([](const auto& content) { check(content); }, readDocument(bytes).content);
}

void fuzzImage(std::string_view bytes) {
    constexpr std::array kScales{1.0, 0.3, 2.5};
    upright(blankImage(2, 1), bytes);
    check(readImage(bytes, {.invert = bytes.size() % 2 == 0, .scale = kScales[bytes.size() % kScales.size()]}));
}

// A fuzzer never guesses a checksum or a deflate stream, so these supply them.
void fuzzScene(std::string_view fields) {
    check(readSceneFile(Lines(sealedScene(fields))));
}
void fuzzLink(std::string_view body) {
    check(readLink(sealedLink(body)));
}
void fuzzSceneCells(std::string_view bytes) {
    const std::size_t split = bytes.find_first_of("|^");
    const std::string extra = split == kNone ? "" : packed(bytes.substr(split + 1));
    const std::string cells = packed(bytes.substr(0, split));
    const auto more = split == kNone ? std::nullopt : std::optional<std::string_view>(extra);
    // Colours follow a bar, and states a caret.
    const bool asStates = split != kNone && bytes[split] == '^';
    Scene scene{.cells = asStates ? unpackCells(cells, std::nullopt, more) : unpackCells(cells, more)};
    scene.laws.rule.states = Rule::kMostStates;
    check(scene);
}

void fuzzSceneTree(std::string_view bytes) {
    check(unpackTree(packed(bytes)));
}

void fuzzRule(std::string_view bytes) {
    const std::string clean = cleanRule(bytes);
    const RuleText text = splitRuleText(clean);
    const Grid grid = parseGridSuffix(text.grid.value_or(""));
    const Rule rule = parseRule(text.rule);
    const std::string canonical = toString(rule) + gridSuffix(grid);
    try {
        const RuleText again = splitRuleText(canonical);
        require(parseRule(again.rule) == rule, "a rule survives a round trip");
        require(parseGridSuffix(again.grid.value_or("")) == grid, "a grid survives a round trip");
    } catch (const InputError& error) {
        require(false, error.what());
    }
    const std::optional<Point> beyond = grid.cellAt(grid.rect().corner() - Point{1, 1});
    require(!beyond || grid.rect().contains(*beyond), "an edge is joined to the grid");
    require(!describe(rule).empty(), "a rule can be put in words");
}

void fuzzTable(std::string_view bytes) {
    // The reader is given UTF-8, and this fuzzer keeps to the part of it that the format uses.
    std::string text(bytes);
    for (char& c : text) c = static_cast<char>(c & 0x7f);
    const auto rule = readRuleFile(text);
    try {
        const auto again = readRuleFile(rule->text);
        require(again->text == rule->text && again->legend == rule->legend, "a rule file survives a round trip");
        require(again->tree.branches == rule->tree.branches, "equal texts give equal trees");
    } catch (const InputError& error) {
        require(false, error.what());
    }
    std::minstd_rand random(text.size());
    for (int done = 0; done < 100; ++done) {
        const auto states = 1 + random() % rule->states();
        StateBlock block;
        for (std::uint8_t& state : block) state = static_cast<std::uint8_t>(random() % states);
        require(rule->tree.next(block) == rule->definition(block), "a tree equals its definition");
    }
}

void writeTableSeeds(const std::filesystem::path& folder) {
    const auto seed = [&](const std::string& text) { platform::writeFileAtomically(folder / checksumOf(text), text); };
    for (const testing::TableKind& kind : testing::kTableKinds) seed(testing::randomTable(kind, 1, 3));
    for (const char* name : {"WireWorld", "Langtons-Ant"}) seed(builtInTable(name)->text);
    seed("@RULE A\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=6\n1 0 1\n1 1 0\n2 0 1\n3 2 2\n4 3 3\n5 4 4\n");
}

/// A fuzzer never guesses a checksum, so what is not a zip becomes one: a file after each '|', whose first line is its
/// name.
std::string asZip(std::string_view bytes) {
    if (bytes.starts_with("PK")) return std::string(bytes);
    std::vector<ZippedFile> files;
    while (takePrefix(bytes, "|")) {
        std::string_view file = takeUntil(bytes, "|");
        const std::string_view name = takeUntil(file, "\n");
        takePrefix(file, "\n");
        files.push_back({std::string(name), std::string(file), ZippedFile::kStored});
    }
    return zipOf(files);
}

void fuzzZip(std::string_view bytes) {
    const std::string zip = asZip(bytes);
    const ZipChoice choice = choiceInZip(zip, {.zipName = "glider"});
    if (choice.names.empty()) return;
    require(std::ranges::count(choice.names, choice.chosen) == 1, "one of the patterns is chosen");
    require(choice.chosen == cleanText(choice.chosen, 1000), "a name is clean");
    const Document document = readDocument(zip, {}, {choice.names.back()});
    require(document.zip.chosen == choice.names.back(), "a pattern can be chosen by its name");
    std::visit([](const auto& content) { check(content); }, document.content);
}

void fuzzViewerScript(std::string_view text) {
    std::vector<std::string> comments;
    for (Lines lines(text); const auto line = lines.next();) comments.emplace_back(*line);
    const ViewerScript script = readViewerScript(comments);
    const double zoom = script.zoom.value_or(1);
    require(zoom >= kSmallestCellSize && zoom <= kLargestCellSize, "a camera can have the zoom");
    require(std::abs(script.x.value_or(0)) <= kPlaneReach && std::abs(script.y.value_or(0)) <= kPlaneReach,
            "the centre is on the plane");
    require(std::abs(script.angle.value_or(0)) <= kMostTurn, "a camera can have the angle");
    require(script.stepsASecond.value_or(1) >= 1 && script.generationsAStep.value_or(1) >= 1, "the pattern runs");
    for (const std::string& warning : script.warnings)
        require(warning == cleanText(warning, 1000), "a warning is one short line of UTF-8");
}

struct Target {
    std::string_view name;
    std::optional<Format> format;  ///< Of the samples that seed it; nothing for all.
    void (*run)(std::string_view);
};

constexpr auto kTargets = std::to_array<Target>({
    {"document", std::nullopt, fuzzDocument},
    {"rle", Format::Rle, fuzzText<readRle>},
    {"life105", Format::Life105, fuzzText<readLife105>},
    {"life106", Format::Life106, fuzzText<readLife106>},
    {"plaintext", Format::Plaintext, fuzzText<readPlaintext>},
    {"macrocell", Format::Macrocell, [](std::string_view text) { check(readMacrocell(Lines(text))); }},
    {"mcell", Format::MCell, fuzzText<readMCell>},
    {"apgcode", Format::Apgcode, fuzzText<readApgcode>},
    {"csv", Format::Csv, fuzzText<readCsv>},
    {"html", Format::HtmlTable, [](std::string_view text) { check(readHtmlTable(Lines(text))); }},
    {"image", Format::Image, fuzzImage},
    {"scene", Format::Scene, fuzzScene},
    {"scene-cells", Format::Scene, fuzzSceneCells},
    {"scene-tree", Format::Scene, fuzzSceneTree},
    {"link", Format::Link, fuzzLink},
    {"rule", std::nullopt, fuzzRule},
    {"table", std::nullopt, fuzzTable},
    {"zip", std::nullopt, fuzzZip},
    {"viewer", std::nullopt, fuzzViewerScript},
});

std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
    text.remove_prefix(text.find(before) + before.size());
    return text.substr(0, text.find(after));
}

/// For the targets whose input is in no one format.
std::vector<std::string> ownSeedsOf(const Target& target) {
    if (target.run == fuzzZip) {
        return {zipOf({{"a/glider.rle", "bo$2bo$3o!"},
                       {"a/", ""},
                       {"b", deflated("3o!", Framing::Gzip)},
                       {"A.rule", "@RULE A"}}),
                "|glider.rle\nbo$2bo$3o!|A.table\n0,1|A.colors\ncolor=1 2 3 4|B.tree\n|c.lua\n|d.zip\n|e.txt\n.O\nOO"};
    }
    if (target.run == fuzzViewerScript) {
        return {"[[ ZOOM -4 X 1/2 Y -3 ANGLE 90\nGPS 5 STEP 2 LABEL 1 2 3 \"a X 1\" ]] b",
                "[[ COLOR PASTE Red T 0 Z 2 PAUSE 1 POI INITIAL XOFFSET 1 RLE g 3o! PASTE g 1 1 KILLGLIDERS ]]"};
    }
    return {};
}

void writeSeeds(const Target& target, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    if (target.run == fuzzTable) return writeTableSeeds(folder);
    if (target.run == fuzzRule) {
        for (const testing::Specimen& specimen : testing::kSpecimens) {
            for (const std::string_view grid : specimen.grids) {
                const std::string text = fmt::format("{}:{}", specimen.rule, grid);
                platform::writeFileAtomically(folder / checksumOf(text), text);
            }
        }
        for (const std::string_view text :
             {"W30", "B2o/S2m34H", "R1,C0,M1,S2..6,B3..5,NW0810080a850a03901f", "R128,C2,S6,B7,N*",
              "R2,C2,S2-4,B3,N@a1c493H", "R2,C3,S30-45,B24,NG", "B4/S345L", "JvN29"}) {
            platform::writeFileAtomically(folder / checksumOf(text), text);
        }
        return;
    }
    if (const std::vector<std::string> own = ownSeedsOf(target); !own.empty()) {
        for (const std::string& bytes : own) platform::writeFileAtomically(folder / checksumOf(bytes), bytes);
        return;
    }
    const auto seed = [&](Format format, std::string_view bytes) {
        if (target.format.value_or(format) == format) platform::writeFileAtomically(folder / checksumOf(bytes), bytes);
    };
    for (const Sample& sample : patternSamples()) seed(sample.format, sample.text);
    seed(Format::Macrocell, tiledMacrocell("B3/S23", ".*$..*$***$", 62));
    seed(Format::Macrocell, tiledMacrocell("345/2/4", "1 1 0 3 2", 33, 30));
    seed(Format::Rle, deflated("3o!", Framing::Gzip));
    const std::string table = "@RULE A\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2\n";
    seed(Format::Rle, table + "#N Before\nx = 2, y = 1, rule = A\nAB!");
    seed(Format::Rle, "x = 2, y = 1, rule = A\nAB!\n" + table);
    seed(Format::Rle, "x = 3, y = 1, rule = B36/S23Super\nAFpB!");
    seed(Format::Image, encodePng({{2, 1}, {200, 0, 0, 255, 255, 255, 255, 255}}));
    seed(Format::Image, jpegOf({{8, 8}, std::vector<std::uint8_t>(256, 60)}, JpegKind::Colour, exifFor(6)));
    seed(Format::Image, jpegOf({{8, 8}, std::vector<std::uint8_t>(256, 60)}, JpegKind::Cmyk));

    std::string fields(between(kVersion1Scene, "\n", "checksum"));
    std::erase(fields, ' ');
    seed(Format::Scene, target.format ? fields : kVersion1Scene);
    seed(Format::Scene, unpacked(between(fields, "cells=", "\n")) + "|sixteen of bytes");
    seed(Format::Scene, unpacked(between(kVersion1StatesLink, "+c", "+")) + "^\1\2\3\1");
    seed(Format::Scene, unpacked(between(kVersion1TreeLink, "+b", "+")));
    seed(Format::Scene,
         unpacked(packTree(Quadtree(std::get<Pattern>(readDocument("bo$2bo$3o99$99bo!").content).cells))));
    seed(Format::Scene, target.format ? std::string(kVersion1NotesFields) : sealedScene(kVersion1NotesFields));
    seed(Format::Link, target.format ? std::string(kVersion1NotesLinkBody) : sealedLink(kVersion1NotesLinkBody));
    for (const std::string_view link : {kVersion1Link, kVersion1SoupLink, kVersion1StatesLink, kVersion1TreeLink}) {
        seed(Format::Link, target.format ? between(link, ":", "+z") : link);
    }
}

const Target* chosen = kTargets.data();

}  // namespace
}  // namespace chromalife::formats

/// libFuzzer leaves arguments that start with two hyphens to us. --seeds=FOLDER writes the target's first inputs there.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    using namespace chromalife::formats;
    std::string_view seeds;
    for (std::string_view argument : std::span(*arguments, *count)) {
        if (takePrefix(argument, "--seeds=")) seeds = argument;
        if (takePrefix(argument, "--target=")) chosen = std::ranges::find(kTargets, argument, &Target::name);
    }
    if (chosen == kTargets.end()) {
        for (const Target& target : kTargets) fmt::print("{}\n", target.name);
        std::exit(2);
    }
    if (!seeds.empty()) writeSeeds(*chosen, seeds);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chromalife::formats;
    try {
        chosen->run({reinterpret_cast<const char*>(data), size});
    } catch (const chromalife::InputError& error) {
        require(error.what() == cleanText(error.what(), 1000), "a refusal is one short line of UTF-8");
    }
    return 0;
}
