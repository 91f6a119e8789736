#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>

#include "hashlife/stepping/stepper.hpp"
#include "hashlife/stepping/universe.hpp"

namespace chromalife::hashlife {

/// What the driver is to do next.
struct Order {
    /// Numbers the lines of descent. Within one, every state is a generation of the same pattern.
    std::uint64_t lineage = 0;
    State latest;  ///< The furthest that is known of the lineage. It is short of the goal.
    std::uint64_t goal = 0;
    double until = 0;  ///< By secondsNow(), when to stop and ask again.
};

/// All that a Stepper's caller and its Driver share, under one mutex, which neither holds for long.
///
/// The latest state is never past the goal, and always of the present lineage: a report that is out of date is dropped.
/// Whatever makes one so also sets `interrupted`, which is cleared only as the driver takes its next order.
class Orders {
public:
    // The caller's side.

    /// As Stepper::advance(). `continuing` says that `from` is of the present lineage. A `driver` that has no
    /// thread of its own works on this one meanwhile.
    State place(const State& from, bool continuing, std::uint64_t goal, double seconds, Driver* driver);
    /// Stops the work where it is.
    void cancel();
    /// Ends the driver.
    void close();
    Statistics statistics() const;

    // The driver's side.

    /// Waits until there is work. Nothing after close().
    std::optional<Order> take();
    void report(const Order& order, State state, const Statistics& statistics);
    /// The generation after the one last reported cannot be reached.
    void fail(const Order& order, const std::string& message, const Statistics& statistics);
    const Signals& signals() const { return signals_; }

private:
    void announce();
    Order nextOrder(double until);
    bool answered() const { return latest_.generation == goal_ || failure_; }
    void drive(std::unique_lock<std::mutex>& lock, Driver& driver, double seconds);
    template <typename Ready>
    void await(std::unique_lock<std::mutex>& lock, double seconds, Ready ready);

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::atomic<unsigned> changes_ = 0;  ///< Lets a thread watch for a change without the mutex.
    Signals signals_;

    std::uint64_t lineage_ = 0;
    State latest_;
    std::uint64_t goal_ = 0;
    double wantedUntil_ = 0;              ///< By secondsNow(). Endless while the caller waits.
    std::optional<std::string> failure_;  ///< The message of a MachineError that has yet to be thrown.
    Statistics statistics_;
};

}  // namespace chromalife::hashlife
