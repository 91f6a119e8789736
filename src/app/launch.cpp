#include "app/launch.hpp"

#include <fmt/core.h>

#include "app/show/show_library.hpp"
#include "core/error.hpp"
#include "world/making/opening.hpp"
#include "world/making/rolling.hpp"
#include "world/making/world_roll.hpp"
#include "world/presets/preset.hpp"

namespace chromalife::app {
namespace {

/// Long enough to see a photo before it dissolves.
constexpr double kImageHeldSeconds = 2;

/// With nothing else to show, a pattern that has no room in a mode that was only rolled opens in Monochrome.
World firstWorld(const EngineFactory& engines, Composition& composition, bool modeChosen) {
    try {
        return {engines, composition.scene};
    } catch (const NoRoomForColour& error) {
        if (modeChosen || composition.scene.cells.coloured()) throw;
        composition.scene.laws.colour.mode = Mode::Monochrome;
        composition.warnings.push_back(fmt::format("opened in Monochrome, having run {}", error.what()));
        return {engines, composition.scene};
    }
}

/// A flag pins its parameter, for this run.
ColourChoices pinsOf(ColourChoices flags, Values stored) {
    if (const auto mode = stored.extract("mode"); mode && !flags.mode) flags.mode = modeNamed(toText(mode.mapped()));
    flags.values.merge(stored);
    return flags;
}

bool choosesPalette(const Values& values) {
    return std::ranges::any_of(
        values, [](const auto& entry) { return parameter(entry.first).group == Parameter::Group::Palette; });
}

Choices choicesIn(Preferences preferences, const Collection& collection) {
    preferences.values.merge(preferences.pinned);
    return Choices::of({}, preferences.values, collection);
}

/// What the flags leave of a script's view. Its centre is put where no panel covers it, which depends on the zoom.
Values scriptUnder(const Values& flags, Values scripted) {
    std::erase_if(scripted, [&](const auto& entry) { return flags.contains(entry.first); });
    if (const auto size = flags.find("cell-size"); size != flags.end() && scripted.contains("centre"))
        scripted.insert(*size);
    return scripted;
}

/// The tour is a show, but it starts from whichever world the program opens with.
ShowLaunch showFor(Launch& launch, const Values& preferences) {
    if (launch.show) return std::move(*launch.show);
    ShowLaunch show;
    const Values& asked = launch.parameters.contains("tour") ? launch.parameters : preferences;
    if (const auto tour = asked.find("tour"); tour != asked.end() && tour->second == Value(true)) {
        show.file = builtInTour();
        show.joins = true;
    }
    return show;
}

}  // namespace

Preferences besidePreset(Preferences preferences) {
    preferences.pinned.clear();
    std::erase_if(preferences.values, [](const auto& entry) { return isOfPreset(parameter(entry.first)); });
    return preferences;
}

ShowLaunch launchOf(ShowFile file, const Launch& launch) {
    if (file.show.cues.empty() && file.show.drives.empty()) throw InputError(placeOf(file) + " has no cues");
    Cue flags{.world = launch.world, .values = launch.parameters, .sliders = launch.sliders};
    std::erase_if(flags.values,
                  [](const auto& entry) { return !isOfPreset(parameter(entry.first)) && entry.first != "follow"; });
    flags.values.insert(launch.world.colour.values.begin(), launch.world.colour.values.end());
    if (launch.world.colour.mode) flags.values["mode"] = std::string(infoOf(*launch.world.colour.mode).name);
    if (launch.customMode) flags.values["mode"] = *launch.customMode;
    return {std::move(file), std::move(flags), launch.world.seed};
}

Start prepareStart(const EngineFactory& engines, Launch launch, const Preferences& stored, const Collection& collection,
                   Size viewport) {
    // A preset is a whole composition, so what it leaves out is as by default. Nor may a tour take its rule away.
    Preferences preferences = launch.preset ? besidePreset(stored) : stored;
    if (launch.preset) preferences.values.erase("tour");
    ShowLaunch show = showFor(launch, preferences.values);
    Values flags = withLookDefaults(std::move(launch.parameters), collection);
    Setup setup = Setup::showing({.camera = {.viewport = viewport}});
    applyValues(setup, preferences.values, collection);
    applyValues(setup, flags, collection);

    WorldOptions options = launch.world;
    ShaderFolder shaders(engines.device(), launch.shaderFolder);
    shaders.refresh();
    if (launch.customMode) options.colour.mode = ColourMode(shaders.require(*launch.customMode, launch.sliders));
    const ColourChoices pins = pinsOf(options.colour, preferences.pinned);
    if (options.density) setup.density = options.density;
    if (options.soup) setup.soup = options.soup;
    const bool palettePinned = choosesPalette(preferences.values) || choosesPalette(flags);

    const bool isSoup = !launch.source;
    const bool image = launch.source && launch.source->document.format == formats::Format::Image;
    const std::uint64_t seed = options.seed ? *options.seed : firstSeed();
    const std::vector<Cue>& cues = show.file.show.cues;
    if (isSoup && !options.rule && show.joins) options.rule = GivenRule::of(cues[seed % cues.size()].world.findRule());
    const Rule rule = options.findRule(launch.source ? ruleContextOf(*launch.source) : formats::RuleContext{});
    const RollPins rollPins{setup.soup, setup.density,
                            palettePinned ? std::optional(setup.picture.palette) : std::nullopt, pins};
    const WorldRoll roll =
        isSoup && !options.seed ? rollWorld(seed, rule, rollPins) : worldOfSeed(seed, rule, rollPins);
    if (isSoup) {
        options.density = roll.density;
        options.soup = roll.shape;
        options = onGridFor(engines.type(), options);
    }
    setup.picture.palette = roll.palette.value_or(setup.picture.palette);
    setup.picture.camera.hexagonal = rule.hexagonal();
    WorldDefaults defaults{seed, setup.picture.camera.cellsFilling(), roll.colour};
    defaults.statesForTables = !pins.mode;
    if (launch.source && !options.seed) suitColourToFewCells(*launch.source, pins, defaults.colour);
    if (launch.source) suitColourTo(*launch.source, pins, defaults.colour);

    auto zip =
        launch.source && launch.reopen ? ZipOffer::of(*launch.reopen, launch.source->document.zip) : std::nullopt;
    Composition composition = composeReplaying(engines, std::move(launch.source), options, defaults);
    composition.scripted = scriptUnder(flags, std::move(composition.scripted));
    World world = firstWorld(engines, composition, options.colour.mode.has_value());
    if (!isSoup) world.claim();
    const bool fills = isSoup && !options.size && composition.scene.grid.size == defaults.soupSize;
    return {std::move(world),
            std::move(composition),
            setup,
            std::move(flags),
            pins,
            std::move(shaders),
            palettePinned,
            roll.palette.has_value(),
            launch.paused,
            fills,
            image,
            launch.reopen,
            launch.presetFolder,
            launch.preset,
            choicesIn(stored, collection),
            launch.holdSeconds.value_or(image ? kImageHeldSeconds : 0),
            launch.showFolder,
            std::move(show),
            std::move(zip)};
}

}  // namespace chromalife::app
