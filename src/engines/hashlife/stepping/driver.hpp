#pragma once

#include <optional>

#include "hashlife/stepping/orders.hpp"
#include "hashlife/stepping/ramp.hpp"
#include "hashlife/stepping/universe.hpp"

namespace chromalife::hashlife {

/// The worker behind a Stepper. It takes a Universe towards the goal leap by leap, and reports generations on the way.
class Driver {
public:
    Driver(const Rule& rule, Resources resources, Orders& orders)
        : rule_(rule), resources_(resources), orders_(orders) {}

    /// Returns when the orders are closed.
    void run();
    /// One leap at most.
    void carryOut(const Order& order);

private:
    void follow(const Order& order);
    bool load(const Order& order);
    void leap(const Order& order);
    void report(const Order& order);
    void fail(const Order& order, const std::string& message);
    Statistics statistics();

    Rule rule_;
    Resources resources_;
    Orders& orders_;
    std::optional<Universe> universe_;
    Ramp ramp_;
    std::optional<std::uint64_t> lineage_;  ///< Of the pattern in the universe, if it holds one.
    std::uint64_t generation_ = 0;          ///< Likewise.
    double nextReport_ = 0;                 ///< By secondsNow().
    Statistics statistics_;
};

}  // namespace chromalife::hashlife
