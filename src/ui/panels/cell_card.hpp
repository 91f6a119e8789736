#pragma once

#include <tuple>

#include "core/account.hpp"
#include "ui/host.hpp"
#include "ui/imgui_compat.hpp"

namespace chromalife::ui {

/// The account of the cell under the pointer: where it is, its colour, its neighbours and its fate. It takes no input.
class CellCard {
public:
    /// Unless the coordinates need more.
    static constexpr float kWidth = 196;

    /// Draws in the top right corner of `area`.
    void draw(const Host& host, const ImRect& area);

private:
    ImU32 shownColour(const render::Palette& palette, Colour colour);

    /// The cell, generation and revision that account_ was read for.
    std::optional<std::tuple<Point, std::uint64_t, std::uint64_t>> read_;
    CellAccount account_;
    std::optional<render::Palette> palette_;
    render::PaletteTable table_;  ///< Of that palette.
};

}  // namespace chromalife::ui
