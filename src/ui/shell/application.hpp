#pragma once

#include "platform/background.hpp"
#include "ui/overlay.hpp"
#include "ui/settings/settings.hpp"
#include "ui/shell/frame_clock.hpp"
#include "ui/shell/frame_queue.hpp"
#include "ui/shell/gui.hpp"
#include "ui/shell/living_icon.hpp"
#include "ui/shell/overlay_auto_hide.hpp"
#include "ui/shell/quality_scaler.hpp"
#include "ui/shell/run_window.hpp"
#include "ui/tools/pointer.hpp"

namespace chromalife::ui {

/// Joins the window, the session and the overlay. It is spread over application.cpp (frames), application_input.cpp
/// (who gets each event), application_requests.cpp and application_editing.cpp (what keys and buttons do) and
/// application_chores.cpp (the rest).
class Application final : public Host {
public:
    Application(WindowOptions options, const Settings& settings, std::filesystem::path settingsFile,
                const std::filesystem::path& recoveryFolder);

    /// Returns when the user quits.
    void run();
    /// Finishes all writing.
    void finish();

    const app::Session& session() const override { return session_; }
    const Collection& collection() const override { return settings_.collection; }
    const Tools& tools() const override { return tools_; }
    FrameStats frameStats() const override;
    void send(Request request) override { requests_.push_back(std::move(request)); }
    void tell(app::Notice::Kind kind, std::string text) override { post({kind, std::move(text), {}}); }
    std::optional<std::string> exportText(formats::Format format) override { return session_.exportText(format); }
    void copyToClipboard(const std::string& text, std::string_view what) override;

private:
    struct Shown {
        std::uint64_t identity = 0;
        std::uint64_t generation = 0;
        std::uint64_t revision = 0;
        render::Picture picture;
        float phase = 1;

        friend bool operator==(const Shown&, const Shown&) = default;
    };
    /// The saved look and palette that flags name. A session knows only those that are built in.
    struct OwnFlags {
        std::optional<render::Look> look;
        std::optional<render::Palette> palette;
    };

    // application.cpp
    static OwnFlags takeOwnFlags(PictureOptions& options, const Collection& collection);
    app::command::SetViewport viewport() const;
    /// When the next frame should start; infinite if nothing would change.
    double nextFrame();
    /// Takes input and steps the world, and draws if that changed anything.
    void frame();
    void updateAutoHide(double now);
    /// What the screen would show of the world now.
    Shown toShow() const;
    /// `inputSeconds` is what the frame has cost so far, beside stepping.
    void draw(double elapsedSeconds, double period, double inputSeconds);
    void govern(const QualityScaler::Frame& frame);
    void oweFrames();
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
    /// Brings back the overlay and the pointer.
    void stir();
    /// A pass of the Gui, and then what it asked for.
    void pass(double elapsedSeconds = 0);
    /// Runs the passes that ImGui needs to open a dialog or move its focus, so that the next event finds that done.
    void settleOverlay();

    // application_requests.cpp
    void carryOut(const Request& request);
    void carryOut(const app::Command& command);
    void carryOut(Action action);
    void carryOut(Mode mode);
    void carryOut(const CatalogueRequest& request);
    void cancel();
    /// For a dialog that is about the present moment.
    void holdStill();
    void toggleOverlay();
    void toggleOption(Action action);
    void share();
    void saveScreenshot();
    void printStatus();

    // application_editing.cpp
    void carryOut(Edit edit);
    void carryOut(Tool tool);
    void carryOut(const Brush& brush) { tools_.brush = brush; }
    void carryOut(const Pickup& pickup);
    /// Throws InputError if there is none.
    Rect selection() const;
    void selectAll();
    void copy();
    void paste();
    void openAsWorld(Pickup pickup);
    void resizeBrush(int direction);
    /// Returns whether there was a ghost or a selection.
    bool letGo();

    // application_chores.cpp
    void doChores();
    void showIcon();
    void reloadShaders();
    void storeSettings();

    Settings settings_;
    Settings stored_;  ///< As last read from the file, or sent to it.
    std::filesystem::path settingsFile_;
    std::vector<std::string> storeWarnings_;
    OwnFlags ownFlags_;
    bool lookChosen_;   ///< By a flag, or in an earlier run.
    bool showsTitles_;  ///< --no-overlay hides them, until the overlay is called up.
    Window window_;
    Size firstWindowSize_;
    gl::Device device_;
    EngineFactory engines_;
    Gui gui_;
    Overlay overlay_;
    app::Session session_;
    render::Screen screen_;
    QualityScaler quality_;
    platform::Background screenshots_;

    Tools tools_;
    Pointer pointer_{tools_};
    /// RLE holds no colours, so the last selection that was copied is kept, to be pasted in place of its own text.
    struct {
        std::string text;
        CellMap cells;
    } copied_;
    std::optional<glm::dvec2> pointerPixel_;
    OverlayAutoHide autoHide_;
    std::optional<LivingIcon> icon_;  ///< Unset where windows have no icons.
    double nextIcon_ = 0;
    double nextChores_ = 0;
    std::vector<Request> requests_;

    FrameClock clock_;
    FrameQueue frames_;
    RateMeter frameRate_;
    Shown shown_;
    double lastFrame_ = 0;
    double lastDrawn_ = 0;  ///< When the last frame started that was drawn.
    double meanStepSeconds_ = 0;
    double meanDrawSeconds_ = 0;
    bool rested_ = true;  ///< Whether the time since lastFrame_ was spent with nothing to do.
    int framesOwed_ = 1;  ///< To be drawn even if nothing more happens.
    double awakeUntil_ = 0;
};

}  // namespace chromalife::ui
