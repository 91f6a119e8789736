#include "app/history.hpp"

#include <utility>

namespace chromalife::app {

std::size_t History::leastValuable() const {
    const std::size_t newest = past_.size() - 1;
    for (std::size_t i = 0; i < newest; ++i) {
        if (!past_[i].world.usersOwn()) return i;
    }
    for (std::size_t i = 0; i < newest; ++i) {
        if (past_[i].world.identity() == past_[i + 1].world.identity()) return i;
    }
    return 0;
}

void History::record(Moment before) {
    future_.clear();
    past_.push_back(std::move(before));
    std::size_t bytes = 0;
    for (const Moment& moment : past_) bytes += moment.world.engine().memoryBytes();
    while (past_.size() > 1 && (past_.size() > kMostSteps || bytes > kMostBytes)) {
        const auto forgotten = past_.begin() + static_cast<std::ptrdiff_t>(leastValuable());
        if (forgotten->world.usersOwn() && !past_.back().world.usersOwn()) break;
        bytes -= forgotten->world.engine().memoryBytes();
        past_.erase(forgotten);
    }
}

void History::undo(Moment& present) {
    future_.push_back(std::exchange(present, std::move(past_.back())));
    past_.pop_back();
}

void History::redo(Moment& present) {
    past_.push_back(std::exchange(present, std::move(future_.back())));
    future_.pop_back();
}

}  // namespace chromalife::app
