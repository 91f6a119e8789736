#include "app/actions.hpp"

#include <fmt/core.h>

#include "app/session.hpp"

namespace chromalife::app {
namespace {

using With = const Commander&;

template <typename SomeCommand, auto... kArguments>
void sendOnly(With with) {
    with.send(SomeCommand{kArguments...});
}

/// `isOn` is whether the option is in effect, and `has` whether a mode has it at all.
void toggleOption(With with, std::string_view name, bool ModeInfo::*has, const Command& toggle,
                  bool (*isOn)(const ColourSettings&)) {
    const ModeInfo mode = infoOf(with.session.world().laws().colour.mode);
    if (!(mode.*has)) return with.tell(fmt::format("{} has no {}", mode.title, name));
    with.send(toggle);
    with.tell(fmt::format("{} {}", name, isOn(with.session.world().laws().colour) ? "on" : "off"));
}

void togglePersistence(With with) {
    const bool on = !with.session.world().laws().colour.persistence;
    toggleOption(with, "persistence", &ModeInfo::hasPersistence, command::Set{"persistence", on},
                 [](const ColourSettings& colour) { return colour.persistence; });
}

void toggleMutation(With with) {
    toggleOption(with, "mutation", &ModeInfo::hasMutation, command::ToggleMutation{},
                 [](const ColourSettings& colour) { return colour.mutation > 0; });
}

template <int kTurn, int kTilt>
void orbit(With with) {
    with.send(command::Orbit{kTurn, kTilt});
}

void levelCamera(With with) {
    with.send(command::Set{"turn", 0.0});
    with.send(command::Set{"tilt", 0.0});
}

/// Depth shows best from the side, so it brings a tilt with it and takes that away again.
void toggleDepth(With with) {
    const render::Camera camera = with.session.picture().camera;
    with.send(command::Set{"depth", camera.depth > 0 ? 0.0 : 64.0});
    if (camera.depth > 0) {
        levelCamera(with);
    } else if (camera.tilt == 0) {
        with.send(command::Set{"tilt", 45.0});
    }
}

void toggleDrift(With with) {
    const bool on = !with.session.viewport().drifting();
    with.send(command::Set{"drift", on});
    with.tell(on ? "drift on" : "drift off");
}

void playShow(With with) {
    const bool plays = with.session.player().running();
    with.send(plays ? Command(command::StopShow{}) : command::PlayShow{});
    if (plays)
        with.tell(with.session.presets().borrowed() ? "show stopped; U goes back to your own settings"
                                                    : "show stopped");
}

constexpr auto kSessionActions = std::to_array<SessionAction>({
    {"sparks", sendOnly<command::SowSparks>},
    {"step", sendOnly<command::StepOnce>},
    {"new-colours", sendOnly<command::Repaint>},
    {"new-world", sendOnly<command::NewWorld>},
    {"next-cue", sendOnly<command::StepCue, 1>},
    {"previous-cue", sendOnly<command::StepCue, -1>},
    {"hold-cue", [](With with) { with.send(command::HoldCue{!with.session.player().held()}); }},
    {"play-show", playShow},
    {"stop-show", sendOnly<command::StopShow>},
    {"next-preset", sendOnly<command::StepPreset, 1>},
    {"previous-preset", sendOnly<command::StepPreset, -1>},
    {"leave-preset", sendOnly<command::ChoosePreset>},
    {"pause", [](With with) { with.send(command::SetPaused{!with.session.time().paused()}); }},
    {"faster", sendOnly<command::Faster>},
    {"slower", sendOnly<command::Slower>},
    {"step-back", sendOnly<command::StepBack>},
    {"toggle-persistence", togglePersistence},
    {"toggle-mutation", toggleMutation},
    {"fit", sendOnly<command::Fit>},
    {"toggle-grid-lines",
     [](With with) {
         with.send(command::Set{"grid-lines", !with.session.picture().gridLines});
     }},
    {"shrink-cells", sendOnly<command::ShrinkCells>},
    {"grow-cells", sendOnly<command::GrowCells>},
    {"toggle-wrap", sendOnly<command::ToggleWrap>},
    {"toggle-depth", toggleDepth},
    {"turn-left", orbit<-5, 0>},
    {"turn-right", orbit<5, 0>},
    {"tilt-back", orbit<0, 5>},
    {"tilt-forward", orbit<0, -5>},
    {"level-camera", levelCamera},
    {"toggle-drift", toggleDrift},
    {"clear", sendOnly<command::Clear>},
    {"undo", sendOnly<command::Undo>},
    {"redo", sendOnly<command::Redo>},
});

}  // namespace

std::span<const SessionAction> sessionActions() {
    return kSessionActions;
}

const SessionAction* findSessionAction(std::string_view name) {
    const auto found = std::ranges::find(kSessionActions, name, &SessionAction::name);
    return found != kSessionActions.end() ? &*found : nullptr;
}

}  // namespace chromalife::app
