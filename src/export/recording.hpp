#pragma once

#include <functional>
#include <future>
#include <string>
#include <vector>

#include "analysis/identification.hpp"
#include "export/encoder.hpp"
#include "world/time/pace.hpp"
#include "world/time/timeline.hpp"

namespace chromalife::exporting {

inline constexpr int kMostFrames = 10'000'000;
inline constexpr int kFastestFps = 240;
inline constexpr std::uint64_t kLongestStep = 1'000'000'000;
inline constexpr int kDefaultFrames = 120;
inline constexpr int kDefaultVideoFps = 30;
inline constexpr int kDefaultGifFps = 20;
/// The longest period that a GIF finds by itself.
inline constexpr std::uint64_t kLongestLoop = 1000;

struct Plan {
    std::filesystem::path path;
    /// Its viewport is the size wanted; see frameSizeFor().
    render::Picture picture;
    /// If set, it is given the bounds of all the live cells that will be shown, to point the camera at.
    std::function<void(render::Camera& camera, const Rect& bounds)> aim;
    std::uint64_t lead = 0;  ///< Generations to advance before the first frame.
    /// Unset, a GIF of an oscillator is one seamless turn of it, and any other clip has kDefaultFrames.
    std::optional<int> frames;
    std::optional<int> fps;
    std::uint64_t step = 1;                  ///< Generations from one frame to the next.
    double intervalMs = kDefaultIntervalMs;  ///< For the scene in a PNG.
    /// The changes that lie ahead of a world that was rewound. The clip repeats them, as playing on would.
    Timeline future{0};
};

/// Points the camera so that the cells all but fill a square icon, with their edges between its pixels.
void aimForIcon(render::Camera& camera, const Rect& bounds);

/// The making of one picture or clip, a slice at a time. Frames are drawn on the caller's thread, where the GL context
/// is, while another encodes the frame before. None is dropped, and only those two are held.
///
/// Destroying it before it is done cancels it, and leaves no file. After an exception it can only be destroyed.
class Recording {
public:
    /// `world` is its own to step. Whatever `renderer` remembers of that world shows as trails.
    /// Throws InputError or MachineError, as advance() does.
    Recording(Plan plan, World world, render::Renderer renderer, const gl::Capabilities& device);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording();

    /// Works for about this long. Returns whether the file is complete.
    bool advance(double seconds);

    struct Progress {
        std::string_view doing;
        std::uint64_t done = 0;
        std::uint64_t total = 1;
    };
    Progress progress() const;
    /// Where the file differs from what was asked for. Whole once it is complete.
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    enum class Stage { Approaching, Scouting, SeekingLoop, Measuring, Warming, Filming, Finishing, Done };

    void checkPlan(const gl::Capabilities& device);
    /// These step for one slice, and return whether the world or the scout is at that generation.
    bool reach(World& world, std::uint64_t generation);
    bool scoutReaches(std::uint64_t generation);
    double secondsLeft() const { return std::max(sliceEnd_ - secondsNow(), 0.0); }
    /// Waits for the encoder, but not past the end of the slice. Throws what it threw.
    bool encoderIdle();
    render::Subject subject() const;

    // One for each stage. It does a little, and returns whether the stage is over.
    bool approach();
    bool scout();
    bool seekLoop();
    bool measure();
    bool warm();
    bool film();
    bool work();

    Plan plan_;
    Kind kind_;
    World world_;
    render::Renderer renderer_;
    int frames_;
    std::uint64_t start_;  ///< The world's generation when it was handed over.
    std::uint64_t first_;  ///< The generation of the first frame.
    std::vector<std::string> warnings_;

    Stage stage_ = Stage::Approaching;
    double sliceEnd_ = 0;
    StepBudget budget_;
    std::unique_ptr<Engine> scout_;       ///< Runs ahead without colour, to find a loop and the bounds.
    std::optional<World> changingScout_;  ///< In its place, if changes lie ahead.
    std::optional<Identification> identification_;
    bool loops_ = false;
    Rect bounds_;
    int measured_ = 0;
    int filmed_ = 0;
    std::optional<Frame> drawn_;  ///< Waiting for the encoder.

    std::unique_ptr<Encoder> encoder_;
    std::future<void> encoding_;
};

}  // namespace chromalife::exporting
