#pragma once

#include "app/view/cell_poller.hpp"
#include "world/world.hpp"

namespace chromalife::app {

/// Keeps an unattended camera slowly turning, and leans it towards where the most is changing.
class Drift {
public:
    /// Somebody is at work: it stops, and starts again after a while.
    void giveWay();
    /// What it has seen was another world.
    void forget();
    void advance(render::Camera& camera, const World& world, bool pans, double elapsedSeconds);

private:
    glm::dvec2 pullOn(const render::Camera& camera, const World& world, double elapsedSeconds);

    double sinceDisturbedSeconds_ = 3;
    glm::dvec2 velocity_{0, 0};  ///< In heights of the picture a second, along the plane's axes.
    CellPoller poller_{1.7};     ///< At the usual speeds, no multiple of a common period.
    std::optional<CellMap> earlier_;
    Rect watched_;
    std::optional<glm::dvec2> goal_;
};

/// The middle of the neighbourhood in which most cells differ between two readings. Nothing if none does.
std::optional<glm::dvec2> busiestPlace(const CellMap& earlier, const CellMap& later);

}  // namespace chromalife::app
