#include "ui/control/remote_control.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/clock.hpp"
#include "core/failure.hpp"
#include "core/text.hpp"
#include "platform/console.hpp"
#include "remote/midi_input.hpp"
#include "remote/osc_input.hpp"
#include "ui/control/midi_orders.hpp"
#include "ui/control/remote_dispatcher.hpp"

namespace chromalife::ui {
namespace {

/// Messages that do nothing must not keep a resting window drawing at its full rate.
constexpr double kSecondsBetweenNews = 0.1;
constexpr double kSecondsBetweenComplaints = 3;

}  // namespace

struct RemoteControl::Parts {
    Parts(Host& host, std::function<void()> wake) : inbox(std::move(wake)), dispatcher(host, inbox) {}

    RemoteInbox inbox;
    RemoteDispatcher dispatcher;
    // Their threads write to the inbox, and so must end before it does.
    std::unique_ptr<remote::OscInput> osc;
    std::unique_ptr<remote::MidiInput> midi;
};

RemoteControl::RemoteControl(const RemoteOptions& options, Host& host, SettingsStore& settings,
                             std::function<void()> wake)
    : host_(host), settings_(settings), parts_(std::make_unique<Parts>(host, std::move(wake))) {
    parts_->inbox.setBindings(bindings());
    if (options.osc) openOsc(*options.osc);
    if (options.midi) openMidi(*options.midi);
}

RemoteControl::~RemoteControl() = default;

const std::vector<RemoteTarget>& RemoteControl::targets() const {
    return parts_->dispatcher.targets();
}

bool RemoteControl::poll() {
    usedThisTurn_ = false;
    const bool worked = parts_->dispatcher.work();
    const double now = secondsNow();
    const bool heard = takeNews(now);
    const bool complained = takeComplaints(now);
    return worked || heard || complained;
}

bool RemoteControl::takeNews(double now) {
    if (now < nextNews_) return false;
    const std::optional<RemoteInbox::News> news = parts_->inbox.takeNews();
    if (!news) return false;
    nextNews_ = now + kSecondsBetweenNews;
    if (news->oscHeard) status_.oscHeard = *news->oscHeard;
    if (news->midiHeard) status_.midiHeard = news->midiHeard;
    if (news->learnt && status_.learning) {
        host_.tell(app::Notice::Kind::Info, fmt::format("bound {} to {}", labelOf(*news->learnt), *status_.learning));
        bind(*news->learnt, status_.learning);
        learn(std::nullopt);
    }
    if (news->plugged && status_.midiPort && *news->plugged != status_.midiPlugged) {
        status_.midiPlugged = *news->plugged;
        platform::report(*news->plugged ? "" : "warning",
                         fmt::format("the MIDI port {} {}", inQuotes(*status_.midiPort),
                                     *news->plugged ? "is back" : "has gone; it will be used again when it is back"));
    }
    return true;
}

bool RemoteControl::takeComplaints(double now) {
    if (now < nextComplaint_) return false;
    const auto [first, count] = parts_->inbox.takeComplaints();
    if (count == 0) return false;
    nextComplaint_ = now + kSecondsBetweenComplaints;
    status_.complaint = count == 1 ? first : fmt::format("{} (and {} more)", first, withCommas(count - 1));
    // Not as a notice: a complaint quotes the sender, who must not be able to write on the picture.
    platform::report("warning", "remote control: " + status_.complaint);
    return true;
}

void RemoteControl::apply(const RemoteRequest& request) {
    switch (request.kind) {
        case RemoteRequest::Kind::OpenOsc: return openOsc(request.text);
        case RemoteRequest::Kind::CloseOsc: return closeOsc();
        case RemoteRequest::Kind::FindMidiPorts: return findMidiPorts();
        case RemoteRequest::Kind::OpenMidi: return openMidi(request.text);
        case RemoteRequest::Kind::CloseMidi: return closeMidi();
        case RemoteRequest::Kind::Learn: return learn(request.text);
        case RemoteRequest::Kind::StopLearning: return learn(std::nullopt);
        case RemoteRequest::Kind::Unbind: return bind(remote::controlWithKey(request.text), std::nullopt);
    }
}

void RemoteControl::openOsc(const std::string& endpoint) {
    const remote::Endpoint wanted = remote::parseEndpoint(trimmed(endpoint));
    const auto open = [&inbox = parts_->inbox](const remote::Endpoint& where) {
        return std::make_unique<remote::OscInput>(
            where, remote::OscInput::Handlers{[&inbox](const remote::OscMessage& message) { inbox.hear(message); },
                                              [&inbox](const std::string& why) { inbox.complain(why); }});
    };
    // The same port on another address may be in the way. Only then is it let go first, and taken back after a failure.
    std::optional<remote::Endpoint> vacated;
    if (parts_->osc && parts_->osc->endpoint().port == wanted.port) {
        vacated = parts_->osc->endpoint();
        parts_->osc.reset();
    }
    try {
        std::unique_ptr<remote::OscInput> opened = open(wanted);
        closeOsc();
        parts_->osc = std::move(opened);
    } catch (const MachineError&) {
        if (vacated && failureOf([&] { parts_->osc = open(*vacated); })) closeOsc();
        throw;
    }
    status_.oscEndpoint = toText(parts_->osc->endpoint());
    status_.oscIsPublic = !parts_->osc->endpoint().loopback();
    platform::report("", fmt::format("listening for OSC on {}{}", *status_.oscEndpoint,
                                     status_.oscIsPublic ? ", which anybody on the network can reach" : ""));
}

void RemoteControl::closeOsc() {
    parts_->osc.reset();
    status_.oscEndpoint.reset();
    status_.oscHeard.clear();
    status_.complaint.clear();
}

void RemoteControl::findMidiPorts() {
    status_.midiPorts.clear();
    for (remote::MidiPort& port : remote::findMidiPorts()) status_.midiPorts.push_back(std::move(port.name));
}

void RemoteControl::openMidi(const std::string& port) {
    if (port == status_.midiPort && status_.midiPlugged) return;  // A port may refuse to be opened twice.
    RemoteInbox& inbox = parts_->inbox;
    auto opened = std::make_unique<remote::MidiInput>(
        port, remote::MidiInput::Handlers{[&inbox](const remote::MidiEvent& event) { inbox.hear(event); },
                                          [&inbox](bool plugged) { inbox.notePlugged(plugged); }});
    closeMidi();
    inbox.notePlugged(true);  // In place of any news of the last port.
    parts_->midi = std::move(opened);
    status_.midiPort = parts_->midi->port().name;
    status_.midiPlugged = true;
    platform::report("", fmt::format("listening for MIDI on {}", *status_.midiPort));
}

void RemoteControl::closeMidi() {
    parts_->midi.reset();
    status_.midiPort.reset();
    status_.midiHeard.reset();
    learn(std::nullopt);
}

void RemoteControl::learn(const std::optional<std::string>& target) {
    const bool chosen = target && !target->empty();
    if (chosen) {
        requireBindable(*target);
        // The user may be on another tab by now.
        host_.tell(app::Notice::Kind::Info, fmt::format("move a knob or press a pad to bind it to {}", *target));
    }
    status_.learning = target;
    parts_->inbox.setLearning(chosen);
}

void RemoteControl::noteUse(std::string_view name) {
    // An action goes on to set parameters, but it is the action that the user means.
    if (!status_.learning || usedThisTurn_) return;
    if (name == "cancel") return learn(std::nullopt);
    const auto target = std::ranges::find(targets(), name, &RemoteTarget::name);
    if (target == targets().end() || !suitsKnob(*target)) return;
    usedThisTurn_ = true;
    if (name != *status_.learning) learn(target->name);
}

void RemoteControl::bind(const remote::MidiControl& control, const std::optional<std::string>& target) {
    settings_.keepBinding(control, target);
    parts_->inbox.setBindings(bindings());
}

}  // namespace chromalife::ui
