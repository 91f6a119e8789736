#pragma once

#include <functional>

#include "core/geometry.hpp"
#include "platform/thread_team.hpp"

namespace chromalife::simd {

/// Shares out an engine's work. Its threads start with the first job that is worth them, and a copy has none.
class Crew {
public:
    /// `threads` is as in makeEngine().
    Crew(Size grid, int threads);
    Crew(const Crew& other) : team_(other.members()), always_(other.always_) {}
    Crew& operator=(const Crew&) = delete;

    int members() const { return team_.members(); }
    /// Calls job(item, member) for each item from 0 to `items` - 1, in any order. `nanoseconds` is roughly what all of
    /// them would take on one core.
    void share(int items, double nanoseconds, const std::function<void(int item, int member)>& job) const;

private:
    mutable platform::ThreadTeam team_;
    bool always_;
};

}  // namespace chromalife::simd
