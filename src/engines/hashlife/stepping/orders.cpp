#include "hashlife/stepping/orders.hpp"

#include <utility>

#include "core/clock.hpp"
#include "core/error.hpp"
#include "hashlife/stepping/driver.hpp"

namespace chromalife::hashlife {
namespace {

/// How long the work goes on after the caller has last asked for it.
constexpr double kLingerSeconds = 1;
/// Waking a thread takes longer than a step of a small pattern, so each side watches for this long before it sleeps.
constexpr double kWatchSeconds = 100e-6;
/// A caller that will not wait at all must still get on, if nobody else does the work.
constexpr double kLeastDrivingSeconds = 0.004;

}  // namespace

void Orders::announce() {
    changes_.fetch_add(1, std::memory_order_relaxed);
    changed_.notify_all();
}

template <typename Ready>
void Orders::await(std::unique_lock<std::mutex>& lock, double seconds, Ready ready) {
    const double start = secondsNow();
    const auto watching = [&] { return secondsNow() - start < std::min(seconds, kWatchSeconds); };
    while (!ready() && watching()) {
        const unsigned seen = changes_.load(std::memory_order_relaxed);
        lock.unlock();
        while ((changes_.load(std::memory_order_relaxed) == seen && watching()) || !lock.try_lock())
            std::this_thread::yield();
    }
    constexpr double kLongestSleep = 3600;  // An endless one would overflow the clock.
    while (!ready()) {
        const double left = seconds - (secondsNow() - start);
        if (left <= 0) return;
        changed_.wait_for(lock, std::chrono::duration<double>(std::min(left, kLongestSleep)));
    }
}

Order Orders::nextOrder(double until) {
    signals_.interrupted = false;
    return {lineage_, latest_, goal_, std::min(until, secondsNow() + kLingerSeconds)};
}

void Orders::drive(std::unique_lock<std::mutex>& lock, Driver& driver, double seconds) {
    const double until = secondsNow() + std::max(seconds, kLeastDrivingSeconds);
    while (!answered() && secondsNow() < until) {
        const Order order = nextOrder(until);
        lock.unlock();
        driver.carryOut(order);
        lock.lock();
    }
}

State Orders::place(const State& from, bool continuing, std::uint64_t goal, double seconds, Driver* driver) {
    std::unique_lock lock(mutex_);
    if (!continuing || latest_.generation > goal) {
        ++lineage_;
        latest_ = from;
        failure_.reset();
        signals_.interrupted = true;
    } else if (goal < goal_) {
        signals_.interrupted = true;
    }
    goal_ = goal;
    wantedUntil_ = kNoTimeLimit;
    announce();
    if (driver != nullptr) {
        drive(lock, *driver, seconds);
    } else {
        await(lock, seconds, [&] { return answered(); });
    }
    wantedUntil_ = secondsNow() + kLingerSeconds;
    if (failure_ && latest_.generation == from.generation) {
        wantedUntil_ = 0;
        throw MachineError(*std::exchange(failure_, std::nullopt));
    }
    return latest_;
}

void Orders::cancel() {
    const std::lock_guard lock(mutex_);
    wantedUntil_ = 0;
    if (latest_.generation < goal_) signals_.interrupted = true;
}

void Orders::close() {
    const std::lock_guard lock(mutex_);
    signals_.interrupted = true;
    signals_.closing = true;
    announce();
}

Statistics Orders::statistics() const {
    const std::lock_guard lock(mutex_);
    return statistics_;
}

std::optional<Order> Orders::take() {
    std::unique_lock lock(mutex_);
    await(lock, kNoTimeLimit,
          [&] { return signals_.closing || (latest_.generation < goal_ && !failure_ && secondsNow() < wantedUntil_); });
    if (signals_.closing) return std::nullopt;
    return nextOrder(wantedUntil_);
}

void Orders::report(const Order& order, State state, const Statistics& statistics) {
    const std::lock_guard lock(mutex_);
    statistics_ = statistics;
    if (order.lineage != lineage_ || state.generation > goal_) return;
    // By a swap, so that the old tree is freed outside the lock.
    std::swap(latest_, state);
    announce();
}

void Orders::fail(const Order& order, const std::string& message, const Statistics& statistics) {
    const std::lock_guard lock(mutex_);
    statistics_ = statistics;
    if (signals_.interrupted || order.lineage != lineage_) return;
    failure_ = message;
    announce();
}

}  // namespace chromalife::hashlife
