#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace chromalife::platform {

/// How many threads can run at once here.
int coreCount();

/// Threads that wait between jobs, for work that comes too often to start threads each time.
class ThreadTeam {
public:
    /// The caller of run() is one of the members. The others start at the first run().
    explicit ThreadTeam(int members = coreCount()) : members_(members) {}
    ThreadTeam(const ThreadTeam&) = delete;
    ThreadTeam& operator=(const ThreadTeam&) = delete;
    ~ThreadTeam();

    int members() const { return members_; }
    /// Calls job(member) for all members at once, 0 on this thread, and returns when all have. Then it throws what any
    /// of them threw. One run() at a time. Throws MachineError if a thread cannot be started.
    void run(const std::function<void(int member)>& job);

private:
    void startThreads();
    void serve(int member);
    void attempt(int member);

    int members_;
    std::mutex mutex_;
    std::condition_variable started_;
    std::condition_variable ended_;
    const std::function<void(int)>* job_ = nullptr;  ///< Null in the last round, which ends the threads.
    std::uint64_t round_ = 0;
    int busy_ = 0;
    std::exception_ptr failure_;
    std::vector<std::thread> threads_;
};

}  // namespace chromalife::platform
