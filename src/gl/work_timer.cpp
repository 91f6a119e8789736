#include "gl/work_timer.hpp"

#include <optional>

#include "core/clock.hpp"
#include "gl/fence.hpp"
#include "gl/handle.hpp"

namespace chromalife::gl {
namespace {

/// Fences are looked at once a frame at least, so on a display of 60 Hz one is seen no later than this.
constexpr double kLongestGapSeconds = 0.017;

/// Runs a timer query for as long as it lives, unless one is running already.
class QueryScope {
public:
    QueryScope(const std::optional<QueryHandle>& query, bool& querying) : querying_(query ? &querying : nullptr) {
        if (!query) return;
        glBeginQuery(GL_TIME_ELAPSED, query->id());
        querying = true;
    }
    QueryScope(const QueryScope&) = delete;
    QueryScope& operator=(const QueryScope&) = delete;
    ~QueryScope() {
        if (querying_ == nullptr) return;
        glEndQuery(GL_TIME_ELAPSED);
        *querying_ = false;
    }

private:
    bool* querying_;
};

}  // namespace

/// A fence, with what is known of when it was reached.
class WorkTimer::WatchedFence {
public:
    bool reached(double seconds) {
        if (latest_) return true;
        const double asked = secondsNow();
        if (!fence_.reached()) {
            earliest_ = asked;
            if (seconds <= 0) return false;
            const bool arrived = fence_.reached(seconds);
            earliest_ = secondsNow();  // A wait ends as the fence is reached.
            if (!arrived) return false;
        }
        latest_ = secondsNow();
        return true;
    }
    double earliest() const { return earliest_; }
    double latest() const { return latest_.value_or(kNoTimeLimit); }

private:
    double earliest_ = secondsNow();
    Fence fence_;
    std::optional<double> latest_;
};

class WorkTimer::Measurement {
public:
    Measurement(const std::function<void()>& work, bool& querying) {
        glFlush();  // Or the first fence may count as reached only with the last.
        if (!querying) query_.emplace();
        {
            const QueryScope scope(query_, querying);
            work();
        }
        end_.emplace();
    }

    bool ended(double seconds) {
        const double asked = secondsNow();
        return start_.reached(seconds) && end_->reached(seconds - (secondsNow() - asked));
    }

    double seconds(InDoubt inDoubt) {
        ended(kNoTimeLimit);
        GLuint64 nanoseconds = 0;
        if (query_) glGetQueryObjectui64v(query_->id(), GL_QUERY_RESULT, &nanoseconds);
        const double claimed = static_cast<double>(nanoseconds) * 1e-9;
        const double least = std::max(end_->earliest() - start_.latest(), 0.0);
        const double most = end_->latest() - start_.earliest();
        const double guess = inDoubt == InDoubt::High ? most - kLongestGapSeconds : 0;
        return std::max(claimed > 0 && claimed <= most ? claimed : guess, least);
    }

private:
    WatchedFence start_;
    std::optional<QueryHandle> query_;
    std::optional<WatchedFence> end_;
};

Pending<double> WorkTimer::timed(const std::function<void()>& work, InDoubt inDoubt) {
    if (software_) {
        Fence().reached(kNoTimeLimit);  // Earlier work is not to be charged to this.
        const double start = secondsNow();
        work();
        Fence().reached(kNoTimeLimit);
        return secondsNow() - start;
    }
    const auto measurement = std::make_shared<Measurement>(work, querying_);
    underWay_.push_back(measurement);
    poll();
    return {[measurement](double seconds) { return measurement->ended(seconds); },
            [measurement, inDoubt] { return measurement->seconds(inDoubt); }};
}

void WorkTimer::poll() {
    std::erase_if(underWay_, [](const std::weak_ptr<Measurement>& entry) {
        const std::shared_ptr<Measurement> measurement = entry.lock();
        return measurement == nullptr || measurement->ended(0);
    });
}

}  // namespace chromalife::gl
