#pragma once

#include <functional>
#include <memory>

#include "remote/midi_message.hpp"
#include "ui/control/remote_targets.hpp"
#include "ui/host.hpp"
#include "ui/settings/settings_store.hpp"

namespace chromalife::ui {

/// OSC and MIDI in a window: what is listened to, and the binding of knobs. Nothing is opened until it is asked for.
class RemoteControl {
public:
    /// What the Remote page shows.
    struct Status {
        std::optional<std::string> oscEndpoint;  ///< Set while it listens.
        bool oscIsPublic = false;                ///< Other machines may reach it.
        std::string oscHeard;
        std::vector<std::string> midiPorts;  ///< As last looked for.
        std::optional<std::string> midiPort;
        bool midiPlugged = false;
        std::optional<remote::MidiEvent> midiHeard;
        /// Set while learning: the target of the next knob, or empty until the user has shown which.
        std::optional<std::string> learning;
        std::string complaint;  ///< The latest.
    };

    /// `wake` may be called from any thread, and ends the window's wait for input. Throws InputError or MachineError if
    /// what the options name cannot be opened.
    RemoteControl(const RemoteOptions& options, Host& host, SettingsStore& settings, std::function<void()> wake);
    ~RemoteControl();

    /// Carries out what has come. Call it at each turn of the window's loop. Returns whether there was anything.
    bool poll();
    /// Throws as the constructor does, and the port that was open then stays so.
    void apply(const RemoteRequest& request);
    /// The user has worked the action or the parameter of this name.
    void noteUse(std::string_view name);

    const Status& status() const { return status_; }
    const MidiBindings& bindings() const { return settings_.get().midiBindings; }
    const std::vector<RemoteTarget>& targets() const;

private:
    struct Parts;

    void openOsc(const std::string& endpoint);
    void closeOsc();
    void findMidiPorts();
    void openMidi(const std::string& port);
    void closeMidi();
    void learn(const std::optional<std::string>& target);
    void bind(const remote::MidiControl& control, const std::optional<std::string>& target);
    bool takeNews(double now);
    bool takeComplaints(double now);

    Host& host_;
    SettingsStore& settings_;
    std::unique_ptr<Parts> parts_;
    Status status_;
    bool usedThisTurn_ = false;
    double nextNews_ = 0;
    double nextComplaint_ = 0;
};

}  // namespace chromalife::ui
