#include "ui/tasks/frame_preview_task.hpp"

#include <utility>

namespace chromalife::ui {

void FramePreviewTask::want(const app::Session& session, render::Camera frame, Size size) {
    const double scale = std::min(1.0 * size.width / frame.viewport.width, 1.0 * size.height / frame.viewport.height);
    frame.cellSize = std::clamp(frame.cellSize * scale, kSmallestCellSize, kLargestCellSize);
    frame.viewport = size;
    render::Shown shown{session.world().stamp(), session.picture()};
    shown.picture.camera = frame;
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
    texture_.emplace(formats::Image{picture.camera.viewport,
                                    render::drawToPixels(renderer, context.session.world().subject(), picture)});
    return true;
}

}  // namespace chromalife::ui
