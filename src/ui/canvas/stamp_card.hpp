#pragma once

#include "ui/host.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// Returns whether it was moved. `usual` is shown for a fill that is unset.
bool fillSlider(std::optional<double>& fill, double usual, float width = 0);

/// Where words are typed, and where they or a picture are made ready to be put down.
class StampCard {
public:
    /// Draws at the bottom of `area`, and returns the height taken. The card of words shows even without an overlay,
    /// since a key has asked for it.
    float draw(Host& host, const ImRect& area, bool overlayShown);

private:
    void beginWords(const Host& host);
    /// Returns whether the words have changed.
    bool drawField(Host& host);
    void drawWords(Host& host);

    bool writing_ = false;  ///< The text tool was in hand in the last pass.
    bool typing_ = false;
    bool takesFocus_ = false;
    int keyPresses_ = 0;  ///< As in Tools, at the last pass.
    /// Set until the letter has come that belongs to the tool's own key: when the tool was taken, in ImGui's time.
    std::optional<double> keyPressedAt_;
    std::string words_;
    int size_ = 0;
    std::optional<double> fill_;
};

}  // namespace chromalife::ui
