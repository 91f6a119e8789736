#include "ui/canvas/notes_card.hpp"

#include "core/error.hpp"
#include "ui/actions/actions.hpp"
#include "ui/canvas/notes_text.hpp"
#include "ui/panels/controls.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

/// Comments were mostly written for a page of 80 columns.
constexpr int kMostNoteColumns = 84;
constexpr int kMostNoteLines = 20;
constexpr float kNarrowestNotes = 320;

bool hasNothingToTell(const World& world) {
    return world.name().empty() && world.notes() == Notes{};
}

void drawNotesButton(Host& host, const ImRect& area) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
    beginCard("notes button", {area.Max.x, area.Min.y}, px(88, kRowHeight + 8), {1, 0});
    ImGui::PopStyleVar();
    if (blankButton("Notes", {shareOfLine(1), px(kRowHeight)}, Emphasis::Quiet)) host.send(action("notes"));
    const ImRect box = lastItem();
    drawIcon(Icon::File, {box.Min.x + px(15), box.GetCenter().y}, colours::kAccent);
    drawText({box.Min + px(30, 0), box.Max}, "Notes", colours::kText);
    tooltip(actionTip("notes"));
    ImGui::End();
}

}  // namespace

void NotesCard::toggle(const World& world) {
    if (close()) return;
    if (hasNothingToTell(world)) throw InputError("this world has no name, author or comments");
    open_ = true;
}

void NotesCard::layOut(const World& world, int columns) {
    if (world.id() == world_ && columns == columns_) return;
    TextBlock block = brokenIntoLines(world.notes().comments, columns);
    comments_.fill(std::move(block.text));
    extent_ = block.extent;
    world_ = world.id();
    columns_ = columns;
}

void NotesCard::drawCard(Host& host, const ImRect& area) {
    const World& world = host.session().world();
    const ImVec2 letter = TextArea::letterSize();
    const float around = TextArea::sizeFor({}).x + 2 * px(kPadding);
    layOut(world, std::min(static_cast<int>((area.GetWidth() - around) / letter.x), kMostNoteColumns));
    const ImVec2 wanted = TextArea::sizeFor({extent_.width, std::min(extent_.height, kMostNoteLines)});
    const float width = std::min(std::max(wanted.x + 2 * px(kPadding), px(kNarrowestNotes)), area.GetWidth());

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kPadding, 12));
    beginCard("notes", {area.Max.x, area.Min.y}, {width, 0}, {1, 0});
    ImGui::PopStyleVar();
    ImGui::Dummy({shareOfLine(1) - px(56 + kRowHeight + 2 * kGap), px(kRowHeight)});
    drawText(lastItem(), "About this pattern", colours::kMuted);
    ImGui::SameLine();
    if (button("Copy", {"Put the name, the author and the comments on the clipboard"}, px(56)))
        host.copyToClipboard(notesAsText(world.name(), world.notes()), "the notes");
    ImGui::SameLine();
    if (iconButton(Icon::Close, {"Close", action("notes")->keys[0]})) close();
    paragraph(world.name(), colours::kText, Font::Heading);
    paragraph(world.notes().author, colours::kAccent);
    if (extent_.height > 0) {
        const float room = area.Max.y - px(12) - ImGui::GetCursorScreenPos().y;
        comments_.draw({shareOfLine(1), std::min(wanted.y, std::max(room, TextArea::sizeFor({0, 2}).y))}, "");
        listArea("notes/comments", lastItem());
    }
    ImGui::End();
}

void NotesCard::draw(Host& host, const ImRect& area, float taken, float overlayOpacity) {
    const World& world = host.session().world();
    if (hasNothingToTell(world)) close();
    if (open_) {
        drawCard(host, {area.Min + ImVec2(0, taken), area.Max});
    } else if (overlayOpacity > 0 && taken == 0 && world.notes() != Notes{}) {
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, overlayOpacity);
        drawNotesButton(host, area);
        ImGui::PopStyleVar();
    }
}

}  // namespace chromalife::ui
