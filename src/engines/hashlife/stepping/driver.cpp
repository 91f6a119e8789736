#include "hashlife/stepping/driver.hpp"

#include <fmt/core.h>

#include <system_error>

#include "core/clock.hpp"

namespace chromalife::hashlife {
namespace {

using Outcome = Universe::Outcome;

/// Copying a tree out costs about as much as a short leap, so between two reports comes this many times their cost.
constexpr double kWorkPerReport = 16;
constexpr double kLeastSecondsBetweenReports = 0.002;

std::string outOfMemory(std::uint64_t bytes) {
    return fmt::format("out of memory: HashLife has {}, which is not enough for this pattern", describeBytes(bytes));
}

}  // namespace

void Driver::run() {
    while (const std::optional<Order> order = orders_.take()) carryOut(*order);
}

void Driver::carryOut(const Order& order) {
    const auto startAfresh = [&] {
        universe_.reset();
        lineage_.reset();
    };
    try {
        follow(order);
    } catch (const std::bad_alloc&) {
        const std::uint64_t bytes = statistics().bytes;
        startAfresh();
        fail(order, outOfMemory(bytes));
    } catch (const std::system_error& error) {
        startAfresh();
        fail(order, fmt::format("HashLife cannot start its threads: {}", error.what()));
    }
}

void Driver::follow(const Order& order) {
    if (!universe_) universe_.emplace(rule_, resources_, orders_.signals());
    if ((lineage_ != order.lineage || generation_ > order.goal) && !load(order)) return;
    if (generation_ < order.goal) leap(order);
    if (generation_ == order.goal || secondsNow() >= nextReport_) report(order);
}

bool Driver::load(const Order& order) {
    if (lineage_ != order.lineage) ramp_ = {};
    lineage_.reset();
    const Outcome outcome = universe_->load(order.latest.cells);
    if (outcome == Outcome::OutOfMemory) fail(order, outOfMemory(resources_.bytes));
    if (outcome != Outcome::Done) return false;
    ++statistics_.imports;
    lineage_ = order.lineage;
    generation_ = order.latest.generation;
    nextReport_ = secondsNow() + kLeastSecondsBetweenReports;
    return true;
}

void Driver::leap(const Order& order) {
    const int exponent = ramp_.next(order.goal - generation_);
    const double start = secondsNow();
    const double deadline = exponent > 0 ? std::min(order.until, start + ramp_.patience()) : order.until;
    const Outcome outcome = universe_->leap({exponent, rule_.alternates() && generation_ % 2 == 1}, deadline);
    ramp_.spend(secondsNow() - start);
    if (outcome == Outcome::Done) {
        generation_ += std::uint64_t{1} << exponent;
        ++statistics_.leaps;
        ramp_.landed(exponent);
        if (generation_ == order.goal) ramp_.arrived();
    } else if (outcome == Outcome::Stopped) {
        if (exponent > 0 && ramp_.patience() <= 0) ramp_.retreatTo(exponent / 2);
    } else if (exponent > 0) {
        ramp_.retreatTo(exponent - 1);
    } else {
        report(order);
        fail(order, outcome == Outcome::OutOfMemory
                        ? outOfMemory(resources_.bytes)
                        : "the pattern has reached the end of the plane, 2^62 cells from the origin");
    }
}

void Driver::report(const Order& order) {
    if (generation_ == order.latest.generation || orders_.signals().interrupted) return;
    const double start = secondsNow();
    std::optional<Quadtree> cells = universe_->cells();
    if (!cells) return;
    const double end = secondsNow();
    nextReport_ = end + std::max(kLeastSecondsBetweenReports, kWorkPerReport * (end - start));
    orders_.report(order, {std::move(*cells), generation_}, statistics());
}

void Driver::fail(const Order& order, const std::string& message) {
    orders_.fail(order, message, statistics());
}

Statistics Driver::statistics() {
    if (universe_) {
        statistics_.bytes = universe_->housekeeper().bytes();
        statistics_.collections = universe_->housekeeper().collections();
    }
    return statistics_;
}

}  // namespace chromalife::hashlife
