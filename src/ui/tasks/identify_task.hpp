#pragma once

#include "analysis/recognition.hpp"
#include "ui/tasks/task.hpp"

namespace chromalife::ui {

/// Finds out what a world is while it goes on. It ends when that world is changed, for the answer no longer holds.
class IdentifyTask : public Task {
public:
    /// Throws InputError for a selection that is too large.
    IdentifyTask(const World& world, const std::optional<Rect>& selection)
        : Task("cannot identify this world"), asked_(world.stamp()) {
        search_.emplace(selection ? *partOnItsOwn(world.engine(), *selection) : world.engine());
    }

    bool busy() const override { return search_.has_value(); }
    /// Null once there is an answer.
    const Identification* search() const { return search_ ? &search_->search() : nullptr; }
    const std::optional<Recognised>& answer() const { return answer_; }
    std::uint64_t firstGeneration() const { return asked_.generation; }

private:
    static constexpr double kSliceSeconds = 0.008;

    bool work(const TaskContext& context) override {
        const WorldStamp now = context.session.world().stamp();
        if (now.id != asked_.id || now.revision != asked_.revision) end();
        if (ended() || !search_) return ended();
        answer_ = search_->advance(kSliceSeconds);
        if (answer_) search_.reset();
        return true;
    }

    WorldStamp asked_;
    std::optional<Recognition> search_;
    std::optional<Recognised> answer_;
};

}  // namespace chromalife::ui
