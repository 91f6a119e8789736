#pragma once

#include "app/files/autosave.hpp"
#include "world/shader_folder.hpp"

namespace chromalife::app {

/// The colour mode and its options, the user's own modes, and the pins that carry a choice over to each new world.
class ColourControl {
public:
    ColourControl(Document& document, Autosave& autosave, NoticeQueue& notices, ShaderFolder shaders,
                  ColourChoices pins);

    Signal<const ColourSettings&, const ColourSettings&> chosen;  ///< From these settings to those, by all but a drive.

    const ColourChoices& pins() const { return pins_; }
    bool pinned(std::string_view name) const {
        return name == "mode" ? pins_.mode.has_value() : pins_.values.contains(name);
    }
    void setPins(ColourChoices pins) { pins_ = std::move(pins); }
    /// One of shaders(), with these sliders moved in the copy alone. Throws as ShaderFolder::require() does.
    ColourMode ownMode(const std::string& name, const Values& sliders) const {
        return ColourMode(ShaderFolder(shaders_).require(name, sliders));
    }
    const ShaderFolder& shaders() const { return shaders_; }

    /// Takes in the files of that folder that were saved since the last call.
    void reloadShaders() { takeIn(shaders_.refresh()); }
    /// Built in, or one of shaders().
    void setMode(const std::string& name);
    /// Of the present mode. Throws InputError if it has no such slider.
    void setSlider(const std::string& name, const Value& value);

    // These two are logged, but are not the user's doing: they change no pin, and do not end ambient play.
    /// For a glide.
    void turn(const ColourSettings& after);
    /// For a drive.
    void modulate(const ColourSettings& after);

    void apply(const command::SetColour& command);
    void apply(command::ToggleMutation);
    void apply(command::Repaint);
    void apply(const command::SetPinned& command);

private:
    const ColourSettings& colour() const { return document_.world().laws().colour; }
    void takeIn(const std::vector<std::string>& changedShaders);
    // These two leave the world untouched by the user, so that a reload or a slider does not end ambient play.
    void switchTo(const ColourMode& mode);
    void set(const ColourSettings& after);

    Document& document_;
    Autosave& autosave_;
    NoticeQueue& notices_;
    ShaderFolder shaders_;
    ColourChoices pins_;
    double lastMutation_ = 0.01;
};

}  // namespace chromalife::app
