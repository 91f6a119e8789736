#pragma once

#include "ui/host.hpp"
#include "ui/widgets.hpp"

namespace chromalife::ui {

/// The one card that asks something or reports progress: a long Open, another try at one, or a recovered drawing.
class Prompts {
public:
    /// Draws at the bottom of `area`, and returns the height taken. A drawing is offered only if `offersDrawings`.
    float draw(Host& host, const ImRect& area, bool offersDrawings);

private:
    static void drawProgress(Host& host, double share);
    void drawImageOptions(Host& host, const app::command::Open& last);
    void drawRuleOffer(Host& host, const app::command::Open& last);
    void drawRecovery(Host& host);

    std::optional<double> openingSince_;
    std::optional<formats::ImageOptions> draggedImage_;
    std::string rule_ = "B3/S23";
    bool recoveryPutOff_ = false;
};

}  // namespace chromalife::ui
