#include "ui/run_window.hpp"

#include "ui/application.hpp"
#include "ui/platform.hpp"

namespace chromalife::ui {

void runWindow(WindowOptions options) {
    const auto inConfigFolder = [folder = platform::configFolder()](const char* name) {
        return folder.empty() ? folder : folder / name;
    };
    std::vector<std::string> warnings;
    const Settings loaded = loadSettings(inConfigFolder("settings.toml"), warnings);
    Application application(std::move(options), loaded, inConfigFolder("recovery"));
    const auto report = [&] {
        for (std::string& warning : std::exchange(warnings, {})) {
            application.tell(app::Notice::Kind::Warning, std::move(warning));
        }
    };
    const auto finish = [&] {
        const Settings settings = application.finish();
        if (settings != loaded) saveSettings(inConfigFolder("settings.toml"), settings, warnings);
        report();
    };

    report();
    platform::catchQuitSignals();
    try {
        application.run();
    } catch (...) {
        finish();
        throw;
    }
    finish();
}

std::vector<std::string> describeMonitors() {
    return Display().describeMonitors();
}

}  // namespace chromalife::ui
