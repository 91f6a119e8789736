#include "formats/zip/rule_files.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "formats/scanning.hpp"
#include "formats/zip/entry_names.hpp"

namespace chromalife::formats {
namespace {

/// A .colors file has "color = 1 255 0 0" or "gradient = 0 0 255 255 0 0" where @COLORS has the numbers alone.
std::string coloursSection(std::string_view text) {
    std::string section = "@COLORS\n";
    Lines lines(text);
    while (auto line = lines.nextFilled()) {
        if (!takePrefix(*line, "color") && !takePrefix(*line, "gradient")) continue;
        takeWhile(*line, " \t=");
        section.append(*line) += '\n';
    }
    return section;
}

}  // namespace

void RuleFiles::add(std::string_view name, std::string_view text) {
    Parts& parts = parts_[std::string(stemOfEntry(name))];
    const std::string ending = endingOfEntry(name);
    if (ending == "table") {
        parts.table = text;
    } else if (ending == "tree") {
        parts.tree = text;
    } else if (ending == "colors") {
        parts.colours = coloursSection(text);
    } else {
        parts.hasRuleFile = true;
        texts_.emplace_back(text);
    }
}

std::vector<std::string> RuleFiles::texts() && {
    for (const auto& [name, parts] : parts_) {
        if (parts.hasRuleFile) continue;
        if (parts.table) {
            texts_.push_back(fmt::format("@RULE {}\n@TABLE\n{}\n{}", name, *parts.table, parts.colours));
        } else if (parts.tree) {
            texts_.push_back(fmt::format("@RULE {}\n@TREE\n{}\n{}", name, *parts.tree, parts.colours));
        } else {
            // Colours with no rule of their name are those of the family NAME-….
            texts_.push_back(fmt::format("@RULE {}-shared\n{}", name, parts.colours));
        }
    }
    return std::move(texts_);
}

}  // namespace chromalife::formats
