#pragma once

#include <deque>

#include "app/ambient_play.hpp"
#include "app/choices.hpp"
#include "world/presets/preset_library.hpp"

namespace chromalife::app {

/// The presets, and the one that is on. That pins what it names, so Enter and ambient play keep to it. None of it
/// becomes a preference.
class PresetControl {
public:
    struct Parts {
        Document& document;
        Viewport& viewport;
        ColourControl& colours;
        PaletteControl& palettes;
        SoupMaker& soups;
        AmbientPlay& ambient;
        NoticeQueue& notices;
    };
    /// `own` is what leaving the preset that is `on` at the start would go back to.
    PresetControl(const Parts& parts, std::filesystem::path folder, std::optional<std::string> on, Choices own);

    const PresetLibrary& library() const { return library_; }
    /// Its name.
    const std::optional<std::string>& on() const { return stretches_[present_].preset; }
    /// Takes in the files that were saved since the last call. Returns whether the presets have changed.
    bool reload();
    /// Throws InputError for a mode that is not there.
    Choices choicesOf(const Preset& preset) const;

    void apply(const command::ChoosePreset& command);
    void apply(const command::StepPreset& command);
    void apply(const command::SavePreset& command);
    void apply(const command::DeletePreset& command);

private:
    /// The worlds of one preset, or of none. Undo goes back through them.
    struct Stretch {
        std::uint64_t firstWorld;  ///< Ids only grow.
        std::optional<std::string> preset;
        Choices choices;  ///< As it was left.
    };

    Choices presentChoices() const;
    void adoptPins(const Choices& choices);
    void adoptPicture(const Choices& choices);
    void begin(std::optional<std::string> preset, const Choices& choices);
    void recall();

    Parts parts_;
    PresetLibrary library_;
    std::deque<Stretch> stretches_;
    std::size_t present_ = 0;
    Choices own_;
};

}  // namespace chromalife::app
