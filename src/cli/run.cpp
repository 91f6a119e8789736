#include <fmt/core.h>

#include "app/saving.hpp"
#include "app/status.hpp"
#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/file_io.hpp"

namespace chromalife::cli {
namespace {

std::string summaryOf(const app::World& world) {
    const Census census = world.engine().census();
    std::string line = fmt::format("generation {}: {} {}", withCommas(world.generation()),
                                   withCommas(census.population), census.population == 1 ? "cell" : "cells");
    if (census.population == 0) return line;
    const Rect& bounds = census.bounds;
    return line + fmt::format(" in a box of {}x{} at {},{}", bounds.width, bounds.height, bounds.left, bounds.top);
}

formats::OutputFormat formatOf(const std::string& output) {
    return output == "-" ? formats::OutputFormat{formats::Format::Rle}
                         : formats::outputFormatFor(formats::pathFromUtf8(output));
}

}  // namespace

Exit run(const Arguments& arguments) {
    const std::optional<std::string>& output = arguments.output;
    const formats::OutputFormat format = formatOf(output.value_or("-"));
    std::optional<app::Source> source = arguments.readSource();

    const Machine machine(arguments.engine, Machine::Needs::Engines);
    Scene scene = machine.compose(std::move(source), arguments.world, Mode::Monochrome);
    if (scene.cells.coloured() && !arguments.world.colour.mode && !scene.laws.colour.storesColour() &&
        formats::needsColours(format.format)) {
        report("note", "the pattern's own colours are kept only in a mode such as --mode blend-wheel");
    }
    const app::World world = [&] {
        ProgressBar bar("running");
        app::World opened = app::openWorld(machine.engines(), scene, bar.callback());
        scene.cells = {};
        opened.setCustomMode(machine.customMode(arguments));
        app::stepWithProgress(machine.engines(), opened.engine(), arguments.generations.value_or(0), bar.callback());
        return opened;
    }();

    if (output) {
        const Scene result = app::sceneToSave(world, format.format, scene.view);
        const std::string bytes = formats::writeDocument(result, format);
        warnAll(app::lossesOf(world, format.format));
        if (*output == "-") {
            print(bytes);
        } else {
            formats::writeFileAtomically(formats::pathFromUtf8(*output), bytes);
        }
    }
    if (arguments.json) {
        printLine(app::statusLine(world));
    } else if (!output) {
        printLine(summaryOf(world));
    }
    return Exit::Done;
}

}  // namespace chromalife::cli
