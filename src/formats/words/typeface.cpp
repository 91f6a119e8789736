#include "formats/words/typeface.hpp"

#include "core/error.hpp"

#if CHROMALIFE_HAS_FREETYPE

#include <fmt/core.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#if CHROMALIFE_HAS_HARFBUZZ
#include <hb.h>
#endif

#include <cmath>
#include <span>

#include "core/embedded_file.hpp"
#include "formats/words/letters.hpp"

namespace chromalife {
std::span<const EmbeddedFile> typefaceFiles();
}

namespace chromalife::formats {
namespace {

/// Added to the width of every stroke, and to the space between letters.
constexpr double kAddedWeight = 0.06;
constexpr double kAddedSpace = 0.03;
/// FreeType's positions are in 64ths of a pixel, and its matrices in 65,536ths.
constexpr double kPositionUnit = 64;
constexpr double kMatrixUnit = 65536;

void check(FT_Error error) {
    if (error != 0) throw MachineError(fmt::format("FreeType cannot read the built-in font (error {})", error));
}

/// In the font's own units.
struct Step {
    unsigned glyph;
    double advance;
    double across = 0;
    double up = 0;
};

#if CHROMALIFE_HAS_HARFBUZZ

/// The font keeps its kerning and the places of accents in a GPOS table, which FreeType does not read.
std::vector<Step> stepsOf(FT_Face /*face*/, std::u32string_view letters) {
    const std::string_view file = typefaceFiles().front().bytes;
    const std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)> blob(
        hb_blob_create(file.data(), static_cast<unsigned>(file.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
        hb_blob_destroy);
    const std::unique_ptr<hb_face_t, void (*)(hb_face_t*)> face(hb_face_create(blob.get(), 0), hb_face_destroy);
    const std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font(hb_font_create(face.get()), hb_font_destroy);
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(), hb_buffer_destroy);

    const std::vector<std::uint32_t> codes(letters.begin(), letters.end());
    hb_buffer_add_utf32(buffer.get(), codes.data(), static_cast<int>(codes.size()), 0, -1);
    // Or the locale would have a say in the cells.
    hb_buffer_set_language(buffer.get(), hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer.get());
    // A ligature would be tighter than the letters around it.
    const hb_feature_t noLigatures{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_shape(font.get(), buffer.get(), &noLigatures, 1);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    std::vector<Step> steps;
    for (unsigned i = 0; i < count; ++i) {
        steps.push_back({glyphs[i].codepoint, static_cast<double>(places[i].x_advance),
                         static_cast<double>(places[i].x_offset), static_cast<double>(places[i].y_offset)});
    }
    return steps;
}

#else

/// Unkerned.
std::vector<Step> stepsOf(FT_Face face, std::u32string_view letters) {
    std::vector<Step> steps;
    for (const char32_t letter : letters) {
        check(FT_Load_Char(face, letter, FT_LOAD_NO_SCALE));
        steps.push_back({FT_Get_Char_Index(face, letter), static_cast<double>(face->glyph->advance.x)});
    }
    return steps;
}

#endif

struct Run {
    Point first;
    int length;
};

void keepCoveredRuns(int y, int count, const FT_Span* spans, void* runs) {
    for (const FT_Span& span : std::span(spans, static_cast<std::size_t>(count))) {
        if (span.coverage >= 128) static_cast<std::vector<Run>*>(runs)->push_back({{span.x, -1 - y}, span.len});
    }
}

}  // namespace

struct Typeface::Handles {
    FT_Library library = nullptr;
    FT_Face face = nullptr;  ///< Goes with the library.
    double unit = 0;         ///< One of the font's, in capitals once they are bolder.

    ~Handles() { FT_Done_FreeType(library); }
};

Typeface::Typeface() : handles_(std::make_unique<Handles>()) {
    const std::string_view file = typefaceFiles().front().bytes;
    check(FT_Init_FreeType(&handles_->library));
    check(FT_New_Memory_Face(handles_->library, reinterpret_cast<const FT_Byte*>(file.data()),
                             static_cast<FT_Long>(file.size()), 0, &handles_->face));
    check(FT_Load_Char(handles_->face, 'H', FT_LOAD_NO_SCALE));
    handles_->unit = (1 - kAddedWeight) / static_cast<double>(handles_->face->glyph->metrics.height);
}

Typeface::Line Typeface::shape(std::u32string_view letters) const {
    for (const char32_t letter : letters) {
        if (letter >= U' ' && FT_Get_Char_Index(handles_->face, letter) != 0) continue;
        throw InputError(
            fmt::format("the font lacks {}: it has Latin, Greek and Cyrillic letters", describeLetter(letter)));
    }
    Line line;
    const double unit = handles_->unit;
    for (const Step& step : stepsOf(handles_->face, letters)) {
        const double added = kAddedWeight + kAddedSpace;
        // An accent is placed from the end of its letter, as the font has that.
        const bool accent = step.advance == 0;
        line.glyphs.push_back({step.glyph, line.width + step.across * unit - (accent ? added : 0), step.up * unit});
        if (!accent) line.width += step.advance * unit + added;
    }
    return line;
}

void Typeface::draw(const Line& line, int size, int baseline, CellMap& cells) const {
    const auto position = [&](double capitals) { return std::lround(capitals * size * kPositionUnit); };
    const FT_Fixed scale = std::lround(handles_->unit * size * kPositionUnit * kMatrixUnit);
    const FT_Matrix toCells{scale, 0, 0, scale};
    for (const Glyph& glyph : line.glyphs) {
        check(FT_Load_Glyph(handles_->face, glyph.index, FT_LOAD_NO_SCALE));
        FT_Outline& outline = handles_->face->glyph->outline;
        FT_Outline_Transform(&outline, &toCells);
        check(FT_Outline_Embolden(&outline, position(kAddedWeight)));  // It grows rightwards and upwards.
        FT_Outline_Translate(&outline, 0, position(glyph.rise));

        std::vector<Run> runs;
        FT_Raster_Params raster{
            .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT, .gray_spans = keepCoveredRuns, .user = &runs};
        check(FT_Outline_Render(handles_->library, &outline, &raster));
        // On a whole cell, so that a letter is the same each time.
        const Point origin{static_cast<int>(std::lround((glyph.x - line.width / 2) * size)), baseline};
        for (const Run& run : runs) cells.addRun(origin + run.first, run.length);
    }
}

#else

namespace chromalife::formats {

struct Typeface::Handles {};

Typeface::Typeface() {
    throw MachineError("words need the library FreeType, and this program was built without it");
}

Typeface::Line Typeface::shape(std::u32string_view /*letters*/) const {
    return {};
}

void Typeface::draw(const Line& /*line*/, int /*size*/, int /*baseline*/, CellMap& /*cells*/) const {}

#endif

Typeface::~Typeface() = default;

}  // namespace chromalife::formats
