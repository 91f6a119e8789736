#pragma once

#include <functional>
#include <memory>

#include "core/geometry.hpp"
#include "platform/thread_team.hpp"

namespace chromalife::simd {

/// Shares out an engine's work. Its threads start with the first job that is worth them, and a copy has none.
class Crew {
public:
    /// `threads` is as in makeEngine().
    Crew(Size grid, int threads);
    Crew(const Crew& other) : members_(other.members_), always_(other.always_) {}
    Crew& operator=(const Crew&) = delete;

    int members() const { return members_; }
    /// Calls job(item, member) for each item from 0 to `items` - 1, in any order. `nanoseconds` is roughly what all of
    /// them would take on one core.
    void share(int items, double nanoseconds, const std::function<void(int item, int member)>& job) const;

private:
    int members_;
    bool always_;
    mutable std::unique_ptr<platform::ThreadTeam> team_;
};

}  // namespace chromalife::simd
