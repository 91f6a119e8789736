#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/launching.hpp"
#include "cli/machine.hpp"
#include "cli/preset_flags.hpp"
#include "cli/terminal.hpp"
#include "cli/world_clip.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "export/recording.hpp"
#include "export/show_film.hpp"
#include "platform/file_io.hpp"
#include "platform/signals.hpp"
#include "sound/track.hpp"

namespace chromalife::cli {
namespace {

std::shared_ptr<const sound::Track> trackOf(const Arguments& arguments) {
    if (!arguments.audio) return nullptr;
    const std::filesystem::path path = platform::pathFromUtf8(*arguments.audio);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        throw InputError(
            fmt::format("--audio: there is no file {}; a clip cannot listen to a device, as the window can",
                        inQuotes(*arguments.audio)));
    }
    return std::make_shared<const sound::Track>(path);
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

void warnOfFlagsBesideShow(const Arguments& arguments) {
    if (arguments.generations) report("warning", "-g does nothing to a show; a cue may have `generations`");
    if (arguments.clip.step) report("warning", "--step does nothing to a show; --interval sets the speed of every cue");
    if (!arguments.clip.glide.empty()) report("warning", "--to does nothing to a show; a cue may have `to`");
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
                       progress.secondsLeft ? timeLeftInWords(*progress.secondsLeft) : "");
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
    app::Launch launch = launchFor(arguments);
    exporting::checkOutput(output.path);
    WorldSound sound{trackOf(arguments)};
    Machine machine(arguments, Machine::Needs::Drawing);
    if (launch.show && !launch.show->file.show.cues.empty()) {
        warnOfFlagsBesideShow(arguments);
        exporting::ShowPlan plan{.launch = std::move(launch), .track = sound.track};
        if (plan.launch.shaderFolder.empty()) plan.launch.shaderFolder = configured("shaders");
        return record(output, exporting::ShowFilm::factory(std::move(plan), machine.engines()), *machine.device());
    }
    if (launch.show && !sound.track)
        throw InputError("the show has drives but no cues, so it does nothing without --audio");
    if (launch.show) sound.drives = launch.show->file.show.drives;
    if (sound.track && !output.seconds && exporting::moves(kind)) output.seconds = sound.track->seconds();
    exporting::FilmFactory film = filmOfWorld(arguments, std::move(launch.source), std::move(sound), machine, output);
    return record(output, std::move(film), *machine.device());
}

}  // namespace chromalife::cli
