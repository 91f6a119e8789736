#pragma once

#include "app/identification.hpp"
#include "ui/host.hpp"
#include "ui/imgui_compat.hpp"

namespace chromalife::ui {

/// Finds out what the world is while it goes on, and says so on a card that stays until the world is changed.
class IdentifyCard {
public:
    /// Asking the same again closes the card. Throws InputError for a selection that is too large.
    void start(const app::World& world, const std::optional<Rect>& selection = std::nullopt);
    /// Call once a frame, outside a pass.
    void work(Host& host);
    bool busy() const { return search_.has_value(); }
    /// In the top-left corner of `area`.
    void draw(const ImRect& area);
    /// Returns whether it was showing.
    bool close();

private:
    std::optional<app::Identification> search_;
    std::optional<app::Identity> answer_;
    std::optional<Rect> selection_;
    std::uint64_t generation_ = 0;  ///< These three are of the world that was asked about.
    std::uint64_t identity_ = 0;
    std::uint64_t revision_ = 0;
};

}  // namespace chromalife::ui
