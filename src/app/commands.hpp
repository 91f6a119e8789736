// Everything that can be done to a Session. Keys, panels and tests all send these.
#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <variant>

#include "engines/engine_factory.hpp"
#include "render/look.hpp"
#include "render/palette.hpp"
#include "world/editing.hpp"
#include "world/making/compose.hpp"

namespace chromalife::app {

/// What a new world keeps from the present one instead of rolling it.
enum class Pin { Mode, Persistence, Mutation, Spectrum, Numbers };

/// When a soup that has settled gives way to a new one. A world that the user drew or imported never does.
enum class Ambient { Never, UntilTouched, Always };

namespace command {

// Time.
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
struct SetInterval {
    double milliseconds;
};

struct SetAmbient {
    Ambient ambient;
};
/// On a tour each soup soon gives way to one in another rule. It starts at once, unless the world is the user's own.
struct SetTour {
    bool tours;
};

// The world.
struct NewWorld {
    std::optional<std::uint64_t> seed;
    std::optional<Rule> rule;  ///< In place of the present one.
};
struct SetSoupDensity {
    std::optional<double> density;  ///< Unset for the one that suits the rule.
};                                  ///< For new worlds.
struct Clear {};
struct SetRule {
    std::string text;
};  ///< Any spelling; a grid suffix also sets the grid.
struct SetGrid {
    Grid grid;
};  ///< Keeps the cells that fit. A finite grid of size 0x0 gets a size that suits.
struct ToggleWrap {};
struct SetFillsWindow {
    bool fills;
};
struct ShiftCells {
    Point by;
};
/// Moves the world, unchanged, to another engine. Undo and rewinding keep to that one.
struct SetEngine {
    std::string name;
};
struct Undo {};
struct Redo {};

// Colour.
struct SetMode {
    std::string name;
};  ///< Built in, or one of Session::shaders().
struct SetModeSlider {
    std::string name;
    float value;
};  ///< Of a mode of the user's own.
struct SetColour {
    ColourSettings settings;
};
struct ToggleMutation {};
struct Repaint {};
struct SetPinned {
    Pin pin;
    bool pinned;
};

// Editing. A stroke is one step of undo.
/// Toggle draws, unless a brush of one cell starts on a cell that is not dead: then it erases.
enum class Pen { Toggle, Erase };
struct BeginStroke {
    Point cell;
    Pen pen;
    Brush brush;
};
struct ContinueStroke {
    Point cell;
};
struct EndStroke {};
/// Adds the cells, moved by `at`, over what is there.
struct Stamp {
    CellMap cells;
    Point at;
    std::optional<Colour> colour;  ///< For cells that have none. Unset for a random one.
};
struct ClearArea {
    Rect area;
};
/// With a soup of the density that new worlds have.
struct FillArea {
    Rect area;
    std::optional<Colour> colour;  ///< Unset for random ones.
};

// The picture. Positions are in pixels of the framebuffer.
struct SetViewport {
    Size size;
    Rect free;  ///< The part that no panel covers, into which patterns are fitted.
};
struct Zoom {
    double factor;
    glm::dvec2 pixel;
};
struct Pan {
    glm::dvec2 pixels;
};
struct SetCellSize {
    double pixels;
};  ///< A world that fills the window is resized to go on filling it.
struct GrowCells {};
struct ShrinkCells {};
struct Fit {};
/// Brings a cell to the middle of the free part of the picture, large enough to be seen.
struct CentreOn {
    Point cell;
};
struct SetFollowing {
    bool follows;
};
struct SetCalm {
    bool calm;
};
struct SetGridLines {
    bool shown;
};
struct SetLook {
    render::Look look;
};  ///< One of another name also brings its grid lines and cell size.
struct SetPalette {
    render::Palette palette;
};

// Files. Opening and saving go on in the background.
struct Open {
    /// A file, or the text of a pattern or a link.
    std::variant<std::filesystem::path, std::string> from;
    std::string title;  ///< For text that does not name itself.
    Point shift;
    std::optional<std::string> rule;  ///< In place of the pattern's own.
    formats::ImageOptions image;
    std::optional<Mode> mode;  ///< In place of the one that it would open in.
};
struct CancelOpening {};
struct Save {
    std::filesystem::path path;
};                         ///< In the format that its ending names.
struct RestoreDrawing {};  ///< The newest of Session::recoverableDrawings().
struct DiscardDrawings {};

}  // namespace command

using Command =
    std::variant<command::SetPaused, command::StepOnce, command::Faster, command::Slower, command::SetInterval,
                 command::NewWorld, command::SetSoupDensity, command::Clear, command::SetRule, command::SetGrid,
                 command::ToggleWrap, command::SetFillsWindow, command::ShiftCells, command::Undo, command::Redo,
                 command::SetColour, command::ToggleMutation, command::Repaint, command::SetPinned,
                 command::BeginStroke, command::ContinueStroke, command::EndStroke, command::SetViewport, command::Zoom,
                 command::Pan, command::SetCellSize, command::GrowCells, command::ShrinkCells, command::Fit,
                 command::SetFollowing, command::SetGridLines, command::SetLook, command::SetPalette, command::Open,
                 command::CancelOpening, command::Save, command::RestoreDrawing, command::DiscardDrawings,
                 command::SetAmbient, command::SetMode, command::SetModeSlider, command::SetCalm, command::StepBack,
                 command::GoTo, command::StopGoing, command::Stamp, command::ClearArea, command::FillArea,
                 command::SetTour, command::CentreOn, command::SetEngine>;

}  // namespace chromalife::app
