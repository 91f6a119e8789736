#pragma once

#include "ui/tasks/identify_task.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// Says what the world is, on a card that stays until the world is changed.
class IdentifyCard {
public:
    /// Asking the same again closes the card. Throws InputError for a selection that is too large.
    void start(TaskRunner& tasks, const World& world, const std::optional<Rect>& selection);
    /// In the top-left corner of `area`. Returns the height taken.
    float draw(Host& host, const ImRect& area);
    /// Returns whether it was showing.
    bool close() { return std::exchange(task_, nullptr) != nullptr; }

private:
    std::shared_ptr<IdentifyTask> task_;
    std::optional<Rect> selection_;
};

}  // namespace chromalife::ui
