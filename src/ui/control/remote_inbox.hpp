#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "remote/osc_packet.hpp"
#include "ui/control/remote_queue.hpp"
#include "ui/settings/midi_bindings.hpp"

namespace chromalife::ui {

/// Where the threads that listen leave what they have heard, for the window's thread to take. Any thread may call it.
class RemoteInbox {
public:
    /// All but orders. Of each kind only the latest is kept.
    struct News {
        std::optional<std::string> oscHeard;
        std::optional<remote::MidiEvent> midiHeard;
        std::optional<remote::MidiControl> learnt;
        std::optional<bool> plugged;
    };
    struct Complaints {
        std::string first;
        std::uint64_t count = 0;
    };

    /// `wake` is called when there is something to take, and not again until that has been taken.
    explicit RemoteInbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    void setTargets(std::vector<RemoteTarget> targets);
    void setBindings(MidiBindings bindings);
    /// While learning, the first knob or pad to be worked is news, and none does anything else.
    void setLearning(bool learning);

    void hear(const remote::OscMessage& message);
    void hear(const remote::MidiEvent& event);
    void notePlugged(bool plugged);
    void complain(const std::string& why);

    std::optional<RemoteOrder> takeOrder();
    std::optional<News> takeNews();
    Complaints takeComplaints();
    bool hasOrders() const;
    bool flooded() const;

private:
    // These need the lock to be held.
    News& news();
    void post(RemoteOrder order);
    void addComplaint(const std::string& why);

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    /// Shared, so that a flood of messages is read without the lock.
    std::shared_ptr<const std::vector<RemoteTarget>> targets_ = std::make_shared<std::vector<RemoteTarget>>();
    MidiBindings bindings_;
    std::map<remote::MidiControl, double> positions_;
    bool learning_ = false;
    RemoteQueue queue_;
    std::optional<News> news_;
    Complaints complaints_;
};

}  // namespace chromalife::ui
