#pragma once

#include <map>

#include "library/library.hpp"
#include "platform/background.hpp"
#include "ui/tasks/task.hpp"
#include "ui/widgets/image_texture.hpp"

namespace chromalife::ui {

/// Has the portraits of library patterns made on another thread, one at a time, and keeps them. Letting go of it waits
/// for the one that is under way.
class PortraitTask : public Task {
public:
    PortraitTask() : Task("cannot draw the patterns") {}

    /// In this order, and in place of those that were wanted before.
    void want(std::vector<const library::Entry*> entries, Size size);
    /// Null until it has been made.
    const ImageTexture* pictureOf(const library::Entry& entry) const;
    double nextChange() const override;

private:
    bool work(const TaskContext& context) override;
    const library::Entry* firstMissing() const;

    std::vector<const library::Entry*> wanted_;
    Size size_;
    std::map<const library::Entry*, ImageTexture> pictures_;
    platform::Background background_;
    double nextLook_ = 0;  ///< When to see whether the other thread has finished.
};

}  // namespace chromalife::ui
