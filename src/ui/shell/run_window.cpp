#include "ui/shell/run_window.hpp"

#include "platform/signals.hpp"
#include "platform/system.hpp"
#include "ui/shell/application.hpp"

namespace chromalife::ui {

void runWindow(WindowOptions options) {
    const auto inConfigFolder = [folder = platform::configFolder()](const char* name) {
        return folder.empty() ? folder : folder / name;
    };
    if (options.launch.shaderFolder.empty()) options.launch.shaderFolder = inConfigFolder("shaders");
    const std::filesystem::path settingsFile = inConfigFolder("settings.toml");
    std::vector<std::string> warnings;
    const Settings settings = loadSettings(settingsFile, warnings);
    Application application(std::move(options), settings, settingsFile, inConfigFolder("recovery"));
    for (std::string& warning : warnings) application.tell(app::Notice::Kind::Warning, std::move(warning));

    platform::catchQuitSignals();
    try {
        application.run();
    } catch (...) {
        application.finish();
        throw;
    }
    application.finish();
}

std::vector<std::string> describeMonitors() {
    return Display().describeMonitors();
}

}  // namespace chromalife::ui
