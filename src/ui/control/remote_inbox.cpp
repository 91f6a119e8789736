#include "ui/control/remote_inbox.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/clock.hpp"
#include "core/failure.hpp"
#include "ui/control/midi_orders.hpp"
#include "ui/control/osc_orders.hpp"

namespace chromalife::ui {

void RemoteInbox::setTargets(std::vector<RemoteTarget> targets) {
    const std::lock_guard lock(mutex_);
    targets_ = std::make_shared<const std::vector<RemoteTarget>>(std::move(targets));
}

void RemoteInbox::setBindings(MidiBindings bindings) {
    const std::lock_guard lock(mutex_);
    bindings_ = std::move(bindings);
}

void RemoteInbox::setLearning(bool learning) {
    const std::lock_guard lock(mutex_);
    learning_ = learning;
    if (news_) news_->learnt.reset();
}

RemoteInbox::News& RemoteInbox::news() {
    if (!news_) {
        news_ = News();
        wake_();
    }
    return *news_;
}

void RemoteInbox::post(RemoteOrder order) {
    const std::string name = order.name;
    const bool first = queue_.empty();
    if (!queue_.push(std::move(order), secondsNow())) {
        addComplaint(fmt::format("{} came too often, and was dropped", name));
    } else if (first) {
        wake_();
    }
}

void RemoteInbox::addComplaint(const std::string& why) {
    if (complaints_.count++ == 0) complaints_.first = why;
}

void RemoteInbox::hear(const remote::OscMessage& message) {
    std::unique_lock lock(mutex_);
    const auto targets = targets_;
    lock.unlock();
    std::optional<RemoteOrder> order;
    const std::optional<std::string> refusal = failureOf([&] { order = orderOf(message, *targets); });
    std::string summary = summaryOf(message);

    lock.lock();
    news().oscHeard = std::move(summary);
    if (refusal) addComplaint(*refusal);
    if (order) post(std::move(*order));
}

void RemoteInbox::hear(const remote::MidiEvent& event) {
    const std::lock_guard lock(mutex_);
    const double before = std::exchange(positions_[event.control], event.position);
    news().midiHeard = event;
    if (learning_) {
        const bool letGo = event.control.isPad() && event.position == 0;
        if (!letGo && !news().learnt) news().learnt = event.control;
        return;
    }
    const auto bound = bindings_.find(event.control);
    if (bound == bindings_.end()) return;
    // A knob for a shader's slider rests while another mode is on.
    const auto target = std::ranges::find(*targets_, bound->second, &RemoteTarget::name);
    if (target == targets_->end()) return;
    const std::optional<std::string> refusal = failureOf([&] {
        if (std::optional<RemoteOrder> order = orderOf(event, before, *target)) post(std::move(*order));
    });
    if (refusal) addComplaint(*refusal);
}

void RemoteInbox::notePlugged(bool plugged) {
    const std::lock_guard lock(mutex_);
    positions_.clear();
    news().plugged = plugged;
}

void RemoteInbox::complain(const std::string& why) {
    const std::lock_guard lock(mutex_);
    addComplaint(why);
}

std::optional<RemoteOrder> RemoteInbox::takeOrder() {
    const std::lock_guard lock(mutex_);
    return queue_.pop();
}

std::optional<RemoteInbox::News> RemoteInbox::takeNews() {
    const std::lock_guard lock(mutex_);
    return std::exchange(news_, std::nullopt);
}

RemoteInbox::Complaints RemoteInbox::takeComplaints() {
    const std::lock_guard lock(mutex_);
    return std::exchange(complaints_, {});
}

bool RemoteInbox::hasOrders() const {
    const std::lock_guard lock(mutex_);
    return !queue_.empty();
}

bool RemoteInbox::flooded() const {
    const std::lock_guard lock(mutex_);
    return queue_.flooded(secondsNow());
}

}  // namespace chromalife::ui
