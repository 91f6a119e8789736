// What a session starts from: the command line comes before a scene, which comes before the preferences.
#pragma once

#include "app/choices.hpp"
#include "app/commands.hpp"
#include "app/files/zip_offer.hpp"
#include "app/show/show.hpp"
#include "world/parameters/parameters.hpp"
#include "world/shader_folder.hpp"

namespace chromalife::app {

/// What the user has settled on, which carries over from one run to the next.
struct Preferences {
    /// Of the parameters that are not at their defaults, but for those that colour cells. A palette is among them if
    /// and only if it is pinned, even the default one.
    Values values;
    Values pinned;  ///< Of those that colour cells.

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// Those that a preset has no say in.
Preferences besidePreset(Preferences preferences);

/// A show, and how it is to be played.
struct ShowLaunch {
    ShowFile file;
    Cue flags;  ///< Is laid over every cue.
    std::optional<std::uint64_t> seed;
    bool joins = false;  ///< The first world stands for one of its cues.
};

/// What the command line asks for.
struct Launch {
    std::optional<Source> source;
    std::optional<command::Open> reopen;  ///< How to read the source again, if it is a file.
    WorldOptions world;
    Values parameters;  ///< Those of the picture and the window.
    bool paused = false;
    std::filesystem::path shaderFolder;
    /// One of that folder, in place of any mode that the options name.
    std::optional<std::string> customMode;
    Values sliders;  ///< Of that mode.
    std::filesystem::path presetFolder;
    /// The name of one that is among the options above already.
    std::optional<std::string> preset;
    std::filesystem::path showFolder;
    std::optional<ShowLaunch> show;
    std::optional<double> holdSeconds;
};

/// With the launch's other options as its flags. Throws InputError for a show that has nothing in it.
ShowLaunch launchOf(ShowFile file, const Launch& launch);

/// The two of them worked out, for a Session to make its parts from.
struct Start {
    World world;
    Composition composition;
    Setup setup;
    Values flags;  ///< With all that they imply.
    ColourChoices pins;
    ShaderFolder shaders;
    bool palettePinned = false;
    bool paletteRolled = false;
    bool paused = false;
    bool fillsWindow = false;
    bool image = false;
    std::optional<command::Open> reopen;
    std::filesystem::path presetFolder;
    std::optional<std::string> preset;
    Choices ownChoices;  ///< For leaving that.
    double holdSeconds = 0;
    std::filesystem::path showFolder;
    ShowLaunch show;
    std::optional<ZipOffer> zip;
};

/// Throws InputError or MachineError if the options give no world.
Start prepareStart(const EngineFactory& engines, Launch launch, const Preferences& stored, const Collection& collection,
                   Size viewport);

}  // namespace chromalife::app
