#pragma once

#include "platform/background.hpp"
#include "ui/previews/file_preview.hpp"
#include "ui/tasks/task.hpp"
#include "ui/widgets/image_texture.hpp"

namespace chromalife::ui {

/// Has one file at a time previewed on another thread, and passes over those that were wanted only meanwhile. Letting
/// go of it waits for the one that is under way, so it should outlive the dialog that shows it.
class FilePreviewTask : public Task {
public:
    struct Result {
        FilePreview preview;
        std::optional<std::string> failure;
        std::optional<ImageTexture> picture;
    };

    FilePreviewTask() : Task("cannot preview files") {}

    /// An empty path wants none.
    void want(const std::filesystem::path& file, Size picture) { wanted_ = {file, picture}; }
    /// Of the file that is wanted. Null until that has been read.
    const Result* result() const { return shown_ == wanted_ && result_ ? &*result_ : nullptr; }
    double nextChange() const override { return shown_ == wanted_ && background_.idle() ? kNoTimeLimit : nextLook_; }

private:
    using Wish = std::pair<std::filesystem::path, Size>;

    bool work(const TaskContext& context) override;

    Wish wanted_;
    Wish shown_;  ///< What result_ is for.
    std::optional<Result> result_;
    platform::Background background_;
    double nextLook_ = 0;  ///< When to see whether the other thread has finished.
};

}  // namespace chromalife::ui
