#pragma once

#include "ui/actions/action_context.hpp"
#include "ui/actions/actions.hpp"
#include "ui/control/remote_control.hpp"
#include "ui/shell/run_window.hpp"

namespace chromalife::ui {

/// Makes the parts of a window, and carries out what the user asks of them. It has no notion of frames.
class Shell final : public Host {
public:
    /// `configFolder` is empty if there is none.
    Shell(WindowOptions options, const std::filesystem::path& configFolder);

    const app::Session& session() const override { return session_; }
    app::Session& session() { return session_; }
    const Collection& collection() const override { return settings_.get().collection; }
    const Tools& tools() const override { return toolbox_.tools(); }
    const Listener& listener() const override { return listener_; }
    Listener& listener() { return listener_; }
    const RemoteControl& remote() const override { return remote_; }
    RemoteControl& remote() { return remote_; }
    OutputState output() const override { return output_.state(); }
    bool canFillScreen() const override { return window_.placement().canFill(); }
    FrameStats frameStats() const override { return painter_.stats(); }
    void send(Request request) override;
    void sendRemotely(Request request) override;
    void tell(app::Notice::Kind kind, std::string text) override { session_.notices().tell(kind, std::move(text)); }
    std::optional<std::string> exportText(formats::Format format) override { return session_.exportText(format); }
    void copyToClipboard(const std::string& text, std::string_view what) override;

    const ActionContext& parts() { return parts_; }
    gl::Device& device() { return device_; }
    /// Lays the overlay out, and then carries out what that asked for. Returns whether it asked for anything.
    bool pass(double elapsedSeconds = 0);
    /// Shows and prints the notices that wait. Returns whether there were any.
    bool deliverNotices();
    /// Has the title and the recent files follow what was opened and saved.
    void followFiles();
    void saveSettings();
    /// Keeps any unsaved drawing and the settings, and waits until all is written. Call before the program may end.
    void finishWriting();
    void stepIcon();

private:
    /// Those that have changed since `before`. `pins` is as for SettingsStore::keep().
    void keepPreferences(app::Preferences before, bool pins);
    void noteUse(std::string_view name);
    void carryOut(const app::Command& command);
    void carryOut(const Action* action);
    void carryOut(const Brush& brush) { toolbox_.tools().brush = brush; }
    void carryOut(const Pickup& pickup) { toolbox_.pickUp(pickup); }
    void carryOut(const CatalogueRequest& request);
    void carryOut(const ShaderExample* example);
    void carryOut(const ListenRequest& request) { listener_.apply(request); }
    void carryOut(const RemoteRequest& request) { remote_.apply(request); }
    void carryOut(MonitorRequest request) { output_.moveTo(request.monitor); }

    SettingsStore settings_;
    std::unique_ptr<Window> ownWindow_;
    Window& window_ = *ownWindow_;
    Size firstWindowSize_;
    gl::Device device_;
    Gui gui_;
    Overlay overlay_;
    OverlayAutoHide autoHide_{secondsNow()};
    Output output_;
    bool lookChosen_;  ///< By a flag, or in an earlier run.
    app::Session session_;
    Painter painter_{window_, output_, device_, gui_, session_, lookChosen_};
    Toolbox toolbox_{*this, window_};
    std::optional<LivingIcon> icon_;  ///< Unset where windows have no icons.
    Listener listener_;
    RemoteControl remote_;
    std::string pageAddress_;
    app::Sender sender_ = app::Sender::Person;
    ActionContext parts_{*this,    window_,  output_,   gui_,  overlay_,    autoHide_,
                         painter_, toolbox_, settings_, icon_, pageAddress_};
    std::optional<std::vector<Request>> deferred_;  ///< Set during a pass.
};

}  // namespace chromalife::ui
