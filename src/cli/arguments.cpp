#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/flags/flags.hpp"
#include "cli/preset_flags.hpp"
#include "cli/terminal.hpp"
#include "cli/values.hpp"
#include "core/advice.hpp"
#include "core/text.hpp"
#include "formats/scenes/link.hpp"
#include "platform/file_io.hpp"

namespace chromalife::cli {
namespace {

using Text = const std::string&;

using Group = Parameter::Group;

/// What the parser fills in, and what a shell may offer for each option.
struct Parsed : Arguments {
    std::map<const void*, Completion> completions;
};

/// "a, b or c"
std::string inWords(const std::vector<std::string>& words) {
    return fmt::format("{} or {}", fmt::join(words.begin(), words.end() - 1, ", "), words.back());
}

/// What `take` throws is prefixed with the last of the names.
std::function<void(Text)> named(Text names, const std::function<void(Text)>& take) {
    return [take, name = names.substr(names.rfind(',') + 1)](Text text) {
        try {
            take(text);
        } catch (const InputError& error) {
            rethrowWithin(name, error);
        }
    };
}

/// Adds the options of one command under one heading.
class Options {
public:
    Options(CLI::App& command, std::string heading) : command_(command), heading_(std::move(heading)) {}

    /// As in Flags.
    CLI::Option* value(Text names, Text placeholder, Text help, const std::function<void(Text)>& take) {
        return command_.add_option_function<std::string>(names, named(names, take), help)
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
    void toggle(Text name, Text help, const std::function<void(bool)>& take) {
        command_
            .add_flag_function(
                fmt::format("--{0},!--no-{0}", name), [take](std::int64_t on) { take(on > 0); }, help)
            ->group(heading_)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }

private:
    CLI::App& command_;
    std::string heading_;
};

void addParameter(Options options, const Parameter& row, Parsed& to) {
    const Domain& domain = row.domain;
    const std::string name(row.name);
    const std::string help(row.help);
    if (domain.kind == Domain::Kind::Flag || name == "ambient") {
        // --ambient was released as a flag.
        const auto take = [&row, &to](bool on) {
            to.take(row, row.domain.kind == Domain::Kind::Flag ? Value(on) : on ? "always" : "never");
        };
        options.toggle(name, help, take);
        return;
    }
    // In the order of Domain::Kind.
    constexpr auto kPlaceholders = std::to_array({"", "N", "F", "WORD", "NAME", "COLOUR", "COLOURS", "X,Y"});
    const std::string values =
        domain.topic.empty() ? domain.describe() : fmt::format("see 'chromalife list {}'", domain.topic);
    const CLI::Option* option =
        options.value("--" + name, kPlaceholders.at(static_cast<std::size_t>(domain.kind)),
                      fmt::format("{} ({})", help, values), [&row, &to](Text text) { to.take(row, text); });
    to.completions[option] = {{domain.choices.begin(), domain.choices.end()}, std::string(domain.topic)};
}

class FlagList final : public Flags {
public:
    FlagList(CLI::App& command, std::string heading, Parsed& to) : options_(command, std::move(heading)), to_(to) {}

    void value(Text names, Text placeholder, Text help, const std::function<void(Text)>& take,
               const Completion& completion) override {
        to_.completions[options_.value(names, placeholder, help, take)] = completion;
    }
    void values(Text names, Text placeholder, Text help, const std::function<void(Text)>& take,
                const Completion& completion) override {
        CLI::Option* option = options_.value(names, placeholder, help, [](Text /*last*/) {});
        to_.completions[option->take_all()->each(named(names, take))] = completion;
    }
    void flag(Text names, Text help, bool& target) override { options_.flag(names, help, target); }
    void parameter(const Parameter& row) override { addParameter(options_, row, to_); }

private:
    Options options_;
    Parsed& to_;
};

void addParameters(const Options& options, std::initializer_list<Group> groups, Parsed& to) {
    for (const Parameter& row : parameters()) {
        if (std::ranges::count(groups, row.group) > 0) addParameter(options, row, to);
    }
}

void takeAssignment(Text assignment, Group last, Parsed& to) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) throw InputError(fmt::format("--set: {} is not NAME=VALUE", inQuotes(assignment)));
    const std::string name(trimmed(assignment.substr(0, equals)));
    const std::string text(trimmed(assignment.substr(equals + 1)));
    const Parameter* row = findParameter(name);
    try {
        if (row == nullptr) {
            to.sliders[name] = text;
        } else if (row->group <= last || (last == Group::Picture && (name == "interval" || name == "calm"))) {
            to.take(*row, text);
        } else {
            row->domain.checked(text);
            report("warning", fmt::format("{} does nothing in this command", name));
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("--set {}: {}", name, error.what()));
    }
}

/// The command has a use for the groups up to `last`. Add it after their flags, which it then overrides.
void addSet(CLI::App& command, Group last, Parsed& to) {
    const auto take = [&to, last](const std::vector<std::string>& assignments) {
        for (Text assignment : assignments) takeAssignment(assignment, last, to);
    };
    const CLI::Option* option =
        command
            .add_option_function<std::vector<std::string>>(
                "--set", take, "Any parameter, or a slider of your own mode (see 'chromalife list parameters')")
            ->type_name("NAME=VALUE")
            ->expected(1)
            ->allow_extra_args(false)
            ->take_all()
            ->group("Options");
    to.completions[option].topic = "parameters";
}

void addRuleFolders(Flags&& flags) {
    flags.values("--rules", "DIR", "A folder in which to look for .rule files; it may be given again",
                 [](Text text) { formats::addRuleFolder(platform::pathFromUtf8(text)); }, {.folders = true});
}

void addShaders(Options options, Parsed& to) {
    const auto take = [&](Text text) {
        to.shaderFolder = platform::pathFromUtf8(text);
        std::error_code ignored;
        if (!std::filesystem::is_directory(to.shaderFolder, ignored))
            throw InputError(inQuotes(text) + " is not a folder");
    };
    to.completions[options.value("--shaders", "DIR", "A folder of colour modes of your own, a .glsl file each", take)]
        .folders = true;
}

void addGpu(CLI::App& command, Parsed& to) {
    const auto take = [&](Text text) {
        to.gpu = static_cast<std::size_t>(std::min<std::uint64_t>(parseCount(text), SIZE_MAX));
    };
    to.completions[Options(command, "Machine").value("--gpu", "N", "See 'chromalife list gpus' (the strongest)", take)]
        .topic = "gpus";
}

void addWorldOptions(CLI::App& command, Parsed& to) {
    WorldOptions& world = to.world;
    Options options(command, "World");
    const CLI::Option* rule =
        options.value("--rule", "R", "B3/S23, 23/3, a name such as highlife, or a .rule file; overrides the pattern's",
                      [&](Text text) { world.rule = GivenRule::read(text); });
    to.completions[rule].topic = "rules";
    addRuleFolders(FlagList(command, "World", to));
    options.value("--size", "WxH", "Columns by rows", [&](Text text) { world.size = parseSize(text); });
    const std::vector<std::string> edgeNames{"wrap", "dead", "infinite", "klein-bottle", "cross-surface", "sphere"};
    CLI::Option* edges =
        options.value("--edges", "E", inWords(edgeNames), [&](Text text) { world.edges = parseEdges(text); });
    to.completions[edges].words = edgeNames;
    command
        .add_flag_callback(
            "--wrap", [&] { world.edges = Edges::Wrap; }, "Short for --edges wrap")
        ->group("World")
        ->excludes(edges);
    options.value("--seed", "N", "Decides every random choice", [&](Text text) { world.seed = parseCount(text); });
    addParameters(options, {Group::Soup}, to);
    const CLI::Option* engine = options.value("--engine", "E", engineChoices(), [&](Text text) {
        const EngineType* type = engineTypeNamed(text);
        to.engine = type != nullptr ? type->name : kAutoEngine;
    });
    to.completions[engine].words.emplace_back(kAutoEngine);
    for (const EngineType& type : engineTypes()) to.completions[engine].words.emplace_back(type.name);

    addParameters({command, "Colour"}, {Group::Colour, Group::Numbers}, to);
    addShaders({command, "Colour"}, to);
}

void addPatternOptions(CLI::App& command, Parsed& to) {
    const CLI::Option* pattern =
        command
            .add_option_function<std::string>(
                "PATTERN", [&](Text text) { to.pattern = text; },
                "A file, - for standard input, a built-in name, an apgcode or a link; without one, a random soup")
            ->type_name("");
    to.completions[pattern] = {.topic = "patterns", .files = true};
    addWorldOptions(command, to);
    addPatternFlags(FlagList(command, "Pattern", to), to);
}

void addPictureOptions(CLI::App& command, Parsed& to) {
    const CLI::Option* preset =
        Options(command, "Picture")
            .value("--preset", "NAME|FILE",
                   "A whole composition, under the flags beside it (see 'chromalife list presets')",
                   [&](Text text) { to.preset = text; });
    to.completions[preset] = {.topic = "presets", .files = true};
    addParameters({command, "Picture"}, {Group::Palette, Group::Look, Group::Picture}, to);
}

/// Like --help, it prints and ends the parsing.
void addGenerate(CLI::App& program, Parsed& to) {
    const auto take = [&](Text what) {
        const Outline outline = outlineOf(program, to.completions);
        print(what == "man" ? manualPage(outline) : completionScript(outline, what));
        throw CLI::Success();
    };
    const std::vector<std::string> kinds{"man", "bash", "zsh", "fish"};
    const std::string help = inWords(kinds) + "; prints the manual page or a shell's completions";
    to.completions[Options(program, "Options").value("--generate", "WHAT", help, take)].words = kinds;
}

CLI::App& addCommand(CLI::App& program, Text name, Text help, Verb verb, Parsed& to) {
    return *program.add_subcommand(name, help)->group("Commands")->callback([&to, verb] { to.verb = verb; });
}

void addGenerations(CLI::App& command, Text help, Parsed& to) {
    Options(command, "Options").value("-g,--generations", "N", help, [&](Text text) {
        to.generations = parseGenerations(text);
    });
}

void addJson(CLI::App& command, Parsed& to) {
    Options(command, "Options").flag("--json", "Print one line of JSON", to.json);
}

CLI::Option* addOutput(CLI::App& command, Text help, Parsed& to) {
    CLI::Option* option =
        Options(command, "Options").value("-o,--output", "FILE", help, [&](Text text) { to.output = text; });
    to.completions[option].files = true;
    return option;
}

void addCommands(CLI::App& program, Parsed& to) {
    CLI::App& run = addCommand(program, "run", "Advance a world with no display; convert a file", Verb::Run, to);
    addGenerations(run, "Generations to advance (0)", to);
    addOutput(run, ".rle, .cells, .lif or .mc, each perhaps with .gz; .chroma, .link, .csv; - prints RLE", to);
    Options(run, "Options")
        .value("--page", "URL", "Where the web page is hosted, for a .link to lead there",
               [&](Text text) { to.window.page = formats::pageAddress(text); });
    Options(run, "Options")
        .flag("--identify", "Say if it is then a still life, an oscillator or a spaceship", to.identify);
    Options(run, "Options").value("--identify-limit", "N", "Generations to search (4096)", [&](Text text) {
        to.identifyLimit = parsePositive(text, std::numeric_limits<std::uint32_t>::max());
        to.identify = true;
    });
    addJson(run, to);
    addPatternOptions(run, to);
    addSet(run, Group::Numbers, to);

    CLI::App& verify =
        addCommand(program, "verify", "Check the GPU, or any engine, against the reference", Verb::Verify, to);
    addGenerations(verify, "Generations to compare (100)", to);
    Options(verify, "Options")
        .value("--flip", "X,Y,G", "Plant a fault in the GPU's grid at generation G",
               [&](Text text) { to.flip = parseFault(text); });
    addOutput(verify, "A .png of the GPU's cells, the reference's and their difference", to);
    addJson(verify, to);
    addPatternOptions(verify, to);
    addSet(verify, Group::Numbers, to);

    CLI::App& render = addCommand(program, "render", "Make a picture or a clip with no display", Verb::Render, to);
    addGenerations(render, "Generations to advance first (0)", to);
    addOutput(render, ".png, .gif, .mp4, .webm or .ico", to)->required();
    addClipFlags(FlagList(render, "Clip", to), to.clip);
    addShowFlags(FlagList(render, "Show", to), to);
    for (const char* name : {"interval", "calm"}) FlagList(render, "Clip", to).parameter(parameter(name));
    addPatternOptions(render, to);
    addPictureOptions(render, to);
    addSet(render, Group::Picture, to);

    CLI::App& bench =
        addCommand(program, "bench", "Measure this machine; world options narrow it to one case", Verb::Bench, to);
    addGenerations(bench, "Generations to time, for one case (1024)", to);
    addJson(bench, to);
    addWorldOptions(bench, to);
    addSet(bench, Group::Numbers, to);

    CLI::App& list = addCommand(program, "list", "Name what there is to choose from, one a line", Verb::List, to);
    to.completions[list.add_option("WHAT", to.topic, inWords(listTopics()))->type_name("")->required()].words =
        listTopics();
    addShaders(Options(list, "Options"), to);
    addRuleFolders(FlagList(list, "Options", to));
    addJson(addCommand(program, "info", "Show the version, the GPU and the size limits", Verb::Info, to), to);
}

/// Most of the grid, and of the picture if its cells have been given a size. Otherwise the camera will fit the words.
std::optional<Size> roomForWords(const Arguments& arguments) {
    constexpr double kShare = 0.85;
    constexpr double kAny = kMaxGridSide;
    glm::dvec2 room(kAny);
    std::optional<Size> grid = arguments.world.size;
    if (!grid && arguments.world.rule) {
        if (const auto suffix = arguments.world.rule->parts().grid) grid = parseGridSuffix(*suffix).size;
    }
    if (grid && grid->area() > 0) room = {grid->width, grid->height};
    const bool renders = arguments.verb == Verb::Render;
    const Values flags = renders ? withLookDefaults(arguments.parameters) : arguments.parameters;
    if (const auto cellSize = flags.find("cell-size"); cellSize != flags.end()) {
        const Size pixels = (renders ? arguments.clip.resolution : arguments.window.size).value_or(Size{1280, 720});
        room.x = std::min(room.x, pixels.width / std::get<double>(cellSize->second));
        room.y = std::min(room.y, pixels.height / std::get<double>(cellSize->second));
    }
    if (room == glm::dvec2(kAny)) return std::nullopt;
    return Size{static_cast<int>(kShare * room.x), static_cast<int>(kShare * room.y)};
}

}  // namespace

void Arguments::take(const Parameter& row, const Value& given) {
    const Value value = row.domain.checked(given);
    if (row.name == "mode") {
        world.colour.mode = modeNamed(toText(value));
        customMode = world.colour.mode ? std::nullopt : std::optional(toText(value));
    } else if (row.name == "density") {
        const auto* share = std::get_if<double>(&value);
        world.density = share != nullptr ? std::optional(*share) : std::nullopt;
        parameters["density"] = value;  // In the window, auto overrides the settings.
    } else if (row.name == "soup") {
        world.soup = soupShapeNamed(toText(value));
        parameters["soup"] = value;
    } else {
        (row.coloursCells() ? world.colour.values : parameters)[std::string(row.name)] = value;
    }
}

std::optional<Source> Arguments::readSource() const {
    if (text) return readSourceWords(*text, {textSize, roomForWords(*this), image.fill});
    if (!pattern) return std::nullopt;
    Source source = readSourceArgument(*pattern, image, entry);
    if (const auto others = source.document.zip.othersInWords(); others && entry.empty())
        report("warning", *others + "; --entry NAME chooses");
    return source;
}

std::optional<Arguments> parseArguments(int count, const char* const* words) {
    Parsed arguments;
    arguments.programPath = words[0];
    arguments.words.assign(words + 1, words + count);
    CLI::App program("Conway's Game of Life in living colour. Without a command it opens the window.", "chromalife");
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.set_version_flag("--version", "Chromalife " CHROMALIFE_VERSION);
    program.require_subcommand(0, 1);
    addGenerate(program, arguments);
    addCommands(program, arguments);
    addPatternOptions(program, arguments);
    addPictureOptions(program, arguments);
    addWindowFlags(FlagList(program, "Window", arguments), arguments.window);
    addShowFlags(FlagList(program, "Show", arguments), arguments);
    addRemoteFlags(FlagList(program, "Show", arguments), arguments.window.remote);
    addSet(program, Group::Window, arguments);
    addGpu(program, arguments);
    for (CLI::App* command : program.get_subcommands({})) addGpu(*command, arguments);
    try {
        program.parse(count, words);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        std::string help = text.str();
        // CLI11 puts this after each --no- flag. Blanks keep the columns.
        for (std::size_t at = 0; (at = help.find("{false}", at)) != std::string::npos;) help.replace(at, 7, 7, ' ');
        print(help);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{} (see --help)", error.what()));
    }
    if (arguments.text && arguments.pattern) {
        throw InputError(
            fmt::format("--text takes the place of a pattern, but {} is given too; put several words in quotes",
                        inQuotes(*arguments.pattern)));
    }
    if (arguments.preset) underlayPreset(arguments, std::string(*arguments.preset));
    if (!arguments.sliders.empty() && !arguments.customMode) {
        throw InputError(fmt::format("--set: there is no parameter {}; see 'chromalife list parameters'",
                                     inQuotes(arguments.sliders.begin()->first)));
    }
    return Arguments(std::move(arguments));
}

}  // namespace chromalife::cli
