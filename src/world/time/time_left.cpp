#include "world/time/time_left.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace chromalife {

void TimeLeft::note(std::string_view job, std::uint64_t done, std::uint64_t total, double now) {
    constexpr double kMemorySeconds = 20;
    if (job != job_) {
        *this = {};
        job_ = job;
    }
    total_ = total;
    if (done <= done_) return;
    if (doneAt_) {
        const double kept = std::exp((*doneAt_ - now) / kMemorySeconds);
        recentWork_ = recentWork_ * kept + static_cast<double>(done - done_);
        recentSeconds_ = recentSeconds_ * kept + (now - *doneAt_);
    }
    done_ = done;
    doneAt_ = now;
}

std::optional<double> TimeLeft::seconds() const {
    if (recentSeconds_ < 1) return std::nullopt;
    return static_cast<double>(total_ - std::min(done_, total_)) * recentSeconds_ / recentWork_;
}

void RunForecast::note(std::uint64_t done, double seconds) {
    seconds_ = seconds;
    if (static_cast<double>(done) <= latest_.done) return;
    latest_ = {static_cast<double>(done), seconds};
    if (seconds >= 2 * middle_.seconds) earlier_ = std::exchange(middle_, latest_);
}

std::optional<double> RunForecast::secondsLeft(std::uint64_t total) const {
    constexpr double kShortestWatchSeconds = 0.25;
    if (seconds_ < kShortestWatchSeconds || earlier_.seconds <= 0) return std::nullopt;
    // A pattern that grows takes more than twice as long for twice the generations, but it may stop growing.
    const double power =
        std::min(std::log(latest_.seconds / earlier_.seconds) / std::log(latest_.done / earlier_.done), 1.0);
    const double whole = latest_.seconds * std::pow(static_cast<double>(total) / latest_.done, power);
    return std::max(whole - seconds_, 0.0);
}

std::string timeLeftInWords(double seconds) {
    constexpr double kDay = 24 * 3600;
    constexpr double kYear = 365.25 * kDay;
    if (seconds > 1000 * kYear) return "over 1,000 years left";
    if (seconds > 2 * kYear) return fmt::format("{:.0f} years left", seconds / kYear);
    if (seconds > 100 * 3600) return fmt::format("{:.0f} days left", seconds / kDay);
    const int whole = std::max(static_cast<int>(std::ceil(seconds)), 1);
    if (whole < 60) return fmt::format("{} s left", whole);
    if (whole < 600) return fmt::format("{} min {} s left", whole / 60, whole % 60 / 10 * 10);
    if (whole < 3600) return fmt::format("{} min left", whole / 60);
    return fmt::format("{} h {} min left", whole / 3600, whole / 60 % 60);
}

}  // namespace chromalife
