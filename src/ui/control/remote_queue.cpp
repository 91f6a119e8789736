#include "ui/control/remote_queue.hpp"

#include <algorithm>

namespace chromalife::ui {

bool RemoteQueue::admits(const RemoteOrder& press, double now) {
    const int rate = press.heavy ? kHeavyPressesPerSecond : kPressesPerSecond;
    double& paidUpAt = paidUpAt_[press.name];
    const double next = std::max(paidUpAt, now) + 1.0 / rate;
    if (next > now + 1 || waiting_[press.name] == rate || allWaiting_ == kMostPressesWaiting) return false;
    paidUpAt = next;
    return true;
}

bool RemoteQueue::push(RemoteOrder order, double now) {
    if (order.value) {
        // The newer goes to the back, since the order counts: a look undoes a glow that came before it.
        const auto older = std::find_if(orders_.rbegin(), orders_.rend(), [&](const RemoteOrder& waiting) {
            return !waiting.value || waiting.name == order.name;
        });
        if (older != orders_.rend() && older->value) orders_.erase(std::prev(older.base()));
    } else if (admits(order, now)) {
        ++waiting_[order.name];
        ++allWaiting_;
    } else {
        lastDrop_ = now;
        return false;
    }
    orders_.push_back(std::move(order));
    return true;
}

std::optional<RemoteOrder> RemoteQueue::pop() {
    if (orders_.empty()) return std::nullopt;
    RemoteOrder order = std::move(orders_.front());
    orders_.pop_front();
    if (!order.value) {
        --waiting_[order.name];
        --allWaiting_;
    }
    return order;
}

}  // namespace chromalife::ui
