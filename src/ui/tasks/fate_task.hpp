#pragma once

#include "analysis/cell_fate.hpp"
#include "ui/tasks/task.hpp"

namespace chromalife::ui {

/// Keeps the fate of one cell as near to the present as can be done without holding up a running world.
class FateTask : public Task {
public:
    FateTask() : Task("cannot read the cell") {}

    void follow(Point cell) { cell_ = cell; }
    /// It may still be that of a cell that was followed before.
    const std::optional<std::pair<Point, CellFate>>& latest() const { return latest_; }
    double nextChange() const override { return requested_ || !latest_ || latest_->first != cell_ ? 0 : kNoTimeLimit; }

private:
    bool work(const TaskContext& context) override {
        const app::Session& session = context.session;
        const bool waits = session.time().paused() && !session.time().seek() && !session.loader().progress();
        const bool collected = collect(waits);
        const std::pair present(cell_, session.world().stamp());
        if (requested_ || asked_ == present) return collected;
        requested_ = fateOf(session.world().engine(), cell_);
        asked_ = present;
        return collect(waits) || collected;
    }

    bool collect(bool waits) {
        if (!requested_ || !(waits || requested_->ready())) return false;
        latest_ = {asked_.first, requested_->get()};
        requested_.reset();
        return true;
    }

    Point cell_;
    std::pair<Point, WorldStamp> asked_;
    std::optional<Pending<CellFate>> requested_;
    std::optional<std::pair<Point, CellFate>> latest_;
};

}  // namespace chromalife::ui
