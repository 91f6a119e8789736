#pragma once

#include "ui/canvas/stamp_card.hpp"
#include "ui/host.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// The one card that asks something or reports progress: a long Open or another try at one, a seek, the patterns of
/// a zip, or a recovered drawing. Beneath it goes the card of the words or the picture in hand.
class Prompts {
public:
    /// Draws at the bottom of `area`, and returns the height taken. Offers that can wait need `overlayShown`.
    float draw(Host& host, const ImRect& area, bool overlayShown);

private:
    float drawPrompt(Host& host, const ImRect& area, bool overlayShown);
    void drawProgress(Host& host) const;
    void drawImageOptions(Host& host, const app::command::Open& last);
    void drawRuleOffer(Host& host, const app::command::Open& last);
    void drawRetry(Host& host, const app::Retry& retry);
    void drawRecovery(Host& host);

    StampCard stamp_;
    std::optional<double> busySince_;
    std::optional<formats::ImageOptions> draggedImage_;
    std::string rule_ = "B3/S23";
    bool recoveryPutOff_ = false;
};

}  // namespace chromalife::ui
