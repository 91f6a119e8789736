// A list of cues, and what a sound drives. docs/shows.md describes the file.
#pragma once

#include <filesystem>

#include "world/drive.hpp"
#include "world/glide.hpp"
#include "world/making/compose.hpp"

namespace chromalife::app {

struct Cue {
    static constexpr double kShortestSeconds = 0.01;
    static constexpr double kLongestSeconds = 86'400;
    static constexpr double kUsualSeconds = 30;
    static constexpr double kUsualFadeSeconds = 2;

    std::string label;  ///< What a list calls it.
    std::string title;  ///< Announces it, if it is not empty.
    std::string description;

    double seconds = kUsualSeconds;  ///< From its start to the start of the next.
    double fadeSeconds = 0;          ///< Into this cue, within those.
    double holdSeconds = 0;          ///< Before its first generation.
    Glide glide;
    /// The picture that it was composed for, which is scaled to cover any other. Unset, a larger one has more cells.
    std::optional<Size> resolution;

    std::optional<std::string> preset;  ///< Its name. What it holds is among the rest already.
    /// As a PATTERN on the command line, with any path made whole. Without this or a text, the world is a soup.
    std::optional<std::string> pattern;
    std::string entry;  ///< Of that, if it is a zip.
    std::optional<std::string> text;
    std::optional<int> textSize;
    formats::ImageOptions image;
    WorldOptions world;             ///< But for all that is a parameter.
    std::uint64_t generations = 0;  ///< That the world has run before the cue starts.
    Values values;
    Values sliders;  ///< Of a mode of the user's own.

    int line = 0;
    std::map<std::string, int, std::less<>> lines;  ///< Of its keys.
    std::string keys;  ///< All of them as text, by which it is known again in a file that has been edited.

    bool hasCells() const { return pattern || text; }
    /// Pixels of a picture of this size to one of the cue's, each way.
    double scaleIn(Size picture) const {
        const Size own = resolution.value_or(picture);
        return std::max(1.0 * picture.width / own.width, 1.0 * picture.height / own.height);
    }
    bool hasGrid() const { return world.size || world.edges || world.hasGridSuffix(); }
};

struct Show {
    static constexpr std::size_t kMostCues = 10'000;
    static constexpr std::size_t kMostDrives = 64;

    std::string description;
    bool repeat = true;
    bool shuffle = false;
    bool titles = false;     ///< Every cue is announced.
    bool inherits = false;   ///< What a cue leaves out is as the user has it, and not as by default.
    bool skipsDull = false;  ///< In the window, a cue ends early once its soup has become dull.
    /// Decides the order, and the world of each cue that has no seed. Unset for another each time that it is played.
    std::optional<std::uint64_t> seed = 1;
    std::optional<Size> resolution;  ///< Of each cue that has none.
    std::vector<Cue> cues;
    std::vector<Drive> drives;

    /// Of one round.
    double seconds() const;
};

/// A show and where it came from. The text is the truth, and keeps its author's comments through any edit.
struct ShowFile {
    std::string name;            ///< As typed after --show. Empty for a new one.
    std::filesystem::path path;  ///< Empty for one that is built in, or new.
    std::string text;
    Show show;
};

}  // namespace chromalife::app
