#include "export/time_left.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace chromalife::exporting {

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

std::string timeLeftInWords(double seconds) {
    if (seconds > 100 * 3600) return "days left";
    const int whole = std::max(static_cast<int>(std::ceil(seconds)), 1);
    if (whole < 60) return fmt::format("{} s left", whole);
    if (whole < 600) return fmt::format("{} min {} s left", whole / 60, whole % 60 / 10 * 10);
    if (whole < 3600) return fmt::format("{} min left", whole / 60);
    return fmt::format("{} h {} min left", whole / 3600, whole / 60 % 60);
}

}  // namespace chromalife::exporting
