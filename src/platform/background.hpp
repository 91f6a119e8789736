#pragma once

#include <deque>
#include <functional>
#include <future>

#include "platform/abilities.hpp"

namespace chromalife::platform {

/// Starts `work` on a thread of its own. Where there are no threads, it is done before this returns.
template <typename Work>
auto inBackground(Work work) {
    auto result = std::async(has(Ability::Threads) ? std::launch::async : std::launch::deferred, std::move(work));
    if (!has(Ability::Threads)) result.wait();
    return result;
}

/// Runs slow work, such as parsing and writing files, off the window's thread: one job at a time, in order.
class Background {
public:
    /// What is left to do on the window's thread, where the GL context is.
    using Completion = std::function<void()>;

    Background() = default;
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    /// Waits for every job, so that no save is lost; their completions are dropped.
    ~Background();

    void start(std::function<Completion()> job);
    /// Returns when every job has ended. Their completions are left to collect().
    void wait() const;
    bool idle() const { return jobs_.empty(); }
    /// Runs the completion of the oldest job if that has ended, or once it has if `wait` is set. Returns whether it
    /// did. Throws what the job threw.
    bool collect(bool wait);

private:
    std::deque<std::shared_future<Completion>> jobs_;
};

}  // namespace chromalife::platform
