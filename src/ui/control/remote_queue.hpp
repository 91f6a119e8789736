#pragma once

#include <deque>
#include <limits>
#include <map>

#include "ui/control/remote_targets.hpp"

namespace chromalife::ui {

/// The orders that wait, which are few however many come. It reads no clock: it is told the time, in seconds.
class RemoteQueue {
public:
    /// Of each target, so that a flood of one leaves room for the others. A second's worth may come at once.
    static constexpr int kPressesPerSecond = 32;
    static constexpr int kHeavyPressesPerSecond = 4;
    /// Of all targets together.
    static constexpr int kMostPressesWaiting = 64;

    /// A value is never dropped, but takes the place of an older one that no press has yet come after. Returns false
    /// if it drops a press.
    bool push(RemoteOrder order, double now);
    std::optional<RemoteOrder> pop();
    bool empty() const { return orders_.empty(); }
    /// Whether a press has been dropped in the last second.
    bool flooded(double now) const { return now - lastDrop_ < 1; }

private:
    bool admits(const RemoteOrder& press, double now);

    std::deque<RemoteOrder> orders_;
    /// For each target: when the presses so far would be over, had they come at the greatest steady rate.
    std::map<std::string, double> paidUpAt_;
    std::map<std::string, int> waiting_;
    int allWaiting_ = 0;
    double lastDrop_ = -std::numeric_limits<double>::infinity();
};

}  // namespace chromalife::ui
