#include "ui/shell/output.hpp"

#include "ui/overlay.hpp"
#include "ui/shell/gui.hpp"
#include "ui/shell/run_window.hpp"

namespace chromalife::ui {

Output::Output(const WindowOptions& options, Window& picture, Gui& gui, Overlay& overlay)
    : picture_(picture),
      gui_(gui),
      overlay_(overlay),
      chosenMonitor_(options.monitor),
      controlsMonitor_(options.controlsMonitor),
      clean_(options.clean),
      wantsControls_(options.controls) {
    if (wantsControls_) openControls();
    arrangeOverlay();
}

Output::~Output() = default;

OutputState Output::state() const {
    const WindowPlacement& placement = picture_.placement();
    return {.monitors = placement.monitors(),
            .monitor = placement.spansMonitors() ? kAllMonitors : placement.monitor(),
            .fullscreen = placement.fullscreen(),
            .clean = clean_,
            .controlsApart = controls_ != nullptr,
            .keepsAwake = awake_ != nullptr};
}

bool Output::takeDamage() {
    const bool ofControls = controls_ && controls_->window().takeDamage();
    return picture_.takeDamage() || ofControls;
}

void Output::setClean(bool clean) {
    clean_ = clean || picture_.embedded();
    arrangeOverlay();
}

void Output::arrangeOverlay() {
    using enum Overlay::Place;
    const Overlay::Place place = controls_ ? AroundPreview : clean_ ? Nowhere : OverPicture;
    overlay_.setPlace(place);
    if (place == Nowhere) {
        gui_.closePopups();
        gui_.setNavigating(false);
    }
    // The pointer over another program's window is that program's affair.
    if (picture_.embedded()) return;
    picture_.showPointer(place == OverPicture ? PointerShape::Arrow : PointerShape::Hidden);
    gui_.shapePointer(place != Nowhere);
}

void Output::toggleFullscreen() {
    if (picture_.embedded()) return;
    WindowPlacement& placement = picture_.placement();
    if (placement.fullscreen()) {
        placement.leaveFullscreen();
        return stackControls();
    }
    if (chosenMonitor_ == kAllMonitors) return fill(kAllMonitors);
    const int here = placement.monitor();
    const bool givesWay = controls_ && controls_->window().placement().monitor() == here && chosenMonitor_ != here;
    fill(givesWay ? monitorBeside(placement.monitors(), here) : here);
}

void Output::moveTo(int monitor) {
    if (monitor == kAllMonitors || picture_.fullscreen()) {
        fill(monitor);
    } else {
        picture_.placement().centreOn(monitor);
    }
    chosenMonitor_ = monitor;
}

void Output::fill(int monitor) {
    picture_.placement().fill(monitor);
    if (!controls_) return;
    WindowPlacement& controls = controls_->window().placement();
    const int beside = monitorBeside(controls.monitors(), monitor);
    if (controls.monitor() == monitor && beside != monitor) controls.centreOn(beside);
    stackControls();
}

void Output::stackControls() {
    if (!controls_) return;
    const OutputState now = state();
    // A picture that leaves no monitor free would bury the controls.
    const bool buries = now.fullscreen && monitorBeside(now.monitors, now.monitor) == now.monitor;
    controls_->window().stayOver(buries ? &picture_ : nullptr);
}

void Output::openControls() {
    const std::optional<int> taken =
        picture_.fullscreen() ? std::optional(picture_.placement().monitor()) : std::nullopt;
    controls_ = std::make_unique<ControlsWindow>(picture_, std::exchange(controlsMonitor_, std::nullopt), taken);
    stackControls();
    gui_.moveTo(controls_->window());
    overlay_.setShown(true);
}

void Output::closeControls() {
    gui_.moveTo(picture_);
    controls_.reset();
    picture_.focus();
}

bool Output::update(bool inShow, app::NoticeQueue& notices) {
    if (!inShow || !picture_.fullscreen()) {
        awake_.reset();
    } else if (!awake_) {
        awake_ = picture_.keepAwake();
    } else if (const std::optional<std::string> failure = awake_->takeFailure()) {
        notices.warn({*failure});
    }

    if (picture_.embedded() || (controls_ && controls_->window().closing())) wantsControls_ = false;
    if (wantsControls_ == (controls_ != nullptr)) return false;
    if (wantsControls_) {
        wantsControls_ = notices.attempt([this] { openControls(); });
    } else {
        closeControls();
    }
    arrangeOverlay();
    return true;
}

}  // namespace chromalife::ui
