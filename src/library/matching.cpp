#include "library/matching.hpp"

#include "core/text.hpp"
#include "library/words.hpp"

namespace chromalife::library {
namespace {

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

}  // namespace

int scoreOf(std::string_view query, std::initializer_list<WeightedText> texts) {
    const std::string lower = lowerCase(query);
    int score = 1;
    for (const std::string_view word : wordsOf(lower)) {
        int best = 0;
        for (const auto& [text, weight] : texts) best = std::max(best, weight * presenceOf(word, text));
        if (best == 0) return 0;
        score += best;
    }
    return score;
}

}  // namespace chromalife::library
