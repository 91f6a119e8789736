#include "hashlife/stepping/popularity.hpp"

namespace chromalife::hashlife {

Popularity::Popularity(NodeStore& store, Id old, const std::atomic<bool>& closing) : scores_(store.branches().size()) {
    for (Id id = 1; id < scores_.size() && !closing.load(std::memory_order_relaxed); ++id) {
        Uses& uses = store.branch(id).uses;
        reused_ += id < old && uses.recent() > 0 ? 1 : 0;
        scores_[id] = static_cast<std::uint8_t>(uses.score());
        uses.age();
    }
}

}  // namespace chromalife::hashlife
