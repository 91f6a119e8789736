// Mesa forgives some GLSL that other drivers refuse, and cannot compile the kernels with real shuffles at all.
// Khronos's reference compiler checks every shader at the version that it claims.
#include "gl/shader_source.hpp"
#include "gpu/colour_shaders.hpp"
#include "gpu/custom_mode.hpp"
#include "gpu/soup_shaders.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {
namespace {

/// Every switch is on if `on` is 1, and off if it is 0.
gl::Variant switches(int on) {
    gl::Variant variant{.numbers = {{"WORDS", 4},
                                    {"SEAM", 2 * on},
                                    {"BIRTH", 8},
                                    {"SURVIVAL", 12},
                                    {"GENERATIONS", 6},
                                    {"ROWS", 8},
                                    {"THREADS", 64},
                                    {"MARGIN", 6},
                                    {"SLOTS_ACROSS", 32},
                                    {"HAZE_SIDE", 1 + on},
                                    {"LIGHTS", 1},
                                    {"SLABS", 9},
                                    {"STAGE", 2 * on},
                                    {"RESULTS_ACROSS", 256},
                                    {"TWISTED", 1 - on},
                                    {"PLANES", 1 + 2 * on},
                                    {"STATES", 2 + 2 * on}},
                        .files = {{"STORAGE", "storage/dense.glsl"}}};
    for (const char* name : {"WRAP",        "SHORT",         "NATIVE_SHUFFLES", "TO_INTERLEAVED",
                             "CELLS_PAGED", "COLOURS_PAGED", "SPARES_INTERIOR", "PERSISTENCE",
                             "COLOURED",    "STORES_COLOUR", "AS_LIGHT",        "SUMMED",
                             "STRIPS",      "INK",           "BOOST",           "HAZE",
                             "SHAPES",      "LINES",         "ALIGNED",         "FADES",
                             "CALMS",       "HEXAGONS",      "CONVERTS",        "EXPOSES",
                             "EDGES",       "PERSPECTIVE",   "TILTED",          "DEEP",
                             "ROUND",       "REPEATS"}) {
        variant.numbers[name] = on;
    }
    return variant;
}

gl::Variant stepping(std::string_view rule) {
    return gpu::shadersFor(parseRule(rule))->stepping[0];
}

gl::Variant job(std::string file) {
    return {.files = {{"JOB", std::move(file)}}};
}

std::vector<gl::Variant> passes() {
    std::vector<gl::Variant> variants;
    for (const std::string name :
         {"remember", "shrink", "blur", "surroundings", "haze", "exposure", "stack_layer", "march"})
        variants.push_back({.files = {{"PASS", "draw/" + name + ".glsl"}}});
    variants.push_back(variants.front().with({.numbers = {{"AS_LIGHT", 0}}}));
    return variants;
}

std::vector<gl::Variant> inheriting() {
    std::vector<gl::Variant> variants;
    for (const ModeInfo& info : modes()) {
        const char* usual = info.mode == Mode::Age ? "R99,S2,B3,N#" : "B3/S23";
        const Laws laws{parseRule(info.mode == Mode::Majority ? "R2,S2,B3" : usual), {info.mode}};
        if (info.storesColour)
            variants.push_back(
                gpu::inheritanceVariant(laws, *gpu::shadersFor(laws.rule)).with(job("colour/inherit.glsl")));
    }
    variants.push_back(
        variants.back().with(gpu::customVariant({.source = "Colour colour(Cell cell) { return blend(cell); }"})));
    return variants;
}

/// What a file can be given beside its switches and its storage.
std::vector<gl::Variant> fillingsOf(std::string_view file) {
    const gl::Variant density = gpu::shownColourVariant({Mode::Density});
    if (file.starts_with("jobs/rows")) {
        std::vector fillings{stepping("B3/S23"), stepping("B02-a/S12"), stepping("R2,S2,B3,NC"), stepping("R99,S2,B3"),
                             stepping("R1,C2,S2,B3,NW202020202,13")};
        for (const SoupShapeInfo& info : kSoupShapes)
            fillings.push_back(gpu::sowingJob({}, {.shape = info.shape}, {}).variant);
        return fillings;
    }
    if (file.starts_with("jobs/gather")) {
        return {job("world/census.glsl"), job("world/export_cells.glsl"), density.with(job("world/checksum.glsl")),
                density.with(job("world/export_colours.glsl")), job("life/extent_report.glsl")};
    }
    if (file.starts_with("draw/pass")) return passes();
    if (file.starts_with("draw/compose")) {
        return {{},
                {.numbers = {{"HEXAGONS", 0}, {"ALIGNED", 0}}},
                {.numbers = {{"PERSPECTIVE", 0}, {"TILTED", 0}, {"DEEP", 0}}}};
    }
    if (file == "life/range.comp") return {stepping("R2,S2,B3,NC")};
    if (file.starts_with("jobs/colours") || file.starts_with("colour/") || file == "life/baseline.comp") {
        std::vector<gl::Variant> fillings = inheriting();
        for (gl::Variant& filling : fillings) {
            const bool fused = filling.files["SOURCES"] == "rules/block_sources.glsl";
            filling.numbers["FUSED"] = fused ? 1 : 0;
            if (fused) filling = stepping("B3/S23").with(filling);
        }
        if (file.starts_with("jobs/"))
            fillings.insert(fillings.end(), {job("world/paint.glsl"), job("world/soups/regions.glsl")});
        return fillings;
    }
    if (file.starts_with("life/")) return {stepping("B3/S23"), stepping("B36/S125")};
    return {density, gpu::shownColourVariant({Mode::Monochrome})};
}

/// The others take the number of planes as a uniform.
bool writesCells(std::string_view file) {
    return !file.starts_with("world/") && !file.starts_with("jobs/gather") && !file.starts_with("jobs/colours") &&
           file != "life/survey.comp";
}

std::vector<gl::Variant> variantsOf(std::string_view file) {
    const bool wakes = file == "life/plane.comp" || file == "life/survey.comp";
    const gl::Variant plane{
        .numbers = {{"WORDS", 2}, {"SEAM", 0}, {"TWISTED", 0}},
        .files = {{"STORAGE", "storage/plane.glsl"},
                  {"SELECTION",
                   wakes || file.starts_with("colour/") ? "storage/awake_slots.glsl" : "storage/listed_slots.glsl"}}};
    const bool onePlane = file == "life/stream_shuffled.comp" || file == "life/tile.comp";
    const bool eitherStorage = !file.starts_with("life/") || file == "life/range.comp";
    std::vector<gl::Variant> variants;
    for (const gl::Variant& filling : fillingsOf(file)) {
        for (const int on : {0, 1}) {
            gl::Variant variant = filling.with(switches(on));
            if (!writesCells(file)) variant.numbers.erase("PLANES");
            if (onePlane) variant.numbers["PLANES"] = 1;
            if (file == "life/stream_shuffled.comp") variant.numbers["INTERLEAVED"] = 1;
            if (!wakes) variants.push_back(variant);
            if (wakes || (eitherStorage && on == 1)) variants.push_back(variant.with(plane));
        }
    }
    return variants;
}

TEST(Glsl, EveryShaderSatisfiesTheReferenceCompiler) {
    REQUIRE_OR_SKIP(isInstalled("glslangValidator"), "glslangValidator is not installed");
    const ScratchFolder folder;
    std::vector<std::string> command{"glslangValidator"};
    for (const EmbeddedFile& file : shaderFiles()) {
        if (file.name.ends_with(".glsl")) continue;
        for (const gl::Variant& variant : variantsOf(file.name)) {
            const std::string name = std::to_string(command.size()) + "/" + std::string(file.name);
            command.push_back(folder.write(name, gl::assembleShader(file.name, variant).text));
        }
    }
    ASSERT_GT(command.size(), 80U);
    const Outcome outcome = runToEnd({command});
    EXPECT_EQ(outcome.exitCode, 0) << outcome.output << outcome.errors;
}

}  // namespace
}  // namespace chromalife::testing
