#include "formats/rules/rule_finder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "core/advice.hpp"
#include "core/failure.hpp"
#include "core/rules/tables/built_in_tables.hpp"
#include "core/rules/tables/rule_file.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "platform/abilities.hpp"
#include "platform/file_io.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

namespace chromalife::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kEnding = ".rule";

/// The folders that the user has added for this process.
struct Additions {
    std::mutex mutex;
    std::vector<fs::path> folders;
};

Additions& additions() {
    static Additions added;
    return added;
}

/// Case counts for nothing, as on the systems where most rules are written, unless a file has the very name.
std::optional<fs::path> fileNamed(const fs::path& folder, std::string_view name) {
    const std::string wanted = std::string(name).append(kEnding);
    std::error_code error;
    if (fs::path exact = folder / platform::pathFromUtf8(wanted); fs::is_regular_file(exact, error)) return exact;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (lowerCase(platform::utf8(entry->path().filename())) == lowerCase(wanted) && entry->is_regular_file(error))
            return entry->path();
    }
    return std::nullopt;
}

std::string textOf(const fs::path& file) {
    const std::string bytes = platform::readFile(file);
    std::string storage;
    return std::string(decodeText(bytes, storage));
}

/// The file that may hold the colours of Worm-1040512 is Worm-shared. Empty if the name has no hyphen.
std::string sharedNameOf(std::string_view name) {
    const std::size_t hyphen = name.rfind('-');
    return hyphen == std::string_view::npos ? "" : std::string(name.substr(0, hyphen)) + "-shared";
}

Rule ruleWithin(std::string_view place, const std::string& text, const std::optional<std::string>& shared) {
    try {
        return ruleInText(shared ? withSharedColours(text, *shared) : text);
    } catch (const InputError& error) {
        rethrowWithin(place, error);
    }
}

std::optional<Rule> ruleInFolders(std::string_view name, const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        if (const std::optional<fs::path> file = fileNamed(folder, name)) return ruleInFile(*file);
    }
    return std::nullopt;
}

std::optional<std::string> textNamed(const std::vector<std::string>& texts, std::string_view name) {
    const auto found = std::ranges::find_if(
        texts, [&](const std::string& text) { return lowerCase(ruleNameIn(text)) == lowerCase(name); });
    return found != texts.end() && !name.empty() ? std::optional(*found) : std::nullopt;
}

/// A table that was handed over in so many words, and so comes even before a spelling.
std::optional<Rule> ruleAtHand(std::string_view name, const RuleContext& context) {
    if (context.known && context.known->table() != nullptr && context.known->table()->name == name)
        return context.known;
    const std::optional<std::string> text = textNamed(context.files, name);
    if (!text) return std::nullopt;
    return ruleWithin(fmt::format("the rule {}", name), *text, textNamed(context.files, sharedNameOf(name)));
}

/// Beside the settings. Empty if there is no home folder.
fs::path installedFolder() {
    const fs::path config = platform::configFolder();
    return config.empty() ? fs::path() : config / "rules";
}

std::vector<fs::path> usersFolders(const RuleContext& context) {
    std::vector<fs::path> folders;
    if (!context.folder.empty()) folders.push_back(context.folder);
    {
        const std::lock_guard lock(additions().mutex);
        folders.insert(folders.end(), additions().folders.begin(), additions().folders.end());
    }
    if (const fs::path installed = installedFolder(); !installed.empty()) folders.push_back(installed);
    return folders;
}

std::string inWords(const std::vector<fs::path>& folders) {
    std::vector<std::string> names(folders.size());
    std::ranges::transform(folders, names.begin(), platform::utf8);
    return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

Rule ruleInText(std::string_view text) {
    // A command or a window asks for one rule several times over, and a show for a few in turn.
    constexpr std::size_t kRulesKept = 4;
    static std::mutex mutex;
    static std::deque<std::pair<std::string, Rule>> recent;
    {
        const std::lock_guard lock(mutex);
        for (const auto& [source, rule] : recent) {
            if (source == text) return rule;
        }
    }
    Rule rule = Rule::of(readRuleFile(text));
    const std::lock_guard lock(mutex);
    recent.emplace_front(text, rule);
    if (recent.size() > kRulesKept) recent.pop_back();
    return rule;
}

Rule findRule(std::string_view text, const RuleContext& context) {
    if (!isRuleName(text)) return parseRule(text);
    if (std::optional<Rule> rule = ruleAtHand(text, context)) return *std::move(rule);
    if (std::optional<Rule> rule = spelledRule(text)) return *std::move(rule);
    const std::vector<fs::path> folders = usersFolders(context);
    if (std::optional<Rule> rule = ruleInFolders(text, folders)) return *std::move(rule);
    try {
        return parseRule(text);
    } catch (const InputError& error) {
        const std::vector<fs::path> gollys = platform::gollyFolders("Rules");
        if (std::optional<Rule> rule = ruleInFolders(text, gollys)) return *std::move(rule);
        if (!platform::has(platform::Ability::Folders))
            throw InputError(fmt::format("{}. If it is a table, drop {}{} here first", error.what(), text, kEnding));
        throw AdvisedError(fmt::format("{}. No {}{} is in {}{}, among the built-in rules, or in Golly's {}",
                                       error.what(), text, kEnding, context.files.empty() ? "" : "the pattern's file, ",
                                       inWords(folders), inWords(gollys)),
                           "--rules adds a folder, and 'chromalife list rules' has the names");
    }
}

void addRuleFolder(const fs::path& folder) {
    std::error_code ignored;
    if (!fs::is_directory(folder, ignored)) throw InputError(platform::utf8(folder) + " is not a folder");
    const std::lock_guard lock(additions().mutex);
    additions().folders.push_back(folder);
}

std::vector<fs::path> usersRuleFiles() {
    std::vector<fs::path> files;
    for (const fs::path& folder : usersFolders({})) {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
            if (lowerCase(platform::utf8(entry->path().extension())) == kEnding) files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Rule ruleInFile(const fs::path& file) {
    const std::string text = textOf(file);
    const std::string sharedName = sharedNameOf(ruleNameIn(text));
    const auto shared =
        isRuleName(sharedName) ? fileNamed(platform::wholePath(file).parent_path(), sharedName) : std::nullopt;
    return ruleWithin(platform::utf8(file), text, shared ? std::optional(textOf(*shared)) : std::nullopt);
}

std::optional<fs::path> installRule(const Rule& rule) {
    if (isBuiltIn(rule)) return std::nullopt;
    const std::string name = toString(rule);
    Rule found = rule;
    if (!failureOf([&] { found = findRule(name); }) && found != rule)
        throw InputError(fmt::format("the name {} stands for another rule here, so give this table its own", name));
    const fs::path folder = installedFolder();
    if (folder.empty() || fileNamed(folder, name)) return std::nullopt;
    const fs::path file = folder / platform::pathFromUtf8(name + std::string(kEnding));
    platform::makeFolder(folder);
    platform::writeFileAtomically(file, rule.table()->text);
    return file;
}

bool isBuiltIn(const Rule& rule) {
    if (rule.table() == nullptr || rule.hasMarks()) return true;
    const std::shared_ptr<const RuleTable> table = builtInTable(rule.table()->name);
    return table && Rule::of(table) == rule;
}

}  // namespace chromalife::formats
