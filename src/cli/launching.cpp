#include "cli/launching.hpp"

#include "app/show/show_library.hpp"
#include "cli/preset_flags.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "platform/file_io.hpp"

namespace chromalife::cli {

app::ShowFile requireShow(const std::string& nameOrPath) {
    std::vector<std::string> ofOthers;
    return app::readShow(nameOrPath, configured("shows"), presetLibrary(ofOthers));
}

app::Launch launchFor(const Arguments& arguments) {
    app::Launch launch = arguments.window.launch;
    launch.source = arguments.readSource();
    if (arguments.pattern && *arguments.pattern != "-") {
        launch.reopen = {.from = platform::pathFromUtf8(*arguments.pattern),
                         .shift = arguments.world.shift,
                         .rule = arguments.world.rule,
                         .image = arguments.image,
                         .entry = arguments.entry};
    }
    launch.world = arguments.world;
    launch.parameters = arguments.parameters;
    launch.sliders = arguments.sliders;
    launch.shaderFolder = arguments.shaderFolder;
    launch.customMode = arguments.customMode;
    launch.preset = arguments.preset;
    launch.holdSeconds = arguments.holdSeconds;
    if (!arguments.show) return launch;

    launch.show = app::launchOf(requireShow(*arguments.show), launch);
    if (launch.show->file.show.cues.empty()) return launch;  // It has only drives.
    if (arguments.hasSource())
        throw InputError("a show has worlds of its own, so a pattern or a text belongs in one of its cues");
    if (arguments.holdSeconds) report("warning", "--hold does nothing to a show, whose cues each have a hold");
    return launch;
}

}  // namespace chromalife::cli
