#include "app/show/running_order.hpp"

#include <algorithm>
#include <numeric>

#include "core/hash.hpp"

namespace chromalife::app {

std::vector<std::size_t> RunningOrder::shuffled(std::uint64_t number) const {
    std::vector<std::size_t> order(cues_);
    std::iota(order.begin(), order.end(), 0);
    // Not std::shuffle, which differs from one library to the next.
    const HashKey key = hashKey(seed_, Occasion::Show, number);
    const auto lot = [&](std::size_t cue) { return std::pair(cellHash(key, {static_cast<int>(cue), 1}), cue); };
    if (shuffles_) std::ranges::sort(order, {}, lot);
    return order;
}

std::vector<std::size_t> RunningOrder::round(std::uint64_t number) const {
    // Two can only take turns. With more, this swap leaves the end of each round as it was drawn.
    if (cues_ <= 2) return shuffled(0);
    std::vector<std::size_t> order = shuffled(number);
    if (number > 0 && order.front() == shuffled(number - 1).back()) std::swap(order[0], order[1]);
    return order;
}

std::uint64_t RunningOrder::turnOf(std::size_t cue, std::uint64_t inRound) const {
    const std::vector<std::size_t> order = round(inRound);
    return inRound * cues_ + static_cast<std::uint64_t>(std::ranges::find(order, cue) - order.begin());
}

std::uint64_t RunningOrder::seedAt(std::uint64_t turn) const {
    return cellHash(hashKey(seed_, Occasion::Show, roundOf(turn)), {static_cast<int>(cueAt(turn)), 0});
}

}  // namespace chromalife::app
