// What goes on between frames, also while none is drawn: shaders, the icon and the settings.
#include <tuple>

#include "ui/shell/application.hpp"

namespace chromalife::ui {
namespace {

constexpr double kChoreSeconds = 0.5;
constexpr double kIconSeconds = 1;

auto contentsOf(const ShaderFolder& folder) {
    std::vector<std::tuple<std::string, std::optional<CustomMode>, std::string>> contents;
    for (const auto& [name, entry] : folder.entries()) contents.emplace_back(name, entry.mode, entry.error);
    return contents;
}

}  // namespace

void Application::doChores() {
    const double now = secondsNow();
    if (icon_ && now >= nextIcon_) {
        nextIcon_ = now + kIconSeconds;
        showIcon();
    }
    if (now < nextChores_) return;
    nextChores_ = now + kChoreSeconds;
    reloadShaders();
    // A slider that is being dragged has not arrived yet.
    if (!gui_.buttonHeld()) storeSettings();
}

void Application::showIcon() {
    if (window_.setIcon({icon_->image(16), icon_->image(32), icon_->image(48), icon_->image(64)})) {
        icon_->step();
    } else {
        icon_.reset();
    }
}

void Application::reloadShaders() {
    const auto before = contentsOf(session_.shaders());
    session_.reloadShaders();
    if (contentsOf(session_.shaders()) != before) oweFrames();
}

void Application::storeSettings() {
    Settings settings = settings_;
    // A size that only a flag or the monitor chose is no preference.
    const Size size = window_.windowedSize();
    if (size != firstWindowSize_ && size.area() > 0) settings.windowSize = size;
    if (settings == stored_) return;

    std::vector<std::string> warnings;
    saveSettings(settingsFile_, settings, warnings, stored_.collection);
    stored_ = std::move(settings);
    // A folder that cannot be written to is worth one warning, not one for every change.
    if (warnings == std::exchange(storeWarnings_, warnings)) return;
    for (std::string& warning : warnings) tell(app::Notice::Kind::Warning, std::move(warning));
}

}  // namespace chromalife::ui
