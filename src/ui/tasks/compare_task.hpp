#pragma once

#include "analysis/comparison.hpp"
#include "ui/tasks/task.hpp"
#include "world/time/pace.hpp"

namespace chromalife::ui {

/// Compares a copy of the present world with the CPU reference, at the world's speed.
class CompareTask : public Task {
public:
    /// Throws InputError if the world is too large, or is not on the GPU.
    explicit CompareTask(const app::Session& session);

    bool busy() const override { return comparison_.busy() || (!paused && !comparison_.difference()); }
    Comparison& comparison() { return comparison_; }
    /// The verdict so far.
    std::string headline() const;

    bool paused = false;
    bool flatOut = false;

private:
    CompareTask(const World& world, const Rect& view);
    bool work(const TaskContext& context) override;

    Comparison comparison_;
    Metronome metronome_;
    double lastWork_ = secondsNow();
    bool reported_ = false;
};

}  // namespace chromalife::ui
