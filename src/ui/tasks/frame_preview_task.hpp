#pragma once

#include "ui/tasks/task.hpp"
#include "ui/widgets/image_texture.hpp"

namespace chromalife::ui {

/// Draws the present world small, as an exported frame will show it, whenever the world or the frame has changed.
class FramePreviewTask : public Task {
public:
    FramePreviewTask() : Task("cannot draw the preview") {}

    /// `frame` is scaled to `size`, which has its shape.
    void want(const app::Session& session, render::Camera frame, Size size);
    /// The same for a picture that exists.
    void want(const formats::Image& image);
    /// Null until it has been drawn. It may still be that of a moment ago.
    const ImageTexture* picture() const { return texture_ ? &*texture_ : nullptr; }
    double nextChange() const override { return stale_ ? 0 : kNoTimeLimit; }

private:
    bool work(const TaskContext& context) override;

    std::optional<render::Shown> wanted_;
    formats::Image given_;  ///< Counts while that is unset.
    bool stale_ = false;
    std::optional<ImageTexture> texture_;
};

}  // namespace chromalife::ui
