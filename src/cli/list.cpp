#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/gpus.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/rules/named_rules.hpp"
#include "core/text.hpp"
#include "library/library.hpp"

namespace chromalife::cli {
namespace {

void addOwnModes(const Arguments& arguments, std::vector<std::vector<std::string>>& rows) {
    const Machine machine(arguments, Machine::Needs::Engines);
    ShaderFolder folder(machine.engines().device(), arguments.shaderFolder);
    folder.refresh();
    for (const auto& [name, entry] : folder.entries()) {
        if (entry.mode) {
            rows.push_back({name, entry.mode->description});
        } else {
            report("warning", entry.error);
        }
    }
}

}  // namespace

Exit list(const Arguments& arguments) {
    using std::string;
    const string& topic = arguments.topic;
    std::vector<std::vector<string>> rows;
    if (topic == "patterns") {
        for (const library::Entry& entry : library::entries()) rows.push_back({entry.name, entry.category, entry.fact});
    } else if (topic == "rules") {
        for (const NamedRule& rule : namedRules()) {
            rows.push_back({string(rule.name), string(rule.spelling), string(rule.description)});
        }
    } else if (topic == "modes") {
        for (const ModeInfo& mode : modes()) rows.push_back({string(mode.name), string(mode.description)});
        if (!arguments.shaderFolder.empty()) addOwnModes(arguments, rows);
    } else if (topic == "palettes") {
        for (const render::Palette& palette : render::builtInPalettes())
            rows.push_back({palette.name, palette.description});
    } else if (topic == "looks") {
        for (const render::Look& look : render::builtInLooks()) rows.push_back({look.name, look.description});
    } else if (topic == "monitors") {
        for (const string& monitor : ui::describeMonitors()) rows.push_back({monitor});
    } else if (topic == "gpus") {
        for (const string& gpu : describeGpus()) rows.push_back({gpu});
    } else {
        throw InputError(fmt::format(
            "cannot list {}: choose from patterns, rules, modes, palettes, looks, monitors, gpus", inQuotes(topic)));
    }
    printColumns(rows);
    return Exit::Done;
}

}  // namespace chromalife::cli
