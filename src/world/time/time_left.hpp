#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chromalife {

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

/// The same for a run of generations, whose pace may rise without end: under HashLife each doubling of them often takes
/// no longer than the last. It takes the time to be a power of the generations, as it has been of late.
class RunForecast {
public:
    /// Both are counted from the start of the run.
    void note(std::uint64_t done, double seconds);
    /// Nothing until the run has been watched for a moment.
    std::optional<double> secondsLeft(std::uint64_t total) const;

private:
    struct Mark {
        double done = 0;
        double seconds = 0;
    };
    Mark earlier_;  ///< At no more than half the time of `middle_`.
    Mark middle_;
    Mark latest_;  ///< When the count last rose.
    double seconds_ = 0;
};

/// "8 s left", "2 min 10 s left", "1 h 5 min left", "12 days left", "300 years left".
std::string timeLeftInWords(double seconds);

}  // namespace chromalife
