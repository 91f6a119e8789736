#include "render/floating_origin.hpp"

#include <cmath>

#include "core/hash.hpp"
#include "render/coverage.hpp"

namespace chromalife::render {
namespace {

/// With a camera this near the origin, and samples of no higher a level, the edge of kWholePlane is never in view.
constexpr double kOriginStep = 1 << 27;
constexpr int kHighestLocalLevel = 13;
constexpr int kScaleStep = 5;

}  // namespace

FloatingOrigin::FloatingOrigin(const Camera& camera, const Subject& subject) {
    if (!subject.wide) return;
    const auto level = static_cast<int>(std::ceil(-std::log2(camera.cellSize)));
    scale_ = std::max(ceilDiv(level - kHighestLocalLevel, kScaleStep), 0) * kScaleStep;
    const auto nearest = [&](double coordinate) {
        return static_cast<std::int64_t>(std::round(std::ldexp(coordinate, -scale_) / kOriginStep) * kOriginStep);
    };
    const glm::dvec2 centre = nearestIn(kWidePlane, camera.centre);
    origin_ = {nearest(centre.x), nearest(centre.y)};
}

Camera FloatingOrigin::local(Camera camera) const {
    // Only a world that is not wide can be left so far behind, or be so small a speck.
    const WideRect nearPlane = WideRect(kWholePlane).grown(kPlaneReach);
    camera.centre = nearestIn(nearPlane, camera.centre * std::ldexp(1.0, -scale_) - glm::dvec2(origin_.x, origin_.y));
    camera.cellSize = std::max(std::ldexp(camera.cellSize, scale_), std::ldexp(1.0, -kHighestLevel));
    return camera;
}

Picture FloatingOrigin::local(Picture picture) const {
    picture.camera = local(picture.camera);
    return picture;
}

Subject FloatingOrigin::local(Subject subject) const {
    subject.wide = false;
    if (origin_ == WidePoint{} && scale_ == 0) return subject;
    // To the renderer it is another world from each origin.
    const HashKey place = hashKey(origin_.x + scale_, Occasion::Checksum, origin_.y);
    subject.stamp.id ^= std::uint64_t{place.first} << 32U | place.second;
    subject.sample = [*this, sample = std::move(subject.sample)](SampleGrid grid, SampleTarget& target) {
        grid.origin = origin_;
        grid.scale = scale_;
        sample(grid, target);
    };
    return subject;
}

}  // namespace chromalife::render
