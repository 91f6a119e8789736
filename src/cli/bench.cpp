#include <fmt/core.h>

#include <bit>
#include <nlohmann/json.hpp>

#include "bench/suite.hpp"
#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::cli {
namespace {

using bench::Measurement;
using Json = nlohmann::ordered_json;

std::string rowOf(std::string_view name, std::string_view size, std::string_view rate, std::string_view kernel,
                  std::string_view remark) {
    return std::string(trimmed(fmt::format("{:<30}{:>12}{:>14}  {:<15}{}", name, size, rate, kernel, remark)));
}

std::string rowOf(const Measurement& measured) {
    const double billions = measured.cellUpdatesPerSecond() / 1e9;
    std::string rate =
        billions >= 1000 ? fmt::format("{:.2f} T/s", billions / 1000) : fmt::format("{:.3g} G/s", billions);
    std::string remark;
    std::string size = fmt::format("{}x{}", measured.size.width, measured.size.height);
    if (measured.unit == Measurement::Unit::Command) {
        rate = fmt::format("{:.2f} s", measured.seconds);
        size = measured.generations > 0 ? fmt::format("to 2^{}", std::countr_zero(measured.generations)) : "";
    } else if (measured.unit == Measurement::Unit::Frames) {
        rate = fmt::format("{:.1f} fps", measured.generationsPerSecond());
        remark = fmt::format("{:.2f} ms a frame", 1000 / measured.generationsPerSecond());
    }
    if (const auto& comparison = measured.comparison)
        remark += fmt::format("{}{:.2f} x {}", remark.empty() ? "" : ", ", comparison->ratio, comparison->baseline);
    if (measured.confirmed == false) remark += "  WRONG RESULT";
    return rowOf(measured.name, size, rate, measured.kernel, remark);
}

Json jsonOf(const Measurement& measured) {
    Json json{{"name", measured.name},           {"size", {measured.size.width, measured.size.height}},
              {"edges", nameOf(measured.edges)}, {"generations", measured.generations},
              {"seconds", measured.seconds},     {"kernel", measured.kernel}};
    if (measured.unit == Measurement::Unit::Frames) json["frames_per_second"] = measured.generationsPerSecond();
    if (measured.unit == Measurement::Unit::Updates) json["cell_updates_per_second"] = measured.cellUpdatesPerSecond();
    if (measured.confirmed) json["confirmed"] = *measured.confirmed;
    if (measured.comparison) {
        json["baseline"] = measured.comparison->baseline;
        json["ratio"] = measured.comparison->ratio;
    }
    return json;
}

}  // namespace

Exit bench(const Arguments& arguments) {
    if (arguments.generations == 0U) throw InputError("bench needs at least one generation to time");
    if (arguments.customMode)
        throw InputError(
            fmt::format("unknown mode {}: bench times only the built-in modes", inQuotes(*arguments.customMode)));
    Machine machine(arguments, Machine::Needs::Baseline);
    const EngineFactory engines = machine.engines().pinned();
    const bench::Rig rig{machine.device(), engines, arguments.programPath, machine.engines().automatic()};
    const std::string& renderer = machine.capabilities().renderer;

    std::optional<Scene> onlyCase;
    if (arguments.world != WorldOptions{} || arguments.generations) {
        WorldOptions options = arguments.world;
        options.density = options.density.value_or(bench::kSoupDensity);
        onlyCase = machine.compose(std::nullopt, onGridFor(engines.type(), options), Mode::Monochrome);
    }
    if (!arguments.json) {
        printLine(fmt::format("Renderer: {}. Rates are cell updates a second.\n", renderer));
        printLine(rowOf("case", "size", "rate", "kernel", "compared"));
    }

    Json cases = Json::array();
    bool allRight = true;
    const bench::Report report = [&](const Measurement& measured) {
        if (!arguments.json) printLine(rowOf(measured));
        cases.push_back(jsonOf(measured));
        allRight = allRight && measured.confirmed.value_or(true);
    };
    if (onlyCase) {
        bench::runCase(rig, *onlyCase, arguments.generations.value_or(bench::kGenerations), report);
    } else {
        bench::runSuite(rig, report);
    }

    if (arguments.json) {
        printLine(Json{{"renderer", renderer}, {"engine", machine.engines().type().name}, {"cases", cases}}.dump());
    }
    if (!allRight) cli::report("error", "two ways of stepping gave different results; run 'chromalife verify'");
    return allRight ? Exit::Done : Exit::Difference;
}

}  // namespace chromalife::cli
