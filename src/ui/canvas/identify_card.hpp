#pragma once

#include "analysis/identification.hpp"
#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// Finds out what the world is while it goes on, and says so on a card that stays until the world is changed.
class IdentifyCard {
public:
    /// Asking the same again closes the card. Throws InputError for a selection that is too large.
    void start(const World& world, const std::optional<Rect>& selection = std::nullopt);
    /// Call once a frame, outside a pass.
    void work(Host& host);
    bool busy() const { return search_.has_value(); }
    /// In the top-left corner of `area`.
    void draw(const ImRect& area);
    /// Returns whether it was showing.
    bool close();

private:
    std::optional<Identification> search_;
    std::optional<Identity> answer_;
    std::optional<Rect> selection_;
    WorldStamp asked_;
};

}  // namespace chromalife::ui
