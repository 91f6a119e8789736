#pragma once

#include "ui/tasks/fate_task.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// The cell under the pointer: where it is, its colour, its neighbours and its fate. It takes no input.
class CellCard {
public:
    /// Draws beside the pointer, within `area`.
    void draw(const Host& host, TaskRunner& tasks, const ImRect& area);
    /// For a pass in which it is not drawn.
    void hide() { task_.reset(); }

private:
    std::shared_ptr<FateTask> task_;
};

}  // namespace chromalife::ui
