#pragma once

#include "app/preset_control.hpp"
#include "app/show/crossfade.hpp"
#include "app/show/cue_loader.hpp"

namespace chromalife::app {

/// With any mode of the user's own that the cue names. Throws InputError, with the line, for one that is not there.
CueContext contextOf(const Cue& cue, const EngineFactory& engines, const Viewport& viewport,
                     const ColourControl& colours);

/// Puts one cue after another on the screen: its world, its picture, the fade into it and its glide. When is not its
/// concern. None of that is a preference, and only the way out of a world that the user had a hand in is a step of
/// undo.
class CueStage {
public:
    struct Parts {
        Document& document;
        Viewport& viewport;
        ColourControl& colours;
        SoupMaker& soups;
        PresetControl& presets;
        NoticeQueue& notices;
    };
    explicit CueStage(const Parts& parts);

    /// `inherits` is as in Show. Throws InputError for a mode that is not there.
    CueOrder orderFor(Cue cue, std::uint64_t seed, bool inherits) const;

    /// `cuts` is for a world that nobody has seen, and so needs neither a fade nor a step of undo.
    void begin(LoadedCue loaded, bool inherits, bool cuts);
    /// The user has had a hand in the present world, and may want it back.
    void noteTouch() { touched_ = true; }
    /// Takes the present world for the cue's, as it is.
    void adopt(const Cue& cue);
    /// The show is over, and the world is the user's again.
    void leave();

    /// Unset until one has begun.
    const std::optional<Cue>& cue() const { return cue_; }
    /// Whether the present world is the one that the cue began with.
    bool showing() const { return cue_ && parts_.document.world().id() == world_; }
    /// Whether that was made for a window of another size, and nobody has drawn in it.
    bool outgrown() const;
    bool movesCamera() const { return cue_ && cue_->glide.movesCamera(); }
    /// Takes the glide to this time of the cue.
    void glideTo(double cueSeconds);
    /// Has the rest of the glide start from where the user has left the numbers.
    void resumeGlide(double cueSeconds);

    const std::optional<Crossfade>& fade() const { return fade_; }
    void hurryFade();
    void dropFade() { fade_.reset(); }
    /// `cueSeconds` is the part of the tick that belongs to the present cue.
    void advanceFade(const Tick& tick, double cueSeconds);

private:
    struct Inheritance {
        Choices choices;
        bool borrowed = false;
    };

    /// Returns whether the choices that come with the cue are not the user's own.
    bool inherit(const Cue& cue);
    Setup presentSetup() const;

    Parts parts_;
    std::optional<Cue> cue_;
    std::uint64_t world_ = 0;  ///< The id of the cue's.
    Size viewport_;            ///< That it was made for.
    bool touched_ = false;
    /// What the next cue inherits, while one that has values of its own is on. Otherwise that is the present choices.
    std::optional<Inheritance> inheritance_;
    Setup glideStart_;
    double glideStartSeconds_ = 0;
    std::uint64_t colouredAt_ = 0;  ///< The generation in which a glide last changed the colours.
    std::optional<Crossfade> fade_;
};

}  // namespace chromalife::app
