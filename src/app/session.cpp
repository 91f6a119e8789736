// The start of a session, and the passing of time.
#include "app/session.hpp"

#include <fmt/core.h>

#include <limits>

#include "app/opening.hpp"
#include "app/rolling.hpp"
#include "core/error.hpp"
#include "core/named_rules.hpp"

namespace chromalife::app {
namespace {

/// After a stall, such as a drag of the window, the world goes on from where it was and does not leap.
constexpr double kLongestTickSeconds = 1.25;
constexpr double kLongestEaseSeconds = 0.35;
/// At shorter intervals a generation lasts too few frames to be eased.
constexpr double kShortestEasedMs = 45;
constexpr double kCensusPeriodSeconds = 0.1;
constexpr double kLagWorthATrialSeconds = 5;
constexpr std::int64_t kCellsWorthATrial = 1'000'000;
constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

/// The time that a frame may spend stepping: what drawing leaves of it. Where drawing leaves little, as in software,
/// the frame is stretched instead; flat out, far enough to give the world four fifths of the machine.
double steppingBudget(const Tick& tick, bool flatOut) {
    const double stretched = flatOut ? std::min(4.5 * tick.drawSeconds, 0.1) : std::min(tick.drawSeconds, 0.05);
    return std::max({tick.framePeriod * 0.95 - tick.drawSeconds, stretched, 0.001});
}

}  // namespace

struct Session::Start {
    Composition composition;
    render::Picture picture;
    std::optional<double> askedCellSize;
    bool opened = false;
    bool fills = false;
};

Session::Start Session::start(const Engines& engines, Launch& launch, const Preferences& preferences, Size viewport) {
    Start start{.picture = {.camera = {.viewport = viewport},
                            .look = preferences.look,
                            .palette = preferences.palette,
                            .gridLines = preferences.gridLines}};
    start.askedCellSize = applyOptions(start.picture, launch.picture);

    WorldOptions options = launch.world;
    const bool isSoup = !launch.source;
    start.opened = !isSoup;
    if (isSoup && !options.density) options.density = preferences.soupDensity;
    ColourChoices pinned = preferences.pinned;
    if (options.colour.mode) pinned.mode = options.colour.mode;
    WorldDefaults defaults{.seed = options.seed ? *options.seed : firstSeed(),
                           .soupSize = sizeFilling(viewport, start.askedCellSize.value_or(preferences.soupCellSize))};
    defaults.colour = rolledColour(defaults.seed, pinned);
    if (launch.source) suitColourTo(*launch.source, pinned, defaults.colour);

    start.composition = composeReplaying(engines, std::move(launch.source), options, defaults);
    start.fills = isSoup && !options.size && start.composition.scene.grid.size == defaults.soupSize;
    return start;
}

Session::Session(const Engines& engines, Launch launch, const Preferences& preferences,
                 const command::SetViewport& viewport, std::filesystem::path recoveryFolder)
    : Session(engines, start(engines, launch, preferences, viewport.size), launch, preferences, viewport,
              std::move(recoveryFolder)) {}

Session::Session(const Engines& engines, Start&& start, const Launch& launch, const Preferences& preferences,
                 const command::SetViewport& viewport, std::filesystem::path recoveryFolder)
    : engines_(engines),
      now_{World(engines, start.composition.scene)},
      picture_(std::move(start.picture)),
      soupCellSize_(start.askedCellSize.value_or(preferences.soupCellSize)),
      soupDensity_(launch.world.density.value_or(preferences.soupDensity)),
      pinned_(preferences.pinned),
      freeArea_(viewport.free),
      paused_(launch.paused),
      intervalMs_(preferences.intervalMs),
      ambient_(launch.ambient ? Ambient::Always : preferences.ambient),
      calm_(launch.calm || preferences.calm),
      shaders_(engines.device(), launch.shaderFolder),
      recovery_(std::move(recoveryFolder)) {
    reloadShaders();
    if (launch.customMode) now_.world.setCustomMode(shaders_.require(*launch.customMode));
    if (start.opened) now_.world.claim();
    const ColourChoices& flags = launch.world.colour;
    if (flags.mode) pinned_.mode = flags.mode;
    if (flags.persistence) pinned_.persistence = flags.persistence;
    if (flags.mutation) pinned_.mutation = flags.mutation;
    if (flags.spectrum) pinned_.spectrum = flags.spectrum;

    present(start.composition);
    applyOptions(picture_, launch.picture);
    intervalMs_ = launch.intervalMs.value_or(intervalMs_);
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
}

void Session::announceWorld() {
    const Laws& laws = world().laws();
    const std::string_view mode = world().customMode() ? world().modeName() : infoOf(laws.colour.mode).title;
    std::vector<std::string> traits;
    if (!world().name().empty()) traits.emplace_back(mode);
    if (laws.rule != Rule{}) {
        const NamedRule* named = findNamedRule(laws.rule);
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
    return {picture_.look, picture_.palette, picture_.gridLines, soupCellSize_, soupDensity_,
            intervalMs_,   pinned_,          ambient_,           calm_};
}

void Session::apply(const command::SetPaused& command) {
    paused_ = command.paused;
    generationRate_ = {};
}

void Session::apply(command::StepOnce /*command*/) {
    paused_ = true;
    touch();
    stepWithin(1, 1);
}

void Session::apply(command::Faster /*command*/) {
    intervalMs_ = fasterInterval(intervalMs_);
}

void Session::apply(command::Slower /*command*/) {
    intervalMs_ = slowerInterval(intervalMs_);
}

void Session::apply(const command::SetInterval& command) {
    const bool inRange = command.milliseconds >= 0 && command.milliseconds <= kLongestIntervalMs;
    if (!inRange) throw InputError(fmt::format("the interval must be from 0 to {} ms", kLongestIntervalMs));
    intervalMs_ = command.milliseconds;
}

std::uint64_t Session::stepWithin(std::uint64_t wanted, double seconds) {
    wanted = std::min(wanted, kUnlimited - world().generation());
    if (wanted == 0) return 0;
    censusStale_ = true;
    sinceStepSeconds_ = 0;
    const double start = secondsNow();
    std::uint64_t done = 0;
    // What is left of the time after one slice is used only while that is worth a wait for the GPU.
    for (double left = seconds; done < wanted && left > seconds / 4; left = seconds - (secondsNow() - start)) {
        done += slicer_.step(world().engine(), wanted - done, left);
    }
    return done;
}

void Session::stepDue(const Tick& tick) {
    if (world().generationsToReplay() > 0) {
        stepWithin(world().generationsToReplay(), steppingBudget(tick, true));
        return;
    }
    if (paused_) return;
    const bool flatOut = intervalMs_ <= 0;
    // Generations for which there was no time are let go: catching up later would only lurch.
    const std::uint64_t due =
        flatOut ? kUnlimited : metronome_.advance(std::min(tick.elapsedSeconds, kLongestTickSeconds), intervalMs_);
    const std::uint64_t done = stepWithin(due, steppingBudget(tick, flatOut));
    generationRate_.add(static_cast<double>(done), tick.elapsedSeconds);

    // A trial of the kernels holds the window up for a moment, once for each device: worth it if speed is short.
    laggingSeconds_ = done < due ? laggingSeconds_ + tick.elapsedSeconds : 0;
    if (laggingSeconds_ > kLagWorthATrialSeconds && world().grid().size.area() >= kCellsWorthATrial) {
        engines_.tune(world().engine());
        laggingSeconds_ = 0;
    }
}

void Session::refreshCensus(double elapsedSeconds) {
    sinceCensusSeconds_ += elapsedSeconds;
    if (!censusStale_) return;
    if (paused_) {
        census_ = world().engine().census();
        censusStale_ = false;
    } else if (following_ || sinceCensusSeconds_ >= kCensusPeriodSeconds) {
        if (const std::optional<Census> recent = world().engine().recentCensus()) {
            census_ = *recent;
            sinceCensusSeconds_ = 0;
        }
    }
}

void Session::advance(const Tick& tick) {
    ageSeconds_ += tick.elapsedSeconds;
    sinceStepSeconds_ += tick.elapsedSeconds;
    collectBackground(false);
    // Before stepping, so that what is kept is the drawing as the user left it.
    if (drawingUnsaved_ && !stroke_ && ageSeconds_ >= nextDrawingSave_) attempt([&] { saveDrawing(); });

    const double start = secondsNow();
    if (!attempt([&] { stepDue(tick); })) {
        paused_ = true;
        now_.world.abandonReplay();
        notices_.back().text = fmt::format("paused at generation {}: {}", world().generation(), notices_.back().text);
    }
    stepSeconds_ += (secondsNow() - start - stepSeconds_) * 0.1;
    renewIfSettled(tick.elapsedSeconds);
    refreshCensus(tick.elapsedSeconds);
    if (following_) follow(tick.elapsedSeconds);
}

float Session::phase() const {
    if (!paused_ && intervalMs_ < kShortestEasedMs) return 1;
    const double easeSeconds = paused_ ? kLongestEaseSeconds / 2 : std::min(intervalMs_ / 1000, kLongestEaseSeconds);
    return static_cast<float>(std::min(sinceStepSeconds_ / easeSeconds, 1.0));
}

bool Session::active() const {
    return !paused_ || opening() || censusStale_ || phase() < 1 || !background_.idle() || drawingUnsaved_ ||
           (following_ && cameraMoving_);
}

double Session::cellUpdatesPerSecond() const {
    return generationsPerSecond() * static_cast<double>(world().engine().cellsHeld());
}

}  // namespace chromalife::app
