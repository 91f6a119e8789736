#include "world/making/scripted_view.hpp"

#include <algorithm>
#include <cmath>

#include "world/parameters/parameters.hpp"
#include "world/time/pace.hpp"

namespace chromalife {
namespace {

constexpr double kViewerStepsASecond = 60;

/// LifeViewer centres a pattern on its origin, and only then moves it by an RLE's position. So where we put such a
/// file, its origin is half the pattern's size from ours, whatever that position is.
WidePoint viewerOriginOf(const Pattern& pattern, formats::Format format) {
    const WideRect bounds = pattern.tree ? pattern.tree->bounds() : WideRect(pattern.cells.bounds());
    if (pattern.box) return {bounds.right() / 2, bounds.bottom() / 2};
    const WidePoint half{bounds.width / 2, bounds.height / 2};
    return format == formats::Format::Rle ? half : bounds.corner() + half;
}

}  // namespace

ScriptedView::ScriptedView(const std::optional<Source>& source) {
    const Pattern* pattern = source ? std::get_if<Pattern>(&source->document.content) : nullptr;
    if (pattern == nullptr) return;
    script_ = formats::readViewerScript(pattern->comments);
    if (!script_.x && !script_.y) return;
    originOnPlane_ = viewerOriginOf(*pattern, source->document.format);
    centredOnGrid_ = pattern->box || splitRuleText(pattern->rule).grid;
}

Value ScriptedView::centreIn(const Scene& scene, Point shift) const {
    glm::dvec2 origin(shift.x, shift.y);
    if (scene.grid.edges == Edges::Infinite || !centredOnGrid_) {
        origin += glm::dvec2(originOnPlane_.x, originOnPlane_.y) -
                  glm::dvec2(script_.xOffset.value_or(0), script_.yOffset.value_or(0));
    }
    // X goes across the picture, where each row of hexagons lies half a cell left of the one above.
    const double slant = scene.laws.rule.hexagonal() ? 0.5 : 0;
    const glm::dvec2 middle = render::middleOf(scene.bounds()) - origin;
    const double down = script_.y.value_or(middle.y);
    const double across = script_.x.value_or(middle.x - slant * middle.y);
    Setup setup;
    setup.picture.camera.centre = origin + glm::dvec2(across + slant * down, down);
    return parameter("centre").get(setup);
}

Values ScriptedView::valuesIn(const Scene& scene, Point shift) const {
    Values values;
    if (script_.zoom) values["cell-size"] = *script_.zoom;
    if (script_.x || script_.y) values["centre"] = centreIn(scene, shift);
    // LifeViewer never turns hexagons.
    if (script_.angle && !scene.laws.rule.hexagonal()) values["turn"] = std::remainder(*script_.angle, 360);
    if (script_.stepsASecond || script_.generationsAStep) {
        const double rate = script_.stepsASecond.value_or(kViewerStepsASecond) * script_.generationsAStep.value_or(1);
        values["interval"] = std::max(1000 / rate, kShortestIntervalMs);
    }
    return values;
}

}  // namespace chromalife
