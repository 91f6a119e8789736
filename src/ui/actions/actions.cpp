#include "ui/actions/actions.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "platform/console.hpp"
#include "ui/actions/action_context.hpp"
#include "ui/actions/output_actions.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/dialogs/help_dialog.hpp"
#include "ui/dialogs/share_dialog.hpp"
#include "world/status.hpp"
#include "world/view.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;
using With = ActionContext&;

template <typename SomeCommand>
void send(With with) {
    with.host.send(SomeCommand{});
}

template <auto kMember, auto... kArguments>
void useTool(With with) {
    (with.toolbox.*kMember)(kArguments...);
}

/// For a dialog that is about the present moment.
void holdStill(Host& host) {
    host.send(command::StopGoing{});
    host.send(command::SetPaused{true});
}

/// `isOn` is whether the option is in effect, and `has` whether a mode has it at all.
void toggleOption(Host& host, std::string_view name, bool ModeInfo::*has, const app::Command& toggle,
                  bool (*isOn)(const ColourSettings&)) {
    const ModeInfo mode = infoOf(host.session().world().laws().colour.mode);
    if (!(mode.*has)) return host.tell(app::Notice::Kind::Info, fmt::format("{} has no {}", mode.title, name));
    host.send(toggle);
    host.tell(app::Notice::Kind::Info,
              fmt::format("{} {}", name, isOn(host.session().world().laws().colour) ? "on" : "off"));
}

void toggleHelp(With with) {
    with.overlay.show(with.overlay.showing<HelpDialog>() ? nullptr : std::make_unique<HelpDialog>());
}

void togglePersistence(With with) {
    const bool on = !with.host.session().world().laws().colour.persistence;
    toggleOption(with.host, "persistence", &ModeInfo::hasPersistence, command::Set{"persistence", on},
                 [](const ColourSettings& colour) { return colour.persistence; });
}

void toggleMutation(With with) {
    toggleOption(with.host, "mutation", &ModeInfo::hasMutation, command::ToggleMutation{},
                 [](const ColourSettings& colour) { return colour.mutation > 0; });
}

template <int kTurn, int kTilt>
void orbit(With with) {
    with.host.send(command::Orbit{kTurn, kTilt});
}

void levelCamera(With with) {
    with.host.send(command::Set{"turn", 0.0});
    with.host.send(command::Set{"tilt", 0.0});
}

/// Depth shows best from the side, so it brings a tilt with it and takes that away again.
void toggleDepth(With with) {
    const render::Camera camera = with.host.session().picture().camera;
    with.host.send(command::Set{"depth", camera.depth > 0 ? 0.0 : 64.0});
    if (camera.depth > 0) {
        levelCamera(with);
    } else if (camera.tilt == 0) {
        with.host.send(command::Set{"tilt", 45.0});
    }
}

void toggleDrift(With with) {
    const bool on = !with.host.session().viewport().drifting();
    with.host.send(command::Set{"drift", on});
    with.host.tell(app::Notice::Kind::Info, on ? "drift on" : "drift off");
}

void askToOpen(With with) {
    with.overlay.show(std::make_unique<FileDialog>(FileDialog::Purpose::Open, with.settings.get().lastFolder, ""));
}

void askToSave(With with) {
    with.overlay.show(std::make_unique<FileDialog>(FileDialog::Purpose::Save, with.settings.get().lastFolder,
                                                   fileStemFor(with.host.session().world().name())));
}

void askToExport(With with) {
    holdStill(with.host);
    with.overlay.showExport(with.host.session(), with.icon ? &*with.icon : nullptr);
}

void compare(With with) {
    holdStill(with.host);
    with.overlay.showComparison(with.host.session());
}

void share(With with) {
    const std::optional<std::string> text = with.host.exportText(formats::Format::Link);
    if (!text) return;
    std::string link(trimmed(*text));
    with.window.setClipboard(link);
    with.overlay.show(std::make_unique<ShareDialog>(std::move(link)));
}

void saveScreenshot(With with) {
    const render::Picture& picture = with.host.session().picture();
    const render::Subject subject = with.host.session().world().subject();
    with.host.send(command::SaveScreenshot{
        {picture.camera.viewport, render::drawToPixels(with.painter.renderer(), subject, picture)}});
}

void printStatus(With with) {
    const app::Session& session = with.host.session();
    const WindowStatus status{session.time().paused(),  session.time().intervalMs(), session.picture().camera.cellSize,
                              with.window.fullscreen(), with.painter.stats().fps,    viewOf(session.picture(), 0),
                              session.presets().on()};
    platform::print(statusLine(session.world(), status) + '\n');
}

// clang-format off
constexpr auto kActions = std::to_array<Action>({
    {"new-world", {"Enter"}, "Time", "A new world", "A soup from a new seed, rolling what is not pinned",
     send<command::NewWorld>},
    {"previous-preset", {"PgUp", ","}, "", "Presets", "The preset before this one in the gallery",
     [](With with) { with.host.send(command::StepPreset{-1}); }},
    {"next-preset", {"PgDn", "."}, "", "", "The next preset in the gallery",
     [](With with) { with.host.send(command::StepPreset{1}); }},
    {"leave-preset", {"U"}, "", "Leave the preset", "Back to your own settings, and a world that rolls what is not pinned",
     send<command::ChoosePreset>},
    {"pause", {"Space"}, "", "Pause, resume", "Pause, or play on",
     [](With with) { with.host.send(command::SetPaused{!with.host.session().time().paused()}); }},
    {"faster", {"Up"}, "", "Faster, slower", "More generations a second", send<command::Faster>, "interval", true},
    {"slower", {"Down"}, "", "", "Fewer generations a second", send<command::Slower>, "interval", true},
    {"step-back", {"Left"}, "", "Step back, step on", "Pause and step back", send<command::StepBack>, "", true},
    {"step", {"Right"}, "", "", "Pause and step once", send<command::StepOnce>, "", true},

    {"toggle-persistence", {"P"}, "Colour", "Persistence, mutation", "Turn persistence on or off", togglePersistence,
     "persistence"},
    {"toggle-mutation", {"M"}, "", "", "Turn mutation on or off", toggleMutation, "mutation"},
    {"new-colours", {"C"}, "", "New colours", "Paint the same cells afresh", send<command::Repaint>},

    {"fit", {"F"}, "View", "Fit the pattern", "Fit the pattern", send<command::Fit>},
    {"toggle-grid-lines", {"L"}, "", "Grid lines", "Show or hide the lines between cells",
     [](With with) { with.host.send(command::Set{"grid-lines", !with.host.session().picture().gridLines}); },
     "grid-lines"},
    {"shrink-cells", {"S"}, "", "Shrink, grow cells", "Smaller cells", send<command::ShrinkCells>, "cell-size"},
    {"grow-cells", {"G"}, "", "", "Larger cells", send<command::GrowCells>, "cell-size"},
    {"toggle-wrap", {"W"}, "", "Wrap the edges", "Join the edges, or make them dead", send<command::ToggleWrap>},

    {"orbit-tool", {"O"}, "Camera", "Orbit tool", "Orbit: drag to turn and tilt, as Ctrl+drag always does",
     useTool<&Toolbox::choose, Tool::Orbit>},
    {"toggle-depth", {"Z"}, "", "Depth", "Stack the past beneath the present, or go back to a flat view", toggleDepth,
     "depth"},
    {"turn-left", {"Ctrl+Left"}, "", "Turn", "Turn the picture anticlockwise", orbit<-5, 0>, "turn", true},
    {"turn-right", {"Ctrl+Right"}, "", "", "Turn the picture clockwise", orbit<5, 0>, "turn", true},
    {"tilt-back", {"Ctrl+Up"}, "", "Tilt", "Lean the camera back", orbit<0, 5>, "tilt", true},
    {"tilt-forward", {"Ctrl+Down"}, "", "", "Look down more steeply", orbit<0, -5>, "tilt", true},
    {"level-camera", {"Home"}, "", "From above", "Look straight down, with no turn", levelCamera},
    {"toggle-drift", {"A"}, "", "Drift", "Let the camera wander, or stop it", toggleDrift, "drift"},

    {"draw-tool", {"B"}, "Drawing", "Draw, erase, select", "Draw; a click toggles a cell",
     useTool<&Toolbox::choose, Tool::Draw>},
    {"erase-tool", {"E"}, "", "", "Erase, as the right button always does", useTool<&Toolbox::choose, Tool::Erase>},
    {"select-tool", {"V"}, "", "", "Select, to copy, cut, clear or fill", useTool<&Toolbox::choose, Tool::Select>},
    {"text-tool", {"T"}, "", "Text", "Type words, and put them down as cells", useTool<&Toolbox::choose, Tool::Text>},
    {"shrink-brush", {"["}, "", "Smaller, larger brush", "A smaller brush", useTool<&Toolbox::resizeBrush, -1>,
     "brush"},
    {"grow-brush", {"]"}, "", "", "A larger brush", useTool<&Toolbox::resizeBrush, 1>, "brush"},
    {"clear", {}, "", "", "Empty the world and pause, ready for drawing", send<command::Clear>},

    {"select-all", {"Ctrl+A"}, "Selection", "Select all", "Select the grid, or all live cells of the plane",
     useTool<&Toolbox::selectAll>},
    {"copy", {"Ctrl+C"}, "", "Copy, cut", "Copy to the clipboard as RLE", useTool<&Toolbox::copy>},
    {"cut", {"Ctrl+X"}, "", "", "Copy, and then clear", useTool<&Toolbox::cut>},
    {"clear-selection", {"Delete", "Backspace"}, "", "Clear, fill", "Kill every cell in the selection",
     useTool<&Toolbox::clearSelection>},
    {"fill-selection", {"N"}, "", "", "Fill with random cells, as dense as a new soup",
     useTool<&Toolbox::fillSelection>},
    {"let-go", {}, "", "", "Put the pasted pattern away, or select nothing", useTool<&Toolbox::letGo>},

    {"paste", {"Ctrl+V"}, "Paste and undo", "Paste", "Hold the clipboard's pattern under the pointer",
     useTool<&Toolbox::paste>},
    {"rotate", {"R"}, "", "Turn it", "Turn clockwise", useTool<&Toolbox::turnGhost, &Ghost::rotate>},
    {"flip-across", {"X"}, "", "Flip it", "Flip left to right", useTool<&Toolbox::turnGhost, &Ghost::flipAcross>},
    {"flip-down", {"Y"}, "", "", "Flip top to bottom", useTool<&Toolbox::turnGhost, &Ghost::flipDown>},
    {"open-pasted", {"Enter"}, "", "Open it as a world", "Open the pattern by itself, under its own rule",
     useTool<&Toolbox::openGhost>},
    {"undo", {"Ctrl+Z"}, "", "Undo", "Undo", send<command::Undo>, "", true},
    {"redo", {"Ctrl+Shift+Z"}, "", "Redo", "Redo", send<command::Redo>, "", true},

    {"toggle-overlay", {"Tab"}, "Window", "Overlay", "Show or hide the overlay", toggleOverlay},
    {"toggle-fullscreen", {"F11"}, "", "Fullscreen", "Fullscreen, and back", toggleFullscreen},
    {"toggle-clean", {"F9"}, "", "Clean picture", "Draw nothing at all over the picture, or draw it again", toggleClean},
    {"toggle-controls-window", {"F10"}, "", "Controls window", "Move the controls to a window of their own, and back",
     toggleControlsWindow},
    {"focus-overlay", {"F6"}, "", "Keys to the overlay", "Work the overlay with the keyboard", focusOverlay},
    {"cancel", {"Esc"}, "", "Cancel, go back", "Back out of one thing", cancel},

    {"open", {"Ctrl+O"}, "Files", "Open, or drop a file", "Open a pattern, scene or image", askToOpen},
    {"save", {"Ctrl+S"}, "", "Save", "Save the world", askToSave},
    {"export", {"Ctrl+E"}, "", "Export, screenshot", "Export a picture or a clip", askToExport},
    {"screenshot", {"F12"}, "", "", "Save a picture at once", saveScreenshot},
    {"share", {}, "", "", "Share: copy a link that holds this very world", share},

    {"identify", {"I"}, "More", "Identify the pattern",
     "Find out whether it is a still life, an oscillator or a spaceship",
     [](With with) { with.overlay.identify(with.host); }},
    {"compare", {"K"}, "", "Compare with the CPU", "Run the CPU reference beside the GPU, and look for a difference",
     compare},
    {"status", {"D"}, "", "Status to the console", "Print one line of JSON", printStatus, "", false, false},
    {"help", {"H", "?"}, "", "This help", "Keys and mouse", toggleHelp},
    {"quit", {"Ctrl+Q"}, "", "Quit", "Close the window", [](With with) { with.window.close(); }},
});
// clang-format on

}  // namespace

std::span<const Action> actions() {
    return kActions;
}

const Action* action(std::string_view name) {
    const auto found = std::ranges::find(kActions, name, &Action::name);
    if (found == kActions.end()) throw std::logic_error("there is no action " + std::string(name));
    return &*found;
}

}  // namespace chromalife::ui
