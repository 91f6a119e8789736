#pragma once

#include "export/afterimage.hpp"
#include "export/clip_pace.hpp"
#include "export/cycle_search.hpp"
#include "export/film.hpp"
#include "render/screen.hpp"
#include "sound/track.hpp"
#include "world/drive.hpp"
#include "world/glide.hpp"
#include "world/time/engine_switcher.hpp"
#include "world/time/timeline.hpp"

namespace chromalife::exporting {

/// How one world is to be filmed.
struct Plan {
    render::Picture picture;  ///< Of the first frame. Its viewport gives way to the take's size.
    /// If set, it is given the bounds of all the live cells that will be shown, to point the camera at.
    std::function<void(render::Camera& camera, const WideRect& bounds)> aim;
    /// Over the whole clip. In a loop it goes there and back, but for whole turns of the camera.
    Glide glide;
    bool followsShips = false;  ///< In a loop the camera may keep up with a spaceship, which then repeats exactly.

    std::uint64_t lead = 0;  ///< Generations to advance before the first frame.
    double holdSeconds = 0;  ///< Before the world starts to move.
    /// Generations from one frame to the next. Unset, it is 1 or goes by the interval, and a loop may alter it a
    /// little.
    std::optional<double> step;
    double intervalMs = kDefaultIntervalMs;  ///< The scene in a PNG has it too.
    bool keepsInterval = false;
    bool eases = true;  ///< Frames that fall between generations, whatever the look says.
    /// The changes that lie ahead of a world that was rewound. The clip repeats them, as playing on would.
    Timeline future{0};
    /// If set, it acts through the drives.
    std::shared_ptr<const sound::Track> track;
    std::vector<Drive> drives = usualDrives();
};

/// Points the camera so that the cells all but fill a square icon, with their edges between its pixels.
void aimForIcon(render::Camera& camera, const WideRect& bounds);

/// One world as it runs. Unless the take has a length, a GIF of an oscillator is one seamless turn of it, and any other
/// clip has about kDefaultFrames.
class WorldFilm final : public Film {
public:
    /// `world` is its own to step. Whatever `renderer` remembers of that world shows as trails.
    WorldFilm(const Take& take, Plan plan, World world, render::Renderer renderer, gl::Device& device);
    static FilmFactory factory(Plan plan, World world, render::Renderer renderer, gl::Device& device);

    bool prepare(double seconds) override;
    std::optional<Frame> next(double seconds) override;
    int frames() const override { return frames_; }
    int fps() const override { return fps_; }
    Progress progress() const override;
    std::vector<std::string> warnings() const override { return warnings_; }

private:
    enum class Stage { Approaching, Scouting, SeekingCycle, Measuring, Warming, Ready };

    /// Steps the world or the scout for one slice, and returns whether it is at that generation. A world that is not
    /// being drawn yet may move to another engine.
    bool reach(World& world, std::uint64_t generation);
    double secondsLeft() const { return std::max(sliceEnd_ - secondsNow(), 0.0); }
    render::Subject subject() const;

    // One for each stage. It does a little, and returns whether the stage is over.
    bool work();
    bool approach();
    bool scout();
    bool seekCycle();
    bool measure();
    bool warm();

    bool wantsCycle() const;
    /// Makes the clip a whole number of periods, by its length or else by its pace. Returns whether it could.
    bool fitTo(std::uint64_t period);
    /// For a GIF of one turn, whose rate nobody chose: a frame for each generation, and no strobe.
    void chooseFps(std::uint64_t period);
    /// Lets whole turns go by first, after which trails, inherited colours and a gun's stream have settled.
    void settle();

    // Frames are counted from the first of the lead-in.
    /// Its place in the clip.
    int clipFrameOf(int frame) const { return floorMod(frame - leadIn(), frames_); }
    Moment momentOf(int frame) const;
    Setup setupOf(int frame) const;
    /// Takes one generation, which the renderer is to remember.
    void stepInView();
    /// Called once for each frame, when the world has reached its generation: whatever alters the picture or edits the
    /// world from frame to frame does it here.
    void direct(int frame);
    SoundSignals soundOf(int frame) const;
    bool holds(int frame) const { return held_ > 0 && frame - leadIn() < held_; }
    /// Works out when the sound steps the world, and warns of the drives that only a show can follow.
    void planSound();
    Frame draw(double phase);

    Plan plan_;
    World world_;
    render::Screen screen_;
    Setup opening_;            ///< What the glide starts from.
    render::Picture picture_;  ///< Of the last frame, or else the first.
    int fps_;
    int held_;  ///< Frames.
    int frames_;
    double step_;
    std::uint64_t start_;  ///< The world's generation when it was handed over.
    std::uint64_t first_;  ///< The generation of the first frame.
    bool leaping_;         ///< As for settleEngine(), but for the generations of the clip itself.
    std::vector<std::string> warnings_;

    Stage stage_ = Stage::Approaching;
    double sliceEnd_ = 0;
    StepBudget budget_;
    EngineSwitcher switcher_;
    std::optional<World> scout_;  ///< Runs ahead, to find a cycle and the bounds.
    std::optional<CycleSearch> search_;
    Cycle cycle_;  ///< That the clip is a whole number of.
    WideRect bounds_;
    int measured_ = 0;
    int drawn_ = 0;
    std::uint64_t sowings_ = 0;
    DriveTriggers triggers_;
    std::optional<std::vector<int>> stepFrames_;  ///< Set if the sound steps the world: when it does.
    ColourSettings colour_;                       ///< As the last frame set it.
    Afterimage afterimage_;
};

}  // namespace chromalife::exporting
