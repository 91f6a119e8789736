#pragma once

#include "app/background.hpp"
#include "ui/frame_clock.hpp"
#include "ui/gui.hpp"
#include "ui/overlay.hpp"
#include "ui/pointer.hpp"
#include "ui/run_window.hpp"
#include "ui/settings.hpp"

namespace chromalife::ui {

/// Joins the window, the session and the overlay. It is spread over application.cpp (frames), application_input.cpp
/// (who gets each event) and application_requests.cpp (what keys and buttons do).
class Application final : public Host {
public:
    Application(WindowOptions options, const Settings& settings, const std::filesystem::path& recoveryFolder);

    /// Returns when the user quits.
    void run();
    /// Finishes all writing, and returns the settings with the user's changes.
    Settings finish();

    const app::Session& session() const override { return session_; }
    FrameStats frameStats() const override { return {frameRate_.rate(), meanDrawSeconds_}; }
    void send(Request request) override { requests_.push_back(std::move(request)); }
    void tell(app::Notice::Kind kind, std::string text) override { post({kind, std::move(text), {}}); }
    std::optional<std::string> exportText(formats::Format format) override { return session_.exportText(format); }
    void copyToClipboard(const std::string& text, std::string_view what) override;

private:
    // application.cpp
    app::command::SetViewport viewport() const;
    /// When the next frame should start; infinite if nothing would change.
    double nextFrame();
    void frame();
    void post(app::Notice notice);
    void collectResults(bool wait);

    // application_input.cpp
    void takeInput();
    void take(const input::Key& key);
    void take(const input::Character& character);
    void take(const input::Move& move);
    void take(input::Leave leave);
    void take(const input::Button& button);
    void take(const input::Wheel& wheel);
    void take(const input::Drop& drop);
    /// A pass of the Gui, and then what it asked for.
    void pass(double elapsedSeconds = 0);
    /// Runs the passes that ImGui needs to open a dialog or move its focus, so that the next event finds that done.
    void settleOverlay();

    // application_requests.cpp
    void carryOut(const Request& request);
    void carryOut(const app::Command& command);
    void carryOut(Action action);
    void carryOut(Mode mode);
    void cancel();
    void toggleOption(Action action);
    void share();
    void paste();
    void saveScreenshot();
    void printStatus();

    Settings settings_;
    bool showsTitles_;  ///< --no-overlay hides them, until the overlay is called up.
    Window window_;
    Size firstWindowSize_;
    gl::Device device_;
    app::Engines engines_;
    Gui gui_;
    Overlay overlay_;
    app::Session session_;
    render::Renderer renderer_;
    app::Background screenshots_;

    Pointer pointer_;
    std::vector<Request> requests_;

    FrameClock clock_;
    app::RateMeter frameRate_;
    double lastFrame_ = 0;
    double drawSeconds_ = 0;
    double meanDrawSeconds_ = 0;
    bool rested_ = true;  ///< Whether the time since lastFrame_ was spent with nothing to do.
    int framesOwed_ = 1;  ///< To be drawn even if nothing more happens.
    double awakeUntil_ = 0;
};

}  // namespace chromalife::ui
