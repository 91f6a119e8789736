#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "cli/world_clip.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "export/recording.hpp"
#include "platform/file_io.hpp"
#include "platform/signals.hpp"
#include "sound/track.hpp"

namespace chromalife::cli {
namespace {

std::optional<sound::Track> trackOf(const Arguments& arguments) {
    if (!arguments.audio) return std::nullopt;
    const std::filesystem::path path = platform::pathFromUtf8(*arguments.audio);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        throw InputError(
            fmt::format("--audio: there is no file {}; a clip cannot listen to a device, as the window can",
                        inQuotes(*arguments.audio)));
    }
    return sound::Track(path);
}

exporting::Output outputOf(const Arguments& arguments) {
    const ClipArguments& clip = arguments.clip;
    if (clip.frames && clip.seconds) throw InputError("--frames and --seconds both give the length; leave one out");
    return {.path = platform::pathFromUtf8(arguments.output.value_or("")),
            .size = clip.resolution.value_or(kDefaultResolution),
            .fps = clip.fps,
            .frames = clip.frames,
            .seconds = clip.seconds,
            .loops = clip.loops,
            .soundtrack = platform::pathFromUtf8(arguments.audio.value_or(""))};
}

Exit record(const exporting::Output& output, exporting::FilmFactory film, const gl::Device& device) {
    constexpr double kSliceSeconds = 0.1;
    // From here on there is an unfinished file, which Ctrl+C must not leave behind.
    platform::catchQuitSignals();
    exporting::Recording recording(output, std::move(film), device.capabilities());
    try {
        for (ProgressBar bar(""); !platform::quitSignalled() && !recording.advance(kSliceSeconds);) {
            const exporting::Progress progress = recording.progress();
            bar.relabel(progress.doing);
            bar.update(progress.done, progress.total,
                       progress.secondsLeft ? exporting::timeLeftInWords(*progress.secondsLeft) : "");
        }
    } catch (const MachineError&) {
        // Ctrl+C also reaches ffmpeg, whose end is then no news.
        if (!platform::quitSignalled()) throw;
    }
    if (platform::quitSignalled()) return Exit::Interrupted;
    warnAll(recording.warnings());
    return Exit::Done;
}

}  // namespace

Exit render(const Arguments& arguments) {
    exporting::Output output = outputOf(arguments);
    const exporting::Kind kind = exporting::kindOf(output.path);
    Setup trial;  // An unknown look is reported before any slow work.
    applyValues(trial, arguments.parameters);
    output.calm = trial.calm;
    std::optional<Source> source = arguments.readSource();
    exporting::checkOutput(output.path);
    const std::optional<sound::Track> track = trackOf(arguments);
    if (track && !output.seconds && exporting::moves(kind)) output.seconds = track->seconds();

    Machine machine(arguments, Machine::Needs::Drawing);
    exporting::FilmFactory film = filmOfWorld(arguments, std::move(source), machine, output);
    return record(output, std::move(film), *machine.device());
}

}  // namespace chromalife::cli
