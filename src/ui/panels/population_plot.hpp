#pragma once

#include "app/session.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// A stretch of a world's generations, laid across a box.
class PopulationPlot {
public:
    /// Spans all that can be rewound to, and the goal of any seek.
    PopulationPlot(const app::Session& session, const ImRect& box);

    std::uint64_t first() const { return first_; }
    std::uint64_t last() const { return last_; }
    /// Of the samples, which is the top of the curve.
    Population peak() const { return peak_; }
    /// Shares run from 0 at the first generation to 1 at the last.
    double shareOf(std::uint64_t generation) const;
    std::uint64_t generationAt(double share) const;
    float xOf(std::uint64_t generation) const;

    /// Into the current window. What lies after the present generation is fainter.
    void draw(float headroom) const;

private:
    using Curve = std::vector<ImVec2>;
    /// The line breaks wherever a long stretch was not counted.
    std::vector<Curve> curves(float headroom) const;

    ImRect box_;
    std::span<const PopulationLog::Sample> samples_;
    std::uint64_t first_;
    std::uint64_t present_;
    std::uint64_t last_;
    Population peak_ = 0;
};

}  // namespace chromalife::ui
