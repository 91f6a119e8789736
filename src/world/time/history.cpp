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

void History::record(UndoStep before) {
    future_.clear();
    before.timeline.stow();
    before.world.engine().rest();
    past_.push_back(std::move(before));
    while (past_.size() > 1 && (past_.size() > kMostSteps || pastBytes() > kMostBytes)) {
        const auto forgotten = past_.begin() + static_cast<std::ptrdiff_t>(leastValuable());
        if (forgotten->world.usersOwn() && !past_.back().world.usersOwn()) break;
        past_.erase(forgotten);
    }
}

CameraPose History::exchange(Moment& present, const CameraPose& pose, std::deque<UndoStep>& from,
                             std::deque<UndoStep>& to) {
    // In this order, so that the snapshots that the two share survive.
    from.back().timeline.resume();
    present.timeline.stow();
    present.world.engine().rest();
    const CameraPose recalled = from.back().pose;
    to.push_back({std::exchange(present, std::move(static_cast<Moment&>(from.back()))), pose});
    from.pop_back();
    return recalled;
}

}  // namespace chromalife
