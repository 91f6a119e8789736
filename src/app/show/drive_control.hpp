#pragma once

#include "app/document/colour_control.hpp"
#include "app/show/show_document.hpp"

namespace chromalife::app {

/// Lets the sound act through the open show's drives. What touches only the picture or the speed is added on the way to
/// the screen, and leaves no trace. What touches cells or their colours is a change in the timeline.
class DriveControl {
public:
    DriveControl(Document& document, const Viewport& viewport, ColourControl& colours, const ShowDocument& show);

    /// What the next advance() is to go by. Nothing while nothing is listened to.
    void hear(const std::optional<SoundSignals>& sound) { sound_ = sound; }
    const std::optional<SoundSignals>& sound() const { return sound_; }
    std::uint64_t beats() const { return beats_; }

    render::Picture appliedTo(const render::Picture& picture) const;
    /// For Tick::pace. It is 0 where the beat steps the world.
    double pace() const;
    /// Call once a frame. Returns the actions that were fired, but for those that it has carried out itself.
    std::vector<std::string> advance();

    void apply(const command::SowSparks& command);

private:
    void driveColours();

    Document& document_;
    const Viewport& viewport_;
    ColourControl& colours_;
    const ShowDocument& show_;
    std::optional<SoundSignals> sound_;
    std::uint64_t world_ = document_.world().id();
    std::uint64_t beats_ = 0;
    std::uint64_t sowings_ = 0;  ///< In the present world.
    WorldStamp sownStamp_;       ///< As the last sparks left it.
    DriveTriggers triggers_;
    /// The colours as the user has chosen them, while the world has driven ones.
    std::optional<ColourSettings> undriven_;
    std::optional<std::uint64_t> colouredAt_;  ///< The generation in which they were last driven.
};

}  // namespace chromalife::app
