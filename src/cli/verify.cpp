#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::uint64_t kDefaultGenerations = 100;

std::string describe(const std::optional<Colour>& cell) {
    if (!cell) return "dead";
    return fmt::format("alive with hue {:.3f}, tone {:.3f}, chroma {:.3f}", cell->hueDegrees(), cell->lightness(),
                       cell->chroma / 255.0);
}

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
                       difference.cell->y, describe(difference.onGpu), describe(difference.inReference));
}

Json jsonOf(const std::optional<Colour>& cell) {
    if (!cell) return {{"state", 0}};
    return {{"state", 1}, {"hue", cell->hueDegrees()}, {"tone", cell->lightness()}, {"chroma", cell->chroma / 255.0}};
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
            {"kernel", difference.kernel}};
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

}  // namespace

Exit verify(const Arguments& arguments) {
    if (arguments.engine == app::EngineKind::Reference) {
        throw InputError("verify compares the GPU with the reference, so --engine cannot be the reference");
    }
    std::optional<app::Source> source = arguments.readSource();
    const std::vector<Mode> checkedModes = modesToCheck(arguments, source);
    Machine machine(app::EngineKind::Compute, Machine::Needs::Engines);
    Scene scene = machine.compose(std::move(source), arguments.world, checkedModes.front());
    const std::uint64_t generations = arguments.generations.value_or(kDefaultGenerations);
    const std::string& renderer = machine.device()->capabilities().renderer;
    const std::optional<gpu::CustomMode> customMode = machine.customMode(arguments);
    if (!arguments.json) printLine(fmt::format("{} against the CPU reference", renderer));

    Json checks = Json::array();
    Json difference;
    for (const Mode mode : checkedModes) {
        scene.laws.colour.mode = mode;
        const std::string name = customMode ? customMode->name : std::string(infoOf(mode).name);
        const app::Verdict verdict = [&] {
            ProgressBar bar(name);
            return app::verify(*machine.device(), scene, customMode, generations, arguments.flip, bar.callback());
        }();
        if (!arguments.json) printLine(fmt::format("{:<15} {}", name, describe(verdict, !customMode)));
        checks.push_back(jsonOf(name, verdict, !customMode));
        if (verdict.difference) {
            difference = jsonOf(name, verdict.generation, *verdict.difference);
            break;
        }
    }
    if (arguments.json) {
        const Json result{{"identical", difference.is_null()},
                          {"generations", generations},
                          {"engine", "compute"},
                          {"renderer", renderer},
                          {"checks", checks},
                          {"difference", difference}};
        printLine(result.dump());
    }
    return difference.is_null() ? Exit::Done : Exit::Difference;
}

}  // namespace chromalife::cli
