#include "platform/background.hpp"

#include <utility>

namespace chromalife::platform {

Background::~Background() {
    wait();
}

void Background::wait() const {
    for (const auto& job : jobs_) job.wait();
}

void Background::start(std::function<Completion()> job) {
    auto previous = jobs_.empty() ? std::shared_future<Completion>() : jobs_.back();
    jobs_.push_back(inBackground([previous, job = std::move(job)]() mutable {
        // Letting go of it keeps a long line of jobs from holding every earlier result.
        if (previous.valid()) std::exchange(previous, {}).wait();
        return job();
    }));
}

bool Background::collect(bool wait) {
    if (jobs_.empty()) return false;
    if (!wait && jobs_.front().wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    const std::shared_future<Completion> job = std::move(jobs_.front());
    jobs_.pop_front();
    if (const Completion& completion = job.get()) completion();
    return true;
}

}  // namespace chromalife::platform
