#include "ui/panels/library_panel.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/widgets/thumbnail.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr int kColumns = 3;

}  // namespace

const gl::Texture& LibraryPanel::thumbnail(const library::Entry& entry, int side) {
    const auto found = thumbnails_.find(&entry);
    if (found != thumbnails_.end() && found->second.size().width == side) return found->second;
    const float hue = 0.55F + 0.045F * static_cast<float>(&entry - library::entries().data());
    gl::Texture texture = gl::Texture::flat(gl::kRgba8, {side, side});
    texture.upload({0, 0, side, side}, 0, thumbnailOf(entry.pattern.cells, side, hue).rgba.data());
    return thumbnails_.insert_or_assign(&entry, std::move(texture)).first->second;
}

void LibraryPanel::open(Host& host, const library::Entry& entry) {
    chosen_ = &entry;
    host.send(app::command::Open{.from = std::string(entry.text), .title = entry.title});
}

void LibraryPanel::pickUp(Host& host, const library::Entry& entry) {
    if (const auto& ghost = host.tools().ghost; ghost && ghost->source().text == entry.text) {
        open(host, entry);
    } else {
        chosen_ = &entry;
        host.send(Pickup{std::string(entry.text), entry.title});
    }
}

void LibraryPanel::drawSearch(Host& host) {
    ImGui::SetNextItemWidth(shareOfLine(1));
    const bool entered =
        ImGui::InputTextWithHint("##search", "Search by name, kind or discoverer", &query_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (!matches_ || ImGui::IsItemEdited() || ImGui::IsItemDeactivated()) matches_ = library::search(query_);
    drawIcon(Icon::Search, {lastItem().Max.x - px(16), lastItem().GetCenter().y}, colours::kMuted);
    ringIfActive();
    tooltip({"Enter opens the best match"});
    if (entered && !trimmed(query_).empty() && !matches_->empty()) open(host, *matches_->front());
}

void LibraryPanel::drawTile(Host& host, const library::Entry& entry, float width) {
    const float side = width - px(24);
    const Emphasis emphasis = &entry == chosen_ ? Emphasis::Chosen : Emphasis::Plain;
    if (blankButton(entry.name.c_str(), {width, side + px(30)}, emphasis)) pickUp(host, entry);
    if (!ImGui::IsItemVisible()) return;
    const ImRect box = lastItem();
    const ImVec2 corner = ImFloor(box.Min + px(12, 7));
    ImGui::GetWindowDrawList()->AddImage(compat::textureId(thumbnail(entry, static_cast<int>(side)).id()), corner,
                                         corner + ImVec2(side, side), {0, 0}, {1, 1}, themed(IM_COL32_WHITE));
    const WithFont font(Font::Small);
    drawText({box.Min.x + px(4), corner.y + side, box.Max.x - px(4), box.Max.y}, entry.title, colours::kText, 0.5F);
    if (ImGui::IsItemHovered()) tooltip({fmt::format("{}\n{}\n\n{}", entry.title, entry.fact, entry.description)});
}

bool LibraryPanel::drawDetails(Host& host) {
    if (chosen_ == nullptr) return false;
    ImGui::Separator();
    paragraph(chosen_->title, colours::kText, Font::Medium);
    note(fmt::format("{} · {}", chosen_->category, chosen_->fact), colours::kAccent);
    note(chosen_->description, colours::kText);
    note(chosen_->credit);
    if (button("Open", {"Open this pattern as a world of its own; so does a second click on it"}, shareOfLine(2)))
        open(host, *chosen_);
    ImGui::SameLine();
    return button("Edit as text", {"Put this pattern in the text area"});
}

const library::Entry* LibraryPanel::draw(Host& host) {
    drawSearch(host);

    // The scroll bar goes in the panel's margin, as it does in the other tabs.
    const float lineWidth = shareOfLine(1);
    const float height = std::max(ImGui::GetContentRegionAvail().y - detailsHeight_, px(90));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    compat::beginRegion("tiles", {lineWidth + px(kPadding - 2), height});
    ImGui::PopStyleVar();
    const float width = ImFloor((lineWidth - (kColumns - 1) * px(kGap)) / kColumns);
    const bool grouped = trimmed(query_).empty();
    std::string_view category;
    int index = 0;
    for (const library::Entry* entry : *matches_) {
        if (grouped && std::exchange(category, entry->category) != entry->category) {
            section(category);
            index = 0;
        }
        nextInGrid(index++, kColumns);
        drawTile(host, *entry, width);
    }
    if (matches_->empty()) note("No pattern matches that.");
    ImGui::EndChild();

    const float top = ImGui::GetCursorPosY();
    const bool edits = drawDetails(host);
    detailsHeight_ = ImGui::GetCursorPosY() - top;
    return edits ? chosen_ : nullptr;
}

}  // namespace chromalife::ui
