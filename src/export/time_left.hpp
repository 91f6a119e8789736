#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chromalife::exporting {

/// Estimates how long a job has still to run, from its recent pace.
class TimeLeft {
public:
    /// It starts afresh when the job's name changes. `now` is in seconds.
    void note(std::string_view job, std::uint64_t done, std::uint64_t total, double now);
    /// Nothing until the pace has been watched for a second.
    std::optional<double> seconds() const;

private:
    std::string job_;
    std::uint64_t done_ = 0;
    std::uint64_t total_ = 0;
    std::optional<double> doneAt_;  ///< Unset until some is done, since the first piece also pays for setting up.
    // Sums in which the older terms have faded.
    double recentWork_ = 0;
    double recentSeconds_ = 0;
};

/// "8 s left", "2 min 10 s left", "1 h 5 min left".
std::string timeLeftInWords(double seconds);

}  // namespace chromalife::exporting
