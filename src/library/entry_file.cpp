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
constexpr auto kCategories = std::to_array<std::string_view>(
    {"Still lifes", "Oscillators", "Spaceships", "Guns", "Puffers", "Methuselahs", "Other rules", "Persian carpets"});

std::string_view labelledComment(const Pattern& pattern, std::string_view label) {
    for (const std::string_view comment : pattern.comments) {
        if (comment.starts_with(label)) return trimmed(comment.substr(label.size()));
    }
    throw InputError(fmt::format("there is no '#C {}' line", label));
}

std::string descriptionOf(const Pattern& pattern) {
    std::string description;
    for (const std::string& comment : pattern.comments) {
        if (comment.starts_with(kCategoryLabel) || comment.starts_with(kClaimLabel)) continue;
        if (!description.empty()) description += ' ';
        description += comment;
    }
    return description;
}

}  // namespace

Entry readEntry(const EmbeddedFile& file) {
    try {
        formats::Document document = formats::readDocument(file.bytes);
        if (document.format != formats::Format::Rle) throw InputError("it is not RLE");
        auto& pattern = std::get<Pattern>(document.content);
        const std::string_view category = labelledComment(pattern, kCategoryLabel);
        Entry entry{.name = std::string(file.name.substr(0, file.name.rfind('.'))),
                    .title = pattern.name,
                    .category = std::string(kCategories.at(placeOfCategory(category))),
                    .credit = pattern.author,
                    .description = descriptionOf(pattern),
                    .fact = describe(claimOf(pattern)),
                    .text = file.bytes};
        entry.pattern = std::move(pattern);
        return entry;
    } catch (const InputError& error) {
        throw InputError(fmt::format("built-in pattern {}: {}", file.name, error.what()));
    }
}

Claim claimOf(const Pattern& pattern) {
    return parseClaim(labelledComment(pattern, kClaimLabel));
}

int placeOfCategory(std::string_view category) {
    const auto found = std::ranges::find(kCategories, category);
    if (found == kCategories.end()) throw InputError(fmt::format("{} is not a category", inQuotes(category)));
    return static_cast<int>(found - kCategories.begin());
}

}  // namespace chromalife::library
