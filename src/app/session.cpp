// The start of a session, and the passing of time.
#include "app/session.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/rules/named_rules.hpp"
#include "core/text.hpp"
#include "world/making/opening.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::app {
namespace {

/// Long enough to see a photo before it dissolves.
constexpr double kImageHeldSeconds = 2;
/// A step holds the window up for at most this long, so that on its way back it shows no other generation.
constexpr double kLongestStepSeconds = 1;
/// Short, since a drag of the timeline asks for another generation in every frame.
constexpr double kFirstLegSeconds = 0.05;

/// With nothing else to show, a pattern that has no room in a mode that was only rolled opens in Monochrome.
World firstWorld(const EngineFactory& engines, Composition& composition, const Launch& launch) {
    try {
        return {engines, composition.scene};
    } catch (const NoRoomForColour& error) {
        if (launch.world.colour.mode || composition.scene.cells.coloured()) throw;
        composition.scene.laws.colour.mode = Mode::Monochrome;
        composition.warnings.push_back(fmt::format("opened in Monochrome, having run {}", error.what()));
        return {engines, composition.scene};
    }
}

}  // namespace

struct Session::Start {
    Composition composition;
    render::Picture picture;
    ShaderFolder shaders;
    std::optional<double> askedCellSize;
    bool opened = false;
    bool image = false;
    bool fills = false;
};

Session::Start Session::start(const EngineFactory& engines, Launch& launch, const Preferences& preferences,
                              Size viewport) {
    Start start{.picture = {.camera = {.viewport = viewport},
                            .look = preferences.look,
                            .palette = preferences.palette,
                            .gridLines = preferences.gridLines},
                .shaders = {engines.device(), launch.shaderFolder}};
    start.shaders.refresh();
    if (launch.customMode) launch.world.colour.mode = ColourMode(start.shaders.require(*launch.customMode));
    start.askedCellSize = applyOptions(start.picture, launch.picture);

    WorldOptions options = launch.world;
    const bool isSoup = !launch.source;
    start.opened = !isSoup;
    start.image = launch.source && launch.source->document.format == formats::Format::Image;
    const std::uint64_t seed = options.seed ? *options.seed : firstSeed();
    if (isSoup && !options.rule && (launch.tour || preferences.tour)) {
        options.rule = std::string(tourOfRules()[seed % tourOfRules().size()]->spelling);
    }
    const Rule rule = options.rule ? parseRule(splitRuleText(*options.rule).rule) : Rule{};
    if (isSoup && !options.density) options.density = preferences.soupDensity.value_or(suitedDensity(rule));
    ColourChoices pinned = preferences.pinned;
    if (options.colour.mode) pinned.mode = options.colour.mode;
    WorldDefaults defaults{seed, sizeFilling(viewport, start.askedCellSize.value_or(preferences.soupCellSize), rule)};
    defaults.colour = rolledColour(defaults.seed, pinned);
    if (launch.source) suitColourTo(*launch.source, pinned, defaults.colour);

    start.composition = composeReplaying(engines, std::move(launch.source), options, defaults);
    start.fills = isSoup && !options.size && start.composition.scene.grid.size == defaults.soupSize;
    return start;
}

Session::Session(const EngineFactory& engines, Launch launch, const Preferences& preferences,
                 const command::SetViewport& viewport, std::filesystem::path recoveryFolder)
    : Session(engines, start(engines, launch, preferences, viewport.size), launch, preferences, viewport,
              std::move(recoveryFolder)) {}

Session::Session(const EngineFactory& engines, Start&& start, const Launch& launch, const Preferences& preferences,
                 const command::SetViewport& viewport, std::filesystem::path recoveryFolder)
    : engines_(engines),
      now_{firstWorld(engines, start.composition, launch)},
      picture_(std::move(start.picture)),
      soupCellSize_(start.askedCellSize.value_or(preferences.soupCellSize)),
      soupDensity_(launch.world.density ? launch.world.density : preferences.soupDensity),
      pinned_(preferences.pinned),
      freeArea_(viewport.free),
      time_(launch.paused, preferences.intervalMs),
      ambient_(launch.ambient ? Ambient::Always : preferences.ambient),
      calm_(launch.calm || preferences.calm),
      tour_(launch.tour || preferences.tour),
      shaders_(std::move(start.shaders)),
      recovery_(std::move(recoveryFolder)) {
    for (const auto& [name, entry] : shaders_.entries()) {
        if (!entry.error.empty()) tell(Notice::Kind::Error, entry.error);
    }
    ranOwnMode_ = launch.customMode.has_value();
    if (start.opened) now_.world.claim();
    const ColourChoices& flags = launch.world.colour;
    if (flags.mode) pinned_.mode = flags.mode;
    if (flags.persistence) pinned_.persistence = flags.persistence;
    if (flags.mutation) pinned_.mutation = flags.mutation;
    if (flags.spectrum) pinned_.spectrum = flags.spectrum;

    present(start.composition);
    applyOptions(picture_, launch.picture);
    if (launch.intervalMs) time_.setInterval(*launch.intervalMs);
    if (start.image) {
        time_.hold(kImageHeldSeconds);
        if (launch.reopen) retry_ = Retry{*launch.reopen, Retry::Offer::ImageOptions};
    }
    if (start.fills) {
        showFilling(soupCellSize_);
    } else if (start.askedCellSize) {
        picture_.camera.cellSize = *start.askedCellSize;
        now_.fillingCellSize.reset();
    }
}

bool Session::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        tell(Notice::Kind::Error, error.what());
    } catch (const std::bad_alloc&) {
        tell(Notice::Kind::Error, "out of memory");
    }
    return false;
}

void Session::execute(const Command& command) {
    attempt([&] { std::visit([this](const auto& alternative) { apply(alternative); }, command); });
    matchCameraToRule();
    keepToEngine();
}

void Session::announceWorld() {
    const Laws& laws = world().laws();
    const std::string_view mode = infoOf(laws.colour.mode).title;
    const NamedRule* named = findNamedRule(laws.rule);
    if (tour_ && named != nullptr && !world().usersOwn()) {
        notices_.push_back({Notice::Kind::Title, std::string(named->title), std::string(named->description)});
        return;
    }
    std::vector<std::string> traits;
    if (!world().name().empty()) traits.emplace_back(mode);
    if (laws.rule != Rule{}) {
        traits.push_back(named != nullptr ? std::string(named->title) : toString(laws.rule));
    }
    if (laws.colour.persists()) traits.emplace_back("persistence");
    if (laws.colour.mutationRate() > 0) traits.push_back(fmt::format("mutation {:.3g}%", 100 * laws.colour.mutation));
    if (laws.colour.usesSpectrum()) traits.emplace_back("spectrum");

    Notice title{Notice::Kind::Title, world().name().empty() ? std::string(mode) : world().name(), {}};
    for (const std::string& trait : traits) title.detail += (title.detail.empty() ? "" : " · ") + trait;
    notices_.push_back(std::move(title));
}

Preferences Session::preferences() const {
    return {picture_.look,
            picture_.palette,
            picture_.gridLines,
            std::max(soupCellSize_, 1.0),
            soupDensity_,
            intervalMs(),
            pinned_,
            ambient_,
            calm_,
            tour_};
}

void Session::apply(const command::SetPaused& command) {
    if (!command.paused) keepDrawingBeforeRunning();
    time_.setPaused(command.paused);
}

void Session::apply(command::StepOnce /*command*/) {
    if (seek()) {
        goTo(generationAfter(destination(), 1), kLongestStepSeconds);
        return;
    }
    if (std::exchange(drawnWhilePaused_, false)) keepDrawing();
    time_.setPaused(true);
    touch();
    time_.stepWithin(now_, 1, kLongestStepSeconds);
}

void Session::apply(command::StepBack /*command*/) {
    time_.setPaused(true);
    if (destination() > timeline().earliest(world())) {
        goTo(destination() - 1, kLongestStepSeconds);
    } else if (world().engine().memoryBytes() > Timeline::kMostBytes) {
        tell(Notice::Kind::Info, "this world is too large to be rewound");
    } else {
        tell(Notice::Kind::Info, "this world's past goes back no further");
    }
}

void Session::apply(const command::GoTo& command) {
    const std::uint64_t earliest = timeline().earliest(world());
    if (command.generation < earliest) {
        throw InputError(fmt::format("this world's past goes back only to generation {}", withCommas(earliest)));
    }
    goTo(command.generation, kFirstLegSeconds);
}

void Session::apply(command::StopGoing /*command*/) {
    time_.stopSeeking();
}

void Session::goTo(std::uint64_t generation, double seconds) {
    time_.setPaused(true);
    if (generation == destination()) return;
    if (std::exchange(drawnWhilePaused_, false)) keepDrawing();
    saveDrawing();
    stroke_.reset();
    lastResizeSeconds_.reset();
    now_.world.abandonReplay();
    touch();
    time_.goTo(now_, generation, seconds);
}

void Session::apply(command::Faster /*command*/) {
    time_.setInterval(fasterInterval(intervalMs()));
}

void Session::apply(command::Slower /*command*/) {
    time_.setInterval(slowerInterval(intervalMs()));
}

void Session::apply(const command::SetInterval& command) {
    time_.setInterval(command.milliseconds);
}

void Session::advance(const Tick& tick) {
    ageSeconds_ += tick.elapsedSeconds;
    collectBackground(false);
    // Before stepping, so that what is kept is the drawing as the user left it.
    if (!stroke_ && ageSeconds_ >= nextDrawingSave_) saveDrawing();

    if (!attempt([&] { time_.advance(engines_, now_, tick); })) {
        time_.setPaused(true);
        time_.stopSeeking();
        now_.world.abandonReplay();
        notices_.back().text = fmt::format("paused at generation {}: {}", world().generation(), notices_.back().text);
    }
    matchCameraToRule();  // A seek may have passed a change of rule.
    renewIfSettled(tick.elapsedSeconds);
    time_.refreshCensus(now_, following_);
    if (following_) follow(tick.elapsedSeconds);
}

bool Session::active() const {
    return time_.active() || opening() || !background_.idle() || drawingUnsaved_ || (following_ && cameraMoving_);
}

double Session::cellUpdatesPerSecond() const {
    return generationsPerSecond() * static_cast<double>(world().engine().cellsHeld());
}

}  // namespace chromalife::app
