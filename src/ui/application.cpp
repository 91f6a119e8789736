// The loop of frames, and the resting between them.
#include "ui/application.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "core/error.hpp"
#include "ui/platform.hpp"

namespace chromalife::ui {
namespace {

using Kind = app::Notice::Kind;

/// A signal does not end GLFW's wait, so no wait is longer than this.
constexpr double kLongestWaitSeconds = 0.25;
/// ImGui sizes a card by the pass before, and so needs two frames to catch up with a change.
constexpr int kFramesToCatchUp = 2;

WindowRequest requestFor(const WindowOptions& options, const Settings& settings) {
    return {options.size.value_or(settings.windowSize), !options.size, options.monitor, options.fullscreen};
}

}  // namespace

Application::Application(WindowOptions options, const Settings& settings, const std::filesystem::path& recoveryFolder)
    : settings_(settings),
      showsTitles_(!options.noOverlay),
      window_(requestFor(options, settings)),
      firstWindowSize_(window_.windowedSize()),
      device_(glfwGetProcAddress),
      engines_(&device_, options.engine),
      gui_(window_),
      overlay_(settings.overlayShown && !options.noOverlay),
      session_(engines_, std::move(options.launch), settings.preferences, viewport(), recoveryFolder),
      renderer_(device_),
      clock_(options.maxFps) {}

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
    if (notice.kind != Kind::Title || showsTitles_) overlay_.post(std::move(notice));
    framesOwed_ = kFramesToCatchUp;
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
    if (window_.takeDamage()) framesOwed_ = kFramesToCatchUp;
    if (window_.hidden()) return std::numeric_limits<double>::infinity();
    const bool busy = framesOwed_ > 0 || session_.active() || !window_.events().empty() || !screenshots_.idle() ||
                      lastFrame_ < awakeUntil_;
    if (!busy && overlay_.nextChange() > clock_.due()) rested_ = true;
    return busy ? clock_.due() : std::max(clock_.due(), overlay_.nextChange());
}

void Application::frame() {
    const double start = app::secondsNow();
    const double sinceLast = start - std::exchange(lastFrame_, start);
    const double period = clock_.period(window_.refreshRate());
    clock_.startFrame(start, period);
    // The session must know that the time of a rest has passed, but a world that wakes must not leap ahead by it.
    const bool rested = std::exchange(rested_, false);
    if (rested && session_.paused()) session_.advance({sinceLast, period, drawSeconds_});
    if (!rested) frameRate_.add(1, sinceLast);
    framesOwed_ = session_.active() ? kFramesToCatchUp : std::max(framesOwed_ - 1, 0);

    gui_.beginFrame();
    session_.execute(viewport());
    takeInput();

    const double stepStart = app::secondsNow();
    session_.advance({rested ? 0 : sinceLast, period, drawSeconds_});
    const double drawStart = app::secondsNow();
    collectResults(false);
    pass(rested ? 0 : sinceLast);
    renderer_.draw(session_.world().subject(), session_.picture(), 0, session_.phase());
    gui_.draw();

    // On a GPU a swap is a wait for vsync. In software it is a copy of the picture, and so part of the work.
    glFinish();
    double end = app::secondsNow();
    window_.swap();
    if (device_.capabilities().software) end = std::min(app::secondsNow(), end + period / 4);
    drawSeconds_ = (stepStart - start) + (end - drawStart);
    meanDrawSeconds_ += (drawSeconds_ - meanDrawSeconds_) * 0.1;
}

void Application::run() {
    lastFrame_ = app::secondsNow();
    while (!window_.closing() && !platform::quitSignalled()) {
        const double wait = nextFrame() - app::secondsNow();
        if (window_.hidden()) rested_ = true;
        if (wait <= 0) frame();
        window_.pump(std::min(wait, kLongestWaitSeconds));
    }
}

Settings Application::finish() {
    session_.settle();
    collectResults(true);
    // A size that only a flag or the monitor chose is no preference.
    const Size size = window_.windowedSize();
    if (size != firstWindowSize_ && size.area() > 0) settings_.windowSize = size;
    return settings_;
}

}  // namespace chromalife::ui
