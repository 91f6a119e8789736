#pragma once

#include <map>

#include "ui/tasks/task.hpp"
#include "ui/widgets/image_texture.hpp"

namespace chromalife::ui {

/// Makes the pictures of the presets that are in view, and keeps them. One that is built in brings its own. For any
/// other, a small world is grown a slice at a time.
class PresetPictureTask : public Task {
public:
    PresetPictureTask() : Task("cannot draw the presets") {}

    /// In place of those that were wanted before.
    void want(std::vector<Preset> presets);
    /// Null until it has been made, and for a preset that cannot be shown.
    const ImageTexture* pictureOf(const Preset& preset) const;
    double nextChange() const override { return firstStale() != nullptr ? 0 : kNoTimeLimit; }

private:
    struct Made {
        Preset preset;
        std::optional<ImageTexture> texture;
    };
    struct Growing {
        Preset preset;
        World world;
        render::Picture picture;
        render::Renderer renderer;
    };

    bool work(const TaskContext& context) override;
    const Preset* firstStale() const;
    /// Nothing while it has yet to grow.
    std::optional<formats::Image> grow(const Preset& preset, const TaskContext& context);

    std::vector<Preset> wanted_;
    std::map<std::string, Made> made_;  ///< By name.
    std::optional<Growing> growing_;
};

}  // namespace chromalife::ui
