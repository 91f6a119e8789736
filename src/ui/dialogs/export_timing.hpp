#pragma once

#include "ui/tasks/export_choices.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// The export dialog's rows about time. `intervalMs` is the window's.
class ExportTiming {
public:
    explicit ExportTiming(ExportChoices& choices) : choices_(choices) {}

    void drawLength(double intervalMs);
    void drawSpeed(double intervalMs);
    void drawLoop();
    /// A name is looked for in `folder`.
    void drawSound(const std::filesystem::path& folder);
    /// How long the clip will be.
    std::string lengthInWords(double intervalMs) const;

private:
    int fps(double intervalMs) const { return choices_.fps.value_or(choices_.usualFps(intervalMs)); }

    ExportChoices& choices_;
    Field secondsField_;
    Field framesField_;
    Field fpsField_;
    Field stepField_;
    Field holdField_;
    Field soundField_;
};

}  // namespace chromalife::ui
