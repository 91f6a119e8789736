// Everything that can be done to a Session, under the part that does it. Keys, panels and tests all send these.
#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <variant>

#include "formats/images/image.hpp"
#include "world/drive.hpp"
#include "world/editing.hpp"
#include "world/making/compose.hpp"
#include "world/making/given_rule.hpp"
#include "world/turning.hpp"

namespace chromalife::app {
namespace command {

/// Sets any parameter, or a slider of the present mode. Text is read as on the command line.
struct Set {
    std::string name;
    Value value;
};
/// Has each new world keep the present "soup", "palette" or colour parameter instead of rolling it. The numbers are all
/// pinned together.
struct SetPinned {
    std::string parameter;
    bool pinned;
};

// Document.
struct Undo {};
struct Redo {};
/// Moves the world, unchanged, to another engine. Undo and rewinding keep to that one, unless it is "auto".
struct SetEngine {
    std::string name;
};

// Playback.
struct SetPaused {
    bool paused;
};
struct StepOnce {};  ///< Also pauses.
struct StepBack {};  ///< Also pauses.
/// Pauses at a generation of the past or the future. A long way is gone over several frames.
struct GoTo {
    std::uint64_t generation;
};
struct StopGoing {};  ///< Stays where a GoTo has got to.
struct Faster {};
struct Slower {};

// SoupMaker.
struct NewWorld {
    std::optional<std::uint64_t> seed;  ///< If it is given, neither the shape nor the palette is rolled.
    std::optional<Rule> rule;           ///< In place of the present one.
    std::optional<SoupShape> shape;     ///< For this world alone.
};

// GridControl.
/// Any spelling; a grid suffix also sets the grid.
struct SetRule {
    std::string text;
    std::optional<Rule> known;  ///< As in GivenRule.
};
/// Keeps the cells that fit. A finite grid of size 0x0 gets a size that suits.
struct SetGrid {
    Grid grid;
};
struct ToggleWrap {};
struct ShiftCells {
    Point by;
};

// ColourControl.
struct SetColour {
    ColourSettings settings;
};
struct ToggleMutation {};
struct Repaint {};

// PaletteControl.
struct SetPalette {
    render::Palette palette;
};

// Editor. A stroke is one step of undo.
/// Toggle draws, unless a brush of one cell starts on a cell that is not dead: then it erases.
enum class Pen { Toggle, Erase };
struct BeginStroke {
    Point cell;
    Pen pen;
    Brush brush;
};
struct ContinueStroke {
    Point cell;
    /// Where the pointer has crossed into another copy of a wrapped world: how far that lies from the last.
    Point across;
};
struct EndStroke {};
/// Adds the cells, moved by `at`, over what is there.
struct Stamp {
    CellMap cells;
    Point at;
    std::optional<Colour> colour;         ///< For cells that have none. Unset for a random one.
    bool clearsAround = false;            ///< Also kills what is among and near them, which would soon wreck a picture.
    std::optional<StateMeaning> meaning;  ///< Of the cells' states. Unset if it is that of the world's rule.
};
struct Clear {};
struct ClearArea {
    Rect area;
};
/// With a soup of the density that new worlds have.
struct FillArea {
    Rect area;
    std::optional<Colour> colour;  ///< Unset for random ones.
};

// SelectionMover.
/// Stops short where a cell would leave the grid. A run of them is one step of undo.
struct ShiftArea {
    Rect area;
    Point by;
    bool beginsStep = false;  ///< Of undo, even in the middle of a run.
};
struct TurnArea {
    Rect area;
    Turn turn;
};
struct EndMove {};  ///< The next move takes all the cells in its area, even if that is where the last one ended.

// Viewport. Positions are in pixels of the framebuffer.
struct Zoom {
    double factor;
    glm::dvec2 pixel;
};
struct Pan {
    glm::dvec2 pixels;
    std::optional<glm::dvec2> from;  ///< The pixel that is dragged so far. Unset for the middle.
};
/// Degrees to add.
struct Orbit {
    double turn;
    double tilt;
};
struct Fit {};
/// Brings a cell to the middle of the free part of the picture, large enough to be seen.
struct CentreOn {
    Point cell;
};

// WindowFiller.
struct SetViewport {
    Size size;
    Rect free;              ///< The part that no panel covers, into which patterns are fitted.
    bool handheld = false;  ///< Such a screen changes its shape by being turned, which must crop no world.
};
struct SetFillsWindow {
    bool fills;
};
struct GrowCells {};
struct ShrinkCells {};
/// One of another name also brings its grid lines and cell size.
struct SetLook {
    render::Look look;
};

// Loader. Opening and saving go on in the background.
struct Open {
    /// A file, or the text of a pattern or a link.
    std::variant<std::filesystem::path, std::string> from;
    std::string title;  ///< For text that does not name itself.
    Point shift;
    std::optional<GivenRule> rule;  ///< In place of the pattern's own.
    formats::ImageOptions image;
    std::optional<Mode> mode;  ///< In place of the one that it would open in.
    std::string entry;         ///< Of a zip.
};
/// Ends the Open under way and any offer to try it again; with neither, the offer of a zip's other patterns.
struct CancelOpening {};
struct RestoreDrawing {};  ///< The newest of Autosave::offered().

// PresetControl.
/// A new world in a preset, by its name or its file. Unset leaves the preset that is on.
struct ChoosePreset {
    std::optional<std::string> name;
};
/// To one further on in the gallery, or further back.
struct StepPreset {
    int by;
};
struct SavePreset {
    std::string title;
};
struct DeletePreset {
    std::string name;
};

// ShowDocument. Cues and drives count from 0.
/// By its name or its file. Unset for a new one.
struct OpenShow {
    std::optional<std::string> name;
};
struct RenameShow {
    std::string name;
};
/// The present world and picture.
struct AddCue {};
struct MoveCue {
    std::size_t from;
    std::size_t to;
};
struct RemoveCue {
    std::size_t index;
};
struct SetShowKey {
    std::optional<std::size_t> cue;  ///< Unset for a key of the whole show.
    std::string key;
    std::optional<Value> value;  ///< Unset to remove it.
};
struct SetGlide {
    std::size_t cue;
    Values goals;
};
struct SetDrive {
    std::size_t index;           ///< One past the last adds it.
    std::optional<Drive> drive;  ///< Unset to remove it.
};
struct UndoShowEdit {};

// ShowPlayer.
struct PlayShow {};  ///< From its start, or on from an interruption, a pause or a hold.
struct StopShow {};
struct StepCue {
    int by;
};
struct GoToCue {
    std::size_t index;
};
struct HoldCue {
    bool held;
};

// DriveControl.
struct SowSparks {
    double amount = 0.5;  ///< From 0 to 1.
};

// Autosave.
struct DiscardDrawings {};

// Saver.
/// In the format that its ending names.
struct Save {
    std::filesystem::path path;
};
/// Writes a picture of the world, with its scene, among the user's pictures.
struct SaveScreenshot {
    formats::Image image;
};

}  // namespace command

/// A machine is a controller or the beat. It does not interrupt a show.
enum class Sender { Person, Machine };

using Command = std::variant<
    command::Set, command::Undo, command::Redo, command::SetEngine, command::SetPaused, command::StepOnce,
    command::StepBack, command::GoTo, command::StopGoing, command::Faster, command::Slower, command::NewWorld,
    command::SetRule, command::SetGrid, command::ToggleWrap, command::ShiftCells, command::SetColour,
    command::ToggleMutation, command::Repaint, command::SetPinned, command::BeginStroke, command::ContinueStroke,
    command::EndStroke, command::Stamp, command::Clear, command::ClearArea, command::FillArea, command::ShiftArea,
    command::TurnArea, command::EndMove, command::Zoom, command::Pan, command::Orbit, command::Fit, command::CentreOn,
    command::SetPalette, command::SetViewport, command::SetFillsWindow, command::GrowCells, command::ShrinkCells,
    command::SetLook, command::Open, command::CancelOpening, command::RestoreDrawing, command::ChoosePreset,
    command::StepPreset, command::SavePreset, command::DeletePreset, command::DiscardDrawings, command::Save,
    command::SaveScreenshot, command::OpenShow, command::RenameShow, command::AddCue, command::MoveCue,
    command::RemoveCue, command::SetShowKey, command::SetGlide, command::SetDrive, command::UndoShowEdit,
    command::PlayShow, command::StopShow, command::StepCue, command::GoToCue, command::HoldCue, command::SowSparks>;

template <typename... Commands>
bool isAnyOf(const Command& command) {
    return (std::holds_alternative<Commands>(command) || ...);
}

}  // namespace chromalife::app
