#pragma once

#include "gl/texture.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/tasks/compare_task.hpp"

namespace chromalife::ui {

/// The GPU and the CPU reference side by side.
class CompareDialog : public Dialog {
public:
    explicit CompareDialog(std::shared_ptr<CompareTask> task) : task_(std::move(task)) {}

    bool draw(Host& host) override;
    bool holdsKeyboard() const override { return true; }

private:
    Comparison& comparison() const { return task_->comparison(); }
    void drawViews();
    void steerView(float pitch);
    void drawVerdict() const;
    bool drawButtons(Host& host);

    std::shared_ptr<CompareTask> task_;
    std::optional<gl::Texture> picture_;
    std::uint64_t pictureSerial_ = 0;
    ImVec2 dragged_;  ///< Pixels that do not yet come to a whole cell.
};

}  // namespace chromalife::ui
