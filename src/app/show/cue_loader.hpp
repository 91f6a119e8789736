#pragma once

#include "app/show/cue_scene.hpp"
#include "platform/background.hpp"
#include "world/time/timekeeper.hpp"

namespace chromalife::app {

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

    void start(Cue cue, CueContext context);
    void cancel();
    bool idle() const { return !cue_; }
    bool ready() const { return ready_; }
    /// Returns whether the cue is ready, which after an exact tick it is. Throws Error if it cannot be played, and is
    /// then idle.
    bool advance(const Tick& tick);
    /// Once it is ready.
    LoadedCue take();

private:
    // One for each stage. It returns whether the stage is over.
    bool read(bool waits);
    bool makeWorld();
    bool runIn(bool waits);

    const EngineFactory& engines_;
    std::optional<Cue> cue_;
    int serial_ = 0;  ///< A reading that comes for an earlier cue is dropped.
    std::optional<CueScene> scene_;
    std::optional<gl::PendingProgram> awaited_;
    std::optional<World> world_;
    StepBudget budget_;
    bool ready_ = false;
    platform::Background background_;
};

}  // namespace chromalife::app
