#include "ui/panels/population_plot.hpp"

#include <cmath>

#include "ui/widgets/theme.hpp"

namespace chromalife::ui {

PopulationPlot::PopulationPlot(const app::Session& session, const ImRect& box)
    : box_(box),
      samples_(session.document().timeline().population().samples()),
      first_(session.document().timeline().earliest(session.world())),
      present_(session.world().generation()),
      last_(std::max(session.document().timeline().latest(session.world()), session.playback().destination())) {
    while (!samples_.empty() && samples_.front().generation < first_) samples_ = samples_.subspan(1);
    for (const auto& sample : samples_) peak_ = std::max(peak_, sample.population);
}

double PopulationPlot::shareOf(std::uint64_t generation) const {
    return last_ > first_ ? static_cast<double>(generation - first_) / static_cast<double>(last_ - first_) : 0;
}

std::uint64_t PopulationPlot::generationAt(double share) const {
    const auto span = static_cast<double>(last_ - first_);
    const double offset = std::round(std::max(share, 0.0) * span);
    return offset >= span ? last_ : first_ + static_cast<std::uint64_t>(offset);
}

float PopulationPlot::xOf(std::uint64_t generation) const {
    return ImLerp(box_.Min.x, box_.Max.x, static_cast<float>(shareOf(generation)));
}

std::vector<PopulationPlot::Curve> PopulationPlot::curves(float headroom) const {
    std::vector<Curve> all;
    const PopulationLog::Sample* before = nullptr;
    for (const auto& sample : samples_) {
        if (before == nullptr || !PopulationLog::joins(*before, sample, last_ - first_)) all.emplace_back();
        before = &sample;
        const float share = static_cast<float>(sample.population) / static_cast<float>(peak_);
        const ImVec2 point(xOf(sample.generation), ImLerp(box_.Max.y, box_.Min.y + headroom, share));
        // At most a point for each pixel: lines that double back within one are drawn with spikes.
        if (all.back().empty() || point.x >= all.back().back().x + 1) all.back().push_back(point);
    }
    // The latest count is a moment old.
    const PopulationLog::Sample& latest = samples_.back();
    if (latest.generation < present_ && PopulationLog::joins(latest, {present_}, last_ - first_))
        all.back().emplace_back(xOf(present_), all.back().back().y);
    for (Curve& curve : all) {
        if (curve.size() == 1) curve = {curve[0] - px(1, 0), curve[0] + px(1, 0)};
    }
    return all;
}

void PopulationPlot::draw(float headroom) const {
    if (samples_.size() < 2 || peak_ == 0) return;
    const std::vector<Curve> all = curves(headroom);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    const auto drawPart = [&](float left, float right, ImU32 area, ImU32 line) {
        if (right <= left) return;
        draw.PushClipRect({left, box_.Min.y}, {right, box_.Max.y + 1}, true);
        for (const Curve& curve : all) {
            for (std::size_t index = 1; index < curve.size(); ++index) {
                const ImVec2 from = curve[index - 1];
                const ImVec2 to = curve[index];
                draw.PrimReserve(6, 4);
                draw.PrimQuadUV(from, to, {to.x, box_.Max.y}, {from.x, box_.Max.y}, white, white, white, white,
                                themed(area));
            }
            for (const ImVec2 point : curve) draw.PathLineTo(point);
            compat::strokePath(draw, themed(line), px(1));
        }
        draw.PopClipRect();
    };
    drawPart(box_.Min.x, ImFloor(xOf(present_)), colours::kAccentDeep, colours::kAccent);
    drawPart(ImFloor(xOf(present_)), box_.Max.x, colours::kControl, rgb(0x6c7180));
}

}  // namespace chromalife::ui
