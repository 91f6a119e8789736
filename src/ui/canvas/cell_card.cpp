#include "ui/canvas/cell_card.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ui/canvas/marks.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/widgets.hpp"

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

void CellCard::hide() {
    asked_.reset();
    requested_.reset();
    shown_.reset();
}

void CellCard::update(const app::Session& session, Point cell) {
    const bool standsStill = session.paused() && !session.seek() && !session.opening();
    const auto collect = [&] {
        if (!requested_ || !(standsStill || requested_->ready())) return;
        shown_ = {std::get<Point>(*asked_), requested_->get()};
        requested_.reset();
    };
    collect();
    const World& world = session.world();
    if (const std::tuple now(cell, world.generation(), world.revision()); !requested_ && asked_ != now) {
        requested_ = fateOf(world.engine(), cell);
        asked_ = now;
        collect();
    }
}

void CellCard::draw(const Host& host, const ImRect& area) {
    const std::optional<Point> hovered = hoveredCell(host);
    if (hovered && host.session().world().grid().rect().contains(*hovered)) {
        update(host.session(), *hovered);
    } else {
        hide();
    }
    if (!shown_) return;
    const auto& [cell, account] = *shown_;

    const std::string place = fmt::format("{}, {}", cell.x, cell.y);
    const ImVec2 size(std::max(px(kWidth), textSize(place).x + px(54)), px(74));
    const ImVec2 corner(area.Max.x - size.x, area.Min.y);
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    draw.AddRectFilled(corner, corner + size, themed(colours::kSurface), px(kCardRounding));
    draw.AddRect(corner, corner + size, themed(colours::kLine), px(kCardRounding));
    const ImU32 paint =
        account.cell ? shownColour(host.session().picture().palette, account.cell->colour) : colours::kControl;
    const ImRect swatch(corner + px(kPadding, 12), corner + px(kPadding + 14, 26));
    draw.AddRectFilled(swatch.Min, swatch.Max, themed(paint), px(3));
    listArea("cell/swatch", swatch);
    {
        const WithFont font(Font::Medium);
        write(corner + px(kPadding + 22, 11), place, colours::kText);
    }
    const WithFont font(Font::Small);
    write(corner + px(kPadding, 33), describe(account.cell), colours::kMuted);
    const std::string count = fmt::format("{} neighbour{} · ", account.neighbours, account.neighbours == 1 ? "" : "s");
    write(corner + px(kPadding, 50), count, colours::kMuted);
    write(corner + px(kPadding, 50) + ImVec2(textSize(count).x, 0), fateInWords(account.fate), inkFor(account.fate));
}

}  // namespace chromalife::ui
