#include "cli/arguments.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "cli/outline.hpp"
#include "cli/terminal.hpp"
#include "cli/values.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "export/recording.hpp"
#include "platform/file_io.hpp"

namespace chromalife::cli {
namespace {

using Text = const std::string&;

/// Adds the options of one command under one heading.
class Options {
public:
    Options(CLI::App& command, std::string heading) : command_(command), heading_(std::move(heading)) {}

    /// `take` is given the text; what it throws is prefixed with the option's name. The last of repeats counts.
    CLI::Option* value(Text names, Text placeholder, Text help, const std::function<void(Text)>& take) {
        const auto takeNamed = [take, name = names.substr(names.rfind(',') + 1)](Text text) {
            try {
                take(text);
            } catch (const InputError& error) {
                throw InputError(fmt::format("{}: {}", name, error.what()));
            }
        };
        return command_.add_option_function<std::string>(names, takeNamed, help)
            ->type_name(placeholder)
            ->group(heading_)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }

    CLI::Option* flag(Text names, Text help, bool& target) {
        return command_
            .add_flag_callback(
                names, [&target] { target = true; }, help)
            ->group(heading_);
    }

    /// --name and --no-name; the last one counts.
    void toggle(Text name, Text help, std::optional<bool>& target) {
        command_
            .add_flag_function(
                fmt::format("--{0},!--no-{0}", name), [&target](std::int64_t on) { target = on > 0; }, help)
            ->group(heading_)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }

private:
    CLI::App& command_;
    std::string heading_;
};

void addShaders(Options options, Arguments& to) {
    options.value("--shaders", "DIR", "A folder of colour modes of your own, a .glsl file each", [&](Text text) {
        to.shaderFolder = platform::pathFromUtf8(text);
        std::error_code ignored;
        if (!std::filesystem::is_directory(to.shaderFolder, ignored))
            throw InputError(inQuotes(text) + " is not a folder");
    });
}

void addGpu(CLI::App& command, Arguments& to) {
    Options(command, "Machine").value("--gpu", "N", "See 'chromalife list gpus' (the strongest)", [&](Text text) {
        to.gpu = static_cast<std::size_t>(std::min<std::uint64_t>(parseCount(text), SIZE_MAX));
    });
}

void addWorldOptions(CLI::App& command, Arguments& to) {
    WorldOptions& world = to.world;
    Options options(command, "World");
    options.value("--rule", "R", "B3/S23, 23/3, a name such as highlife; overrides the file's",
                  [&](Text text) { world.rule = text; });
    options.value("--size", "WxH", "Columns by rows", [&](Text text) { world.size = parseSize(text); });
    CLI::Option* edges = options.value("--edges", "E", "wrap, dead, infinite, klein-bottle, cross-surface or sphere",
                                       [&](Text text) { world.edges = parseEdges(text); });
    command
        .add_flag_callback(
            "--wrap", [&] { world.edges = Edges::Wrap; }, "Short for --edges wrap")
        ->group("World")
        ->excludes(edges);
    options.value("--seed", "N", "Decides every random choice", [&](Text text) { world.seed = parseCount(text); });
    options.value("--density", "F", "Live share of a soup (0.45)",
                  [&](Text text) { world.density = parseNumber(text, 0, 1); });
    options.value("--engine", "E", engineChoices(), [&](Text text) {
        const EngineType* type = engineTypeNamed(text);
        to.engine = type != nullptr ? type->name : kAutoEngine;
    });

    Options colour(command, "Colour");
    colour.value("--mode", "M", "See 'chromalife list modes'", [&](Text text) {
        world.colour.mode = modeNamed(text);
        if (!world.colour.mode) to.customMode = text;
    });
    addShaders(colour, to);
    colour.toggle("persistence", "A survivor keeps its colour", world.colour.persistence);
    colour.value("--mutation", "RATE", "Chance of a random colour, 0 to 1",
                 [&](Text text) { world.colour.mutation = parseNumber(text, 0, 1); });
    colour.toggle("spectrum", "Paint the first generation with a gradient", world.colour.spectrum);
}

void addPatternOptions(CLI::App& command, Arguments& to) {
    command
        .add_option_function<std::string>(
            "PATTERN", [&](Text text) { to.pattern = text; },
            "A file, - for standard input, a built-in name, an apgcode or a link; without one, a random soup")
        ->type_name("");
    addWorldOptions(command, to);
    Options options(command, "Pattern");
    options.value("--shift", "X,Y", "Added to the pattern's coordinates",
                  [&](Text text) { to.world.shift = parsePoint(text); });
    options.value("--threshold", "F", "Images: lighter pixels are dead, 0 to 1 (0.9)",
                  [&](Text text) { to.image.threshold = parseNumber(text, 0, 1); });
    options.flag("--invert", "Images: light on dark", to.image.invert);
    options.value("--scale", "F", "Images: cells a pixel (1)",
                  [&](Text text) { to.image.scale = parseNumber(text, 0.001, 64); });
}

void addPictureOptions(CLI::App& command, Arguments& to) {
    Options options(command, "Picture");
    options.value("--cell-size", "PX", "Pixels a cell; fractions are allowed",
                  [&](Text text) { to.picture.cellSize = parseNumber(text, kSmallestCellSize, kLargestCellSize); });
    options.value("--palette", "NAME", "See 'chromalife list palettes'", [&](Text text) { to.picture.palette = text; });
    options.value("--look", "NAME", "See 'chromalife list looks'", [&](Text text) { to.picture.look = text; });
}

void addClipOptions(CLI::App& command, Arguments& to) {
    Options options(command, "Options");
    options.value("--resolution", "WxH", "Pixels (1280x720)", [&](Text text) { to.resolution = parseSize(text); });
    options.value("--frames", "N", "Length of a clip (120; for a GIF of an oscillator, one seamless turn)",
                  [&](Text text) { to.frames = static_cast<int>(parsePositive(text, exporting::kMostFrames)); });
    options.value("--fps", "N", "Frames a second (30; for a GIF, 20)",
                  [&](Text text) { to.fps = static_cast<int>(parsePositive(text, exporting::kFastestFps)); });
    options.value("--step", "N", "Generations from one frame to the next (1)",
                  [&](Text text) { to.step = parsePositive(text, exporting::kLongestStep); });
}

void addWindowOptions(CLI::App& command, Arguments& to) {
    ui::WindowOptions& window = to.window;
    Options options(command, "Window");
    options.flag("--fullscreen", "Fill a monitor", window.fullscreen);
    options.value("--monitor", "N", "See 'chromalife list monitors'", [&](Text text) {
        window.monitor = static_cast<int>(std::min<std::uint64_t>(parseCount(text), std::numeric_limits<int>::max()));
    });
    options.value("--window", "WxH", "The window's size", [&](Text text) { window.size = parseSize(text); });
    options.value("--interval", "MS", "Time between generations; 0 is as fast as it goes",
                  [&](Text text) { window.launch.intervalMs = parseNumber(text, 0, kLongestIntervalMs); });
    options.flag("--paused", "Start paused", window.launch.paused);
    options.flag("--no-overlay", "Start with the overlay hidden (Tab shows it)", window.noOverlay);
    options.flag("--ambient", "Renew any soup that settles, and hide the overlay when the mouse rests",
                 window.launch.ambient);
    options.flag("--tour", "Move from soup to soup through the best rules", window.launch.tour);
    options.flag("--calm", "Limit how fast brightness may change", window.launch.calm);
    options.value("--max-fps", "N", "Draw no more frames a second than this",
                  [&](Text text) { window.maxFps = parseNumber(text, 1, 10000); });
}

/// Like --help, it prints and ends the parsing.
void addGenerate(CLI::App& program) {
    Options(program, "Options")
        .value("--generate", "WHAT", "man, bash, zsh or fish; prints the manual page or a shell's completions",
               [&](Text what) {
                   const Outline outline = outlineOf(program);
                   print(what == "man" ? manualPage(outline) : completionScript(outline, what));
                   throw CLI::Success();
               });
}

CLI::App& addCommand(CLI::App& program, Text name, Text help, Verb verb, Arguments& to) {
    return *program.add_subcommand(name, help)->group("Commands")->callback([&to, verb] { to.verb = verb; });
}

void addGenerations(CLI::App& command, Text help, Arguments& to) {
    Options(command, "Options").value("-g,--generations", "N", help, [&](Text text) {
        to.generations = parseCount(text);
    });
}

void addJson(CLI::App& command, Arguments& to) {
    Options(command, "Options").flag("--json", "Print one line of JSON", to.json);
}

CLI::Option* addOutput(CLI::App& command, Text help, Arguments& to) {
    return Options(command, "Options").value("-o,--output", "FILE", help, [&](Text text) { to.output = text; });
}

void addCommands(CLI::App& program, Arguments& to) {
    CLI::App& run = addCommand(program, "run", "Advance a world with no display; convert a file", Verb::Run, to);
    addGenerations(run, "Generations to advance (0)", to);
    addOutput(run, ".rle, .cells, .lif or .mc, each perhaps with .gz; .chroma, .link, .csv; - prints RLE", to);
    Options(run, "Options")
        .flag("--identify", "Say if it is then a still life, an oscillator or a spaceship", to.identify);
    Options(run, "Options").value("--identify-limit", "N", "Generations to search (4096)", [&](Text text) {
        to.identifyLimit = parsePositive(text, std::numeric_limits<std::uint32_t>::max());
        to.identify = true;
    });
    addJson(run, to);
    addPatternOptions(run, to);

    CLI::App& verify = addCommand(program, "verify", "Check the GPU against the CPU reference", Verb::Verify, to);
    addGenerations(verify, "Generations to compare (100)", to);
    Options(verify, "Options")
        .value("--flip", "X,Y,G", "Plant a fault in the GPU's grid at generation G",
               [&](Text text) { to.flip = parseFault(text); });
    addOutput(verify, "A .png of the GPU's cells, the reference's and their difference", to);
    addJson(verify, to);
    addPatternOptions(verify, to);

    CLI::App& render = addCommand(program, "render", "Make a picture or a clip with no display", Verb::Render, to);
    addGenerations(render, "Generations to advance first (0)", to);
    addOutput(render, ".png, .gif, .mp4, .webm or .ico", to)->required();
    addClipOptions(render, to);
    addPatternOptions(render, to);
    addPictureOptions(render, to);

    CLI::App& bench =
        addCommand(program, "bench", "Measure this machine; world options narrow it to one case", Verb::Bench, to);
    addGenerations(bench, "Generations to time, for one case (1024)", to);
    addJson(bench, to);
    addWorldOptions(bench, to);

    CLI::App& list = addCommand(program, "list", "Name what there is to choose from, one a line", Verb::List, to);
    list.add_option("WHAT", to.topic, "patterns, rules, modes, palettes, looks, monitors or gpus")
        ->type_name("")
        ->required();
    addShaders(Options(list, "Options"), to);
    addJson(addCommand(program, "info", "Show the version, the GPU and the size limits", Verb::Info, to), to);
}

}  // namespace

std::optional<Source> Arguments::readSource() const {
    if (!pattern) return std::nullopt;
    return readSourceArgument(*pattern, image);
}

std::optional<Arguments> parseArguments(int count, const char* const* words) {
    Arguments arguments;
    arguments.programPath = words[0];
    arguments.words.assign(words + 1, words + count);
    CLI::App program("Conway's Game of Life in living colour. Without a command it opens the window.", "chromalife");
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.set_version_flag("--version", "Chromalife " CHROMALIFE_VERSION);
    program.require_subcommand(0, 1);
    addGenerate(program);
    addCommands(program, arguments);
    addPatternOptions(program, arguments);
    addPictureOptions(program, arguments);
    addWindowOptions(program, arguments);
    addGpu(program, arguments);
    for (CLI::App* command : program.get_subcommands({})) addGpu(*command, arguments);
    try {
        program.parse(count, words);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        print(text.str());
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{} (see --help)", error.what()));
    }
    return arguments;
}

}  // namespace chromalife::cli
