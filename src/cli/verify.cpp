#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analysis/driver_checks.hpp"
#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"

namespace chromalife::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::uint64_t kDefaultGenerations = 100;

std::string describe(const Verdict& verdict, bool coloursChecked, const EngineType& engine) {
    if (!verdict.difference && !coloursChecked) {
        return fmt::format(
            "life is identical through generation {}; only life was checked, as the reference cannot run your shader",
            withCommas(verdict.generation));
    }
    if (!verdict.difference) {
        return fmt::format("identical through generation {}: population {}, checksums {:016x} {:016x}",
                           withCommas(verdict.generation), withCommas(verdict.population), verdict.checksums.cells,
                           verdict.checksums.colours);
    }
    const Difference& difference = *verdict.difference;
    const std::string start = fmt::format("DIFFERENT at generation {} ({})", verdict.generation, difference.kernel);
    const std::string checked = engine.onGpu ? "the GPU" : fmt::format("the {} engine", engine.name);
    if (!difference.cell) return fmt::format("{}: the cells agree, but {} counts or sums them wrongly", start, checked);
    return fmt::format("{}: cell {},{} is {} on {} and {} in the reference", start, difference.cell->x,
                       difference.cell->y, describe(difference.onGpu), checked, describe(difference.inReference));
}

Json jsonOf(const std::optional<Cell>& cell) {
    if (!cell) return {{"state", 0}};
    const Colour colour = cell->colour;
    return {{"state", cell->state},
            {"hue", colour.hueDegrees()},
            {"tone", colour.lightness()},
            {"chroma", colour.chroma / 255.0}};
}

Json jsonOf(std::string_view mode, const Verdict& verdict, bool coloursChecked) {
    return {{"mode", mode},
            {"checked", coloursChecked ? "life and colour" : "only life"},
            {"identical", !verdict.difference},
            {"generation", verdict.generation},
            {"population", verdict.population},
            {"cells_checksum", fmt::format("{:016x}", verdict.checksums.cells)},
            {"colour_checksum", coloursChecked ? Json(fmt::format("{:016x}", verdict.checksums.colours)) : Json()}};
}

Json jsonOf(std::string_view mode, std::uint64_t generation, const Difference& difference) {
    return {{"mode", mode},
            {"generation", generation},
            {"cell", difference.cell ? Json{difference.cell->x, difference.cell->y} : Json()},
            {"gpu", jsonOf(difference.onGpu)},
            {"reference", jsonOf(difference.inReference)},
            {"kernel", difference.kernel},
            {"cells_differing", difference.count}};
}

/// A scene holds a mode, which comes before the default of each in turn that the engine has.
std::vector<ColourMode> modesToCheck(const WorldOptions& options, const std::optional<Source>& source,
                                     const EngineType& engine) {
    if (options.colour.mode) return {*options.colour.mode};
    if (const Scene* scene = source ? std::get_if<Scene>(&source->document.content) : nullptr) {
        return {scene->laws.colour.mode};
    }
    std::vector<ColourMode> all;
    for (const ModeInfo& info : modes()) {
        if (engine.inheritsColour() || !info.storesColour) all.emplace_back(info.mode);
    }
    return all;
}

/// Whether the question is about the machine, and not about one world.
bool asksAboutDriver(const Arguments& arguments) {
    return !arguments.hasSource() && arguments.world == WorldOptions{} && !arguments.customMode &&
           !arguments.generations && !arguments.flip;
}

/// The command line, quoted so that a POSIX shell reads it back as it was.
std::string commandOf(const Arguments& arguments) {
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || std::string_view("-_./,:=+").find(letter) != std::string_view::npos;
    };
    std::string line = "chromalife";
    for (const std::string& word : arguments.words) {
        std::string escaped;
        for (const char letter : word) escaped += letter == '\'' ? "'\\''" : std::string(1, letter);
        line += !word.empty() && std::all_of(word.begin(), word.end(), plain) ? ' ' + word : " '" + escaped + "'";
    }
    return line;
}

void printBugReport(const Arguments& arguments, const gl::Capabilities& device, const std::string& place,
                    const Difference& difference) {
    printLine(arguments.flip ? "\nA fault was planted with --flip. For a real one, a bug report needs the above, and:"
                             : "\nA bug report needs the above, any file that the command names, and:");
    printColumns({{"  version", "Chromalife " CHROMALIFE_VERSION},
                  {"  system", platform::systemName()},
                  {"  renderer", fmt::format("{} ({})", device.renderer, device.vendor)},
                  {"  driver", "OpenGL " + device.version},
                  {"  kernel", fmt::format("{}, in {}", difference.kernel, place)},
                  {"  cells differing", withCommas(difference.count)},
                  {"  command", commandOf(arguments)}});
}

std::string pictureOf(const Verdict& verdict) {
    constexpr int kPanelPixels = 512;
    constexpr int kGapPixels = 8;
    const int pitch = kPanelPixels / std::max(verdict.area.width, verdict.area.height);
    return formats::encodePng(drawSideBySide(verdict.cells, verdict.area, pitch, kGapPixels,
                                             verdict.difference ? verdict.difference->cell : std::nullopt));
}

/// Runs checks one after another until one fails, and tells of each as it ends.
class Checker {
public:
    Checker(const Arguments& arguments, const gl::Capabilities& device) : arguments_(arguments), device_(device) {}

    bool identical() const { return difference_.is_null(); }
    /// The verdict that failed, or else that of the last mode.
    const Verdict& verdict() const { return verdict_; }

    void checkModes(const EngineFactory& engines, Scene scene, const std::vector<ColourMode>& checkedModes) {
        const EngineType& engine = engines.type();
        say(fmt::format("the {} engine on {} against the CPU reference", engine.name,
                        engine.onGpu ? device_.renderer : "the CPU"));
        // The driver checks will go through the other kernels, on smaller worlds.
        const Kernels kernels = asksAboutDriver(arguments_) ? Kernels::SingleSteps : Kernels::All;
        for (auto mode = checkedModes.begin(); mode != checkedModes.end() && identical(); ++mode) {
            scene.laws.colour.mode = *mode;
            const std::string name(infoOf(*mode).name);
            const bool colours = mode->custom() == nullptr;
            verdict_ = verify(engines, scene, generations(), arguments_.flip, ProgressBar(name).callback(), kernels);
            say(fmt::format("{:<15} {}", name, describe(verdict_, colours, engine)));
            checks_.push_back(jsonOf(name, verdict_, colours));
            noteDifference(name, name);
        }
    }

    void checkDriver(const EngineFactory& engines) {
        if (identical()) say(fmt::format("\nevery kernel and rule family of the {} engine", engines.type().name));
        for (const DriverCheck& check : driverChecks(engines.type())) {
            if (!identical()) return;
            const Scene scene = check.scene();
            const std::string world(check.name);
            const Verdict verdict = verifyAtEnd(engines, scene, check.generations);
            say(fmt::format("{:<38} {}", world,
                            verdict.difference ? describe(verdict, true, engines.type())
                                               : fmt::format("identical: {}", fmt::join(verdict.kernels, ", "))));
            const std::string mode(infoOf(scene.laws.colour.mode).name);
            Json line{{"engine", engines.type().name},
                      {"world", world},
                      {"rule", toString(scene.laws.rule) + gridSuffix(scene.grid)},
                      {"kernels", verdict.kernels}};
            line.update(jsonOf(mode, verdict, true));
            driverChecks_.push_back(std::move(line));
            if (!verdict.difference) continue;
            verdict_ = verdict;
            noteDifference(mode, fmt::format("{}, on the {} engine", world, engines.type().name));
        }
    }

    Json summary(const EngineType& engine) const {
        return {{"identical", identical()},
                {"generations", generations()},
                {"engine", engine.name},
                {"renderer", device_.renderer},
                {"vendor", device_.vendor},
                {"opengl", device_.version},
                {"system", platform::systemName()},
                {"version", CHROMALIFE_VERSION},
                {"command", commandOf(arguments_)},
                {"checks", checks_},
                {"driver_checks", driverChecks_},
                {"difference", difference_}};
    }

private:
    std::uint64_t generations() const { return arguments_.generations.value_or(kDefaultGenerations); }
    void say(const std::string& line) const {
        if (!arguments_.json) printLine(line);
    }
    void noteDifference(const std::string& mode, const std::string& place) {
        if (!verdict_.difference) return;
        difference_ = jsonOf(mode, verdict_.generation, *verdict_.difference);
        if (!arguments_.json) printBugReport(arguments_, device_, place, *verdict_.difference);
    }

    const Arguments& arguments_;
    const gl::Capabilities& device_;
    Verdict verdict_;
    Json checks_ = Json::array();
    Json driverChecks_ = Json::array();
    Json difference_;
};

}  // namespace

Exit verify(const Arguments& arguments) {
    const EngineType* named = engineTypeNamed(arguments.engine);
    if (named == &referenceEngineType()) {
        throw InputError("verify compares the GPU with the reference, so --engine cannot be the reference");
    }
    const std::filesystem::path picture = platform::pathFromUtf8(arguments.output.value_or(""));
    if (arguments.output && lowerCase(platform::utf8(picture.extension())) != ".png") {
        throw InputError(fmt::format("cannot write {}: verify writes a .png file", inQuotes(*arguments.output)));
    }
    std::optional<Source> source = arguments.readSource();
    if (arguments.output) platform::checkWritable(picture);
    Machine machine(arguments, named == nullptr ? Machine::Needs::Drawing : Machine::Needs::Engines);
    const EngineType& engine = machine.engines().type();
    WorldOptions options = machine.worldOptions(arguments);
    if (!source) options = onGridFor(engine, options);
    const std::vector<ColourMode> checkedModes = modesToCheck(options, source, engine);

    Checker checker(arguments, machine.capabilities());
    checker.checkModes(machine.engines(), machine.compose(std::move(source), options, checkedModes.front().portable()),
                       checkedModes);
    for (const EngineType& type : engineTypes()) {
        const bool wanted = named != nullptr ? &type == named : type.onGpu;
        if (asksAboutDriver(arguments) && wanted && type.available(machine.device()))
            checker.checkDriver({machine.device(), type.name});
    }

    if (arguments.json) {
        // A file's name need not be UTF-8.
        printLine(checker.summary(engine).dump(-1, ' ', false, Json::error_handler_t::replace));
    } else if (asksAboutDriver(arguments) && checker.identical()) {
        printLine(fmt::format("\nthis {} gives the right bits in every check", engine.onGpu ? "driver" : "engine"));
    }
    if (arguments.output) platform::writeFileAtomically(picture, pictureOf(checker.verdict()));
    return checker.identical() ? Exit::Done : Exit::Difference;
}

}  // namespace chromalife::cli
