#pragma once

#include "app/document/colour_control.hpp"
#include "app/view/viewport.hpp"

namespace chromalife::app {

/// Rolls new worlds.
class SoupMaker {
public:
    SoupMaker(Document& document, Viewport& viewport, const ColourControl& colours, std::optional<double> density)
        : document_(document), viewport_(viewport), colours_(colours), density_(density) {}

    /// Unset for the one that suits each rule.
    std::optional<double> chosenDensity() const { return density_; }
    void setDensity(std::optional<double> density) { density_ = density; }
    /// Of a new world in the present rule.
    double density() const;

    void apply(const command::NewWorld& command, bool undoable = true);

private:
    Document& document_;
    Viewport& viewport_;
    const ColourControl& colours_;
    std::optional<double> density_;
};

}  // namespace chromalife::app
