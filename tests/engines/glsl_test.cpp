// Mesa forgives some GLSL that other drivers refuse, and cannot compile the kernels with real shuffles at all.
// Khronos's reference compiler checks every shader at the version that it claims.
#include "gl/shader_source.hpp"
#include "gpu/colour_shaders.hpp"
#include "gpu/custom_mode.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {
namespace {

/// Every switch is on if `on` is 1, and off if it is 0.
gl::Variant switches(int on) {
    gl::Variant variant{.numbers = {{"WORDS", 4},
                                    {"SEAM", 2 * on},
                                    {"BIRTH", 8 + 64 * on},
                                    {"SURVIVAL", 12},
                                    {"GENERATIONS", 6},
                                    {"ROWS", 8},
                                    {"THREADS", 64},
                                    {"MARGIN", 6},
                                    {"MAX_SOURCES", 4},
                                    {"SLOTS_ACROSS", 32}},
                        .files = {{"STORAGE", "storage/dense.glsl"}}};
    for (const char* name :
         {"WRAP",     "SHORT",         "NATIVE_SHUFFLES", "TO_INTERLEAVED", "REPORTS_CHANGES", "QUEUE", "PERSISTENCE",
          "COLOURED", "STORES_COLOUR", "WITH_COLOURS",    "AS_LIGHT",       "BLURS",           "BOOST", "TRAILS",
          "HAZE",     "SHAPES",        "LINES",           "ALIGNED",        "EASING",          "FADES", "CALMS"}) {
        variant.numbers[name] = on;
    }
    return variant;
}

std::vector<gl::Variant> variantsOf(std::string_view file) {
    const gl::Variant plane{.numbers = {{"WORDS", 2}}, .files = {{"STORAGE", "storage/plane.glsl"}}};
    const bool inherits = file == "colour/inherit.comp" || file == "life/baseline.comp";
    std::vector<gl::Variant> variants;
    for (const int on : {0, 1}) {
        gl::Variant variant = switches(on);
        if (file == "life/stream_shuffled.comp") variant.numbers["INTERLEAVED"] = 1;
        const bool eitherStorage =
            file == "colour/inherit.comp" || (file.starts_with("world/") && file != "world/mend_seam.comp");
        if (file == "life/plane.comp" || (eitherStorage && on == 1)) variant = variant.with(plane);
        if (!inherits) {
            for (const Mode mode : {Mode::Monochrome, Mode::Density}) {
                variants.push_back(gpu::shownColourVariant({mode}).with(variant));
            }
            continue;
        }
        for (const ModeInfo& info : modes()) {
            if (info.storesColour) variants.push_back(gpu::inheritanceVariant({.colour = {info.mode}}).with(variant));
        }
        variants.push_back(
            variant.with(gpu::variantOf({.source = "Colour colour(Cell cell) { return blend(cell); }"})));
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
