#include "app/show/cue_scene.hpp"

#include "core/error.hpp"
#include "world/making/rolling.hpp"
#include "world/making/suited_soups.hpp"
#include "world/making/world_roll.hpp"
#include "world/parameters/toml_value.hpp"
#include "world/presets/preset.hpp"
#include "world/view.hpp"

namespace chromalife::app {
namespace {

Values ofThePicture(Values values) {
    std::erase_if(values, [](const auto& entry) { return parameter(entry.first).coloursCells(); });
    return values;
}

Source patternOf(const Cue& cue, const std::string& pattern) {
    Source source = readSourceArgument(pattern, cue.image, cue.entry);
    if (const auto others = source.document.zip.othersInWords(); others && cue.entry.empty())
        source.document.warnings.push_back(*others + "; the key `entry` chooses");
    return source;
}

/// Where the size of a cell is given, words fill most of the picture at that size.
std::optional<Source> sourceOf(const Cue& cue, const render::Camera& camera) {
    if (cue.pattern) return patternOf(cue, *cue.pattern);
    if (!cue.text) return std::nullopt;
    const Size cells = camera.cellsFilling();
    const Size room{std::max(cells.width * 17 / 20, 1), std::max(cells.height * 3 / 5, 1)};
    return readSourceWords(*cue.text, {.size = cue.textSize,
                                       .fitInto = cue.values.contains("cell-size") ? std::optional(room) : std::nullopt,
                                       .fill = cue.image.fill});
}

/// A soup that hides the picture at both ends of a zoom. A turn, a tilt or a pan shows its copies.
Size soupSizeFor(const Cue& cue, const Setup& setup) {
    constexpr double kSmallestFilling = 0.25;
    render::Camera camera = setup.picture.camera;
    const double widest = std::min(camera.cellSize, cue.glide.at(setup, 1).picture.camera.cellSize);
    camera.cellSize = std::max(widest, kSmallestFilling);
    return camera.cellsFilling();
}

void aimAtCue(CueScene& result, const Cue& cue, const Values& values) {
    const Scene& scene = result.composition.scene;
    render::Camera& camera = result.setup.picture.camera;
    const render::Camera asked = camera;
    const Rect whole{0, 0, camera.viewport.width, camera.viewport.height};
    const bool sized = scene.grid.size != soupSizeFor(cue, result.setup);
    if (scene.view) return;
    if (cue.hasCells()) {
        fitCamera(camera, scene.grid, scene.bounds(), whole);
        result.keptInView = cue.pattern && !scene.cells.coloured() && !cue.glide.movesCamera() &&
                            !values.contains("cell-size") && !values.contains("centre") && !values.contains("follow");
    } else if (sized && scene.grid.finite()) {
        render::Camera level{.viewport = camera.viewport, .hexagonal = camera.hexagonal};
        level.fit(scene.grid.rect(), whole, kLargestCellSize);
        camera.centre = level.centre;
        camera.cellSize = level.cellSize;
    } else {
        camera.fillWith(Rect::centred(camera.cellsFilling()));
        result.fillsWindow = scene.grid.size == camera.cellsFilling() && !cue.glide.goals().contains("cell-size");
    }
    if (values.contains("cell-size")) camera.cellSize = asked.cellSize;
    if (values.contains("centre")) camera.centre = asked.centre;
}

void scaleCue(CueScene& result, const Cue& cue, Size viewport) {
    const auto scaled = [scale = cue.scaleIn(viewport)](double cellSize) {
        return std::clamp(cellSize * scale, kSmallestCellSize, kLargestCellSize);
    };
    render::Camera& camera = result.setup.picture.camera;
    result.fillsWindow = std::exchange(camera.viewport, viewport) == viewport && result.fillsWindow;
    camera.cellSize = scaled(camera.cellSize);
    double& soupCellSize = result.choices.setup.picture.camera.cellSize;
    soupCellSize = scaled(soupCellSize);
    result.glide = cue.glide;
    if (const auto goal = cue.glide.goals().find("cell-size"); goal != cue.glide.goals().end())
        result.glide.add("cell-size", scaled(get<double>(goal->second)));
}

WorldRoll rollFor(const Cue& cue, std::uint64_t seed, const Choices& choices) {
    const Setup& setup = choices.setup;
    // An image must have its own colours, and a scene has its own palette.
    const bool keepsPalette = choices.palettePinned || cue.pattern;
    const RollPins pins{setup.soup, setup.density, keepsPalette ? std::optional(setup.picture.palette) : std::nullopt,
                        choices.colourPins};
    return cue.world.seed ? worldOfSeed(seed, choices.rule, pins) : rollWorld(seed, choices.rule, pins);
}

}  // namespace

void blaming(const Cue& cue, std::string_view key, const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        const auto line = cue.lines.find(key);
        if (line == cue.lines.end()) refuseKey(cue.line, "cue", error.what());
        refuseKey(line->second, key, error.what());
    }
}

CueScene composeCue(const Cue& cue, const CueContext& context) {
    CueScene result;
    Values values = withLookDefaults(cue.values);
    Choices& choices = result.choices = context.base.with(values);
    if (cue.world.rule) choices.rule = cue.world.findRule();
    if (context.ownMode) choices.colourPins.mode = context.ownMode;
    Setup& setup = result.setup = choices.setup;
    setup.picture.camera.viewport = cue.resolution.value_or(context.viewport);
    setup.picture.camera.hexagonal = choices.rule.hexagonal();

    std::optional<Source> source;
    blaming(cue, cue.text ? "text" : "pattern", [&] { source = sourceOf(cue, setup.picture.camera); });
    const std::uint64_t seed = cue.world.seed.value_or(context.seed);
    const WorldRoll roll = rollFor(cue, seed, choices);
    setup.picture.palette = roll.palette.value_or(setup.picture.palette);
    choices.paletteRolled = roll.palette.has_value();

    WorldOptions options = cue.world;
    options.colour = choices.colourPins;
    WorldDefaults defaults{seed, soupSizeFor(cue, setup), roll.colour, context.engine};
    if (source) {
        suitColourToFewCells(*source, choices.colourPins, defaults.colour);
        suitColourTo(*source, choices.colourPins, defaults.colour);
    } else {
        if (!options.rule) options.rule = GivenRule::of(choices.rule);
        if (context.grid) {
            options.rule = GivenRule::of(choices.rule, gridSuffix(*context.grid));
            options.edges = context.grid->edges;
        }
        options.density = roll.density;
        options.soup = roll.shape;
    }
    blaming(cue, cue.world.rule || !source ? "rule" : "pattern",
            [&] { result.composition = composeScene(std::move(source), options, defaults); });
    Scene& scene = result.composition.scene;
    if (!cue.hasCells() && !setup.density && !setup.soup) startFromSeedBlock(scene);

    if (scene.view) {
        std::ranges::move(applyView(setup.picture, *scene.view), std::back_inserter(result.composition.warnings));
        setup.intervalMs = scene.view->intervalMs;
        applyValues(setup, ofThePicture(values));
    }
    setup.colour = scene.laws.colour;
    setup.picture.camera.hexagonal = scene.laws.rule.hexagonal();
    // As fast as it goes would be other pictures on every machine.
    if (setup.intervalMs <= 0 && context.base.setup.intervalMs > 0) setup.intervalMs = kShortestIntervalMs;
    aimAtCue(result, cue, values);
    scaleCue(result, cue, context.viewport);
    return result;
}

Cue underFlags(Cue cue, const Cue& flags) {
    Values over = flags.values;
    if (cue.hasCells())
        std::erase_if(over, [](const auto& entry) { return parameter(entry.first).group == Parameter::Group::Soup; });
    if (over.contains("mode")) cue.sliders = flags.sliders;
    cue.values = overlaid(std::move(cue.values), over, cue.hasCells());
    if (flags.world.rule) cue.world.rule = flags.world.rule;
    if (flags.world.size) cue.world.size = flags.world.size;
    if (flags.world.edges) cue.world.edges = flags.world.edges;
    return cue;
}

}  // namespace chromalife::app
