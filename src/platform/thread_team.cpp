#include "platform/thread_team.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "core/error.hpp"

namespace chromalife::platform {

int coreCount() {
    static const auto cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    return cores;
}

void ThreadTeam::startThreads() {
    try {
        for (auto member = static_cast<int>(threads_.size()) + 1; member < members_; ++member)
            threads_.emplace_back([this, member] { serve(member); });
    } catch (const std::system_error&) {
        throw MachineError("the system will start no more threads");
    }
}

ThreadTeam::~ThreadTeam() {
    {
        const std::lock_guard lock(mutex_);
        job_ = nullptr;
        ++round_;
    }
    started_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void ThreadTeam::attempt(int member) {
    try {
        (*job_)(member);
    } catch (...) {
        const std::lock_guard lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
    }
}

void ThreadTeam::serve(int member) {
    std::unique_lock lock(mutex_);
    for (std::uint64_t served = 0;; ++served) {
        started_.wait(lock, [&] { return round_ > served; });
        if (job_ == nullptr) return;
        lock.unlock();
        attempt(member);
        lock.lock();
        if (--busy_ == 0) ended_.notify_one();
    }
}

void ThreadTeam::run(const std::function<void(int)>& job) {
    startThreads();
    std::unique_lock lock(mutex_);
    job_ = &job;
    busy_ = members() - 1;
    ++round_;
    lock.unlock();
    started_.notify_all();
    attempt(0);
    lock.lock();
    ended_.wait(lock, [&] { return busy_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

}  // namespace chromalife::platform
