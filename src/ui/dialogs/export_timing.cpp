#include "ui/dialogs/export_timing.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/text.hpp"
#include "export/clip_pace.hpp"
#include "export/film.hpp"
#include "platform/file_io.hpp"
#include "ui/dialogs/files.hpp"
#include "ui/widgets/figures.hpp"

namespace chromalife::ui {
namespace {

/// With no more than four figures, unless it is a large one.
std::string briefNumber(double number) {
    return number >= 1000 ? fmt::format("{:.0f}", number) : fmt::format("{:.4g}", number);
}

/// A field for a number, which may be typed as a fraction.
struct TimingField {
    const char* unit;
    double least;
    double most;
    Tip tip;

    /// Returns whether an edit has ended. `value` is then the number, or nothing for any other text.
    bool draw(Field& field, std::optional<double>& value, float width) const {
        const std::optional<std::string> text = field.draw(unit, value ? briefNumber(*value) : "auto", tip, width);
        drawUnit(unit);
        if (!text) return false;
        const std::size_t slash = text->find('/');
        const std::optional<double> above = typedNumber(trimmed(text->substr(0, slash)));
        const std::optional<double> below =
            slash == std::string::npos ? 1 : typedNumber(trimmed(text->substr(slash + 1)));
        value = above && below > 0 ? std::optional(std::clamp(*above / *below, least, most)) : std::nullopt;
        return true;
    }
};

constexpr Tip kLengthTip{"The clip's length. Clear it to have that of the sound or, in a GIF, of one period."};
constexpr TimingField kSecondsField{"seconds", 0.001, 1e6, kLengthTip};
constexpr TimingField kFramesField{"frames", 1, exporting::kMostFrames, kLengthTip};
constexpr TimingField kFpsField{"a second", 1, exporting::kFastestFps, {"Frames a second"}};
constexpr TimingField kStepField{"step",
                                 exporting::kShortestStep,
                                 exporting::kLongestStep,
                                 {"Generations from one frame to the next. At 1/4, each eases in over four frames."}};
constexpr TimingField kHoldField{"s held", 0, 3600, {"Seconds before the first generation"}};

std::optional<int> rounded(std::optional<double> number) {
    return number ? std::optional(static_cast<int>(std::lround(*number))) : std::nullopt;
}

}  // namespace

void ExportTiming::drawLength(double intervalMs) {
    rowLabel("Length");
    const float width = ImFloor(shareOfLine(3));
    const double rate = fps(intervalMs);
    std::optional<double> seconds = choices_.frames ? std::optional(*choices_.frames / rate) : choices_.seconds;
    if (kSecondsField.draw(secondsField_, seconds, width)) {
        choices_.seconds = seconds;
        choices_.frames.reset();
    }
    ImGui::SameLine();
    std::optional<double> frames = seconds ? std::optional(std::max(std::round(*seconds * rate), 1.0)) : std::nullopt;
    if (kFramesField.draw(framesField_, frames, width)) {
        choices_.frames = rounded(frames);
        choices_.seconds.reset();
    }
    ImGui::SameLine();
    std::optional<double> typed = rate;
    if (kFpsField.draw(fpsField_, typed, 0)) choices_.fps = rounded(typed);
}

void ExportTiming::drawSpeed(double intervalMs) {
    rowLabel("Speed");
    const float width = ImFloor(shareOfLine(3));
    const std::string tip = "The window's speed: " + speedInWords(intervalMs);
    if (button("As it runs", {tip}, width, choices_.step ? Emphasis::Plain : Emphasis::Chosen)) choices_.step.reset();
    ImGui::SameLine();
    std::optional<double> step =
        choices_.step.value_or(intervalMs > 0 ? exporting::stepFor(intervalMs, fps(intervalMs)) : 1);
    if (kStepField.draw(stepField_, step, width)) choices_.step = step;
    ImGui::SameLine();
    std::optional<double> hold = choices_.holdSeconds;
    if (kHoldField.draw(holdField_, hold, 0)) choices_.holdSeconds = hold.value_or(0);
}

void ExportTiming::drawLoop() {
    rowLabel("");
    bool loops = choices_.loops && exporting::moves(choices_.kind);
    if (toggle("Loop without a seam", loops,
               {"The end leads into the start: exactly if the world repeats, and else by a dissolve"}))
        choices_.loops = loops;
}

void ExportTiming::drawSound(const std::filesystem::path& folder) {
    const Enabled enabled(exporting::carriesSound(choices_.kind));
    rowLabel("Sound");
    const std::optional<std::string> typed = soundField_.draw("sound", platform::utf8(choices_.soundtrack),
                                                              {"The path of a sound file for a video to carry"});
    if (typed) choices_.soundtrack = trimmed(*typed).empty() ? "" : typedPath(folder, trimmed(*typed));
    if (choices_.soundtrack.empty() && !soundField_.editing()) drawUnit("none");
}

std::string ExportTiming::lengthInWords(double intervalMs) const {
    const double rate = fps(intervalMs);
    if (choices_.frames) return briefNumber(*choices_.frames / rate) + " s";
    if (choices_.seconds) return briefNumber(*choices_.seconds) + " s";
    if (exporting::carriesSound(choices_.kind) && !choices_.soundtrack.empty()) return "as long as the sound";
    const bool mayTurnOnce =
        choices_.kind == exporting::Kind::Gif && choices_.holdSeconds == 0 && !choices_.movesCamera();
    return briefNumber(choices_.holdSeconds + exporting::kDefaultFrames / rate) +
           (mayTurnOnce ? " s, or one period" : " s");
}

}  // namespace chromalife::ui
