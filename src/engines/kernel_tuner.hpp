#pragma once

#include "engines/engine_factory.hpp"

namespace chromalife {

/// Gives a running world the fastest kernel: the winner of an earlier trial at once, and else, if the world proves
/// short of speed, that of a trial which goes on between its frames. It serves one world.
class KernelTuner {
public:
    /// Call once a frame. `laggingSeconds` is the frame's length if it had no time for all that was due, and else 0.
    void advance(const EngineFactory& engines, Engine& engine, double laggingSeconds);

private:
    std::optional<Laws> laws_;  ///< That the rest is about.
    bool tried_ = false;
    double laggingSeconds_ = 0;
    std::shared_ptr<KernelTrial> trial_;
};

}  // namespace chromalife
