#pragma once

#include "analysis/hue_survey.hpp"
#include "ui/tasks/task.hpp"

namespace chromalife::ui {

/// Surveys the world's hues again whenever it has changed, with a rest between surveys.
class SurveyTask : public Task {
public:
    /// `histogram` gets each result, and must outlive the task.
    explicit SurveyTask(HueSurvey::Histogram& histogram) : Task("cannot count the hues"), histogram_(histogram) {}

    double nextChange() const override { return survey_.working() ? 0 : stale_ ? restsUntil_ : kNoTimeLimit; }

private:
    static constexpr double kSliceSeconds = 0.001;
    static constexpr double kRestSeconds = 0.3;

    bool work(const TaskContext& context) override {
        const World& world = context.session.world();
        const std::pair present(world.stamp(), narrowed(context.session.time().census().bounds));
        stale_ = surveyed_ != present;
        if (!survey_.working()) {
            if (!stale_ || secondsNow() < restsUntil_) return false;
            survey_.start(present.second);
            surveyed_ = present;
            stale_ = false;
        }
        if (survey_.working()) restsUntil_ = secondsNow() + kRestSeconds;
        survey_.work(world.engine(), kSliceSeconds);
        if (!survey_.working()) histogram_ = survey_.histogram();
        return true;
    }

    HueSurvey::Histogram& histogram_;
    HueSurvey survey_;
    /// The world, and the bounds that it was then known to have, when the last survey started.
    std::pair<WorldStamp, Rect> surveyed_;
    bool stale_ = true;
    double restsUntil_ = 0;
};

}  // namespace chromalife::ui
