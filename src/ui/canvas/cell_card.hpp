#pragma once

#include <tuple>

#include "analysis/cell_fate.hpp"
#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// The account of the cell under the pointer: where it is, its colour, its neighbours and its fate. It takes no input.
class CellCard {
public:
    /// Unless the coordinates need more.
    static constexpr float kWidth = 196;

    /// Draws in the top right corner of `area`.
    void draw(const Host& host, const ImRect& area);
    /// Whether the last draw() was waiting for a newer account, which another may show.
    bool waiting() const { return requested_.has_value(); }
    /// For a pass in which it is not drawn.
    void hide();

private:
    ImU32 shownColour(const render::Palette& palette, Colour colour);

    /// Brings shown_ as near to the present as can be done without holding up a running world.
    void update(const app::Session& session, Point cell);

    /// The cell, generation and revision that were last asked about.
    std::optional<std::tuple<Point, std::uint64_t, std::uint64_t>> asked_;
    std::optional<Pending<CellFate>> requested_;
    std::optional<std::pair<Point, CellFate>> shown_;
    std::optional<render::Palette> palette_;
    render::PaletteTable table_;  ///< Of that palette.
};

}  // namespace chromalife::ui
