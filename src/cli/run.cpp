#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "analysis/recognition.hpp"
#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/scenes/link.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"
#include "world/saving.hpp"
#include "world/status.hpp"

namespace chromalife::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string summaryOf(const World& world) {
    if (world.laws().rule.hasMarks()) return summaryOf(world.withoutMarks());
    const Census census = world.engine().census();
    std::string line = fmt::format("generation {}: {} {}", withCommas(world.generation()),
                                   withCommas(census.population), census.population == 1 ? "cell" : "cells");
    if (census.population == 0) return line;
    const WideRect& bounds = census.bounds;
    return line + fmt::format(" in a box of {}x{} at {},{}", bounds.width, bounds.height, bounds.left, bounds.top);
}

Recognised identify(const World& world, std::uint64_t limit) {
    Recognition recognition(world.engine(), limit);
    for (ProgressBar bar("identifying");; bar.update(recognition.search().searched(), limit)) {
        if (const auto answer = recognition.advance(0.1)) return *answer;
    }
}

void tellOf(const Recognised& found, bool outputIsTaken) {
    const auto tell = [&](const std::string& line) { outputIsTaken ? report("note", line) : printLine(line); };
    tell(describe(found.identity));
    if (!found.names.apgcode.empty()) tell("apgcode: " + found.names.apgcode);
    if (!found.names.title.empty()) tell("name: " + found.names.title);
}

std::string withIdentity(const std::string& status, const Recognised& found) {
    const auto& [identity, names] = found;
    const bool known = identity.kind != Identity::Kind::Unknown;
    const bool ship = identity.kind == Identity::Kind::Spaceship;
    const Json fields = {{"kind", nameOf(identity.kind)},
                         {"period", identity.period > 0 ? Json(identity.period) : Json()},
                         {"displacement", ship ? Json{identity.travel.x, identity.travel.y} : Json()},
                         {"speed", ship ? Json(speedOf(identity)) : Json()},
                         {"direction", ship ? Json(directionOf(identity)) : Json()},
                         {"after", known ? Json(identity.after) : Json()},
                         {"description", describe(identity)},
                         {"apgcode", names.apgcode.empty() ? Json() : Json(names.apgcode)},
                         {"name", names.title.empty() ? Json() : Json(names.title)}};
    // Added as text, since a population past 64 bits would not survive parsing.
    return fmt::format("{},\"identity\":{}}}", status.substr(0, status.size() - 1), fields.dump());
}

formats::OutputFormat formatOf(const std::string& output) {
    return output == "-" ? formats::OutputFormat{formats::Format::Rle}
                         : formats::outputFormatFor(platform::pathFromUtf8(output));
}

void deliver(const std::string& output, std::string_view bytes) {
    if (output != "-") {
        platform::writeFileAtomically(platform::pathFromUtf8(output), bytes);
    } else if (platform::outputGoesToTerminal()) {
        print(bytes);
    } else {
        platform::writeStandardOutput(bytes);
    }
}

}  // namespace

Exit run(const Arguments& arguments) {
    const std::optional<std::string>& output = arguments.output;
    const formats::OutputFormat format = formatOf(output.value_or("-"));
    const std::string page = arguments.window.page.value_or("");
    if (!page.empty() && (format.format != formats::Format::Link || format.gzip))
        throw InputError("--page needs -o with a .link file");
    std::optional<Source> source = arguments.readSource();
    if (output && *output != "-") platform::checkWritable(platform::pathFromUtf8(*output));

    const Machine machine(arguments, Machine::Needs::Engines);
    Scene scene = machine.compose(std::move(source), machine.worldOptions(arguments), Mode::Monochrome);
    if (scene.cells.coloured() && !arguments.world.colour.mode && !scene.laws.colour.storesColour() &&
        formats::needsColours(format.format)) {
        report("note", "the pattern's own colours are kept only in a mode such as --mode blend-wheel");
    }
    const World world = [&] {
        ProgressBar bar("running");
        const std::uint64_t generations = arguments.generations.value_or(0);
        World opened = machine.open(scene, generations, bar.callback());
        scene.cells = {};
        stepWithProgress(machine.engines(), opened, generations, bar.callback());
        return opened;
    }();

    if (output) {
        const Scene result = sceneToSave(world, format.format, scene.view);
        const std::string bytes = formats::linkOnPage(formats::writeDocument(result, format), page);
        warnAll(lossesOf(world, format.format));
        deliver(*output, bytes);
    }
    std::optional<Recognised> identity;
    if (arguments.identify) identity = identify(world, arguments.identifyLimit.value_or(kDefaultIdentifyLimit));
    if (arguments.json) {
        printLine(identity ? withIdentity(statusLine(world), *identity) : statusLine(world));
        return Exit::Done;
    }
    if (!output) printLine(summaryOf(world));
    if (identity) tellOf(*identity, output == "-");
    return Exit::Done;
}

}  // namespace chromalife::cli
