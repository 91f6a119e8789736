#include "library/entry_file.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/read.hpp"

namespace chromalife::library {
namespace {

constexpr std::string_view kCategoryLabel = "Category:";
constexpr std::string_view kClaimLabel = "Claim:";
constexpr auto kCategories =
    std::to_array<std::string_view>({"Still lifes", "Oscillators", "Spaceships", "Guns", "Puffers", "Methuselahs",
                                     "Other rules", "Persian carpets", "Rule tables"});

std::string_view labelledComment(const Pattern& pattern, std::string_view label) {
    for (const std::string_view comment : pattern.comments) {
        if (comment.starts_with(label)) return trimmed(comment.substr(label.size()));
    }
    throw InputError(fmt::format("there is no '#C {}' line", label));
}

std::string withoutLabelledLines(std::string_view file) {
    std::string text(file);
    for (const std::string_view label : {kCategoryLabel, kClaimLabel}) {
        const std::size_t start = text.find(fmt::format("#C {}", label));
        if (start != std::string::npos) text.erase(start, text.find('\n', start) + 1 - start);
    }
    return text;
}

std::string descriptionOf(const Pattern& pattern) {
    std::string description;
    for (const std::string& comment : pattern.comments) description += (description.empty() ? "" : " ") + comment;
    return description;
}

}  // namespace

Entry readEntry(const EmbeddedFile& file) {
    try {
        formats::Document document = formats::readDocument(file.bytes);
        if (document.format != formats::Format::Rle) throw InputError("it is not RLE");
        auto& pattern = std::get<Pattern>(document.content);
        const int category = placeOfCategory(labelledComment(pattern, kCategoryLabel));
        const Claim claim = parseClaim(labelledComment(pattern, kClaimLabel));
        Entry entry{.name = std::string(file.name.substr(0, file.name.rfind('.'))),
                    .title = pattern.name,
                    .category = std::string(kCategories.at(category)),
                    .credit = pattern.author,
                    .claim = claim,
                    .fact = describe(claim),
                    .text = withoutLabelledLines(file.bytes)};
        std::erase_if(pattern.comments, [](const std::string& comment) {
            return comment.starts_with(kCategoryLabel) || comment.starts_with(kClaimLabel);
        });
        entry.description = descriptionOf(pattern);
        entry.pattern = std::move(pattern);
        return entry;
    } catch (const InputError& error) {
        throw InputError(fmt::format("built-in pattern {}: {}", file.name, error.what()));
    }
}

int placeOfCategory(std::string_view category) {
    const auto found = std::ranges::find(kCategories, category);
    if (found == kCategories.end()) throw InputError(fmt::format("{} is not a category", inQuotes(category)));
    return static_cast<int>(found - kCategories.begin());
}

}  // namespace chromalife::library
