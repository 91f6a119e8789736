#include "app/system.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "formats/file_io.hpp"

namespace chromalife::cli {
namespace {

Exit openWindow(const Arguments& arguments) {
    ui::WindowOptions options = arguments.window;
    options.engine = arguments.engine;
    options.launch.source = arguments.readSource();
    if (arguments.pattern && *arguments.pattern != "-") {
        options.launch.reopen = {.from = formats::pathFromUtf8(*arguments.pattern),
                                 .shift = arguments.world.shift,
                                 .rule = arguments.world.rule,
                                 .image = arguments.image};
    }
    options.launch.world = arguments.world;
    options.launch.picture = arguments.picture;
    options.launch.shaderFolder = arguments.shaderFolder;
    options.launch.customMode = arguments.customMode;
    ui::runWindow(std::move(options));
    return Exit::Done;
}

Exit perform(const Arguments& arguments) {
    // Before a display is opened or a long run begun.
    if (arguments.world.rule) parseRule(splitRuleText(*arguments.world.rule).rule);
    switch (arguments.verb) {
        case Verb::Run: return run(arguments);
        case Verb::Verify: return verify(arguments);
        case Verb::Render: return render(arguments);
        case Verb::Bench: return bench(arguments);
        case Verb::List: return list(arguments);
        case Verb::Info: return info(arguments);
        case Verb::Window: break;
    }
    return openWindow(arguments);
}

Exit performReporting(int count, const char* const* words) {
    try {
        const std::optional<Arguments> arguments = parseArguments(count, words);
        return arguments ? perform(*arguments) : Exit::Done;
    } catch (const InputError& error) {
        report("error", error.what());
        return Exit::BadInput;
    } catch (const std::bad_alloc&) {
        report("error", "out of memory");
    } catch (const std::exception& error) {
        report("error", error.what());
    }
    return Exit::MachineCannot;
}

}  // namespace
}  // namespace chromalife::cli

int main(int argc, char** argv) {
    chromalife::app::surviveFileSizeLimit();
    return static_cast<int>(chromalife::cli::performReporting(argc, argv));
}
