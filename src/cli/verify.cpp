#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/platform/system.hpp"
#include "core/text.hpp"
#include "formats/file_io.hpp"

namespace chromalife::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::uint64_t kDefaultGenerations = 100;

std::string describe(const app::Verdict& verdict, bool coloursChecked) {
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
    const app::Difference& difference = *verdict.difference;
    const std::string start = fmt::format("DIFFERENT at generation {} ({})", verdict.generation, difference.kernel);
    if (!difference.cell) return start + ": the cells agree, but the GPU counts or sums them wrongly";
    return fmt::format("{}: cell {},{} is {} on the GPU and {} in the reference", start, difference.cell->x,
                       difference.cell->y, app::describe(difference.onGpu), app::describe(difference.inReference));
}

Json jsonOf(const std::optional<Cell>& cell) {
    if (!cell) return {{"state", 0}};
    const Colour colour = cell->colour;
    return {{"state", cell->state},
            {"hue", colour.hueDegrees()},
            {"tone", colour.lightness()},
            {"chroma", colour.chroma / 255.0}};
}

Json jsonOf(std::string_view mode, const app::Verdict& verdict, bool coloursChecked) {
    return {{"mode", mode},
            {"checked", coloursChecked ? "life and colour" : "only life"},
            {"identical", !verdict.difference},
            {"generation", verdict.generation},
            {"population", verdict.population},
            {"cells_checksum", fmt::format("{:016x}", verdict.checksums.cells)},
            {"colour_checksum", coloursChecked ? Json(fmt::format("{:016x}", verdict.checksums.colours)) : Json()}};
}

Json jsonOf(std::string_view mode, std::uint64_t generation, const app::Difference& difference) {
    return {{"mode", mode},
            {"generation", generation},
            {"cell", difference.cell ? Json{difference.cell->x, difference.cell->y} : Json()},
            {"gpu", jsonOf(difference.onGpu)},
            {"reference", jsonOf(difference.inReference)},
            {"kernel", difference.kernel},
            {"cells_differing", difference.count}};
}

/// A scene holds a mode, which comes before the default of each in turn.
std::vector<Mode> modesToCheck(const Arguments& arguments, const std::optional<app::Source>& source) {
    if (arguments.world.colour.mode) return {*arguments.world.colour.mode};
    if (const Scene* scene = source ? std::get_if<Scene>(&source->document.content) : nullptr) {
        return {scene->laws.colour.mode};
    }
    std::vector<Mode> all;
    for (const ModeInfo& info : modes()) all.push_back(info.mode);
    return all;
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

void printBugReport(const Arguments& arguments, const gl::Capabilities& device, const std::string& mode,
                    const app::Difference& difference) {
    printLine(arguments.flip ? "\nA fault was planted with --flip. For a real one, a bug report needs the above, and:"
                             : "\nA bug report needs the above, any file that the command names, and:");
    printColumns({{"  version", "Chromalife " CHROMALIFE_VERSION},
                  {"  system", platform::systemName()},
                  {"  renderer", fmt::format("{} ({})", device.renderer, device.vendor)},
                  {"  driver", "OpenGL " + device.version},
                  {"  kernel", fmt::format("{}, in {}", difference.kernel, mode)},
                  {"  cells differing", withCommas(difference.count)},
                  {"  command", commandOf(arguments)}});
}

std::string pictureOf(const app::Verdict& verdict) {
    constexpr int kPanelPixels = 512;
    constexpr int kGapPixels = 8;
    const int pitch = kPanelPixels / std::max(verdict.area.width, verdict.area.height);
    return formats::encodePng(app::drawSideBySide(verdict.cells, verdict.area, pitch, kGapPixels,
                                                  verdict.difference ? verdict.difference->cell : std::nullopt));
}

}  // namespace

Exit verify(const Arguments& arguments) {
    if (arguments.engine == app::EngineKind::Reference) {
        throw InputError("verify compares the GPU with the reference, so --engine cannot be the reference");
    }
    const std::filesystem::path picture = formats::pathFromUtf8(arguments.output.value_or(""));
    if (arguments.output && lowerCase(formats::utf8(picture.extension())) != ".png") {
        throw InputError(fmt::format("cannot write {}: verify writes a .png file", inQuotes(*arguments.output)));
    }
    std::optional<app::Source> source = arguments.readSource();
    const std::vector<Mode> checkedModes = modesToCheck(arguments, source);
    Machine machine(arguments.engine, Machine::Needs::Drawing, arguments.gpu);
    Scene scene = machine.compose(std::move(source), arguments.world, checkedModes.front());
    const std::uint64_t generations = arguments.generations.value_or(kDefaultGenerations);
    const gl::Capabilities& device = machine.device()->capabilities();
    const std::optional<gpu::CustomMode> customMode = machine.customMode(arguments);
    if (!arguments.json)
        printLine(
            fmt::format("the {} engine on {} against the CPU reference", machine.engines().name(), device.renderer));

    Json checks = Json::array();
    Json difference;
    app::Verdict verdict;
    for (const Mode mode : checkedModes) {
        scene.laws.colour.mode = mode;
        const std::string name = customMode ? customMode->name : std::string(infoOf(mode).name);
        verdict = [&] {
            ProgressBar bar(name);
            return app::verify(machine.engines(), scene, customMode, generations, arguments.flip, bar.callback());
        }();
        if (!arguments.json) printLine(fmt::format("{:<15} {}", name, describe(verdict, !customMode)));
        checks.push_back(jsonOf(name, verdict, !customMode));
        if (verdict.difference) {
            difference = jsonOf(name, verdict.generation, *verdict.difference);
            if (!arguments.json) printBugReport(arguments, device, name, *verdict.difference);
            break;
        }
    }
    if (arguments.json) {
        const Json result{{"identical", difference.is_null()},
                          {"generations", generations},
                          {"engine", machine.engines().name()},
                          {"renderer", device.renderer},
                          {"vendor", device.vendor},
                          {"opengl", device.version},
                          {"system", platform::systemName()},
                          {"version", CHROMALIFE_VERSION},
                          {"command", commandOf(arguments)},
                          {"checks", checks},
                          {"difference", difference}};
        // A file's name need not be UTF-8.
        printLine(result.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
    if (arguments.output) formats::writeFileAtomically(picture, pictureOf(verdict));
    return difference.is_null() ? Exit::Done : Exit::Difference;
}

}  // namespace chromalife::cli
