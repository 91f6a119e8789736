#pragma once

#include <optional>
#include <string>

#include "analysis/verification.hpp"
#include "cli/flags/clip_arguments.hpp"
#include "engines/engine_factory.hpp"
#include "ui/shell/run_window.hpp"
#include "world/making/compose.hpp"

namespace chromalife::cli {

enum class Verb { Window, Run, Verify, Render, Bench, List, Info };

/// The command line, checked for form and range.
struct Arguments {
    Verb verb = Verb::Window;
    std::string programPath;
    std::vector<std::string> words;  ///< As they were given, after the program's name.

    std::optional<std::size_t> gpu;  ///< A number from `list gpus`.
    std::optional<std::string> pattern;
    std::string entry;                ///< Of that, if it is a zip.
    std::optional<std::string> text;  ///< Never beside a pattern.
    std::optional<int> textSize;
    WorldOptions world;
    std::filesystem::path shaderFolder;
    std::optional<std::string> customMode;  ///< A --mode that is not built in, which needs OpenGL to be read.
    Values sliders;                         ///< Of that mode.
    formats::ImageOptions image;
    std::string engine{kAutoEngine};    ///< One that exists, in lower case.
    Values parameters;                  ///< Those of the picture and the window.
    std::optional<std::string> preset;  ///< Its name. What it holds is among the rest already.
    ui::WindowOptions window;           ///< Its `launch` lacks all that stands above.

    std::optional<std::uint64_t> generations;
    std::optional<std::string> output;
    bool json = false;
    std::optional<PlantedFault> flip;
    bool identify = false;
    std::optional<std::uint64_t> identifyLimit;
    ClipArguments clip;
    std::optional<std::string> show;
    std::optional<std::string> audio;
    std::optional<double> holdSeconds;
    std::string topic;  ///< For `list`.

    /// Puts a parameter's value where it belongs. Throws InputError if it is not in the domain.
    void take(const Parameter& row, const Value& given);
    /// Whether the world is other than a soup.
    bool hasSource() const { return pattern || text; }
    /// Reads PATTERN or writes the words, if there is either.
    std::optional<Source> readSource() const;
};

/// Nothing if the command line only asked for help or the version, which have been printed. Throws InputError.
std::optional<Arguments> parseArguments(int count, const char* const* words);

}  // namespace chromalife::cli
