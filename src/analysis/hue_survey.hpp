#pragma once

#include <array>
#include <deque>

#include "core/engine.hpp"

namespace chromalife {

/// Counts a world's cells by hue, a little at a time. A large world is judged by patches spread evenly over it.
class HueSurvey {
public:
    static constexpr int kBins = 36;

    struct Histogram {
        std::array<std::uint64_t, kBins> cells{};  ///< The first bin starts at 0 degrees.
        bool sampled = false;                      ///< Not every cell was counted.
    };

    /// `bounds` are those of the live cells.
    void start(const Rect& bounds);
    bool working() const { return next_ < patchCount_ || !requested_.empty(); }
    /// Counts the patches that have come, and asks for more, for about `seconds`. It waits for no GPU.
    void work(const Engine& engine, double seconds);
    /// Of the last survey that was finished.
    const Histogram& histogram() const { return finished_; }

private:
    void requestPatch(const Engine& engine);
    void count(const CellMap& cells);

    Rect bounds_;
    std::int64_t patchCount_ = 0;
    std::int64_t stride_ = 1;  ///< Shares no factor with the count, so that it visits every patch once.
    std::int64_t next_ = 0;
    std::deque<Pending<CellMap>> requested_;
    int occupied_ = 0;
    Histogram counting_;
    Histogram finished_;
};

}  // namespace chromalife
