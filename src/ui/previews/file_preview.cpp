#include "ui/previews/file_preview.hpp"

#include <fmt/core.h>

#include "core/failure.hpp"
#include "core/rules/named_rules.hpp"
#include "formats/codecs.hpp"
#include "formats/images/image_cells.hpp"
#include "formats/rules/rule_finder.hpp"
#include "platform/file_io.hpp"
#include "ui/previews/thumbnail.hpp"

namespace chromalife::ui {
namespace {

namespace fs = std::filesystem;

std::string bytesToPreview(const fs::path& file) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (error) throw InputError(error.message());
    // Reading a pipe or a device might never end.
    if (!fs::is_regular_file(status)) throw InputError("this is not an ordinary file");
    if (const std::uintmax_t bytes = fs::file_size(file, error); !error && bytes > kMostPreviewBytes) {
        throw InputError(
            fmt::format("a file of over {} MB is not read until it is opened", kMostPreviewBytes / 1'000'000));
    }
    return platform::readFile(file);
}

std::string ruleInWords(const Rule& rule) {
    const NamedRule* named = findNamedRule(rule);
    return named != nullptr ? fmt::format("{} ({})", named->title, toString(rule)) : toString(rule);
}

/// Of a Pattern or a Scene.
template <typename Content>
void showCells(FilePreview& preview, const Content& content, const Rule* rule, Size picture) {
    const Quadtree tree = content.tree ? *content.tree : Quadtree(content.cells);
    preview.width = tree.bounds().width;
    preview.height = tree.bounds().height;
    preview.population = tree.population();
    preview.picture = thumbnailOf(tree, content.cells, rule, picture);
}

FilePreview previewOfContent(const Pattern& pattern, const fs::path& folder, Size picture) {
    FilePreview preview{pattern.name, pattern.author, pattern.rule};
    const std::string_view spelling = splitRuleText(pattern.rule).rule;
    Rule rule;
    const bool known = spelling.empty() || !failureOf([&] {
                           rule = formats::findRule(spelling, {.files = pattern.ruleFiles, .folder = folder});
                       });
    if (known) preview.rule = ruleInWords(rule);
    showCells(preview, pattern, known ? &rule : nullptr, picture);
    return preview;
}

FilePreview previewOfContent(const Scene& scene, const fs::path& /*folder*/, Size picture) {
    FilePreview preview{scene.name, scene.notes.author, ruleInWords(scene.laws.rule)};
    if (scene.soup) {
        preview.width = scene.soup->size.width;
        preview.height = scene.soup->size.height;
    } else {
        showCells(preview, scene, &scene.laws.rule, picture);
    }
    return preview;
}

}  // namespace

FilePreview previewOf(const fs::path& file, Size picture) {
    const std::string bytes = bytesToPreview(file);
    FilePreview preview =
        std::visit([&](const auto& content) { return previewOfContent(content, file.parent_path(), picture); },
                   formats::readDocument(bytes, {}, {.zipName = platform::utf8(file.stem())}).content);
    if (preview.name.empty()) preview.name = platform::utf8(file.stem());
    if (!preview.picture && formats::isImage(bytes)) {
        formats::Image image = formats::decodeImage(bytes);
        const auto [width, height] = image.size;
        const double fitting = std::min(1.0 * picture.width / width, 1.0 * picture.height / height);
        preview.picture = formats::shrunkTo(std::move(image), static_cast<int>(fitting * std::max(width, height)));
    }
    return preview;
}

}  // namespace chromalife::ui
