// The loop of frames, and the resting between them.
#include "ui/shell/application.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "core/error.hpp"
#include "gl/reset.hpp"
#include "platform/signals.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::ui {
namespace {

using Kind = app::Notice::Kind;

/// A signal does not end GLFW's wait, so no wait is longer than this.
constexpr double kLongestWaitSeconds = 0.25;
/// Nothing tells when a fence has been reached, so a GPU that is behind is asked this often.
constexpr double kPollSeconds = 0.001;
/// ImGui sizes a card by the pass before, and so needs two frames to catch up with a change.
constexpr int kFramesToCatchUp = 2;
/// The bar's figures may change while the world does not.
constexpr double kFiguresSeconds = 0.25;
/// A generation that falls due between frames waits for at most this share of its interval.
constexpr double kLatestShare = 0.1;

/// Takes the name out of the flag if it is that of a saved item. Throws InputError if nothing has the name.
template <typename Item>
std::optional<Item> takeSaved(std::optional<std::string>& flag, const Catalogue<Item>& catalogue) {
    if (!flag || &catalogue.require(*flag) != catalogue.findSaved(*flag)) return std::nullopt;
    return catalogue.require(*std::exchange(flag, std::nullopt));
}

WindowRequest requestFor(const WindowOptions& options, const Settings& settings) {
    return {options.size.value_or(settings.windowSize), !options.size, options.monitor, options.fullscreen};
}

}  // namespace

Application::OwnFlags Application::takeOwnFlags(PictureOptions& options, const Collection& collection) {
    return {takeSaved(options.look, collection.looks), takeSaved(options.palette, collection.palettes)};
}

Application::Application(WindowOptions options, const Settings& settings, std::filesystem::path settingsFile,
                         const std::filesystem::path& recoveryFolder)
    : settings_(settings),
      stored_(settings),
      settingsFile_(std::move(settingsFile)),
      ownFlags_(takeOwnFlags(options.launch.picture, settings.collection)),
      lookChosen_(ownFlags_.look || options.launch.picture.look ||
                  settings.preferences.look != app::Preferences().look),
      showsTitles_(!options.noOverlay),
      window_(requestFor(options, settings)),
      firstWindowSize_(window_.windowedSize()),
      device_(glfwGetProcAddress),
      engines_(&device_, options.engine),
      gui_(window_),
      overlay_(settings.overlayShown && !options.noOverlay),
      session_(engines_, std::move(options.launch), settings.preferences, viewport(), recoveryFolder),
      screen_(device_),
      quality_(!lookChosen_),
      autoHide_(secondsNow()),
      icon_(freshSeed()),
      clock_(options.maxFps),
      frames_(device_) {
    if (const auto second = window_.secondContext()) device_.programs().compileOn(second);
    if (ownFlags_.look) session_.execute(app::command::SetLook{*ownFlags_.look});
    if (ownFlags_.palette) session_.execute(app::command::SetPalette{*ownFlags_.palette});
}

FrameStats Application::frameStats() const {
    return {frameRate_.rate(), meanStepSeconds_, meanDrawSeconds_, quality_.level() != QualityScaler::Level::Full};
}

void Application::oweFrames() {
    framesOwed_ = kFramesToCatchUp;
}

app::command::SetViewport Application::viewport() const {
    const Size pixels = window_.framebufferSize();
    const Size size{std::max(pixels.width, 1), std::max(pixels.height, 1)};
    return {size, overlay_.freeArea(size)};
}

void Application::post(app::Notice notice) {
    if (notice.kind == Kind::Warning || notice.kind == Kind::Error) {
        std::fputs(
            fmt::format("chromalife: {}{}\n", notice.kind == Kind::Warning ? "warning: " : "error: ", notice.text)
                .c_str(),
            stderr);
    }
    // The overlay shows a shader's error by itself, for as long as it lasts, and an offer gives its own reason.
    const auto& shaders = session_.shaders().entries();
    const bool shownAnyway =
        std::ranges::any_of(shaders, [&](const auto& shader) { return shader.second.error == notice.text; }) ||
        (session_.retry() && session_.retry()->reason == notice.text);
    if (!shownAnyway && (notice.kind != Kind::Title || showsTitles_)) overlay_.post(std::move(notice));
    oweFrames();
}

void Application::collectResults(bool wait) {
    for (bool more = true; more;) {
        try {
            more = screenshots_.collect(wait);
        } catch (const Error& error) {
            tell(Kind::Error, error.what());
        }
    }
    for (app::Notice& notice : session_.takeNotices()) post(std::move(notice));
}

double Application::nextFrame() {
    if (window_.takeDamage()) oweFrames();
    if (window_.hidden()) return std::numeric_limits<double>::infinity();
    const bool busy = framesOwed_ > 0 || session_.active() || screen_.moving() || !window_.events().empty() ||
                      !screenshots_.idle() || lastFrame_ < awakeUntil_;
    if (busy) return clock_.due();
    const double change = std::min(overlay_.nextChange(), autoHide_.nextChange());
    if (change > clock_.due()) rested_ = true;
    return std::max(clock_.due(), change);
}

void Application::updateAutoHide(double now) {
    const bool inUse = gui_.wantsPointer() || gui_.typing() || gui_.navigating() || gui_.buttonHeld() ||
                       overlay_.showing() || session_.opening() || session_.retry() || tools_.ghost || tools_.selection;
    const OverlayAutoHide::Situation situation{.overlayMayHide = session_.ambient() && !session_.paused() && !inUse,
                                               .pointerMayHide = window_.fullscreen() && !gui_.buttonHeld()};
    if (autoHide_.update(now, situation)) oweFrames();
}

Application::Shown Application::toShow() const {
    const render::Subject subject = session_.world().subject();
    render::Picture picture = quality_.applied(session_.picture());
    const float phase = picture.look.eases ? session_.phase() : 1;
    return {subject.stamp.id, subject.stamp.generation, subject.stamp.revision, std::move(picture), phase};
}

void Application::frame() {
    const double start = secondsNow();
    const double sinceLast = start - std::exchange(lastFrame_, start);
    const double period = clock_.period(window_.refreshRate());
    // The session must know that the time of a rest has passed, but a world that wakes must not leap ahead by it.
    const bool rested = std::exchange(rested_, false);
    if (rested && session_.paused()) session_.advance({sinceLast, period, frames_.drawSeconds()});
    if (rested) lastDrawn_ = start;

    gui_.beginFrame();
    // A window that has just been minimised must not crop its world to one cell.
    if (const auto shown = viewport(); shown.size.area() > 1) session_.execute(shown);
    takeInput();
    if (session_.opening() || session_.seek() || (session_.paused() && session_.active())) oweFrames();

    const double stepStart = secondsNow();
    session_.advance({rested ? 0 : sinceLast, period, frames_.drawSeconds()});
    const double stepCalls = secondsNow() - stepStart;
    if (overlay_.working()) oweFrames();
    overlay_.work(*this, device_, screen_.renderer());
    collectResults(false);
    updateAutoHide(start);

    const double sinceDrawn = start - lastDrawn_;
    const bool figuresStale = overlay_.shown() && autoHide_.opacity() > 0 && sinceDrawn > kFiguresSeconds;
    const bool overlayChanges = framesOwed_ > 0 || lastDrawn_ < awakeUntil_ || overlay_.nextChange() <= start;
    if (!overlayChanges && !figuresStale && !screen_.moving() && toShow() == shown_) {
        const double soon = std::max(kLatestShare * session_.intervalMs() / 1000, 0.001);
        clock_.skipFrame(start, session_.paused() ? period : std::min(soon, period));
        return;
    }

    clock_.startFrame(start, period);
    framesOwed_ = std::max(framesOwed_ - 1, 0);
    lastDrawn_ = start;
    if (!rested) frameRate_.add(1, sinceDrawn);
    draw(sinceDrawn, period, secondsNow() - start - stepCalls);
    meanStepSeconds_ += (session_.stepSeconds() - meanStepSeconds_) * 0.1;
    meanDrawSeconds_ += (frames_.drawSeconds() - meanDrawSeconds_) * 0.1;
    govern({frames_.drawSeconds(), session_.stepSeconds(), period});
}

void Application::draw(double elapsedSeconds, double period, double inputSeconds) {
    const double start = secondsNow();
    pass(elapsedSeconds);
    shown_ = toShow();
    const auto paint = [&] {
        screen_.draw(session_.world().subject(), shown_.picture, 0, session_.motion(elapsedSeconds));
        gui_.draw();
    };
    frames_.present(
        paint, [&] { window_.swap(); }, inputSeconds + (secondsNow() - start), period);
}

void Application::govern(const QualityScaler::Frame& frame) {
    // Neither a fade nor any long job lasts, and a paused world needs no speed.
    const bool fading =
        (screen_.moving() && !session_.motion(0).calm) || (autoHide_.opacity() > 0 && autoHide_.opacity() < 1);
    quality_.watch(session_.world().id());
    if (session_.paused() || fading || session_.opening() || session_.seek() || overlay_.working()) return;
    const bool first = quality_.level() == QualityScaler::Level::Full && !quality_.hasRetried();
    if (quality_.observe(frame, session_.picture()) && first) {
        tell(Kind::Info, "the look is drawn more simply to keep up; choose a look to have all of it");
    }
}

void Application::run() {
    lastFrame_ = secondsNow();
    while (!window_.closing() && !platform::quitSignalled()) {
        gl::requireContext();
        doChores();
        const double wait = nextFrame() - secondsNow();
        if (window_.hidden()) rested_ = true;
        // While the GPU is behind, the wait is for input, so that the window answers the desktop all the same.
        const bool held = wait <= 0 && frames_.full();
        if (wait <= 0 && !held) frame();
        window_.pump(held ? kPollSeconds : std::min(wait, kLongestWaitSeconds));
    }
}

void Application::finish() {
    session_.settle();
    collectResults(true);
    storeSettings();
}

}  // namespace chromalife::ui
