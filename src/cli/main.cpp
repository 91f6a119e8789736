#include "cli/commands.hpp"
#include "cli/flags/x_spelling.hpp"
#include "cli/gpus.hpp"
#include "cli/launching.hpp"
#include "cli/terminal.hpp"
#include "core/advice.hpp"
#include "formats/file_url.hpp"
#include "platform/file_io.hpp"
#include "platform/signals.hpp"
#include "platform/streams.hpp"
#include "platform/system.hpp"

namespace chromalife::cli {
namespace {

Exit showWindow(const Arguments& arguments) {
    ui::WindowOptions options = arguments.window;
    options.engine = arguments.engine;
    options.launch = launchFor(arguments);
    options.audio = arguments.audio;
    chooseGpuForWindow(arguments.gpu);
    ui::runWindow(std::move(options));
    if (platform::quitSignalled()) report("note", "the window was closed by a signal");
    return Exit::Done;
}

void warnOfIdleFlags(const Arguments& arguments) {
    if (!arguments.pattern && arguments.image != formats::ImageOptions{.fill = arguments.image.fill}) {
        report("warning", std::string("--threshold, --invert and --scale are for an image, and do nothing to ") +
                              (arguments.text ? "words" : "a soup"));
    }
    if (arguments.image.fill && !arguments.hasSource())
        report("warning", "--fill is for words and images, and does nothing to a soup");
    if (!arguments.entry.empty() && !arguments.pattern) report("warning", "--entry does nothing without a zip");
    if (arguments.textSize && !arguments.text) report("warning", "--text-size does nothing without --text");
}

Exit perform(const Arguments& arguments) {
    // Before a display is opened or a long run begun. A name may be that of a table which comes with the pattern.
    if (!arguments.pattern) arguments.world.findRule();
    warnOfIdleFlags(arguments);
    switch (arguments.verb) {
        case Verb::Run: return run(arguments);
        case Verb::Verify: return verify(arguments);
        case Verb::Render: return render(arguments);
        case Verb::Bench: return bench(arguments);
        case Verb::List: return list(arguments);
        case Verb::Info: return info(arguments);
        case Verb::Window: break;
    }
    return showWindow(arguments);
}

Exit performReporting(const std::vector<std::string>& words) {
    try {
        std::vector<const char*> pointers;
        pointers.reserve(words.size());
        for (const std::string& word : words) pointers.push_back(withoutXSpelling(word));
        std::optional<Arguments> arguments = parseArguments(static_cast<int>(pointers.size()), pointers.data());
        if (!arguments) return Exit::Done;
        if (arguments->pattern) arguments->pattern = formats::withoutFileUrl(*arguments->pattern);
        const Exit exit = perform(*arguments);
        if (exit == Exit::Interrupted) report("error", "interrupted; no file was written");
        return exit;
    } catch (const InputError& error) {
        platform::reportFailure(withAdvice(error));
        return Exit::BadInput;
    } catch (const NoRoomForColour& error) {
        platform::reportFailure(std::string(error.what()) + "; try --mode monochrome");
    } catch (const std::bad_alloc&) {
        platform::reportFailure("out of memory");
    } catch (const std::exception& error) {
        platform::reportFailure(error.what());
    }
    return Exit::MachineCannot;
}

}  // namespace
}  // namespace chromalife::cli

int main(int argc, char** argv) {
    using namespace chromalife;
    platform::prepareStreams();
    platform::handleSignals();
    return static_cast<int>(cli::performReporting(platform::commandLine(argc, argv)));
}
