#include "ui/widgets/tiles.hpp"

#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

/// Around a tile's name.
ImVec2 tileInset() {
    return px(6, 4);
}

void drawTileFace(const Tile& tile, ImVec2 pictureSize) {
    const ImRect box = lastItem();
    const ImVec2 pictureEnd = box.Min + pictureSize;
    const float rounding = px(kControlRounding);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (tile.picture != nullptr) {
        draw.AddImageRounded(compat::textureId(tile.picture->id()), box.Min, pictureEnd, {0, 0}, {1, 1},
                             themed(IM_COL32_WHITE), rounding, ImDrawFlags_RoundCornersTop);
    } else {
        draw.AddRectFilled(box.Min, pictureEnd, themed(colours::kWell), rounding, ImDrawFlags_RoundCornersTop);
    }
    if (tile.icon) drawIcon(*tile.icon, box.Min + pictureSize / 2, colours::kAccentBright, 36);
    draw.AddText(ImGui::GetFont(), ImGui::GetFontSize(), ImVec2(box.Min.x, pictureEnd.y) + tileInset(),
                 themedText(colours::kText), tile.name.data(), tile.name.data() + tile.name.size(),
                 pictureSize.x - 2 * tileInset().x);

    // Most pictures are darker than the panel, and would have no edge without this.
    const float thickness = tile.chosen ? px(2) : 1;
    const ImVec2 half(thickness / 2, thickness / 2);
    draw.PathRect(box.Min + half, box.Max - half, rounding - half.x);
    const ImU32 edge = tile.chosen ? colours::kAccent : ImGui::IsItemHovered() ? colours::kMuted : colours::kLine;
    compat::strokePath(draw, themed(edge), thickness, true);
}

}  // namespace

TileEvents drawTiles(std::string_view id, std::span<const Tile> tiles, int columns, bool revealsChosen) {
    const float width = std::max(ImFloor(shareOfLine(columns)), px(16));
    const ImVec2 picture(width, std::round(width * 9 / 16));
    TileEvents events{.pictureSize = {static_cast<int>(picture.x), static_cast<int>(picture.y)}};

    const WithFont font(Font::Small);
    ImGui::PushID(id.data(), id.data() + id.size());
    for (std::size_t first = 0; first < tiles.size(); first += columns) {
        const std::span<const Tile> row = tiles.subspan(first, std::min<std::size_t>(columns, tiles.size() - first));
        float nameHeight = 0;
        for (const Tile& tile : row)
            nameHeight = std::max(nameHeight, textSize(tile.name, width - 2 * tileInset().x).y);
        const ImVec2 size(width, picture.y + nameHeight + 2 * tileInset().y + px(1));

        for (std::size_t index = first; index < first + row.size(); ++index) {
            const Tile& tile = tiles[index];
            nextInGrid(static_cast<int>(index), columns);
            ImGui::PushID(static_cast<int>(index));
            if (blankButton("tile", size, tile.chosen ? Emphasis::Chosen : Emphasis::Plain)) events.pressed = index;
            ImGui::PopID();
            nameControl(tile.name);
            const bool hidden = !ImGui::GetCurrentWindow()->ClipRect.Contains(lastItem());
            if (revealsChosen && tile.chosen && hidden) ImGui::SetScrollHereY();
            if (!ImGui::IsItemVisible()) continue;
            events.inView.push_back(index);
            drawTileFace(tile, picture);
            if (tile.picture != nullptr)
                listArea("picture of " + tile.name, {lastItem().Min, lastItem().Min + picture});
            if (!tile.tip.empty()) tooltip({tile.tip});
        }
    }
    ImGui::PopID();
    return events;
}

}  // namespace chromalife::ui
