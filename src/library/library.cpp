#include "library/library.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/named_rules.hpp"
#include "core/text.hpp"
#include "library/entry_file.hpp"
#include "library/matching.hpp"

namespace chromalife {

/// Defined by the build, from patterns/.
std::span<const EmbeddedFile> patternFiles();

namespace library {
namespace {

std::vector<Entry> readEntries() {
    std::vector<Entry> all;
    for (const EmbeddedFile& file : patternFiles()) all.push_back(readEntry(file));
    std::ranges::sort(
        all, {}, [](const Entry& entry) { return std::pair(placeOfCategory(entry.category), lowerCase(entry.title)); });
    return all;
}

/// `key` is a nameKey().
bool isCalled(const Entry& entry, const std::string& key) {
    return nameKey(entry.name) == key || nameKey(entry.title) == key;
}

/// The rule's spelling, and its name if it has one.
std::string ruleTextOf(const Entry& entry) {
    const NamedRule* named = findNamedRule(parseRule(entry.pattern.rule));
    // Nearly every pattern is in Life, so that name would drown a search for "conway" or "still life".
    if (named == nullptr || named->rule() == Rule{}) return entry.pattern.rule;
    return entry.pattern.rule + ' ' + std::string(named->title);
}

}  // namespace

std::span<const Entry> entries() {
    static const std::vector<Entry> all = readEntries();
    return all;
}

const Entry* find(std::string_view name) {
    const std::string key = nameKey(name);
    for (const Entry& entry : entries()) {
        if (isCalled(entry, key)) return &entry;
    }
    return nullptr;
}

std::span<const Entry* const> highlights() {
    static const std::vector<const Entry*> chosen{
        find("persian-carpet"), find("gosper-gun"),           find("acorn"),          find("spacefiller"),
        find("backrake"),       find("persian-garden"),       find("pulsar"),         find("puffer-train"),
        find("copperhead"),     find("gliders-by-the-dozen"), find("persian-runner"), find("maze-seed")};
    return chosen;
}

std::vector<const Entry*> search(std::string_view query) {
    const std::string key = nameKey(query);
    return bestFirst(entries(), [&](const Entry& entry) {
        const int score = scoreOf(query, {{entry.name, 9},
                                          {entry.title, 9},
                                          {entry.category, 4},
                                          {entry.credit, 3},
                                          {entry.fact, 3},
                                          {ruleTextOf(entry), 3},
                                          {entry.description, 1}});
        return score > 0 && isCalled(entry, key) ? kExactMatch : score;
    });
}

}  // namespace library
}  // namespace chromalife
