#include <fmt/format.h>

#include "cli/flags/flags.hpp"
#include "cli/values.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "export/clip_pace.hpp"
#include "export/film.hpp"
#include "export/frame_sizes.hpp"

namespace chromalife::cli {
namespace {

std::vector<std::string> resolutionNames() {
    std::vector<std::string> names;
    names.reserve(exporting::kNamedSizes.size());
    for (const exporting::NamedSize& named : exporting::kNamedSizes) names.push_back(lowerCase(named.name));
    return names;
}

Size parseResolution(std::string_view text) {
    for (const exporting::NamedSize& named : exporting::kNamedSizes) {
        if (lowerCase(named.name) == lowerCase(text)) return named.size;
    }
    if (text.find_first_of("xX") != std::string_view::npos) return parseSize(text);
    throw InputError(fmt::format("{} is not a size such as 640x480, or one of {}", inQuotes(text),
                                 fmt::join(resolutionNames(), ", ")));
}

double parseStep(std::string_view text) {
    try {
        return parseNumber(text, exporting::kShortestStep, exporting::kLongestStep);
    } catch (const InputError&) {
        throw InputError(fmt::format("{} is not a whole number from 1 to {}, or a fraction such as 0.25 or 1/4",
                                     inQuotes(text), withCommas(static_cast<std::uint64_t>(exporting::kLongestStep))));
    }
}

void addGoal(Glide& glide, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) throw InputError(fmt::format("{} is not NAME=VALUE", inQuotes(assignment)));
    const std::string_view name = trimmed(assignment.substr(0, equals));
    if (name == "interval") throw InputError("a clip has one speed; only a cue of a show can glide its interval");
    glide.add(name, std::string(trimmed(assignment.substr(equals + 1))));
}

}  // namespace

void addClipFlags(Flags&& flags, ClipArguments& to) {
    constexpr double kLongestSeconds = 1e6;
    flags.value("--resolution", "WxH",
                fmt::format("Pixels, or one of {} (1280x720)", fmt::join(resolutionNames(), ", ")),
                [&](Flags::Text text) { to.resolution = parseResolution(text); }, {.words = resolutionNames()});
    flags.value("--frames", "N", "Length of a clip (120; for a GIF of an oscillator, one seamless turn)",
                [&](Flags::Text text) { to.frames = static_cast<int>(parsePositive(text, exporting::kMostFrames)); });
    flags.value("--seconds", "S", "Length of a clip, in place of --frames (with --audio, that of the sound)",
                [&](Flags::Text text) { to.seconds = parseNumber(text, 0.001, kLongestSeconds); });
    flags.value("--fps", "N", "Frames a second (30; for a GIF, 20)",
                [&](Flags::Text text) { to.fps = static_cast<int>(parsePositive(text, exporting::kFastestFps)); });
    flags.value("--step", "N",
                "Generations from one frame to the next; 1/4 eases each in over four (1, or by --interval)",
                [&](Flags::Text text) { to.step = parseStep(text); });
    flags.flag("--loop", "Make the end of the clip meet its start", to.loops);
    flags.values("--to", "NAME=VALUE", "Glide a number to this over the clip, such as cell-size, centre, turn or tilt",
                 [&](Flags::Text text) { addGoal(to.glide, text); }, {.topic = "parameters"});
}

}  // namespace chromalife::cli
