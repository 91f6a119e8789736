#pragma once

#include <map>

#include "app/choices.hpp"
#include "app/document/soup_maker.hpp"
#include "app/view/script_control.hpp"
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
        NoticeQueue& notices;
        const ScriptControl& script;
    };
    /// `own` is what leaving the preset that is `on` at the start would go back to.
    PresetControl(const Parts& parts, std::filesystem::path folder, std::optional<std::string> on, Choices own);

    const PresetLibrary& library() const { return library_; }
    /// Its name.
    const std::optional<std::string>& on() const { return on_; }
    /// Whether the present choices are a preset's or a cue's, and not the user's own.
    bool borrowed() const { return on_ || cued_; }
    /// Whether they are a cue's.
    bool cued() const { return cued_; }
    /// Takes in the files that were saved since the last call. Returns whether the presets have changed.
    bool reload();
    /// Of the present world: its preset's, if it has one.
    Notice title() const;
    /// Throws InputError for a mode that is not there.
    Choices choicesOf(const Preset& preset) const;
    Choices presentChoices() const;
    /// A cue's world has just become the present one, in this palette. If it `borrows`, its choices are on as a
    /// preset's would be; if not, they are the user's own.
    void noteCue(const Choices& choices, const render::Palette& palette, std::optional<std::string> preset,
                 bool borrows);

    void apply(const command::ChoosePreset& command);
    void apply(const command::StepPreset& command);
    void apply(const command::SavePreset& command);
    void apply(const command::DeletePreset& command);

private:
    /// How things stood when a world was left, for undo and redo.
    struct Left {
        int serial;
        std::optional<std::string> preset;
        bool cued;
        Choices choices;
    };

    void adoptPins(const Choices& choices);
    void adoptPicture(const Choices& choices);
    void begin(std::optional<std::string> preset, const Choices& choices);
    void noteLeft(std::uint64_t world, const Choices& choices);
    void recall();

    Parts parts_;
    PresetLibrary library_;
    std::optional<std::string> on_;
    bool cued_ = false;
    int serial_ = 0;  ///< Changes whenever a preset is chosen or left.
    int serialsUsed_ = 0;
    std::map<std::uint64_t, Left> left_;  ///< By the ids of worlds.
    Choices own_;
};

}  // namespace chromalife::app
