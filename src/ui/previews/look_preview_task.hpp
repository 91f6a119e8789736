#pragma once

#include <map>

#include "ui/tasks/task.hpp"
#include "ui/widgets/image_texture.hpp"

namespace chromalife::ui {

/// Draws one small world in each look that is wanted, one look a frame, and keeps the pictures.
class LookPreviewTask : public Task {
public:
    LookPreviewTask() : Task("cannot draw the looks") {}

    /// In place of those that were wanted before.
    void want(const std::vector<render::Look>& looks, const render::Palette& palette, Size size);
    void wantNone() { wanted_.clear(); }
    /// Null until it has been drawn. It may still be in the palette of a moment ago.
    const ImageTexture* pictureOf(const render::Look& look) const;
    double nextChange() const override { return firstStale() != nullptr ? 0 : kNoTimeLimit; }

private:
    struct Preview {
        render::Picture picture;
        ImageTexture texture;
    };

    bool work(const TaskContext& context) override;
    const render::Picture* firstStale() const;

    std::vector<render::Picture> wanted_;
    std::map<std::string, Preview> previews_;   ///< By the look's name.
    std::optional<render::Renderer> renderer_;  ///< Not the window's, which would forget its trails.
};

}  // namespace chromalife::ui
