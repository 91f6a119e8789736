#include "core/rules/tables/built_in_tables.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/embedded_file.hpp"
#include "core/rules/tables/rule_file.hpp"
#include "core/text.hpp"

namespace chromalife {

/// Defined by the build, from patterns/rules/.
std::span<const EmbeddedFile> ruleFiles();

std::shared_ptr<const RuleTable> builtInTable(std::string_view name) {
    const std::string key = nameKey(name);
    const std::span<const EmbeddedFile> files = ruleFiles();
    const auto file =
        std::ranges::find(files, key, [](const EmbeddedFile& each) { return nameKey(ruleNameIn(each.bytes)); });
    if (file == files.end()) return nullptr;

    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const RuleTable>> compiled;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const RuleTable>& table = compiled[key];
    if (!table) table = readRuleFile(file->bytes);
    return table;
}

}  // namespace chromalife
