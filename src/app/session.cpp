#include "app/session.hpp"

#include <fmt/core.h>

#include "app/actions.hpp"
#include "app/show/cue_capture.hpp"

namespace chromalife::app {
namespace {

template <typename Part, typename SomeCommand>
concept Applies = requires(Part& part, const SomeCommand& command) {
    part.apply(command);
};

/// It does not compile unless one of the parts takes the command.
template <typename SomeCommand, typename Part, typename... Others>
void handOver(const SomeCommand& command, Part& part, Others&... others) {
    if constexpr (Applies<Part, SomeCommand>) {
        part.apply(command);
    } else {
        handOver(command, others...);
    }
}

/// Whether it is a hand on the world or the picture, which a show should not snatch away.
bool interruptsShow(const Command& sent) {
    using namespace command;
    if (const auto* set = std::get_if<Set>(&sent))
        return set->name != "tour" && set->name != "calm" && set->name != "ambient";
    return !isAnyOf<SetViewport, SetPaused, StopGoing, EndMove, Save, SaveScreenshot, DiscardDrawings, SavePreset,
                    DeletePreset, SowSparks, OpenShow, RenameShow, AddCue, MoveCue, RemoveCue, SetShowKey, SetGlide,
                    SetDrive, UndoShowEdit, PlayShow, StopShow, StepCue, GoToCue, HoldCue>(sent);
}

}  // namespace

Session::Session(const EngineFactory& engines, Start&& start, const Collection& collection, const Rect& free,
                 std::filesystem::path recoveryFolder)
    : collection_(collection),
      document_(engines, std::move(start.world), {start.paused, start.setup.intervalMs}, notices_,
                [this] { return viewport_.pose(); }),
      viewport_(document_, start.setup.picture, free, start.setup.calm),
      autosave_(document_, viewport_, background_, notices_, std::move(recoveryFolder)),
      colours_(document_, autosave_, notices_, std::move(start.shaders), start.pins),
      palettes_(document_, viewport_, start.palettePinned, start.paletteRolled),
      soups_(document_, viewport_, colours_, palettes_, start.setup),
      loader_(
          document_, viewport_, autosave_, colours_, background_, notices_,
          start.image && start.reopen ? std::optional(Retry{*start.reopen, Retry::Offer::ImageOptions}) : std::nullopt,
          std::move(start.zip)),
      ambient_(document_, soups_, start.setup.ambient),
      presets_({document_, viewport_, colours_, palettes_, soups_, notices_, loader_.script()}, start.presetFolder,
               start.preset, start.ownChoices),
      show_(std::move(start.show.file), start.showFolder, presets_.library(), notices_,
            [this](const Cue& cue) { composeCue(cue, contextOf(cue, document_.engines(), viewport_, colours_)); }),
      player_({document_, viewport_, colours_, soups_, presets_, notices_}, playback_, show_, start.show.flags,
              start.show.seed) {
    document_.replaced.connect([this](Replacement why) {
        if (why == Replacement::Rolled || why == Replacement::Opened) notices_.post(presets_.title());
    });
    loader_.opened.connect([this](const std::filesystem::path& file) { files_.note(world().id(), file); });
    saver_.saved.connect([this](std::uint64_t world, const std::filesystem::path& file) { files_.note(world, file); });
    if (const auto* file = start.reopen ? std::get_if<std::filesystem::path>(&start.reopen->from) : nullptr)
        files_.note(world().id(), *file);
    loader_.present(start.composition);

    // The flags come before what a scene has just set.
    Setup flagged = setup();
    applyValues(flagged, start.flags, collection);
    viewport_.setPicture(flagged.picture);
    document_.time().setInterval(flagged.intervalMs);
    if (start.fillsWindow) viewport_.showFilling(viewport_.soupCellSize());
    if (start.flags.contains("centre")) viewport_.centreOn(flagged.picture.camera.centre);
    // A pattern is kept in view, unless the flags say how it is to be seen.
    if (start.flags.contains("follow") || start.flags.contains("cell-size")) viewport_.setFollowing(flagged.follow);
    viewport_.setDrifting(start.setup.drift);
    document_.time().hold(start.holdSeconds);

    const bool plays = !show_.file().show.cues.empty();
    if (!plays || start.show.joins) notices_.post(presets_.title());
    if (plays) start.show.joins ? player_.join() : player_.startAtOnce();
}

void Session::execute(const Command& command, Sender sender) {
    const auto carryOut = [&]<typename SomeCommand>(const SomeCommand& alternative) {
        if constexpr (std::is_same_v<SomeCommand, command::Set>) {
            set(alternative, sender);
        } else if constexpr (std::is_same_v<SomeCommand, command::SetPinned>) {
            pin(alternative);
        } else if constexpr (std::is_same_v<SomeCommand, command::AddCue>) {
            addCue();
        } else {
            handOver(alternative, document_, palettes_, viewport_, playback_, filler_, grid_, autosave_, saver_,
                     colours_, soups_, editor_, mover_, loader_, presets_, show_, player_, drives_);
        }
    };
    if (interruptsShow(command)) {
        if (sender == Sender::Person) player_.interrupt();
        player_.noteChange();
    }
    notices_.attempt([&] { std::visit(carryOut, command); });
    viewport_.matchRule();
    document_.keepToEngine();
}

render::Picture Session::shownPicture() const {
    render::Picture shown = picture();
    shown.camera = viewport_.shownCamera();
    shown.camera.gliding = player_.movesCamera();
    // Any tilt shows the copies of a wrapped world, however far out the camera is.
    if (viewport_.zoomedFreely()) shown.camera.tilt = std::max(shown.camera.tilt, 1e-3);
    return drives_.appliedTo(shown);
}

std::optional<render::Outgoing> Session::outgoing() const {
    if (!player_.fade()) return std::nullopt;
    render::Outgoing outgoing = player_.fade()->outgoing();
    outgoing.picture = drives_.appliedTo(outgoing.picture);
    return outgoing;
}

Launch Session::relaunchOfShow() const {
    return {.shaderFolder = colours_.shaders().path(),
            .show = ShowLaunch{show_.file(), player_.flags(), player_.seed()}};
}

void Session::requireNoOtherShow() const {
    // A controller has no way to open that one again.
    const ShowFile& file = show_.file();
    if (!player_.touring() && file.name != kTourName && !file.text.empty())
        throw InputError(fmt::format("the tour would close the show {}", file.name));
}

bool Session::survivesFailure(const std::string& why) {
    if (player_.abandonCue()) notices_.tell(Notice::Kind::Error, "this cue cannot be drawn, and is cut short: " + why);
    return player_.on();
}

void Session::addCue() {
    captureCue(show_, document_, viewport_, setup(), presets_.title().text);
    notices_.tell(Notice::Kind::Info,
                  fmt::format("added cue {} to {}", show_.file().show.cues.size(), show_.file().name));
}

Setup Session::setup() const {
    return {.colour = world().laws().colour,
            .picture = picture(),
            .density = soups_.chosenDensity(),
            .soup = soups_.chosenShape(),
            .intervalMs = time().intervalMs(),
            .ambient = ambient_.when(),
            .tour = player_.touring(),
            .calm = viewport_.calm(),
            .follow = viewport_.following(),
            .drift = viewport_.drifting()};
}

void Session::set(const command::Set& command, Sender sender) {
    const Parameter* row = findParameter(command.name);
    if (row == nullptr) return colours_.setSlider(command.name, command.value);
    if (row->name == "mode") return colours_.setMode(toText(command.value));

    const Setup before = setup();
    Setup after = before;
    row->set(after, command.value, collection_);
    if (row->coloursCells()) return colours_.apply(command::SetColour{after.colour});
    if (row->group == Parameter::Group::Palette) return palettes_.apply(command::SetPalette{after.picture.palette});
    if (row->name == "look") return filler_.apply(command::SetLook{after.picture.look});
    if (row->name == "tour" && after.tour && sender == Sender::Machine) requireNoOtherShow();
    // A knob that resized the grid would crop the world away as it swept.
    if (row->name == "cell-size" && sender == Sender::Machine)
        return viewport_.zoomFreely(after.picture.camera.cellSize);
    if (row->name == "cell-size") return filler_.setCellSize(after.picture.camera.cellSize);
    viewport_.setPicture(after.picture);
    viewport_.setCalm(after.calm);
    viewport_.setDrifting(after.drift);
    if (after.follow != before.follow) viewport_.setFollowing(after.follow);
    document_.time().setInterval(after.intervalMs);
    soups_.setDensity(after.density);
    soups_.setShape(after.soup);
    ambient_.setWhen(after.ambient);
    player_.setTouring(after.tour);
}

void Session::pin(const command::SetPinned& command) {
    if (command.parameter == "palette") return palettes_.setPinned(command.pinned);
    if (command.parameter != "soup") return colours_.apply(command);
    soups_.setShape(command.pinned ? std::optional(soups_.chosenShape().value_or(world().shape())) : std::nullopt);
}

bool Session::pinned(std::string_view name) const {
    if (name == "palette") return palettes_.pinned();
    return name == "soup" ? soups_.chosenShape().has_value() : colours_.pinned(name);
}

Preferences Session::preferences() const {
    using enum Parameter::Group;
    Setup kept = setup();
    kept.picture.camera.cellSize = std::max(viewport_.soupCellSize(), 1.0);
    kept.intervalMs = loader_.script().ownIntervalMs();
    if (world().engine().leaps() && beyondPlainLadder(kept.intervalMs)) kept.intervalMs = kDefaultIntervalMs;
    const render::Palette& usualPalette = render::builtInPalettes().front();
    kept.picture.palette = palettes_.pin().value_or(usualPalette);
    Preferences preferences{valuesOf(kept, {Soup, Palette, Look, Picture, Window}, collection_),
                            colours_.pins().values};
    if (palettes_.pinned()) preferences.values.emplace("palette", usualPalette.name);  // Unless another is there.
    std::erase_if(preferences.values, [](const auto& entry) { return parameter(entry.first).setting.empty(); });
    if (const auto& mode = colours_.pins().mode)
        preferences.pinned["mode"] = parameter("mode").get({.colour = {*mode}});
    return preferences;
}

void Session::fireDrives() {
    const Commander beat{*this, [this](const Command& command) { execute(command, Sender::Machine); },
                         [](const std::string& /*news*/) {}};
    for (const std::string& name : drives_.advance()) findSessionAction(name)->run(beat);
}

void Session::advance(const Tick& tick) {
    collectBackground(false);
    filler_.advance(tick.elapsedSeconds);
    // Before stepping, so that what is kept is the drawing as the user left it.
    autosave_.advance(tick.elapsedSeconds, editor_.inStroke());
    Tick own = tick;
    own.pace = drives_.pace();
    notices_.attempt([&] { own.elapsedSeconds = player_.advance(own); });
    if (!document_.advance(own)) player_.abandonCue();
    viewport_.matchRule();  // A seek may have passed a change of rule.
    notices_.attempt([&] { fireDrives(); });
    // How far the search for dullness gets depends on the machine, so a recording does without it.
    if (!tick.exact && !player_.on()) ambient_.advance(own.elapsedSeconds);
    if (!tick.exact && player_.skipsDull() && ambient_.findsOver(own.elapsedSeconds))
        player_.apply(command::StepCue{1});
    document_.refreshCensus(viewport_.tracksCells());
    viewport_.advance(own.elapsedSeconds);
}

bool Session::active() const {
    return time().active() || loader_.progress() || !background_.idle() || autosave_.pending() || viewport_.moving() ||
           player_.active();
}

std::optional<std::string> Session::exportText(formats::Format format) {
    std::optional<std::string> text;
    notices_.attempt([&] { text = saver_.text(format); });
    return text;
}

void Session::collectBackground(bool wait) {
    for (bool more = true; more;) notices_.attempt([&] { more = background_.collect(wait); });
}

void Session::settle() {
    show_.sync();
    autosave_.save();
    collectBackground(true);
    autosave_.rescue();
}

}  // namespace chromalife::app
