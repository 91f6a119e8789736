#pragma once

#include "ui/tasks/survey_task.hpp"

namespace chromalife::ui {

/// The population graph, the hue histogram, the way to identifying and comparing, the choice of engine, and its speed.
class InspectPanel {
public:
    void draw(Host& host, TaskRunner& tasks);
    /// For a pass in which it is not drawn.
    void hide() { survey_.reset(); }

private:
    HueSurvey::Histogram hues_;
    std::shared_ptr<SurveyTask> survey_;
};

}  // namespace chromalife::ui
