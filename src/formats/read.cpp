#include "formats/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "core/advice.hpp"
#include "core/rules/tables/rule_file.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/compression.hpp"
#include "formats/encoding.hpp"
#include "formats/images/image_scene.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/viewer_script.hpp"
#include "formats/recognise.hpp"
#include "formats/rules/rule_sections.hpp"
#include "formats/zip/entry_names.hpp"
#include "formats/zip/zip_bundle.hpp"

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

/// Each stage may replace the last one's copy in `storage`, so that no more than one is held for long.
std::string_view withoutGzip(std::string_view bytes, std::string& storage, int& layers) {
    for (; isGzip(bytes); ++layers) {
        if (layers >= kMaxGzipLayers) {
            throw InputError(fmt::format("the file is gzipped too often: the limit is {} layers", kMaxGzipLayers));
        }
        bytes = storage = inflated(bytes, Framing::Gzip);
    }
    return bytes;
}

Document readUnpacked(std::string_view bytes, std::string& storage, const ImageOptions& options) {
    if (isImage(bytes)) return readPicture(bytes, options);
    refuseForeignFile(bytes);
    Document document = readWithRules(decodeText(bytes, storage), storage, options);
    if (auto* pattern = std::get_if<Pattern>(&document.content))
        std::ranges::move(readViewerScript(pattern->comments).warnings, std::back_inserter(pattern->warnings));
    if (document.format == Format::HtmlTable) return document;
    if (options.fill) document.warnings.emplace_back("fill is for images and words, and does nothing to this pattern");
    if (options != ImageOptions{.fill = options.fill}) {
        document.warnings.emplace_back(
            "scale, threshold and invert are for images and HTML tables, and do nothing to this pattern");
    }
    return document;
}

Document readZipped(ZipBundle& bundle, int layers, const ImageOptions& options) {
    std::string storage = bundle.readChosen();
    try {
        if (isGzip(storage) && storage.size() > kMaxGzipInZipBytes) {
            throw InputError(fmt::format("a gzipped file within a zip may have up to {} bytes: unpack it first",
                                         withCommas(kMaxGzipInZipBytes)));
        }
        const std::string_view bytes = withoutGzip(storage, storage, layers);
        if (isZip(bytes)) throw InputError("a zip within a zip is not opened: unpack it first");
        return readUnpacked(bytes, storage, options);
    } catch (const InputError& error) {
        rethrowWithin(inQuotes(bundle.choice().chosen), error);
    }
}

Document readBundle(ZipBundle bundle, int layers, const ImageOptions& options) {
    Document document = readZipped(bundle, layers, options);
    document.zip = bundle.choice();
    // A scene needs nothing from beside it.
    auto* pattern = std::get_if<Pattern>(&document.content);
    if (pattern != nullptr) std::ranges::move(bundle.readRuleFiles(), std::back_inserter(pattern->ruleFiles));
    std::ranges::move(bundle.warnings(),
                      std::back_inserter(pattern != nullptr ? pattern->warnings : document.warnings));
    return document;
}

}  // namespace

std::optional<std::string> ZipChoice::othersInWords() const {
    if (names.size() < 2) return std::nullopt;
    std::vector<std::string> others = names;
    std::erase(others, chosen);
    return fmt::format("of the zip's {} patterns, '{}' was taken, and not {}", withCommas(names.size()), chosen,
                       listOfEntries(others));
}

Document readDocument(std::string_view bytes, const ImageOptions& options, const ZipOptions& zip) {
    if (bytes.size() > kMaxFileBytes) {
        throw InputError(fmt::format("the input is too large: the limit is {} bytes", withCommas(kMaxFileBytes)));
    }
    std::string storage;
    int layers = 0;
    bytes = withoutGzip(bytes, storage, layers);
    if (isZip(bytes)) {
        if (layers == kMaxGzipLayers) throw InputError("the zip archive is gzipped too often: unpack it first");
        return readBundle(ZipBundle(bytes, zip), layers + 1, options);
    }
    Document document = readUnpacked(bytes, storage, options);
    if (!zip.entry.empty()) document.warnings.emplace_back("an entry is chosen only from a zip, which this is not");
    return document;
}

ZipChoice choiceInZip(std::string_view bytes, const ZipOptions& zip) {
    return isZip(bytes) ? ZipBundle(bytes, zip).choice() : ZipChoice{};
}

}  // namespace chromalife::formats
