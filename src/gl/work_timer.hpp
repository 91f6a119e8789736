#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/pending.hpp"

namespace chromalife::gl {

/// Measures how long the GPU spends on some commands, without waiting for it.
///
/// The figure is a timer query's, but drivers are known to answer nonsense. So a fence stands before the commands and
/// one after, and the times at which those are seen to have been reached bound what the answer can be. For one that is
/// zero or lies outside, the fences' own figure stands in. That is good to about a frame, which is enough to keep the
/// queue short.
class WorkTimer {
public:
    /// Software GL works on our own processor, so there the commands are waited for and timed by the clock.
    explicit WorkTimer(bool software) : software_(software) {}

    /// Which way to err where the fences leave doubt. Work whose amount is fitted to the answer must not be underrated.
    enum class InDoubt { High, Low };
    /// Runs `work`, and answers in seconds.
    Pending<double> timed(const std::function<void()>& work, InDoubt inDoubt);
    /// Looks at the fences of all measurements under way. The more often, the closer the bounds.
    void poll();

private:
    class Measurement;
    class WatchedFence;

    bool software_;
    bool querying_ = false;  ///< Queries do not nest, so work within work has only its fences.
    std::vector<std::weak_ptr<Measurement>> underWay_;
};

}  // namespace chromalife::gl
