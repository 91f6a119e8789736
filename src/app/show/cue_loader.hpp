#pragma once

#include <atomic>

#include "app/show/cue_scene.hpp"
#include "platform/background.hpp"
#include "world/time/timekeeper.hpp"

namespace chromalife::app {

struct CueOrder {
    Cue cue;
    CueContext context;
};

struct LoadedCue {
    Cue cue;
    CueScene start;
    World world;
};

/// Makes a cue ready while another plays, a little in each frame: its file is read on another thread, its shaders are
/// compiled on another context, and its first frame is drawn out of sight.
class CueLoader {
public:
    explicit CueLoader(const EngineFactory& engines) : engines_(engines) {}

    void start(CueOrder order);
    void cancel();
    bool idle() const { return !cue_; }
    bool ready() const { return ready_; }
    /// After an exact tick the cue is ready. Throws Error if it cannot be played, and is
    /// then idle.
    void advance(const Tick& tick);
    /// Once it is ready.
    LoadedCue take();

private:
    /// Returns whether the work was done. Unless it `waits`, it is put off while a shader compiles.
    bool attempt(bool waits, const std::function<void()>& work);
    // One for each stage. It returns whether the stage is over.
    bool read(bool waits);
    bool makeWorld(bool waits);
    bool runIn(bool waits);

    const EngineFactory& engines_;
    std::optional<Cue> cue_;
    std::atomic<int> serial_ = 0;  ///< A reading for an earlier cue is not begun, or is dropped.
    std::optional<CueScene> scene_;
    std::optional<gl::PendingProgram> awaited_;
    std::optional<World> world_;
    StepBudget budget_;
    EngineSwitcher switcher_;
    bool asked_ = false;      ///< What the camera will ask of the world.
    bool rehearsed_ = false;  ///< A step, on a copy.
    bool ready_ = false;
    platform::Background background_;
};

}  // namespace chromalife::app
