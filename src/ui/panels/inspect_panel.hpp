#pragma once

#include <tuple>

#include "analysis/hue_survey.hpp"
#include "ui/host.hpp"

namespace chromalife::ui {

/// The population graph, the hue histogram, the way to identifying and comparing, and the choice of engine.
class InspectPanel {
public:
    void draw(Host& host);
    /// When it must next be drawn to keep up with the world, in secondsNow().
    double nextChange() const { return nextChange_; }

private:
    void survey(const app::Session& session);
    void drawHues(const app::Session& session) const;

    HueSurvey survey_;
    /// The generation, revision and bounds at which the last survey started.
    std::optional<std::tuple<std::uint64_t, std::uint64_t, Rect>> surveyed_;
    double restsUntil_ = 0;
    double nextChange_ = 0;
};

}  // namespace chromalife::ui
