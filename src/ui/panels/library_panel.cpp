#include "ui/panels/library_panel.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/widgets/tiles.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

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

void LibraryPanel::fillShelves() {
    if (!trimmed(query_).empty()) {
        shelves_ = {{"", library::search(query_)}};
        return;
    }
    shelves_ = {{"Highlights", {library::highlights().begin(), library::highlights().end()}}};
    for (const library::Entry& entry : library::entries()) {
        if (shelves_.back().heading != entry.category) shelves_.push_back({entry.category});
        shelves_.back().entries.push_back(&entry);
    }
}

void LibraryPanel::drawShelves(Host& host) {
    std::vector<const library::Entry*> inView;
    Size pictureSize;
    for (const auto& [heading, entries] : shelves_) {
        if (!heading.empty()) section(heading);
        if (entries.empty()) note("No pattern matches that.");
        std::vector<Tile> tiles;
        tiles.reserve(entries.size());
        for (const library::Entry* entry : entries) {
            tiles.push_back({entry->title, fmt::format("{}\n\n{}", entry->fact, entry->description),
                             portraits_->pictureOf(*entry), entry == chosen_});
        }
        const TileEvents events = drawTiles(heading, tiles, compact() ? 3 : 2);
        if (events.pressed) pickUp(host, *entries[*events.pressed]);
        for (const std::size_t index : events.inView) inView.push_back(entries[index]);
        pictureSize = events.pictureSize;
    }
    portraits_->want(std::move(inView), pictureSize);
}

bool LibraryPanel::drawDetails(Host& host) {
    if (chosen_ == nullptr) return false;
    ImGui::Spacing();
    paragraph(chosen_->title, colours::kText, Font::Medium);
    note(fmt::format("{} · {}", chosen_->category, chosen_->fact), colours::kAccent);
    note(chosen_->description, colours::kText);
    note(chosen_->credit);
    if (button("Open", {"Open this pattern as a world of its own; so does a second click on it"}, shareOfLine(2)))
        open(host, *chosen_);
    ImGui::SameLine();
    return button("Edit as text", {"Put this pattern in the text area"});
}

std::optional<const library::Entry*> LibraryPanel::draw(Host& host, TaskRunner& tasks) {
    if (!portraits_) portraits_ = tasks.start<PortraitTask>();
    const SearchEvents search = searchField("Name, kind or discoverer", query_, shareOfLine(1) - px(52 + kGap));
    if (search.changed || shelves_.empty()) fillShelves();
    const Shelf& first = shelves_.front();
    if (search.entered && first.heading.empty() && !first.entries.empty()) open(host, *first.entries.front());
    ImGui::SameLine();
    const bool wantsText = button("Text", {"Import, edit and export patterns as text"});

    beginList("tiles", detailsHeight_);
    if (search.changed) ImGui::SetScrollY(0);
    drawShelves(host);
    ImGui::EndChild();

    const float top = ImGui::GetCursorPosY();
    const bool edits = drawDetails(host);
    detailsHeight_ = ImGui::GetCursorPosY() - top;
    if (!edits && !wantsText) return std::nullopt;
    return edits ? chosen_ : nullptr;
}

}  // namespace chromalife::ui
