#include "ui/actions/actions.hpp"

#include <fmt/core.h>

#include "app/actions.hpp"
#include "core/text.hpp"
#include "platform/abilities.hpp"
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

/// For a row whose effect is in app/actions.cpp.
constexpr void (*kInSession)(With) = nullptr;

template <auto kMember, auto... kArguments>
void useTool(With with) {
    (with.toolbox.*kMember)(kArguments...);
}

/// In cells.
constexpr int kLongNudge = 10;

template <int kAcross, int kDown>
void nudge(With with) {
    with.toolbox.nudge({kAcross, kDown}, with.overlay.ghostAt());
}

/// For one that takes a key over while there is a selection or a ghost, and repeats.
constexpr Action moving(std::string_view name, std::string_view key, std::string_view line, std::string_view help,
                        void (*effect)(With)) {
    return {name, {key}, "", line, help, effect, "", true, true, InHand::Selection};
}

/// A browser keeps some keys for itself, and some actions mean nothing there.
constexpr std::string_view keyOrOnPage(std::string_view onDesktop, std::string_view onPage) {
    return platform::has(platform::Ability::Desktop) ? onDesktop : onPage;
}

/// For a dialog that is about the present moment.
void holdStill(Host& host) {
    host.send(command::StopGoing{});
    host.send(command::SetPaused{true});
}

void toggleHelp(With with) {
    with.overlay.show(with.overlay.showing<HelpDialog>() ? nullptr : std::make_unique<HelpDialog>());
}

void askToOpen(With with) {
    if (!with.window.showFilePicker()) with.overlay.showOpen(with.settings.get());
}

void askToSave(With with) {
    with.overlay.show(
        std::make_unique<FileDialog>(with.settings.get().lastFolder, fileStemFor(with.host.session().world().name())));
}

void askToExport(With with) {
    holdStill(with.host);
    with.overlay.showExport(with.host, with.icon ? &*with.icon : nullptr);
}

void askToExportShow(With with) {
    if (with.host.session().show().file().show.cues.empty()) throw InputError("the show has no cues to export");
    holdStill(with.host);
    with.overlay.showExportOfShow(with.host);
}

void compare(With with) {
    holdStill(with.host);
    with.overlay.showComparison(with.host.session());
}

void share(With with) {
    const std::optional<std::string> text = with.host.exportText(formats::Format::Link);
    if (!text) return;
    const auto keepPage = [&with](const std::string& page) { with.settings.keepPage(with.pageAddress = page); };
    auto dialog = std::make_unique<ShareDialog>(std::string(trimmed(*text)), with.pageAddress, keepPage);
    with.window.setClipboard(dialog->text());
    with.overlay.show(std::move(dialog));
}

void saveScreenshot(With with) {
    const render::Picture& picture = with.host.session().picture();
    const render::Subject subject = with.host.session().world().subject();
    with.host.send(command::SaveScreenshot{
        {picture.camera.viewport, render::drawToPixels(with.painter.renderer(), subject, picture)}});
}

std::optional<ShowStatus> showStatusOf(const app::Session& session) {
    constexpr auto kStates = std::to_array<std::string_view>({"off", "playing", "interrupted", "waiting"});
    const app::ShowPlayer& player = session.player();
    if (!player.on()) return std::nullopt;
    return ShowStatus{session.show().file().name, player.cue(),
                      session.time().paused() ? "paused" : kStates.at(static_cast<std::size_t>(player.state())),
                      player.held()};
}

void printStatus(With with) {
    const app::Session& session = with.host.session();
    const WindowStatus status{session.time().paused(),  session.time().intervalMs(), session.picture().camera.cellSize,
                              with.window.fullscreen(), with.painter.stats().fps,    viewOf(session.picture(), 0),
                              session.presets().on(),   showStatusOf(session),       session.sound(),
                              session.drives().beats()};
    platform::print(statusLine(session.world(), status) + '\n');
}

// clang-format off
constexpr auto kActions = std::to_array<Action>({
    {"new-world", {"Enter"}, "Time", "A new world", "A soup from a new seed, rolling what is not pinned", kInSession},
    {"previous-preset", {"PgUp", ","}, "", "Presets", "The preset before this one in the gallery", kInSession},
    {"next-preset", {"PgDn", "."}, "", "", "The next preset in the gallery", kInSession},
    {"leave-preset", {"U"}, "", "Leave the preset", "Back to your own settings, and a world that rolls what is not pinned", kInSession},
    {"pause", {"Space"}, "", "Pause, resume", "Pause, or play on", kInSession},
    {"faster", {"Up"}, "", "Faster, slower", "More generations a second", kInSession, "interval", true},
    {"slower", {"Down"}, "", "", "Fewer generations a second", kInSession, "interval", true},
    {"step-back", {"Left"}, "", "Step back, step on", "Pause and step back", kInSession, "", true},
    {"step", {"Right"}, "", "", "Pause and step once", kInSession, "", true},

    {"play-show", {keyOrOnPage("F5", "F8")}, "Show", "Play, stop", "Play the show, go on with it, or stop it", kInSession},
    {"previous-cue", {"F2"}, "", "Cue back, on, hold", "The cue before this one", kInSession},
    {"next-cue", {"F3"}, "", "", "The next cue", kInSession},
    {"hold-cue", {"F4"}, "", "", "Stay on this cue, or let the show go on", kInSession},
    {"stop-show", {}, "", "", "Stop the show, and keep the present world", kInSession},
    {"export-show", {}, "", "", "Export the show as a video or a GIF", askToExportShow},
    {"add-cue", {"Q"}, "", "Add this as a cue", "Add this world and its picture to the show; a paused one as it is now",
     [](With with) { with.host.send(command::AddCue{}); }},
    {"sparks", {"J"}, "", "Sow sparks", "Sow a few small patches of soup", kInSession},

    {"toggle-persistence", {"P"}, "Colour", "Persistence, mutation", "Turn persistence on or off", kInSession,
     "persistence"},
    {"toggle-mutation", {"M"}, "", "", "Turn mutation on or off", kInSession, "mutation"},
    {"new-colours", {"C"}, "", "New colours", "Paint the same cells afresh", kInSession},

    {"fit", {"F"}, "View", "Fit the pattern", "Fit the pattern", kInSession},
    {"toggle-grid-lines", {"L"}, "", "Grid lines", "Show or hide the lines between cells", kInSession,
     "grid-lines"},
    {"shrink-cells", {"S"}, "", "Shrink, grow cells", "Smaller cells", kInSession, "cell-size"},
    {"grow-cells", {"G"}, "", "", "Larger cells", kInSession, "cell-size"},
    {"toggle-wrap", {"W"}, "", "Wrap the edges", "Join the edges, or make them dead", kInSession},

    {"orbit-tool", {"O"}, "Camera", "Orbit tool", "Orbit: drag to turn and tilt, as Ctrl+drag always does",
     useTool<&Toolbox::choose, Tool::Orbit>},
    {"toggle-depth", {"Z"}, "", "Depth", "Stack the past beneath the present, or go back to a flat view", kInSession,
     "depth"},
    {"turn-left", {"Ctrl+Left"}, "", "Turn", "Turn the picture anticlockwise", kInSession, "turn", true},
    {"turn-right", {"Ctrl+Right"}, "", "", "Turn the picture clockwise", kInSession, "turn", true},
    {"tilt-back", {"Ctrl+Up"}, "", "Tilt", "Lean the camera back", kInSession, "tilt", true},
    {"tilt-forward", {"Ctrl+Down"}, "", "", "Look down more steeply", kInSession, "tilt", true},
    {"level-camera", {"Home"}, "", "From above", "Look straight down, with no turn", kInSession},
    {"toggle-drift", {"A"}, "", "Drift", "Let the camera wander, or stop it", kInSession, "drift"},

    {"draw-tool", {"B"}, "Drawing", "Draw, erase, select", "Draw; a click toggles a cell",
     useTool<&Toolbox::choose, Tool::Draw>},
    {"erase-tool", {"E"}, "", "", "Erase, as the right button always does", useTool<&Toolbox::choose, Tool::Erase>},
    {"select-tool", {"V"}, "", "", "Select, to move, turn, copy, clear or fill",
     useTool<&Toolbox::choose, Tool::Select>},
    {"text-tool", {"T"}, "", "Text", "Type words, and put them down as cells", useTool<&Toolbox::choose, Tool::Text>},
    {"shrink-brush", {"["}, "", "Smaller, larger brush", "A smaller brush", useTool<&Toolbox::resizeBrush, -1>,
     "brush"},
    {"grow-brush", {"]"}, "", "", "A larger brush", useTool<&Toolbox::resizeBrush, 1>, "brush"},
    {"clear", {}, "", "", "Empty the world and pause, ready for drawing", kInSession},

    {"select-all", {"Ctrl+A"}, "Selection", "Select all", "Select the grid, or all live cells of the plane",
     useTool<&Toolbox::selectAll>},
    {"copy", {"Ctrl+C"}, "", "Copy, cut", "Copy to the clipboard as RLE", useTool<&Toolbox::copy>},
    {"cut", {"Ctrl+X"}, "", "", "Copy, and then clear", useTool<&Toolbox::cut>},
    {"clear-selection", {"Delete", "Backspace"}, "", "Clear, fill", "Kill every cell in the selection",
     useTool<&Toolbox::clearSelection>},
    {"fill-selection", {"N"}, "", "", "Fill with random cells, as dense as a new soup",
     useTool<&Toolbox::fillSelection>},
    {"let-go", {}, "", "", "Put the pasted pattern away, or select nothing", useTool<&Toolbox::letGo>},

    {"paste", {"Ctrl+V"}, "Paste and undo", "Paste", "Hold the clipboard's pattern or image under the pointer",
     useTool<&Toolbox::paste>},
    {"open-pasted", {"Enter"}, "", "Open it as a world", "Open the pattern by itself, under its own rule",
     useTool<&Toolbox::openGhost>, "", false, true, InHand::Ghost},
    {"undo", {"Ctrl+Z"}, "", "Undo", "Undo", kInSession, "", true},
    {"redo", {"Ctrl+Shift+Z"}, "", "Redo", "Redo", kInSession, "", true},

    {"rotate", {"R"}, "Once selected or pasted", "Turn it", "Turn clockwise", useTool<&Toolbox::turn, Turn::Clockwise>},
    {"rotate-back", {"Shift+R"}, "", "", "Turn anticlockwise", useTool<&Toolbox::turn, Turn::Anticlockwise>},
    {"flip-across", {"X"}, "", "Flip it", "Flip left to right", useTool<&Toolbox::turn, Turn::FlipAcross>},
    {"flip-down", {"Y"}, "", "", "Flip top to bottom", useTool<&Toolbox::turn, Turn::FlipDown>},
    moving("nudge-left", "Left", Action::kUnlisted, "Nudge one cell left; with Shift, ten", nudge<-1, 0>),
    moving("nudge-right", "Right", Action::kUnlisted, "Nudge one cell right; with Shift, ten", nudge<1, 0>),
    moving("nudge-up", "Up", Action::kUnlisted, "Nudge one cell up; with Shift, ten", nudge<0, -1>),
    moving("nudge-down", "Down", Action::kUnlisted, "Nudge one cell down; with Shift, ten", nudge<0, 1>),
    moving("nudge-far-left", "Shift+Left", Action::kUnlisted, "Nudge ten cells left", nudge<-kLongNudge, 0>),
    moving("nudge-far-right", "Shift+Right", Action::kUnlisted, "Nudge ten cells right", nudge<kLongNudge, 0>),
    moving("nudge-far-up", "Shift+Up", Action::kUnlisted, "Nudge ten cells up", nudge<0, -kLongNudge>),
    moving("nudge-far-down", "Shift+Down", Action::kUnlisted, "Nudge ten cells down", nudge<0, kLongNudge>),
    moving("previous-phase", ",", "Phase back, on", "One phase back. A selection has none, and the world steps back",
           useTool<&Toolbox::stepPhase, -1>),
    moving("next-phase", ".", "", "One phase on. A selection has none, and the world steps on",
           useTool<&Toolbox::stepPhase, 1>),
    {"put-down", {"Shift+Enter"}, "", "Put it down", "Put it down where it is",
     [](With with) { with.toolbox.putDown(with.overlay.ghostAt()); }, "", false, true, InHand::Selection},

    {"toggle-overlay", {"Tab"}, "Window", "Overlay", "Show or hide the overlay", toggleOverlay},
    {"toggle-fullscreen", {"F11"}, "", "Fullscreen", "Fullscreen, and back", toggleFullscreen},
    {"toggle-clean", {"F9"}, "", "Clean picture", "Draw nothing at all over the picture, or draw it again", toggleClean},
    {"toggle-controls-window", {keyOrOnPage("F10", "")}, "", "Controls window", "Move the controls to a window of their own, and back",
     toggleControlsWindow},
    {"focus-overlay", {"F6"}, "", "Keys to the overlay", "Work the overlay with the keyboard", focusOverlay},
    {"cancel", {"Esc"}, "", "Cancel, go back", "Back out of one thing", cancel},

    {"open", {"Ctrl+O"}, "Files", "Open, or drop a file", "Open a pattern, scene or image", askToOpen},
    {"save", {"Ctrl+S"}, "", "Save", "Save the world", askToSave},
    {"export", {"Ctrl+E"}, "", "Export, screenshot", "Export a picture or a clip", askToExport},
    {"screenshot", {keyOrOnPage("F12", "F7")}, "", "", "Save a picture at once", saveScreenshot},
    {"share", {}, "", "", "Share: copy a link that holds this very world", share},

    {"identify", {"I"}, "More", "Identify; its notes",
     "Find out whether it is a still life, an oscillator or a spaceship",
     [](With with) { with.overlay.identify(with.host); }},
    {"notes", {"Ctrl+I"}, "", "", "The pattern's name, author and comments",
     [](With with) { with.overlay.toggleNotes(with.host); }},
    {"compare", {"K"}, "", "Compare with the CPU", "Run the CPU reference beside the GPU, and look for a difference",
     compare},
    {"status", {"D"}, "", "Status to the console", "Print one line of JSON", printStatus, "", false, false},
    {"help", {"H", "?"}, "", "This help", "Keys and mouse", toggleHelp},
    {"quit", {keyOrOnPage("Ctrl+Q", "")}, "", "Quit", "Close the window", [](With with) { with.window.close(); }},
});
// clang-format on

}  // namespace

void Action::run(ActionContext& with) const {
    if (effect != kInSession) return effect(with);
    Host& host = with.host;
    app::findSessionAction(name)->run({host.session(), [&](const app::Command& command) { host.send(command); },
                                       [&](std::string text) { host.tell(app::Notice::Kind::Info, std::move(text)); }});
}

std::span<const Action> actions() {
    return kActions;
}

const Action* action(std::string_view name) {
    const auto found = std::ranges::find(kActions, name, &Action::name);
    if (found == kActions.end()) throw std::logic_error("there is no action " + std::string(name));
    return &*found;
}

}  // namespace chromalife::ui
