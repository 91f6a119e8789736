#include "world/time/history.hpp"

#include <utility>

namespace chromalife {

std::size_t History::leastValuable() const {
    const std::size_t newest = past_.size() - 1;
    for (std::size_t i = 0; i < newest; ++i) {
        if (!past_[i].world.usersOwn()) return i;
    }
    for (std::size_t i = 0; i < newest; ++i) {
        if (past_[i].world.id() == past_[i + 1].world.id()) return i;
    }
    return 0;
}

std::size_t History::pastBytes() const {
    std::size_t bytes = 0;
    const Timeline none;
    const Timeline* before = &none;
    for (const Moment& moment : past_) {
        bytes += moment.world.engine().memoryBytes() + moment.timeline.bytesBeside(*before);
        before = &moment.timeline;
    }
    return bytes;
}

void History::record(Moment before) {
    future_.clear();
    before.timeline.stow();
    past_.push_back(std::move(before));
    while (past_.size() > 1 && (past_.size() > kMostSteps || pastBytes() > kMostBytes)) {
        const auto forgotten = past_.begin() + static_cast<std::ptrdiff_t>(leastValuable());
        if (forgotten->world.usersOwn() && !past_.back().world.usersOwn()) break;
        past_.erase(forgotten);
    }
}

void History::exchange(Moment& present, std::deque<Moment>& from, std::deque<Moment>& to) {
    // In this order, so that the snapshots that the two share survive.
    from.back().timeline.resume();
    present.timeline.stow();
    to.push_back(std::exchange(present, std::move(from.back())));
    from.pop_back();
}

void History::undo(Moment& present) {
    exchange(present, past_, future_);
}

void History::redo(Moment& present) {
    exchange(present, future_, past_);
}

}  // namespace chromalife
