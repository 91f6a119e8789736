#include "formats/read.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/rules/tables/rule_file.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/compression.hpp"
#include "formats/encoding.hpp"
#include "formats/images/image_scene.hpp"
#include "formats/limits.hpp"
#include "formats/recognise.hpp"
#include "formats/rules/rule_sections.hpp"

namespace chromalife::formats {
namespace {

/// A table written without colours has zeros for them.
Pattern withoutBlankColours(Pattern pattern) {
    const auto isBlank = [](Colour colour) { return colour.hue == 0 && colour.tone == 0; };
    const auto allBlank = [&](const auto& entry) { return std::ranges::all_of(entry.second.colours, isBlank); };
    if (std::ranges::all_of(pattern.cells.tiles(), allBlank)) pattern.cells.dropColours();
    return pattern;
}

std::variant<Pattern, Scene> readText(Format format, const Lines& lines, const ImageOptions& options) {
    const auto collect = [&](Pattern (*read)(Lines, CellCollector&)) {
        return CellCollector::collect([&](CellCollector& cells) { return read(lines, cells); });
    };
    switch (format) {
        case Format::Life105: return collect(readLife105);
        case Format::Life106: return collect(readLife106);
        case Format::Plaintext: return collect(readPlaintext);
        case Format::Macrocell: return readMacrocell(lines);
        case Format::MCell: return collect(readMCell);
        case Format::Apgcode: return collect(readApgcode);
        case Format::Csv: return withoutBlankColours(collect(readCsv));
        case Format::HtmlTable: return readHtmlTable(lines, options);
        case Format::Scene: return readSceneFile(lines);
        case Format::Link: return readLink(lines.rest());
        case Format::Image:  // Never found in text.
        case Format::Rle: break;
    }
    return collect(readRle);
}

bool hasMoreThanComments(std::string_view text) {
    Lines lines(text);
    while (const auto line = lines.nextFilled()) {
        if (!line->starts_with('#')) return true;
    }
    return false;
}

/// A rule with no pattern is an empty world to draw in.
Document readWithRules(std::string_view text, std::string& storage, const ImageOptions& options) {
    RuleSections sections = findRuleSections(text);
    const bool hasRules = !sections.ruleFiles.empty();
    if (hasRules && !hasMoreThanComments(sections.rest)) {
        Pattern empty{.rule = ruleNameIn(sections.ruleFiles.front())};
        empty.warnings.emplace_back("the file holds a rule and no pattern, so the world is empty");
        empty.ruleFiles = std::move(sections.ruleFiles);
        return {Format::Rle, std::move(empty)};
    }
    const auto [format, lines] = recogniseText(hasRules ? sections.rest : text, storage);
    Document document{format, readText(format, lines, options)};
    if (auto* pattern = std::get_if<Pattern>(&document.content)) pattern->ruleFiles = std::move(sections.ruleFiles);
    return document;
}

Document readPicture(std::string_view bytes, const ImageOptions& options) {
    std::string whyNoScene;
    try {
        // Whoever says how pixels are to become cells wants the pixels.
        std::optional<Scene> scene = options == ImageOptions{} ? sceneInPng(bytes) : std::nullopt;
        if (scene) return {Format::Scene, std::move(*scene)};
    } catch (const InputError& error) {
        whyNoScene = error.what();
    }
    Pattern pattern = readImage(bytes, options);
    if (!whyNoScene.empty()) {
        pattern.warnings.push_back("the picture's scene cannot be read, so it is imported as an image: " + whyNoScene);
    }
    return {Format::Image, std::move(pattern)};
}

}  // namespace

Document readDocument(std::string_view bytes, const ImageOptions& options) {
    if (bytes.size() > kMaxFileBytes) {
        throw InputError(fmt::format("the input is too large: the limit is {} bytes", withCommas(kMaxFileBytes)));
    }
    // Each stage may replace the last one's copy, so that no more than one is held for long.
    std::string storage;
    for (int layers = 0; isGzip(bytes); ++layers) {
        if (layers == kMaxGzipLayers) {
            throw InputError(fmt::format("the file is gzipped too often: the limit is {} layers", kMaxGzipLayers));
        }
        bytes = storage = inflated(bytes, Framing::Gzip);
    }
    if (isImage(bytes)) return readPicture(bytes, options);
    refuseForeignFile(bytes);
    Document document = readWithRules(decodeText(bytes, storage), storage, options);
    if (document.format == Format::HtmlTable) return document;
    if (options.fill) document.warnings.emplace_back("fill is for images and words, and does nothing to this pattern");
    if (options != ImageOptions{.fill = options.fill}) {
        document.warnings.emplace_back(
            "scale, threshold and invert are for images and HTML tables, and do nothing to this pattern");
    }
    return document;
}

}  // namespace chromalife::formats
