#include "ui/tasks/frame_preview_task.hpp"

#include <cmath>
#include <utility>

namespace chromalife::ui {
namespace {

/// It is drawn so many times larger each way, since cells of less than a pixel have other light, and no shapes.
constexpr int kOversampling = 3;

formats::Image averagedDown(const std::vector<std::uint8_t>& rgba, Size drawn) {
    const Size size{drawn.width / kOversampling, drawn.height / kOversampling};
    std::vector<int> light(4 * size.area());
    for (int y = 0; y < drawn.height; ++y) {
        for (int x = 0; x < drawn.width; ++x) {
            const int from = 4 * (y * drawn.width + x);
            const int to = 4 * (y / kOversampling * size.width + x / kOversampling);
            for (int channel = 0; channel < 4; ++channel)
                light[to + channel] += rgba[from + channel] * rgba[from + channel];
        }
    }
    formats::Image image{size, std::vector<std::uint8_t>(light.size())};
    for (std::size_t at = 0; at < light.size(); ++at)
        image.rgba[at] = static_cast<std::uint8_t>(std::lrint(std::sqrt(light[at]) / kOversampling));
    return image;
}

}  // namespace

void FramePreviewTask::want(const app::Session& session, render::Camera frame, Size size) {
    size = {kOversampling * size.width, kOversampling * size.height};
    const double scale = std::min(1.0 * size.width / frame.viewport.width, 1.0 * size.height / frame.viewport.height);
    frame.cellSize = std::clamp(frame.cellSize * scale, kSmallestCellSize, kLargestCellSize);
    frame.viewport = size;
    render::Shown shown{session.world().stamp(), session.picture()};
    shown.picture.camera = frame;
    shown.picture.depthDetail = 1;
    stale_ = stale_ || wanted_ != shown;
    wanted_ = std::move(shown);
}

void FramePreviewTask::want(const formats::Image& image) {
    if (!wanted_ && given_.rgba == image.rgba) return;
    wanted_.reset();
    given_ = image;
    stale_ = true;
}

bool FramePreviewTask::work(const TaskContext& context) {
    if (!std::exchange(stale_, false)) return false;
    if (!wanted_) {
        texture_.emplace(given_);
        return true;
    }
    render::Renderer renderer = context.renderer.branch();
    const render::Picture& picture = wanted_->picture;
    texture_.emplace(averagedDown(render::drawToPixels(renderer, context.session.world().subject(), picture),
                                  picture.camera.viewport));
    return true;
}

}  // namespace chromalife::ui
