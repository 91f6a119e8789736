#include "hashlife/stepping/stepper.hpp"

#include <algorithm>

#include "hashlife/stepping/driver.hpp"
#include "hashlife/stepping/orders.hpp"

namespace chromalife::hashlife {
namespace {

bool isCopy(const State& a, const State& b) {
    return a.generation == b.generation && a.cells.isCopyOf(b.cells);
}

}  // namespace

Stepper::Stepper(const Rule& rule, Resources resources)
    : rule_(rule),
      resources_{resources.bytes, std::max(resources.threads, 1), resources.background},
      orders_(std::make_unique<Orders>()) {}

Stepper::~Stepper() {
    orders_->close();
    if (thread_.joinable()) thread_.join();
}

State Stepper::advance(const State& from, std::uint64_t goal, double seconds) {
    if (goal <= from.generation) {
        orders_->cancel();
        return from;
    }
    if (!driver_) driver_ = std::make_unique<Driver>(rule_, resources_, *orders_);
    if (resources_.background && !thread_.joinable()) thread_ = std::thread([this] { driver_->run(); });
    const bool continuing = isCopy(from, given_) || isCopy(from, returned_);
    given_ = returned_ = from;
    returned_ = orders_->place(from, continuing, goal, seconds, resources_.background ? nullptr : driver_.get());
    return returned_;
}

Statistics Stepper::statistics() const {
    return orders_->statistics();
}

}  // namespace chromalife::hashlife
