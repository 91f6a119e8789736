#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/settle_detector.hpp"
#include "app/commands.hpp"
#include "app/recovery.hpp"
#include "formats/write.hpp"
#include "platform/background.hpp"
#include "render/screen.hpp"
#include "world/picture_options.hpp"
#include "world/shader_folder.hpp"
#include "world/time/history.hpp"
#include "world/time/timekeeper.hpp"

namespace chromalife::app {

/// What the user has settled on, which carries over from one run to the next.
struct Preferences {
    render::Look look = render::builtInLooks().front();
    render::Palette palette = render::builtInPalettes().front();
    bool gridLines = false;
    double soupCellSize = kDefaultCellSize;
    std::optional<double> soupDensity;  ///< Unset for the one that suits the rule.
    double intervalMs = kDefaultIntervalMs;
    ColourChoices pinned;
    Ambient ambient = Ambient::UntilTouched;
    bool calm = false;
    bool tour = false;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// What the command line asks for. It comes before a scene, which comes before the preferences.
struct Launch {
    std::optional<Source> source;
    std::optional<command::Open> reopen;  ///< How to read the source again, if it is a file.
    WorldOptions world;
    PictureOptions picture;
    std::optional<double> intervalMs;
    bool paused = false;
    bool ambient = false;
    bool tour = false;
    bool calm = false;
    std::filesystem::path shaderFolder;
    /// One of that folder, in place of any mode that the options name.
    std::optional<std::string> customMode;
};

/// Something to tell the user.
struct Notice {
    enum class Kind {
        Title,  ///< Of a new world.
        Info,
        Warning,
        Error,
    };
    Kind kind;
    std::string text;
    std::string detail;  ///< A second line for a title.
};

/// The running world and all around it: time, camera, undo, files. It knows no window and no widgets.
///
/// A command that fails becomes a Notice and leaves the world as it was. The class is spread over session.cpp (time),
/// session_world.cpp, session_editing.cpp, session_picture.cpp, session_files.cpp and session_ambient.cpp, each with
/// the commands of that kind.
class Session {
public:
    /// Throws InputError or MachineError if the launch options give no world.
    Session(const EngineFactory& engines, Launch launch, const Preferences& preferences,
            const command::SetViewport& viewport, std::filesystem::path recoveryFolder);

    void execute(const Command& command);
    /// Call once a frame: steps the generations that are due, and takes in finished background work.
    void advance(const Tick& tick);
    /// Saves any unsaved drawing, and waits for all background work. Call before quitting.
    void settle();
    std::vector<Notice> takeNotices() { return std::exchange(notices_, {}); }

    const World& world() const { return now_.world; }
    const render::Picture& picture() const { return picture_; }
    Preferences preferences() const;
    /// How far the latest generation has eased in.
    float phase() const { return time_.phase(); }
    /// For Screen::draw().
    render::Motion motion(double elapsedSeconds) const { return {phase(), elapsedSeconds, fadesIn_, calm_}; }
    /// Whether nobody is at work on the world, so that the overlay and the pointer may hide.
    bool ambient() const;

    const EngineType& engineType() const { return engines_.type(); }
    bool offers(const EngineType& type) const {
        return engines_.offers(type) && (type.runsCustomModes || !ranOwnMode_);
    }

    const ShaderFolder& shaders() const { return shaders_; }
    /// Takes in the files of that folder that were saved since the last call. Worth calling twice a second.
    void reloadShaders();

    bool paused() const { return time_.paused(); }
    double intervalMs() const { return time_.intervalMs(); }
    bool fillsWindow() const { return now_.fillingCellSize.has_value(); }
    /// Of a new world in the present rule.
    double soupDensity() const;
    bool following() const { return following_; }
    bool pinned(Pin pin) const;
    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo(); }
    const Timeline& timeline() const { return now_.timeline; }
    /// Set while a GoTo is under way.
    const std::optional<Seek>& seek() const { return time_.seek(); }
    /// The generation that the world is at, or on its way to.
    std::uint64_t destination() const { return seek() ? seek()->to : world().generation(); }
    /// Unless this is true, advance() has nothing to do until the next command, and the picture stays as it is.
    bool active() const;

    /// Set while a pattern is being opened: the share done, or 0 while that is unknown.
    std::optional<double> opening() const;
    /// The last Open, if there is another way to do it.
    struct Retry {
        enum class Offer {
            ImageOptions,  ///< It read an image.
            AnotherRule,   ///< Its rule was refused.
            Monochrome,    ///< There was no room for its colours.
        };
        command::Open request;
        Offer offer;
        std::string reason;  ///< For Monochrome: the text of the error.
    };
    const std::optional<Retry>& retry() const { return retry_; }
    const std::vector<std::filesystem::path>& recoverableDrawings() const { return recovery_.offered(); }

    /// A few frames old at most.
    const Census& census() const { return time_.census(); }
    double generationsPerSecond() const { return time_.generationsPerSecond(); }
    /// Of the cells that a finite grid has, or of those in the plane's tiles.
    double cellUpdatesPerSecond() const;
    /// What the stepping of the last advance() cost the engine's processor.
    double stepSeconds() const { return time_.stepSeconds(); }

    /// The world as text: RLE, Life 1.06, plaintext or a link. Nothing, with a Notice, if that cannot be had.
    std::optional<std::string> exportText(formats::Format format);

private:
    struct Start;
    static Start start(const EngineFactory& engines, Launch& launch, const Preferences& preferences, Size viewport);
    Session(const EngineFactory& engines, Start&& start, const Launch& launch, const Preferences& preferences,
            const command::SetViewport& viewport, std::filesystem::path recoveryFolder);

    /// Runs `action`, turning an Error into a Notice. Returns whether it succeeded.
    bool attempt(const std::function<void()>& action);
    void tell(Notice::Kind kind, std::string text) { notices_.push_back({kind, std::move(text), {}}); }
    void announceWorld();

    // session.cpp
    void apply(const command::SetPaused& command);
    void apply(command::StepOnce);
    void apply(command::StepBack);
    void apply(const command::GoTo& command);
    void apply(command::StopGoing);
    void goTo(std::uint64_t generation, double seconds);
    void apply(command::Faster);
    void apply(command::Slower);
    void apply(const command::SetInterval& command);

    // session_world.cpp
    void apply(const command::NewWorld& command);
    void apply(const command::SetSoupDensity& command);
    void apply(command::Clear);
    void apply(const command::SetRule& command);
    void apply(const command::SetGrid& command);
    void apply(command::ToggleWrap);
    void apply(const command::ShiftCells& command);
    void apply(const command::SetEngine& command);
    /// Moves a world that undo or rewinding has brought back to the chosen engine; failing that, chooses its own.
    void keepToEngine();
    void apply(command::Undo);
    void apply(command::Redo);
    void apply(const command::SetColour& command);
    void setColour(const ColourSettings& after);
    void apply(command::ToggleMutation);
    void apply(command::Repaint);
    void apply(const command::SetPinned& command);
    void rollWorld(std::uint64_t seed, const Rule& rule, bool undoable);
    /// Notes that the user has changed the world in some way.
    void touch();
    /// Changes the world in place. All such changes come through here, so that rewinding can repeat them.
    void change(Change change);
    /// A change of colours, which is a step of undo only if it discards changes that the user made in the future.
    void recolour(Change change);
    /// Makes `world` the present one, and keeps the old one for undo.
    void replaceWorld(World world, bool undoable = true);
    /// Drops what was known about the world that has just been replaced.
    void forgetOldWorld();
    /// Keeps a copy of the world for undo, before it is changed in place.
    void remember();
    void moveToGrid(const Grid& grid, Rule rule);
    void regrid(const Regridding& to, bool undoable = true);
    void travel(void (History::*direction)(Moment&));

    // session_editing.cpp
    void apply(const command::BeginStroke& command);
    void apply(const command::ContinueStroke& command);
    void apply(command::EndStroke);
    void apply(const command::Stamp& command);
    void apply(const command::ClearArea& command);
    void apply(const command::FillArea& command);
    HashKey nextEditKey();
    /// Draws the cells in a colour or, given none, erases them. Those outside the grid are left out.
    void brush(const CellMap& cells, std::optional<Colour> colour);
    void put(CellMap cells);
    void erase(CellMap cells);

    // session_picture.cpp
    void apply(const command::SetViewport& command);
    void apply(const command::SetFillsWindow& command);
    void apply(const command::Zoom& command);
    void apply(const command::Pan& command);
    void apply(const command::SetCellSize& command);
    void apply(command::GrowCells);
    void apply(command::ShrinkCells);
    void apply(command::Fit);
    void apply(const command::CentreOn& command);
    void apply(const command::SetFollowing& command);
    void apply(const command::SetGridLines& command);
    void apply(const command::SetLook& command);
    void apply(const command::SetPalette& command);
    static Size sizeFilling(Size viewport, double cellSize, const Rule& rule);
    /// Has the camera show squares or hexagons, whichever the world's rule calls for.
    void matchCameraToRule();
    /// Resizes the world to fill the window with cells of this size.
    void fill(double cellSize, bool undoable = true);
    /// Notes that the world has the size to fill the window with such cells, and lines the camera up with it.
    void showFilling(double cellSize);
    void follow(double elapsedSeconds);

    // session_files.cpp
    void apply(const command::Open& command);
    void apply(command::CancelOpening);
    void apply(const command::Save& command);
    void apply(command::RestoreDrawing);
    void apply(command::DiscardDrawings);
    /// Shows a scene whose world has just become the present one.
    void present(const Composition& composition);
    /// Makes the world that an Open has read the present one.
    void adopt(const command::Open& request, const Composition& composition, bool isImage);
    void collectBackground(bool wait);
    void noteDrawing();
    /// Writes the world for recovery if it has been drawn in since the last time. A failure becomes a Notice.
    void saveDrawing();
    /// The world is about to lose what was drawn, so its recovery file is set aside and not written over.
    void keepDrawing();
    /// Makes a drawing that was made while paused a step of undo, since running changes it for good.
    void keepDrawingBeforeRunning();

    // session_ambient.cpp
    void apply(const command::SetAmbient& command);
    void apply(const command::SetTour& command);
    void apply(const command::SetCalm& command);
    void apply(const command::SetMode& command);
    void apply(const command::SetModeSlider& command);
    void setMode(const ColourMode& mode);
    void renewIfSettled(double elapsedSeconds);
    /// Fades into a new soup, in the next rule if this is a tour.
    void renew();

    EngineFactory engines_;
    bool ranOwnMode_ = false;  ///< So undo or rewinding may bring back a mode that the reference cannot run.
    Moment now_;               ///< Its camera is only brought up to date for the history; picture_ has the present one.
    render::Picture picture_;
    History history_;
    std::vector<Notice> notices_;

    double soupCellSize_;
    std::optional<double> soupDensity_;
    ColourChoices pinned_;
    double lastMutation_ = 0.01;
    Rect freeArea_;
    bool following_ = false;
    bool cameraMoving_ = false;
    std::optional<double> lastResizeSeconds_;  ///< In ageSeconds_, if the last change was the window's size.

    Timekeeper time_;
    double ageSeconds_ = 0;

    struct Stroke {
        Point last;
        int size;
        std::optional<Colour> colour;
    };
    std::optional<Stroke> stroke_;
    std::uint64_t editCount_ = 0;
    bool drawnWhilePaused_ = false;  ///< And not run since.

    Ambient ambient_;
    bool calm_;
    bool tour_;
    double shownSeconds_ = 0;  ///< How long this world has run unattended.
    bool touched_ = false;
    bool fadesIn_ = false;  ///< The present world came of its own accord.
    SettleDetector settleDetector_;
    double sinceLookSeconds_ = 0;
    ShaderFolder shaders_;

    std::uint64_t openSerial_ = 0;  ///< Of the latest Open; the results of earlier ones are dropped.
    bool reading_ = false;
    std::optional<Retry> retry_;
    Recovery recovery_;
    /// The drawings whose recovery files could not be written.
    std::map<std::filesystem::path, std::shared_ptr<const Scene>> unkept_;
    bool drawingUnsaved_ = false;
    double nextDrawingSave_ = 0;      ///< In ageSeconds_.
    std::uint64_t warnedOfSize_ = 0;  ///< The last world that was too large for recovery.
    platform::Background background_;
};

}  // namespace chromalife::app
