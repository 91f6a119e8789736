#include "library/library.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/named_rules.hpp"
#include "core/text.hpp"
#include "library/entry_file.hpp"
#include "library/words.hpp"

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

/// 0 if a lower-case word is not in the text, 2 if it stands there as a whole word, else 1.
int presenceOf(std::string_view word, std::string_view text) {
    const std::string lower = lowerCase(text);
    const auto breaksAt = [&](std::size_t at) { return at >= lower.size() || nameKey(lower.substr(at, 1)).empty(); };
    int presence = 0;
    for (std::size_t at = lower.find(word); at != std::string::npos; at = lower.find(word, at + 1)) {
        if ((at == 0 || breaksAt(at - 1)) && breaksAt(at + word.size())) return 2;
        presence = 1;
    }
    return presence;
}

/// 0 if any word is missing. A word counts for most in the name, and for least in the description.
int scoreOf(const Entry& entry, std::span<const std::string_view> words) {
    const std::string rule = ruleTextOf(entry);
    int score = 1;
    for (const std::string_view word : words) {
        const int best = std::max({9 * presenceOf(word, entry.name), 9 * presenceOf(word, entry.title),
                                   4 * presenceOf(word, entry.category), 3 * presenceOf(word, entry.credit),
                                   3 * presenceOf(word, entry.fact), 3 * presenceOf(word, rule),
                                   presenceOf(word, entry.description)});
        if (best == 0) return 0;
        score += best;
    }
    return score;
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

std::vector<const Entry*> search(std::string_view query) {
    struct Match {
        const Entry* entry;
        std::pair<bool, int> merit;  ///< Whether the query is its very name; then its score.
    };
    const std::string key = nameKey(query);
    const std::string lower = lowerCase(query);
    const std::vector<std::string_view> words = wordsOf(lower);

    std::vector<Match> matches;
    for (const Entry& entry : entries()) {
        if (const int score = scoreOf(entry, words); score > 0) {
            matches.push_back({&entry, {isCalled(entry, key), score}});
        }
    }
    std::ranges::stable_sort(matches, std::greater{}, &Match::merit);

    std::vector<const Entry*> found(matches.size());
    std::ranges::transform(matches, found.begin(), &Match::entry);
    return found;
}

}  // namespace library
}  // namespace chromalife
