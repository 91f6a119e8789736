#include "ui/previews/file_preview_task.hpp"

namespace chromalife::ui {

bool FilePreviewTask::work(const TaskContext& /*context*/) {
    constexpr double kLookSeconds = 0.03;
    nextLook_ = secondsNow() + kLookSeconds;
    const bool arrived = background_.collect(false);
    if (shown_ == wanted_ || !background_.idle()) return arrived;
    if (wanted_.first.empty()) {
        shown_ = wanted_;
        result_.reset();
        return arrived;
    }
    background_.start([this, wish = wanted_] {
        FilePreview preview;
        const std::optional<std::string> failure = failureOf([&] { preview = previewOf(wish.first, wish.second); });
        return [this, wish, preview, failure] {
            shown_ = wish;
            result_ = Result{preview, failure};
            if (preview.picture) result_->picture.emplace(*preview.picture);
        };
    });
    return arrived;
}

}  // namespace chromalife::ui
