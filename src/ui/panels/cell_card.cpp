#include "ui/panels/cell_card.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ui/figures.hpp"
#include "ui/panels/marks.hpp"
#include "ui/widgets.hpp"

namespace chromalife::ui {
namespace {

std::string fateInWords(Fate fate) {
    switch (fate) {
        case Fate::StaysDead: return "stays dead";
        case Fate::IsBorn: return "is born";
        case Fate::Lives: return "lives";
        case Fate::Dies: return "dies";
        case Fate::Fades: break;
    }
    return "fades";
}

ImU32 inkFor(Fate fate) {
    if (fate == Fate::StaysDead) return colours::kMuted;
    return fate == Fate::IsBorn || fate == Fate::Lives ? colours::kAccentBright : colours::kWarning;
}

std::string describe(const std::optional<Cell>& cell) {
    if (!cell) return "Dead";
    return fmt::format("{} · hue {:.0f}° · tone {}", cell->state == 1 ? "Alive" : fmt::format("State {}", cell->state),
                       std::floor(cell->colour.hueDegrees()), percent(cell->colour.lightness()));
}

void write(ImVec2 corner, const std::string& text, ImU32 colour) {
    ImGui::GetBackgroundDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), ImFloor(corner), themed(colour),
                                            text.c_str());
}

}  // namespace

ImU32 CellCard::shownColour(const render::Palette& palette, Colour colour) {
    if (palette_ != palette) {
        table_ = render::tabulate(palette);
        palette_ = palette;
    }
    const LinearRgb light = table_.lightOf(colour);
    return IM_COL32(srgbFromLinear(light.red), srgbFromLinear(light.green), srgbFromLinear(light.blue), 255);
}

void CellCard::draw(const Host& host, const ImRect& area) {
    const app::World& world = host.session().world();
    const std::optional<Point> cell = hoveredCell(host);
    if (!cell || !world.grid().rect().contains(*cell)) return;
    if (const std::tuple now(*cell, world.generation(), world.revision()); read_ != now) {
        account_ = accountOf(world.engine(), *cell);
        read_ = now;
    }

    const std::string place = fmt::format("{}, {}", cell->x, cell->y);
    const ImVec2 size(std::max(px(kWidth), textSize(place).x + px(54)), px(74));
    const ImVec2 corner(area.Max.x - size.x, area.Min.y);
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    draw.AddRectFilled(corner, corner + size, themed(colours::kSurface), px(kCardRounding));
    draw.AddRect(corner, corner + size, themed(colours::kLine), px(kCardRounding));
    const ImU32 paint =
        account_.cell ? shownColour(host.session().picture().palette, account_.cell->colour) : colours::kControl;
    draw.AddRectFilled(corner + px(kPadding, 12), corner + px(kPadding + 14, 26), themed(paint), px(3));
    {
        const WithFont font(Font::Medium);
        write(corner + px(kPadding + 22, 11), place, colours::kText);
    }
    const WithFont font(Font::Small);
    write(corner + px(kPadding, 33), describe(account_.cell), colours::kMuted);
    const std::string count =
        fmt::format("{} neighbour{} · ", account_.neighbours, account_.neighbours == 1 ? "" : "s");
    write(corner + px(kPadding, 50), count, colours::kMuted);
    write(corner + px(kPadding, 50) + ImVec2(textSize(count).x, 0), fateInWords(account_.fate), inkFor(account_.fate));
}

}  // namespace chromalife::ui
