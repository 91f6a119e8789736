// From a cue to the world and the picture that it starts with. Nothing here needs OpenGL or the window's thread.
#pragma once

#include "app/choices.hpp"
#include "app/show/show.hpp"

namespace chromalife::app {

/// All but the cue that decides how it starts.
struct CueContext {
    Size viewport;
    std::uint64_t seed = 1;              ///< Unless it has one.
    Choices base;                        ///< For what it leaves out.
    std::optional<ColourMode> ownMode;   ///< If it names one.
    std::optional<Grid> grid;            ///< For its soup, in place of a torus that fills the picture.
    const EngineType* engine = nullptr;  ///< As in WorldDefaults.
};

struct CueScene {
    Composition composition;
    Choices choices;  ///< For a new world that is rolled during the cue.
    Setup setup;      ///< With its camera aimed, and all that was rolled.
    Glide glide;      ///< In this picture's pixels.
    bool fillsWindow = false;
    bool keptInView = false;  ///< The camera backs away as the pattern grows.
};

/// Reads any file that it names. Throws InputError, which names the line and the key.
CueScene composeCue(const Cue& cue, const CueContext& context);

/// With what the command line asks for laid over it.
Cue underFlags(Cue cue, const Cue& flags);

/// Runs `action`. What that throws is put down to a key of the cue or, if it has no such key, to the cue as a whole.
void blaming(const Cue& cue, std::string_view key, const std::function<void()>& action);

}  // namespace chromalife::app
