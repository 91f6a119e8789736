#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engines/engine_types.hpp"

namespace chromalife {

/// Finds the fastest of an engine's kernels, on a scratch soup like a given finite grid. It goes a little at a time, so
/// that a window can keep drawing: about a fifth of a second for each kernel, beside the time that it takes to compile.
///
/// A kernel that the driver rejects, or whose result differs from single steps, loses. The others take turns, and are
/// timed by the processor that does the work rather than by the wall clock, which any other load would stretch.
class KernelTrial {
public:
    struct Outcome {
        std::size_t winner = 0;
        /// Whether the timings were steady enough for it to be remembered beyond this run.
        bool steady = false;
    };
    /// From the seconds that each kernel took in each round, the usual kernel's first. That one keeps its place unless
    /// another is clearly quicker at its best, and quicker in most rounds too.
    static Outcome judge(const std::vector<std::vector<double>>& seconds);

    /// Throws MachineError if there is no room for the soup.
    KernelTrial(const EngineType& type, gl::Device& device, const Grid& grid, const Laws& laws);

    /// Does the next piece of work. Unless it `waits`, that is nothing while the GPU or the compiler is still busy.
    /// Returns whether the trial is over.
    bool advance(bool waits);
    std::string_view winner() const { return entrants_[outcome_.value().winner]; }
    bool steady() const { return outcome_.value().steady; }

private:
    /// Admits the next candidate, or turns it away.
    void examine(bool waits);
    void takeSample();
    void record(double seconds);

    bool inSoftware_;
    std::unique_ptr<Engine> soup_;
    std::vector<std::string_view> candidates_;  ///< Still to be examined.
    std::optional<Pending<bool>> agrees_;       ///< Of the first of them.
    std::vector<std::string_view> entrants_;
    std::uint64_t generations_ = 1;  ///< In a sample: a multiple of every entrant's stride.
    std::optional<Pending<double>> sample_;
    std::size_t samples_ = 0;  ///< That count.
    std::vector<std::vector<double>> seconds_;
    std::optional<Outcome> outcome_;
};

}  // namespace chromalife
