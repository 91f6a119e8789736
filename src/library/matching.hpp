// How well a query fits a thing that is described by several texts.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

namespace chromalife::library {

struct WeightedText {
    std::string_view text;
    int weight;  ///< What a word counts for if it is found here.
};

/// Above any score: the query is the thing's very name.
inline constexpr int kExactMatch = std::numeric_limits<int>::max();

/// 0 if any word of the query is in none of the texts. Case is ignored, and a whole word counts double.
int scoreOf(std::string_view query, std::initializer_list<WeightedText> texts);

/// The items that score above 0. Those that tie keep their order.
template <typename Item, typename Score>
std::vector<const Item*> bestFirst(std::span<const Item> items, Score score) {
    using Match = std::pair<int, const Item*>;
    std::vector<Match> matches;
    for (const Item& item : items) {
        if (const int merit = score(item); merit > 0) matches.emplace_back(merit, &item);
    }
    std::ranges::stable_sort(matches, std::greater{}, &Match::first);

    std::vector<const Item*> found(matches.size());
    std::ranges::transform(matches, found.begin(), &Match::second);
    return found;
}

}  // namespace chromalife::library
