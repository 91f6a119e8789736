#include "app/show/cue_capture.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/text.hpp"
#include "formats/rules/rule_finder.hpp"
#include "platform/file_io.hpp"
#include "world/parameters/toml_value.hpp"
#include "world/presets/preset.hpp"
#include "world/saving.hpp"

namespace chromalife::app {
namespace {

std::string keysOfSoup(const Document& document, const Viewport& viewport, const Setup& setup) {
    const World& world = document.world();
    const render::Camera& camera = setup.picture.camera;
    Preset preset = presetOf("", world, setup);
    const bool fills = viewport.fillingCellSize() == camera.cellSize;
    if (!fills) preset.values["cell-size"] = camera.cellSize;

    const std::uint64_t seed = world.laws().seed;
    // TOML's integers are signed.
    std::string keys = seed <= std::numeric_limits<std::int64_t>::max() ? fmt::format("seed = {}\n", seed)
                                                                        : fmt::format("seed = \"{}\"\n", seed);
    keys += tomlLine("rule", preset.rule.value() + (fills ? "" : gridSuffix(world.grid())));
    if (world.grid().edges != Edges::Wrap) keys += tomlLine("edges", std::string(nameOf(world.grid().edges)));
    if (const Size size = world.origin().value().size; !world.grid().finite())
        keys += tomlLine("size", fmt::format("{}x{}", size.width, size.height));
    const auto& recipe = world.recipe();
    if (document.time().paused() && world.generation() > 0 && recipe && canReplay(*recipe, world.generation()))
        keys += fmt::format("generations = {}\n", world.generation());
    if (!fills) preset.values["centre"] = parameter("centre").get(setup);

    for (const Parameter& row : parameters()) {
        if (const auto value = preset.values.find(row.name); value != preset.values.end())
            keys += tomlLine(row.name, value->second, row.domain.kind);
    }
    if (!preset.sliders.empty()) keys += fmt::format("sliders = {}\n", inlineTableOf(preset.sliders));
    return keys;
}

std::string keysOfScene(ShowDocument& show, const World& world, const Viewport& viewport, const std::string& label) {
    const std::string bytes =
        formats::writeDocument(sceneToSave(world, formats::Format::Scene, viewport.view()), {formats::Format::Scene});
    const std::filesystem::path path = show.unusedPathBeside(slugOf(label).empty() ? "cue" : slugOf(label), ".chroma");
    platform::writeFileAtomically(path, bytes);
    return tomlLine("pattern", platform::utf8(path.filename())) + (viewport.drifting() ? "drift = true\n" : "") +
           (viewport.following() ? "follow = true\n" : "");
}

}  // namespace

void captureCue(ShowDocument& show, const Document& document, const Viewport& viewport, const Setup& setup,
                const std::string& label) {
    const World& world = document.world();
    // A paused soup whose recipe no longer leads to it is wanted as it is.
    // So is one under a table that only a scene can carry.
    const bool isSoup = formats::isBuiltIn(world.laws().rule) && world.startedAsSoup() && !world.usersOwn() &&
                        (world.recipe() || !document.time().paused());
    show.requireEditable();  // Before a scene is written that no cue would name.
    const std::string keys = isSoup ? keysOfSoup(document, viewport, setup) : keysOfScene(show, world, viewport, label);
    const Size picture = setup.picture.camera.viewport;
    show.addCue(tomlLine("label", label) + tomlLine("seconds", Cue::kUsualSeconds) +
                tomlLine("resolution", fmt::format("{}x{}", picture.width, picture.height)) + keys);
}

}  // namespace chromalife::app
