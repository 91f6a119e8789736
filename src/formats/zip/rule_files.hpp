#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife::formats {

/// Gathers the .rule files of a zip. Older zips have a rule's sections as NAME.table or NAME.tree and NAME.colors,
/// which it joins into one such text.
class RuleFiles {
public:
    /// `name` is that of an entry of EntryKind::Rule.
    void add(std::string_view name, std::string_view text);
    /// The .rule files in their order, then those made of parts. A rule that has both keeps the first.
    std::vector<std::string> texts() &&;

private:
    struct Parts {
        bool hasRuleFile = false;
        std::optional<std::string> table;
        std::optional<std::string> tree;
        std::string colours;
    };

    std::vector<std::string> texts_;
    std::map<std::string, Parts> parts_;  ///< By the rule's name.
};

}  // namespace chromalife::formats
