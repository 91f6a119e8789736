#pragma once

#include <optional>

#include "platform/thread_team.hpp"

namespace chromalife::hashlife {

/// A team of threads that are not started until some job is worth it.
class Crew {
public:
    explicit Crew(int members) : members_(members) {}

    int members() const { return members_; }
    /// As ThreadTeam::run().
    void run(const std::function<void(int member)>& job) {
        if (!team_) team_.emplace(members_);
        team_->run(job);
    }

private:
    int members_;
    std::optional<platform::ThreadTeam> team_;
};

}  // namespace chromalife::hashlife
